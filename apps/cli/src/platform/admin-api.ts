import createClient, { type Client } from 'openapi-fetch';
import { CliError } from '../output';
import type { operations, paths } from './admin-api.generated';
import { findPlatform } from './whereabouts';

export type AdminApi = Client<paths>;

export type Answer<Name extends keyof operations> = operations[Name] extends {
  responses: { 200: { content: { 'application/json': infer Body } } };
}
  ? Body
  : never;

export type Workflow = Answer<'getWorkflow'>;
export type Deployment = Answer<'getDeployment'>;

/** The platform could not be reached, or could not work. A command that polls tries again. */
export class OutageError extends CliError {}

export function adminApiAt(baseUrl: string, token?: string): AdminApi {
  const api = createClient<paths>({ baseUrl, headers: { authorization: token && `Bearer ${token}` } });
  api.use({
    onError: () => new OutageError(`Moim does not answer at ${baseUrl}. Is it running?`),
  });
  return api;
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

/** Connects and finds a tenant: by default the only one that you have, or else `default`. */
export async function openTenant(wanted?: string): Promise<{ api: AdminApi; path: { tenant: string } }> {
  const api = await connect();
  if (wanted !== undefined) return { api, path: { tenant: wanted } };
  const names = (await answerOf(api.GET('/api/admin/tenants'))).tenants.map(({ name }) => name);
  const tenant = names.length === 1 ? names[0] : names.find((name) => name === 'default');
  if (tenant !== undefined) return { api, path: { tenant } };
  throw new CliError(
    names.length > 0
      ? `Say which tenant: ${names.join(', ')}.`
      : 'You are in no tenant. Ask an owner to add you.',
  );
}

export const TENANT_OPTION = ['--tenant <TENANT>', 'by default your only one, or else "default"'] as const;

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
