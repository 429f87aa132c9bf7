/** The rows of members. */
import { expecting } from '@moim/admin-client';
import { type Executor, now } from '@moim/database';
import { refusal } from '@moim/registry';
import { sql } from 'kysely';
import { z } from 'zod';
import { memberTables } from './tables';

/** It may be an e-mail address. Names that differ only in case are one name. */
export const memberName = z
  .string()
  .trim()
  .normalize()
  .toLowerCase()
  .regex(/^[\p{L}\p{N}][\p{L}\p{N}._@+'-]{0,253}$/u, expecting('bad-member-name'));

const SHOWN = [
  'id',
  'name',
  'administrator',
  'groups',
  'linkable',
  'awaited_subject as awaitedSubject',
  'password_hash as passwordHash',
  'oidc_identity as oidcIdentity',
  'created_at as createdAt',
] as const;

const accounts = (executor: Executor) =>
  memberTables(executor).selectFrom('members').select(SHOWN).where('removed_at', 'is', null);

export const listAccounts = (executor: Executor) => accounts(executor).orderBy('name').execute();

export type Account = Awaited<ReturnType<typeof listAccounts>>[number];

export const findAccount = (executor: Executor, name: string): Promise<Account | undefined> =>
  accounts(executor).where('name', '=', name).executeTakeFirst();

const noSuchMember = () => refusal('no-member');

export const getAccount = (executor: Executor, key: string | number): Promise<Account> =>
  accounts(executor)
    .where(typeof key === 'string' ? 'name' : 'id', '=', key)
    .executeTakeFirstOrThrow(noSuchMember);

/** Changes to who may do what happen one after another, so that two cannot each remove the last but one. */
export async function lockMembers(transaction: Executor): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('moim members'))`.execute(transaction);
}

/** One who is only invited is left out: the invitation may be lost. */
const usableAccounts = (executor: Executor) =>
  accounts(executor).where(sql<boolean>`coalesce(password_hash, oidc_identity) is not null`);

export const listAdministrators = (executor: Executor): Promise<Account[]> =>
  usableAccounts(executor).where('administrator', '=', true).execute();

/** Whether somebody who can sign in is one of these members, or in one of these groups. */
export const isAnyoneAmong = async (executor: Executor, subjects: string[]): Promise<boolean> =>
  (await usableAccounts(executor)
    .where(
      sql<boolean>`('member:' || name = any(${subjects})
        or exists (select from unnest(groups) each where 'group:' || each = any(${subjects})))`,
    )
    .limit(1)
    .executeTakeFirst()) !== undefined;

export const isInGroup = ({ groups }: Pick<Account, 'groups'>, group: string | undefined): boolean =>
  group !== undefined && groups.includes(group);

interface AccountFields {
  administrator?: boolean;
  password_hash?: string | null;
  oidc_identity?: string;
  linkable?: boolean;
  awaited_subject?: string | null;
  groups?: string[];
  groups_problem?: string | null;
  groups_read_at?: typeof now;
}

/** Undefined when the name is taken, or once was. */
export const insertAccount = (
  transaction: Executor,
  name: string,
  fields: AccountFields,
): Promise<Account | undefined> =>
  memberTables(transaction)
    .insertInto('members')
    .values({ name, ...fields })
    .onConflict((conflict) => conflict.doNothing())
    .returning(SHOWN)
    .executeTakeFirst();

export const updateAccount = (transaction: Executor, id: number, fields: AccountFields): Promise<Account> =>
  memberTables(transaction)
    .updateTable('members')
    .set(fields)
    .where('id', '=', id)
    .where('removed_at', 'is', null)
    .returning(SHOWN)
    .executeTakeFirstOrThrow(noSuchMember);

export async function markAccountRemoved(transaction: Executor, id: number): Promise<void> {
  await memberTables(transaction)
    .updateTable('members')
    .set({ removed_at: now, administrator: false, password_hash: null, awaited_subject: null, groups: [] })
    .where('id', '=', id)
    .execute();
}

/** How an account is tied to a person of the identity provider. */
export const identityKeyOf = (issuer: string, subject: string): string => JSON.stringify([issuer, subject]);

/** The one that an administrator has promised to this subject. */
export const findAwaitingAccount = (executor: Executor, subject: string): Promise<Account | undefined> =>
  accounts(executor).where('awaited_subject', '=', subject).executeTakeFirst();

/** Also one who has been removed. */
export const findOidcAccount = (executor: Executor, identity: string) =>
  memberTables(executor)
    .selectFrom('members')
    .select(['id', 'name', 'removed_at as removedAt'])
    .where('oidc_identity', '=', identity)
    .executeTakeFirst();
