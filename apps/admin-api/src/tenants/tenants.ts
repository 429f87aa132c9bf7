/** What administrators do to tenants. Each function takes the transaction of its change. */
import type { Executor } from '@moim/database';
import {
  DEFAULT_TENANT,
  deleteClaimsIn,
  insertTenant,
  listWorkflows,
  lockQuotas,
  markTenantDeleted,
  type Quotas,
  refusal,
  type Tenant,
  writeQuotas,
} from '@moim/registry';
import type { Actor } from '../access/actor';
import { deleteBinding, listBindingsIn } from '../access/store/bindings';
import { listTokens, revokeToken } from '../access/store/tokens';
import { record } from '../audit/audit-log';

export async function createTenant(transaction: Executor, actor: Actor, name: string): Promise<Tenant> {
  const tenant = await insertTenant(transaction, name);
  await record(transaction, actor, { action: 'tenant.create', tenant: name, target: name });
  return tenant;
}

export async function setQuotas(
  transaction: Executor,
  actor: Actor,
  tenant: Tenant,
  { quotas, version }: { quotas: Quotas; version: number },
): Promise<void> {
  const { name } = tenant;
  if ((await lockQuotas(transaction, tenant)).version !== version)
    throw refusal('changed-meanwhile', { what: `The set of quotas of ${name}` });
  await writeQuotas(transaction, tenant, quotas);
  await record(transaction, actor, { action: 'quota.set', tenant: name, target: name, details: quotas });
}

export async function deleteTenant(transaction: Executor, actor: Actor, tenant: Tenant): Promise<void> {
  const { id, name } = tenant;
  if (name === DEFAULT_TENANT) throw refusal('default-tenant-stays');
  await lockQuotas(transaction, tenant);
  if ((await listWorkflows(transaction, [tenant])).length > 0) throw refusal('tenant-in-use', { name });
  for (const binding of await listBindingsIn(transaction, id)) await deleteBinding(transaction, binding);
  for (const token of await listTokens(transaction, id)) await revokeToken(transaction, id, token.id);
  await deleteClaimsIn(transaction, name);
  await markTenantDeleted(transaction, tenant);
  await record(transaction, actor, { action: 'tenant.delete', tenant: name, target: name });
}
