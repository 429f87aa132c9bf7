/** The rules for giving and taking roles in a tenant. */
import type { Executor } from '@moim/database';
import { checkVersion, refusal, type Tenant } from '@moim/registry';
import { type Actor, demand } from '../access/actor';
import { permissionsOf, type Standing } from '../access/permissions';
import { record } from '../audit/audit-log';
import { findAccount, isAnyoneAmong, lockMembers } from '../access/store/accounts';
import { type Binding, deleteBinding, listBindingsIn, writeBinding } from '../access/store/bindings';

/** Nobody gives, or takes away, a permission that they do not have themselves. */
export function demandAllOf(actor: Actor, tenant: Tenant, standing: Standing): void {
  for (const permission of permissionsOf(standing)) demand(actor, permission, tenant.name);
}

/** A tenant keeps an owner who can sign in. One who cannot, such as a mistyped one, is no loss. */
async function keepAnOwner(transaction: Executor, tenant: Tenant, bindings: Binding[], leaving: Binding) {
  if (leaving.role !== 'owner' || !(await isAnyoneAmong(transaction, [leaving.subject]))) return;
  const others = bindings
    .filter((each) => each !== leaving && each.role === 'owner')
    .map(({ subject }) => subject);
  if (await isAnyoneAmong(transaction, others)) return;
  throw refusal('last-owner', { subject: leaving.subject, tenant: tenant.name });
}

async function openBinding(transaction: Executor, actor: Actor, tenant: Tenant, subject: string) {
  await lockMembers(transaction);
  const bindings = await listBindingsIn(transaction, tenant.id);
  const current = bindings.find((each) => each.subject === subject);
  if (current) demandAllOf(actor, tenant, current);
  return { bindings, current };
}

export async function setRole(
  transaction: Executor,
  actor: Actor,
  tenant: Tenant,
  subject: string,
  { version, ...standing }: Standing & { version: number },
): Promise<Binding> {
  const { bindings, current } = await openBinding(transaction, actor, tenant, subject);
  checkVersion(`The role of ${subject}`, current?.version, version);
  demandAllOf(actor, tenant, standing);
  if (standing.role === 'owner' && standing.withheld.length > 0)
    throw refusal('owner-has-all').at('withheld');
  if (current && standing.role !== 'owner') await keepAnOwner(transaction, tenant, bindings, current);

  const name = /^member:(.*)/.exec(subject)?.[1];
  if (name !== undefined && !(await findAccount(transaction, name)))
    throw refusal('not-a-member-yet', { name });
  await record(transaction, actor, {
    action: 'role.set',
    tenant: tenant.name,
    target: subject,
    details: standing,
  });
  return writeBinding(transaction, tenant.id, subject, standing);
}

export async function removeRole(
  transaction: Executor,
  actor: Actor,
  tenant: Tenant,
  subject: string,
  version?: number,
): Promise<Binding> {
  const { bindings, current } = await openBinding(transaction, actor, tenant, subject);
  if (!current) throw refusal('no-role', { subject, tenant: tenant.name });
  checkVersion(`The role of ${subject}`, current.version, version ?? current.version);
  await keepAnOwner(transaction, tenant, bindings, current);
  await deleteBinding(transaction, current);
  await record(transaction, actor, {
    action: 'role.remove',
    tenant: tenant.name,
    target: subject,
    details: { role: current.role },
  });
  return current;
}
