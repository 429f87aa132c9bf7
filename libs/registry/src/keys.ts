import { hash, randomBytes, randomUUID } from 'node:crypto';
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { refusal } from './errors';
import { registry } from './tables';

/** What a gateway needs to know of a key. Plain JSON, because it travels between services. */
export interface KeyTerms {
  id: string;
  caller: string;
  expiresAtMs: number | null;
  allowedIps: string[];
  rateLimit: number | null;
}

export interface KeyOptions {
  caller?: string;
  expiresAt?: Date;
  allowedIps: string[];
  rateLimit?: number;
}

/** A token is 256 random bits, so a fast hash is enough. */
export const hashToken = (token: string): string => hash('sha256', token);

const SHOWN = [
  'id',
  'caller',
  'token_hint as hint',
  'expires_at as expiresAt',
  'allowed_ips as allowedIps',
  'rate_limit as rateLimit',
  'created_at as createdAt',
  'revoked_at as revokedAt',
] as const;

export async function createKey(executor: Executor, workflowId: number, options: KeyOptions) {
  const id = randomUUID();
  const token = randomBytes(32).toString('hex');
  const key = await registry(executor)
    .insertInto('auth_keys')
    .values({
      id,
      workflow_id: workflowId,
      caller: options.caller ?? `key:${id}`,
      token_hash: hashToken(token),
      token_hint: token.slice(-4),
      expires_at: options.expiresAt,
      allowed_ips: options.allowedIps,
      rate_limit: options.rateLimit,
    })
    .returning(SHOWN)
    .executeTakeFirstOrThrow();
  return { ...key, token };
}

export const listKeys = (executor: Executor, workflowId: number) =>
  registry(executor)
    .selectFrom('auth_keys')
    .select(SHOWN)
    .where('workflow_id', '=', workflowId)
    .orderBy('created_at')
    .execute();

export const revokeKey = (executor: Executor, workflowId: number, id: string) =>
  registry(executor)
    .updateTable('auth_keys')
    .set({ revoked_at: sql`coalesce(revoked_at, now())` })
    .where('workflow_id', '=', workflowId)
    .where('id', '=', id)
    .returning(SHOWN)
    .executeTakeFirstOrThrow(() => refusal('no-key'));

export const findKey = (
  executor: Executor,
  workflowId: number,
  tokenHash: string,
): Promise<KeyTerms | undefined> =>
  registry(executor)
    .selectFrom('auth_keys')
    .select(['id', 'caller', 'allowed_ips as allowedIps', 'rate_limit as rateLimit'])
    .select(sql<number | null>`(extract(epoch from expires_at) * 1000)::float8`.as('expiresAtMs'))
    .where('token_hash', '=', tokenHash)
    .where('workflow_id', '=', workflowId)
    .where('revoked_at', 'is', null)
    .executeTakeFirst();
