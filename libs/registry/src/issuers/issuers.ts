/** The identity providers that may vouch for customers. */
import { type Executor, fromNow, now } from '@moim/database';
import type { JWK } from 'jose';
import { sql } from 'kysely';
import { registry } from '../tables';
import { nextVersion } from '../versions';

export const MOST_ISSUERS = 64;

/** What a gateway needs to know of an issuer. Plain JSON, because it travels between services. */
export interface IssuerTerms {
  name: string;
  url: string;
  audiences: string[];
  metadataUrl: string;
  keys: JWK[];
  /** Those that some workflow lists. No other claim of a token is kept. */
  claims: string[];
  /** For `customerIdOf`. No tenant may see it. */
  salt: string;
}

export interface Issuer extends Omit<IssuerTerms, 'claims' | 'salt'> {
  keysReadAt: Date;
  /** Why the latest try to read its keys has failed. */
  problem: string | null;
  version: number;
  createdAt: Date;
}

const TERMS = ['name', 'url', 'audiences', 'metadata_url as metadataUrl', 'keys'] as const;
const SHOWN = [
  ...TERMS,
  'keys_read_at as keysReadAt',
  'problem',
  'version',
  'created_at as createdAt',
] as const;

const LISTED_CLAIMS = sql<string[]>`array(
  select distinct json_array_elements_text(users->'claims') from workflows
  where deleted_at is null and (users->'issuers')::jsonb ? issuers.name order by 1)`;

export const listIssuerTerms = (executor: Executor): Promise<IssuerTerms[]> =>
  registry(executor)
    .selectFrom('issuers')
    .select(TERMS)
    .select([LISTED_CLAIMS.as('claims'), sql<string>`(select salt from customer_salt)`.as('salt')])
    .execute();

export const listIssuers = (executor: Executor): Promise<Issuer[]> =>
  registry(executor).selectFrom('issuers').select(SHOWN).orderBy('name').execute();

/** Puts changes of issuers in sequence, and returns them as they then are. */
export async function lockIssuers(transaction: Executor): Promise<Issuer[]> {
  await sql`select pg_advisory_xact_lock(hashtext('moim issuers'))`.execute(transaction);
  return listIssuers(transaction);
}

export function writeIssuer(
  transaction: Executor,
  { name, url, audiences, metadataUrl, keys }: Omit<IssuerTerms, 'claims' | 'salt'>,
  nextCheckMs: number,
): Promise<Issuer> {
  const row = {
    url,
    audiences,
    metadata_url: metadataUrl,
    keys: JSON.stringify(keys),
    keys_read_at: now,
    problem: null,
    check_after: fromNow(nextCheckMs),
  };
  return registry(transaction)
    .insertInto('issuers')
    .values({ name, ...row })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ ...row, version: nextVersion }))
    .returning(SHOWN)
    .executeTakeFirstOrThrow();
}

export async function deleteIssuer(transaction: Executor, name: string): Promise<void> {
  await registry(transaction).deleteFrom('issuers').where('name', '=', name).execute();
}

/** Takes those whose keys are due to be read, and puts their next check off, so that no replica repeats it. */
export const claimKeyChecks = (executor: Executor, nextCheckMs: number): Promise<Issuer[]> =>
  registry(executor)
    .updateTable('issuers')
    .set({ check_after: fromNow(nextCheckMs) })
    .where('check_after', '<=', now)
    .returning(SHOWN)
    .execute();

/** `found` is the keys, or why they could not be read. A slow read never replaces what a later one has found. */
export async function reportKeys(executor: Executor, url: string, found: JWK[] | string, tookMs: number) {
  const startedAt = fromNow(-tookMs);
  await registry(executor)
    .updateTable('issuers')
    .set(
      typeof found === 'string'
        ? { problem: JSON.stringify(found) }
        : { problem: null, keys: JSON.stringify(found), keys_read_at: startedAt },
    )
    .where('url', '=', url)
    .where('keys_read_at', '<=', startedAt)
    .execute();
}
