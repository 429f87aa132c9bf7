/** The rules for giving and taking roles in a tenant. */
import type { Executor } from '@moim/database';
import { checkVersion, RegistryError, type Tenant } from '@moim/registry';
import { type Actor, demand } from '../access/actor';
import { permissionsOf, type Standing } from '../access/permissions';
import { record } from '../audit/audit-log';
import { findAccount, isAnyoneAmong, lockMembers } from './accounts';
import { type Binding, deleteBinding, listBindingsIn, writeBinding } from './bindings';

/** Nobody gives, or takes away, a permission that they do not have themselves. */
function demandAllOf(actor: Actor, tenant: Tenant, standing: Standing): void {
  for (const permission of permissionsOf(standing)) demand(actor, permission, tenant.name);
}

async function keepAnOwner(transaction: Executor, tenant: Tenant, bindings: Binding[], leaving: Binding) {
  const others = bindings
    .filter((each) => each !== leaving && each.role === 'owner')
    .map(({ subject }) => subject);
  if (leaving.role !== 'owner' || (await isAnyoneAmong(transaction, others))) return;
  throw new RegistryError(
    'conflict',
    `${leaving.subject} is the last owner of ${tenant.name}. First make an owner of someone else who has signed in.`,
  );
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
    throw new RegistryError('invalid', 'withheld: an owner has every permission.');
  if (current && standing.role !== 'owner') await keepAnOwner(transaction, tenant, bindings, current);

  const name = /^member:(.*)/.exec(subject)?.[1];
  if (name !== undefined && !(await findAccount(transaction, name))) {
    const advice =
      'They sign in once through the identity provider, or for a password, an administrator invites them.';
    throw new RegistryError('not-found', `There is no member ${name}. ${advice}`);
  }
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
  if (!current) throw new RegistryError('not-found', `${subject} has no role in ${tenant.name}.`);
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
