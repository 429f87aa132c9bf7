import { type Executor, now } from '@moim/database';
import { sql } from 'kysely';
import { refusal } from './errors';
import { registry } from './tables';

export interface Tenant {
  id: number;
  name: string;
}

export const DEFAULT_TENANT = 'default';

export const listTenants = (executor: Executor, only?: number[]): Promise<Tenant[]> =>
  registry(executor)
    .selectFrom('tenants')
    .select(['id', 'name'])
    .where('tenant_deleted_at', 'is', null)
    .$if(only !== undefined, (query) =>
      query.where((where) => where('id', '=', where.fn.any(where.val(only ?? [])))),
    )
    .orderBy('name')
    .execute();

/** People take "Alpha" and "alpha" for one name. Earlier releases allowed both, so no index can refuse that. */
export async function insertTenant(transaction: Executor, name: string): Promise<Tenant> {
  await sql`select pg_advisory_xact_lock(hashtext('moim tenants'))`.execute(transaction);
  const namesake = (await listTenants(transaction)).find(
    (each) => each.name.toLowerCase() === name.toLowerCase(),
  );
  if (namesake) throw refusal('tenant-taken', { name: namesake.name });
  return registry(transaction)
    .insertInto('tenants')
    .values({ name })
    .onConflict((conflict) => conflict.doNothing())
    .returning(['id', 'name'])
    .executeTakeFirstOrThrow(() => refusal('tenant-was-deleted', { name }));
}

/** It needs the lock on the tenant's quotas, under which workflows are made. */
export async function markTenantDeleted(transaction: Executor, { id }: Tenant): Promise<void> {
  await registry(transaction)
    .updateTable('tenants')
    .set({ tenant_deleted_at: now })
    .where('id', '=', id)
    .execute();
}
