import createClient, { type Client } from 'openapi-fetch';
import { CliError } from '../output';
import type { operations, paths } from './admin-api.generated';
import { findLocalRun } from './run-file';

export type AdminApi = Client<paths>;

type Answer<Name extends 'getWorkflow' | 'getDeployment'> =
  operations[Name]['responses'][200]['content']['application/json'];

export type Workflow = Answer<'getWorkflow'>;
export type Deployment = Answer<'getDeployment'>;

/** The platform could not be reached, or could not work. A command that polls tries again. */
export class OutageError extends CliError {}

export function adminApiAt(baseUrl: string, token: string): AdminApi {
  const api = createClient<paths>({ baseUrl, headers: { authorization: `Bearer ${token}` } });
  api.use({
    onError: () => new OutageError(`Moim does not answer at ${baseUrl}. Is it running?`),
  });
  return api;
}

export async function connect(): Promise<AdminApi> {
  const { MOIM_URL, MOIM_TOKEN } = process.env;
  if (MOIM_URL) {
    if (!/^https?:$/.test(URL.parse(MOIM_URL)?.protocol ?? ''))
      throw new CliError('MOIM_URL must be an http or https URL.');
    if (!MOIM_TOKEN) throw new CliError('MOIM_URL is set, so set MOIM_TOKEN too.');
    return adminApiAt(MOIM_URL, MOIM_TOKEN);
  }
  const run = await findLocalRun();
  if (!run)
    throw new CliError('No platform was found. Start one with "moim up", or set MOIM_URL and MOIM_TOKEN.');
  return adminApiAt(run.adminUrl, run.adminToken);
}

interface Reply<Data> {
  data?: Data;
  error?: { message?: string; problem?: CliError['problem'] };
  response: Response;
}

/** The answer's body. A refusal is thrown with admin-api's own words. */
export async function answerOf<Data>(request: Promise<Reply<Data>>): Promise<Data> {
  const { data, error, response } = await request;
  if (response.ok && data !== undefined) return data;
  const message =
    error?.message ?? `${response.url} answered with status ${response.status}. Is that admin-api?`;
  throw response.status > 500 ? new OutageError(message) : new CliError(message, error?.problem);
}

export const nameOf = ({ tenant, name }: Pick<Workflow, 'tenant' | 'name'>): string => `${tenant}/${name}`;

/** The path parameters of a route under this workflow. */
export const under = ({ id }: { id: number }) => ({ path: { workflowId: id } });

/** Connects and finds WORKFLOW. A bare name means the default tenant's, or else the only one with that name. */
export async function openWorkflow(reference: string): Promise<{ api: AdminApi; workflow: Workflow }> {
  const api = await connect();
  const [, tenant, name = ''] = /^(?:([^/]*)\/)?(.*)$/s.exec(reference.normalize()) ?? [];
  const { workflows } = await answerOf(api.GET('/api/admin/workflows', { params: { query: { name } } }));
  const exact = workflows.find((each) => each.tenant === (tenant ?? 'default'));
  const [workflow, other] = exact || tenant !== undefined ? [exact] : workflows;
  if (!workflow) throw new CliError(`There is no workflow ${reference}. "moim list" shows them all.`);
  if (other)
    throw new CliError(
      `Several tenants have a workflow ${name}. Say which: ${workflows.map(nameOf).join(', ')}.`,
    );
  return { api, workflow };
}
