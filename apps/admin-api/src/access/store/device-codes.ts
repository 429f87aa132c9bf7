/** The rows of command lines that wait to be signed in. Only hashes of their codes are stored. */
import { type Executor, fromNow, now } from '@moim/database';
import { hashToken } from '@moim/registry';
import { sql } from 'kysely';
import { memberTables } from './tables';

export interface DeviceCodes {
  /** The command line's secret. */
  deviceCode: string;
  /** What the member types. */
  userCode: string;
}

/** Deletes the expired ones, and counts the rest. */
export async function sweepDeviceCodes(executor: Executor): Promise<number> {
  const tables = memberTables(executor);
  await tables.deleteFrom('device_codes').where('expires_at', '<=', now).execute();
  const { count } = await tables
    .selectFrom('device_codes')
    .select(sql<number>`count(*)::integer`.as('count'))
    .executeTakeFirstOrThrow();
  return count;
}

/** Undefined when another has that user code. */
export const insertDeviceCodes = (
  executor: Executor,
  { deviceCode, userCode }: DeviceCodes,
  source: { machine: string; address: string },
  lifetimeMs: number,
) =>
  memberTables(executor)
    .insertInto('device_codes')
    .values({
      ...source,
      device_code_hash: hashToken(deviceCode),
      user_code_hash: hashToken(userCode),
      expires_at: fromNow(lifetimeMs),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('expires_at as expiresAt')
    .executeTakeFirst();

const isUndecided = (userCode: string) =>
  sql<boolean>`user_code_hash = ${hashToken(userCode)} and approved_by is null and not denied and expires_at > ${now}`;

const SHOWN = ['machine', 'address', 'created_at as createdAt'] as const;

export const findUndecided = (executor: Executor, userCode: string) =>
  memberTables(executor)
    .selectFrom('device_codes')
    .select(SHOWN)
    .where(isUndecided(userCode))
    .executeTakeFirst();

/** `approvedBy` is the approving session, or null to deny. Of two decisions at once, the second finds nothing. */
export const markDecided = (transaction: Executor, userCode: string, approvedBy: string | null) =>
  memberTables(transaction)
    .updateTable('device_codes')
    .set({ approved_by: approvedBy, denied: approvedBy === null })
    .where(isUndecided(userCode))
    .returning(SHOWN)
    .executeTakeFirst();

/** Reads the row, and notes the time for the next poll. */
export async function pollDeviceCode(executor: Executor, deviceCode: string, leastGapMs: number) {
  const tables = memberTables(executor);
  const isIt = sql<boolean>`device_code_hash = ${hashToken(deviceCode)} and expires_at > ${now}`;
  const found = await tables
    .selectFrom('device_codes')
    .select(['approved_by as approvedBy', 'denied'])
    .select(sql<boolean | null>`polled_at > ${fromNow(-leastGapMs)}`.as('isEarly'))
    .where(isIt)
    .executeTakeFirst();
  if (found && !found.isEarly)
    await tables.updateTable('device_codes').set({ polled_at: now }).where(isIt).execute();
  return found;
}

/** Whether it was still there. */
export async function spendDeviceCode(transaction: Executor, deviceCode: string): Promise<boolean> {
  const { numDeletedRows } = await memberTables(transaction)
    .deleteFrom('device_codes')
    .where('device_code_hash', '=', hashToken(deviceCode))
    .executeTakeFirst();
  return numDeletedRows > 0;
}
