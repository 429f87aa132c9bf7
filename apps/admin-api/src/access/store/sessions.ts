/** The rows of sessions, and of the codes that lead to one. Only hashes are stored. The member `null` is the admin token. */
import { randomBytes, randomUUID } from 'node:crypto';
import { type Executor, fromNow, now } from '@moim/database';
import { hashToken } from '@moim/registry';
import { sql } from 'kysely';
import { type CodePurpose, memberTables } from './tables';

type SecretKind = 'session' | 'token' | 'code';

/** The prefix lets people and secret scanners tell what they have found. */
export const newSecret = (kind: SecretKind): string => `moim_${kind}_${randomBytes(32).toString('hex')}`;

export const isSecretOf = (kind: SecretKind, text: string): boolean => text.startsWith(`moim_${kind}_`);

const SHOWN = ['id', 'address', 'created_at as createdAt', 'expires_at as expiresAt'] as const;

const isOf = (memberId: number | null) =>
  memberId === null ? sql<boolean>`member_id is null` : sql<boolean>`member_id = ${memberId}`;

/** `end` is a lifetime in milliseconds, or a moment. With a `binding` it is of no use without that. */
export async function insertSession(
  transaction: Executor,
  memberId: number | null,
  address: string,
  end: number | Date,
  binding = '',
) {
  const tables = memberTables(transaction);
  await tables.deleteFrom('sessions').where(isOf(memberId)).where('expires_at', '<', now).execute();
  const token = newSecret('session');
  const session = await tables
    .insertInto('sessions')
    .values({
      id: randomUUID(),
      member_id: memberId,
      token_hash: hashToken(token + binding),
      address,
      expires_at: end instanceof Date ? end : fromNow(end),
    })
    .returning(SHOWN)
    .executeTakeFirstOrThrow();
  return { ...session, token };
}

const memberSessions = (executor: Executor) =>
  memberTables(executor)
    .selectFrom('sessions')
    .innerJoin('members', 'members.id', 'member_id')
    .select(['sessions.id', 'members.id as memberId', 'name', 'administrator', 'groups'])
    .select(['groups_problem as groupsProblem', 'expires_at as expiresAt'])
    .where('expires_at', '>', now)
    .where('removed_at', 'is', null);

export const findSession = (executor: Executor, token: string) =>
  memberSessions(executor).where('token_hash', '=', hashToken(token)).executeTakeFirst();

export const findSessionById = (executor: Executor, id: string) =>
  memberSessions(executor).where('sessions.id', '=', id).executeTakeFirst();

export const findAdminSession = (executor: Executor, token: string, adminToken: string) =>
  memberTables(executor)
    .selectFrom('sessions')
    .select('id')
    .where(isOf(null))
    .where('token_hash', '=', hashToken(token + adminToken))
    .where('expires_at', '>', now)
    .executeTakeFirst();

export const listSessions = (executor: Executor, memberId: number) =>
  memberTables(executor)
    .selectFrom('sessions')
    .select(SHOWN)
    .where('member_id', '=', memberId)
    .where('expires_at', '>', now)
    .orderBy('created_at')
    .execute();

/** All of the member's, or only one, or all but one. Returns how many there were. */
export async function deleteSessions(
  transaction: Executor,
  memberId: number | null,
  { only, except }: { only?: string; except?: string | null } = {},
): Promise<number> {
  let query = memberTables(transaction).deleteFrom('sessions').where(isOf(memberId));
  if (only) query = query.where('id', '=', only);
  if (except) query = query.where('id', '!=', except);
  return Number((await query.executeTakeFirst()).numDeletedRows);
}

/** The whole line is stored, so that a session which signs out does not break it. */
export async function noteApprover(transaction: Executor, id: string, approver: string): Promise<void> {
  await memberTables(transaction)
    .updateTable('sessions')
    .set({ approvers: sql<string[]>`(select approvers || id from sessions where id = ${approver})` })
    .where('id', '=', id)
    .execute();
}

/** Those that a session has approved, directly or not. Returns their ids. */
export async function deleteApprovedSessions(
  transaction: Executor,
  memberId: number,
  approver: string,
): Promise<string[]> {
  const ended = await memberTables(transaction)
    .deleteFrom('sessions')
    .where(isOf(memberId))
    .where(sql<boolean>`${approver} = any(approvers)`)
    .returning('id')
    .execute();
  return ended.map(({ id }) => id);
}

export async function deleteCodes(transaction: Executor, memberId: number | null): Promise<void> {
  await memberTables(transaction).deleteFrom('one_time_codes').where(isOf(memberId)).execute();
}

/** It takes the place of the earlier code for that member and purpose. With a `binding` it is of no use without that. */
export async function insertCode(
  transaction: Executor,
  purpose: CodePurpose,
  memberId: number | null,
  lifetimeMs: number,
  binding = '',
) {
  const tables = memberTables(transaction);
  await tables.deleteFrom('one_time_codes').where(isOf(memberId)).where('purpose', '=', purpose).execute();
  const code = newSecret('code');
  const { expiresAt } = await tables
    .insertInto('one_time_codes')
    .values({
      code_hash: hashToken(code + binding),
      purpose,
      member_id: memberId,
      expires_at: fromNow(lifetimeMs),
    })
    .returning('expires_at as expiresAt')
    .executeTakeFirstOrThrow();
  return { code, expiresAt };
}

/** Whose code it was, or undefined for one that is unknown, used or expired. */
export async function spendCode(transaction: Executor, purpose: CodePurpose, code: string, binding = '') {
  const spent = await memberTables(transaction)
    .deleteFrom('one_time_codes')
    .where('code_hash', '=', hashToken(code + binding))
    .where('purpose', '=', purpose)
    .where('expires_at', '>', now)
    .returning('member_id')
    .executeTakeFirst();
  return spent?.member_id;
}
