/**
 * An erasure is stored as the list of tasks that it has yet to erase, in the table `doomed_tasks`. So one that is cut
 * off by a crash is finished by a worker.
 */
import type { Executor } from '@moim/database';
import type { TaskState } from '@moim/protocol';
import { hasOpenEffects } from '../store/open-effects';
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

export async function listTasksLeft(executor: Executor, erasureId: string) {
  const { rows } = await sql<{ id: string; workflowId: number; state: TaskState }>`
    select id, workflow_id as "workflowId", state from doomed_tasks join tasks on id = task_id
    where erasure_id = ${erasureId}`.execute(executor);
  return rows;
}

/** The ids of the tasks to erase next. Empty when only those with open effects are left, if any. */
export async function readNextBatch(transaction: Executor, erasureId: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with chosen as (
      select task_id as id, last_seq
      from (
        select task_id from doomed_tasks where erasure_id = ${erasureId} and not ${sql.raw(hasOpenEffects('doomed_tasks.task_id'))}
        order by task_id limit ${MOST_TASKS}
      ) pending
      left join tasks on id = task_id
    ) ${sql.raw(firstBatchOf('chosen'))} order by id`.execute(transaction);
  return rows.map(({ id }) => id);
}
