/**
 * An erasure is stored as the list of tasks that it has yet to erase, in the table `doomed_tasks`. So one that is cut
 * off by a crash is finished by a worker.
 */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { firstBatchOf } from '../deletion/delete-tasks';
import { rootsOf, type Subject } from './selection';

const MOST_TASKS = 200;

/** From this commit on the erasure happens, whichever process lives to do it. */
export async function addPendingErasure(
  transaction: Executor,
  erasureId: string,
  subject: Subject,
): Promise<void> {
  await sql`insert into doomed_tasks select ${erasureId}, id from (${rootsOf(subject)}) root`.execute(
    transaction,
  );
}

export async function listPendingErasures(executor: Executor): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`select distinct erasure_id as id from doomed_tasks`.execute(
    executor,
  );
  return rows.map(({ id }) => id);
}

/** The ids of the tasks to erase next. Empty when the erasure is finished. */
export async function readNextBatch(transaction: Executor, erasureId: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with chosen as (
      select task_id as id, last_seq
      from (select task_id from doomed_tasks where erasure_id = ${erasureId} order by task_id limit ${MOST_TASKS}) pending
      left join tasks on id = task_id
    ) ${sql.raw(firstBatchOf('chosen'))} order by id`.execute(transaction);
  return rows.map(({ id }) => id);
}
