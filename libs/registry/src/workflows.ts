import type { Executor } from '@moim/database';
import { now } from './clock';
import { RegistryError } from './errors';
import { registry } from './tables';
import type { Tenant } from './tenants';

export interface Workflow {
  id: number;
  name: string;
  tenantId: number;
  tenant: string;
}

const notFound = () => new RegistryError('not-found', 'There is no such workflow.');

/** Every way to a workflow starts here, so none leads out of the given tenants. */
const ofTenants = (executor: Executor, tenants: Tenant[]) =>
  registry(executor)
    .selectFrom('workflows')
    .innerJoin('tenants', 'tenants.id', 'workflows.tenant_id')
    .select(['workflows.id', 'workflows.name', 'tenants.id as tenantId', 'tenants.name as tenant'])
    .where('workflows.deleted_at', 'is', null)
    .where((where) => where('tenants.id', '=', where.fn.any(where.val(tenants.map(({ id }) => id)))));

export const listWorkflows = (executor: Executor, tenants: Tenant[], name?: string): Promise<Workflow[]> =>
  ofTenants(executor, tenants)
    .$if(name !== undefined, (query) => query.where('workflows.name', '=', name ?? ''))
    .orderBy('tenants.name')
    .orderBy('workflows.name')
    .execute();

export const getWorkflow = (executor: Executor, tenants: Tenant[], id: number): Promise<Workflow> =>
  ofTenants(executor, tenants).where('workflows.id', '=', id).executeTakeFirstOrThrow(notFound);

/** Every change to a workflow's deployments or secrets takes this lock first, so they happen one after another. */
export const lockWorkflow = (transaction: Executor, id: number): Promise<Workflow> =>
  registry(transaction)
    .selectFrom('workflows')
    .innerJoin('tenants', 'tenants.id', 'workflows.tenant_id')
    .select(['workflows.id', 'workflows.name', 'tenants.id as tenantId', 'tenants.name as tenant'])
    .where('workflows.id', '=', id)
    .where('workflows.deleted_at', 'is', null)
    .forNoKeyUpdate('workflows')
    .executeTakeFirstOrThrow(notFound);

/** Creates the workflow if it is new, and locks it. */
export async function ensureWorkflow(transaction: Executor, tenant: Tenant, name: string): Promise<Workflow> {
  const find = () => ofTenants(transaction, [tenant]).where('workflows.name', '=', name);
  // Looking first spares the id that a refused insert would use up.
  if (!(await find().executeTakeFirst())) {
    await registry(transaction)
      .insertInto('workflows')
      .values({ tenant_id: tenant.id, name })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  return find().forNoKeyUpdate('workflows').executeTakeFirstOrThrow(notFound);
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

/** Its revisions, secrets, deployments, card and keys go with it. */
export async function removeWorkflow(executor: Executor, id: number): Promise<void> {
  await registry(executor)
    .deleteFrom('workflows')
    .where('id', '=', id)
    .where('deleted_at', 'is not', null)
    .execute();
}
