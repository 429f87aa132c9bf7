/** The rows of `signing_keys`. A key is published from its creation, and signs from `signsFrom` until `signsUntil`. */
import { type Executor, fromNow } from '@moim/database';
import type { JWK } from 'jose';
import { type ColumnType, type Generated, sql } from 'kysely';

export const KEY_PURPOSES = ['tokens', 'evidence'] as const;
export type KeyPurpose = (typeof KEY_PURPOSES)[number];

export const KEY_STATES = ['next', 'signing', 'retired'] as const;

export interface StoredKey {
  id: string;
  purpose: KeyPurpose;
  state: (typeof KEY_STATES)[number];
  publicKey: JWK;
  sealed: string | null;
  createdAt: Date;
  signsFrom: Date;
  signsUntil: Date | null;
}

export type NewKey = Pick<StoredKey, 'id' | 'purpose' | 'publicKey' | 'sealed'>;

interface KeysTable extends Pick<StoredKey, 'id' | 'purpose' | 'sealed'> {
  public_key: ColumnType<JWK, string, never>;
  created_at: Generated<Date>;
  signs_from: Date;
  signs_until: Date | null;
}

const tables = (executor: Executor) => executor.$extendTables<{ signing_keys: KeysTable }>();

/** Not `now()`: a transaction that has waited for the lock began before the key that it must now see. */
const PRESENT = sql<Date>`statement_timestamp()`;

const IS_RETIRED = sql<boolean>`signs_until <= greatest(${PRESENT}, signs_from)`;

const STATE = sql<StoredKey['state']>`
  case when ${IS_RETIRED} then 'retired' when signs_from > ${PRESENT} then 'next' else 'signing' end`;

/** Its last token has expired long ago. Evidence is verified for years, so those keys stay. */
const IS_OBSOLETE = sql<boolean>`coalesce(purpose = 'tokens' and signs_until < now() - interval '1 hour', false)`;

/** The published ones, oldest first. */
export const listSigningKeys = (executor: Executor, purpose: KeyPurpose): Promise<StoredKey[]> =>
  tables(executor)
    .selectFrom('signing_keys')
    .select(['id', 'purpose', 'public_key as publicKey', 'sealed', 'created_at as createdAt'])
    .select(['signs_from as signsFrom', 'signs_until as signsUntil', STATE.as('state')])
    .where('purpose', '=', purpose)
    .where((where) => where.not(IS_OBSOLETE))
    .orderBy('created_at')
    .orderBy('signs_from')
    .execute();

export const keySetOf = (keys: StoredKey[]) => ({ keys: keys.map(({ publicKey }) => publicKey) });

/** Puts changes of keys in sequence, drops what is no longer needed, and returns the keys as they then are. */
export async function lockSigningKeys(transaction: Executor, purpose: KeyPurpose): Promise<StoredKey[]> {
  await sql`select pg_advisory_xact_lock(hashtext('moim signing keys'))`.execute(transaction);
  await tables(transaction).deleteFrom('signing_keys').where(IS_OBSOLETE).execute();
  await tables(transaction).updateTable('signing_keys').set({ sealed: null }).where(IS_RETIRED).execute();
  return listSigningKeys(transaction, purpose);
}

async function insertKey(transaction: Executor, key: NewKey, afterMs: number, signsUntil: Date | null) {
  const { publicKey, ...row } = key;
  await tables(transaction)
    .insertInto('signing_keys')
    .values({
      ...row,
      public_key: JSON.stringify(publicKey),
      signs_from: fromNow(afterMs),
      signs_until: signsUntil,
    })
    .execute();
}

/** For a purpose that has no key that signs. This one does, until the next one begins. It needs the lock. */
export const insertFirstKey = (transaction: Executor, key: NewKey, next: StoredKey | undefined) =>
  insertKey(transaction, key, 0, next?.signsFrom ?? null);

/** It takes the place of all others after that time. It needs the lock. */
export async function insertNextKey(transaction: Executor, key: NewKey, afterMs: number): Promise<void> {
  await tables(transaction)
    .updateTable('signing_keys')
    .set({ signs_until: sql`least(signs_until, ${fromNow(afterMs)})` })
    .where('purpose', '=', key.purpose)
    .execute();
  await insertKey(transaction, key, afterMs, null);
}

/** If it has not begun to sign, the key before it goes on in its place. It needs the lock. */
export async function deleteSigningKey(transaction: Executor, key: StoredKey): Promise<void> {
  const { id, purpose, state } = key;
  if (state === 'next') {
    await sql`
      update signing_keys earlier set signs_until = withdrawn.signs_until from signing_keys withdrawn
      where withdrawn.id = ${id} and earlier.purpose = ${purpose} and earlier.sealed is not null
        and earlier.signs_until = withdrawn.signs_from`.execute(transaction);
  }
  await tables(transaction).deleteFrom('signing_keys').where('id', '=', id).execute();
}

export async function writeSealedKey(transaction: Executor, id: string, sealed: string): Promise<void> {
  await tables(transaction).updateTable('signing_keys').set({ sealed }).where('id', '=', id).execute();
}
