import { type Answer, exactAnswers, type paths } from '@moim/admin-client';
import createClient, { type Client } from 'openapi-fetch';
import { CliError } from '../output';
import { findPlatform } from './whereabouts';

export type AdminApi = Client<paths>;

export type Workflow = Answer<'getWorkflow'>;
export type Deployment = Answer<'getDeployment'>;

/** The platform could not be reached, or could not work. A command that polls tries again. */
export class OutageError extends CliError {}

export function adminApiAt(baseUrl: string, token?: string): AdminApi {
  const api = createClient<paths>({ baseUrl, headers: { authorization: token && `Bearer ${token}` } });
  api.use(exactAnswers, {
    onError: () => new OutageError(`Moim does not answer at ${baseUrl}. Is it running?`),
  });
  return api;
}

/** By itself, `fetch` gives up on an answer after five minutes, and a turn may take longer. */
export async function waitWithoutLimit(): Promise<void> {
  const { Agent, setGlobalDispatcher } = await import('undici');
  setGlobalDispatcher(new Agent({ headersTimeout: 0 }));
}

export async function connect(): Promise<AdminApi> {
  const { url, token } = await findPlatform();
  if (!token) throw new CliError('MOIM_URL is set, so set MOIM_TOKEN too, or run "moim login".');
  return adminApiAt(url, token);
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

/** Any owner can add a member to their tenant, so one that has several must say which. */
async function usualTenant(api: AdminApi) {
  const { administrator, tenants } = await answerOf(api.GET('/api/admin/me'));
  const names = tenants.map(({ name }) => name);
  return { names, usual: administrator ? 'default' : names.find(() => names.length === 1) };
}

/** Connects and finds a tenant. */
export async function openTenant(wanted?: string): Promise<{ api: AdminApi; path: { tenant: string } }> {
  const api = await connect();
  if (wanted !== undefined) return { api, path: { tenant: wanted } };
  const { names, usual } = await usualTenant(api);
  if (usual !== undefined) return { api, path: { tenant: usual } };
  throw new CliError(
    names.length > 0
      ? `Say which tenant: ${names.join(', ')}.`
      : 'You are in no tenant. Ask an owner to add you.',
  );
}

export const TENANT_OPTION = [
  '--tenant <TENANT>',
  'by default your only one, or for an administrator "default"',
] as const;

/** Connects and finds WORKFLOW. A bare name means the only one with that name, or else that of the usual tenant. */
export async function openWorkflow(reference: string): Promise<{ api: AdminApi; workflow: Workflow }> {
  const api = await connect();
  const [, tenant, name = ''] = /^(?:([^/]*)\/)?(.*)$/s.exec(reference.normalize()) ?? [];
  const { workflows } = await answerOf(api.GET('/api/admin/workflows', { params: { query: { name } } }));
  const chosen = tenant ?? (workflows.length > 1 ? (await usualTenant(api)).usual : undefined);
  const exact = workflows.find((each) => each.tenant === chosen);
  const [workflow, other] = exact || tenant !== undefined ? [exact] : workflows;
  if (!workflow) throw new CliError(`There is no workflow ${reference}. "moim list" shows them all.`);
  if (other)
    throw new CliError(
      `Several tenants have a workflow ${name}. Say which: ${workflows.map(nameOf).join(', ')}.`,
    );
  return { api, workflow };
}
