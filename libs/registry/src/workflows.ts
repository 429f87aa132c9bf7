import { type Executor, now } from '@moim/database';
import { sql } from 'kysely';
import { refusal } from './errors';
import type { Users } from './manifest';
import { registry } from './tables';
import type { Tenant } from './tenants';

export interface Workflow {
  id: number;
  name: string;
  tenantId: number;
  tenant: string;
  /** Set on a twin: the id of the workflow whose revision it runs as a test. */
  testOf: number | null;
}

export const nameOf = ({ tenant, name }: Pick<Workflow, 'tenant' | 'name'>): string => `${tenant}/${name}`;

/** The same, for a query that joins `workflows` and `tenants`. */
export const NAME_COLUMN = sql<string>`tenants.name || '/' || workflows.name`.as('workflow');

/** Also of one that has been deleted. */
export async function readWorkflowName(executor: Executor, id: number): Promise<string> {
  const { workflow } = await registry(executor)
    .selectFrom('workflows')
    .innerJoin('tenants', 'tenants.id', 'workflows.tenant_id')
    .select(NAME_COLUMN)
    .where('workflows.id', '=', id)
    .executeTakeFirstOrThrow();
  return workflow;
}

export const tenantOf = ({ tenantId, tenant }: Workflow): Tenant => ({ id: tenantId, name: tenant });

const noSuchWorkflow = () => refusal('no-workflow');

/** Of every tenant, twins too. */
export const everyWorkflow = (executor: Executor) =>
  registry(executor)
    .selectFrom('workflows')
    .innerJoin('tenants', 'tenants.id', 'workflows.tenant_id')
    .select([
      'workflows.id',
      'workflows.name',
      'tenants.id as tenantId',
      'tenants.name as tenant',
      'test_of as testOf',
    ])
    .where('workflows.deleted_at', 'is', null);

/** Every request's way to a workflow starts here, so none leads out of the given tenants. */
const ofTenants = (executor: Executor, tenants: Tenant[]) =>
  everyWorkflow(executor)
    .where('test_of', 'is', null)
    .where(sql<boolean>`tenants.id = any(${tenants.map(({ id }) => id)})`);

export const listWorkflows = (executor: Executor, tenants: Tenant[], name?: string): Promise<Workflow[]> =>
  ofTenants(executor, tenants)
    .$if(name !== undefined, (query) => query.where('workflows.name', '=', name ?? ''))
    .orderBy('tenants.name')
    .orderBy('workflows.name')
    .execute();

export const getWorkflow = (executor: Executor, tenants: Tenant[], id: number): Promise<Workflow> =>
  ofTenants(executor, tenants).where('workflows.id', '=', id).executeTakeFirstOrThrow(noSuchWorkflow);

/** Whoever's they are. */
export async function findWorkflows(executor: Executor, ids: number[]): Promise<Map<number, Workflow>> {
  const found = await everyWorkflow(executor)
    .where(sql<boolean>`workflows.id = any(${ids})`)
    .execute();
  return new Map(found.map((workflow) => [workflow.id, workflow]));
}

/** Every change to a workflow's deployments or secrets takes this lock first, so they happen one after another. */
export const lockWorkflow = (transaction: Executor, id: number): Promise<Workflow> =>
  everyWorkflow(transaction)
    .where('workflows.id', '=', id)
    .forNoKeyUpdate('workflows')
    .executeTakeFirstOrThrow(noSuchWorkflow);

/** Creates the workflow if it is new, and locks it. It needs the lock on the tenant's quotas. */
export async function ensureWorkflow(transaction: Executor, tenant: Tenant, name: string, testOf?: number) {
  const find = () =>
    everyWorkflow(transaction)
      .where('tenants.id', '=', tenant.id)
      .where('workflows.name', '=', name)
      .forNoKeyUpdate('workflows');
  const known = await find().executeTakeFirst();
  if (known) return { ...known, isNew: false };
  await registry(transaction)
    .insertInto('workflows')
    .values({ tenant_id: tenant.id, name, test_of: testOf })
    .execute();
  return { ...(await find().executeTakeFirstOrThrow()), isNew: true };
}

/** It vanishes from every query at once, and its name is free again. A worker removes its data afterwards. */
export async function markWorkflowDeleted(transaction: Executor, id: number): Promise<void> {
  await registry(transaction)
    .updateTable('workflows')
    .set({ deleted_at: now })
    .where('id', '=', id)
    .execute();
}

/** For housekeeping, which works across tenants. */
export const listAllWorkflows = (executor: Executor) =>
  registry(executor).selectFrom('workflows').select(['id', 'deleted_at as deletedAt']).execute();

/** Its revisions, secrets, deployments, card, keys and grants go with it. */
export async function removeWorkflow(executor: Executor, id: number): Promise<void> {
  await registry(executor)
    .deleteFrom('workflows')
    .where('id', '=', id)
    .where('deleted_at', 'is not', null)
    .execute();
}

/** Whose customers the workflow accepts from this commit on. */
export async function publishUsers(transaction: Executor, workflowId: number, users: Users | undefined) {
  await registry(transaction)
    .updateTable('workflows')
    .set({ users: users ? JSON.stringify(users) : null })
    .where('id', '=', workflowId)
    .execute();
}
