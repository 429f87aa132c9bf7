/** The rows that give a member, or a group of the identity provider, a role in a tenant. */
import type { Executor } from '@moim/database';
import { nextVersion } from '@moim/registry';
import { sql } from 'kysely';
import type { Standing } from '../permissions';
import { memberTables } from './tables';

export interface Binding extends Standing {
  tenantId: number;
  /** `member:NAME` or `group:NAME`. */
  subject: string;
  version: number;
}

const SHOWN = ['tenant_id as tenantId', 'subject', 'role', 'added', 'withheld', 'version'] as const;

const bindings = (executor: Executor) => memberTables(executor).selectFrom('role_bindings').select(SHOWN);

export const listBindingsIn = (executor: Executor, tenantId: number): Promise<Binding[]> =>
  bindings(executor).where('tenant_id', '=', tenantId).orderBy('subject').execute();

export const listBindingsOf = (executor: Executor, subjects: string[]): Promise<Binding[]> =>
  bindings(executor)
    .where(sql<boolean>`subject = any(${subjects})`)
    .execute();

export async function listGroupsWithRoles(executor: Executor): Promise<string[]> {
  const found = await bindings(executor).where('subject', 'like', 'group:%').execute();
  return found.map(({ subject }) => subject.slice('group:'.length));
}

export const writeBinding = (
  transaction: Executor,
  tenantId: number,
  subject: string,
  { role, added, withheld }: Standing,
): Promise<Binding> =>
  memberTables(transaction)
    .insertInto('role_bindings')
    .values({ tenant_id: tenantId, subject, role, added, withheld })
    .onConflict((conflict) =>
      conflict.columns(['tenant_id', 'subject']).doUpdateSet({ role, added, withheld, version: nextVersion }),
    )
    .returning(SHOWN)
    .executeTakeFirstOrThrow();

export async function deleteBinding(transaction: Executor, { tenantId, subject }: Binding): Promise<void> {
  await memberTables(transaction)
    .deleteFrom('role_bindings')
    .where('tenant_id', '=', tenantId)
    .where('subject', '=', subject)
    .execute();
}
