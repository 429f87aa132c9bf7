/** The rows of tenants' tokens, with which a team's CI uses the admin API. Only their hashes are stored. */
import { randomUUID } from 'node:crypto';
import { type Executor, now } from '@moim/database';
import { hashToken, refusal } from '@moim/registry';
import { type Generated, sql } from 'kysely';
import type { Permission } from '../permissions';
import { newSecret } from './sessions';

interface TokensTable {
  id: string;
  tenant_id: number;
  name: string;
  token_hash: string;
  permissions: Permission[];
  created_by: string;
  created_at: Generated<Date>;
  expires_at: Date;
  revoked_at: Date | null;
}

const tables = (executor: Executor) => executor.$extendTables<{ tokens: TokensTable }>();

const SHOWN = [
  'id',
  'name',
  'permissions',
  'tenant_id as tenantId',
  'created_by as createdBy',
  'created_at as createdAt',
  'expires_at as expiresAt',
  'revoked_at as revokedAt',
] as const;

export async function insertToken(
  transaction: Executor,
  row: Pick<TokensTable, 'tenant_id' | 'name' | 'permissions' | 'created_by' | 'expires_at'>,
) {
  const token = newSecret('token');
  const stored = await tables(transaction)
    .insertInto('tokens')
    .values({ ...row, id: randomUUID(), token_hash: hashToken(token) })
    .returning(SHOWN)
    .executeTakeFirstOrThrow();
  return { ...stored, token };
}

export const findToken = (executor: Executor, token: string) =>
  tables(executor)
    .selectFrom('tokens')
    .select(SHOWN)
    .where('token_hash', '=', hashToken(token))
    .where('revoked_at', 'is', null)
    .where('expires_at', '>', now)
    .executeTakeFirst();

export const listTokens = (executor: Executor, tenantId: number) =>
  tables(executor)
    .selectFrom('tokens')
    .select(SHOWN)
    .where('tenant_id', '=', tenantId)
    .orderBy('created_at')
    .execute();

export const revokeToken = (transaction: Executor, tenantId: number, id: string) =>
  tables(transaction)
    .updateTable('tokens')
    .set({ revoked_at: sql`coalesce(revoked_at, now())` })
    .where('tenant_id', '=', tenantId)
    .where('id', '=', id)
    .returning(SHOWN)
    .executeTakeFirstOrThrow(() => refusal('no-token'));
