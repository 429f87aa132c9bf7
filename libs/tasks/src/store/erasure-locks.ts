/** How the writers of log lines and spans avoid storing something of a task that is being erased. */
import type { Executor } from '@moim/database';
import { type RawBuilder, sql } from 'kysely';

/** A query for those of the ids that are still tasks. An erasure of one waits until the transaction has ended. */
export const lockExistingTasks = (taskIds: (string | null)[]): RawBuilder<unknown> =>
  sql`select id from tasks where id = any(${taskIds}::uuid[]) order by id for key share`;

/** Until the transaction ends no task is erased. For many tasks it is cheaper than a row lock, which writes to each. */
export async function holdOffErasures(transaction: Executor): Promise<void> {
  await sql`select pg_advisory_xact_lock_shared(hashtext('moim erasure'))`.execute(transaction);
}

/** Waits for those transactions, and for any other batch of an erasure. */
export async function lockForErasure(transaction: Executor): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('moim erasure'))`.execute(transaction);
}
