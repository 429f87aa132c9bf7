/** Who a member is, to a request for approval. Roles and being an administrator count for nothing here. */
import type { Executor } from '@moim/database';
import { refusal } from '@moim/registry';
import { type Decider, findCustomerId } from '@moim/tasks';
import { sql } from 'kysely';
import { z } from 'zod';
import type { Actor } from '../access/actor';
import { memberTables } from '../access/store/tables';

export interface DecidingMember extends Decider {
  /** How long ago the identity provider has named their groups. 0 for a local account, whose groups are Moim's own. */
  groupsAgeMs: number;
}

const identitySchema = z.tuple([z.string(), z.string()]);

/** In a transaction, nobody can remove the member or change their groups until that has ended. */
export async function deciderOf(executor: Executor, { memberId }: Actor): Promise<DecidingMember> {
  if (memberId === null) throw refusal('approval-needs-member');
  const { name, groups, identity, ageMs } = await memberTables(executor)
    .selectFrom('members')
    .select(['name', 'groups', 'oidc_identity as identity'])
    .select(sql<number | null>`date_part('epoch', now() - groups_read_at) * 1000`.as('ageMs'))
    .where('id', '=', memberId)
    .where('removed_at', 'is', null)
    .$if(executor.isTransaction, (query) => query.forShare())
    .executeTakeFirstOrThrow(() => refusal('signed-out'));
  if (identity === null) return { name, groups, customerId: null, groupsAgeMs: 0 };
  const customerId = await findCustomerId(executor, ...identitySchema.parse(JSON.parse(identity)));
  return { name, groups, customerId, groupsAgeMs: ageMs ?? Infinity };
}
