/** Adds an event from outside to a durable run's journal: a callback's body, or a person's decision. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import type { JournalEvent } from '../journal';
import { journalBytesOf } from './run-commits';
import { IS_UNWINDING } from './turn-phases';

export interface LockedRun {
  taskId: string;
  workflowId: number;
  run: number;
  /** It has failed or was canceled. */
  isEnding: boolean;
  /** The database's time once the lock was won, in milliseconds since 1970. */
  now: number;
}

/** Undefined if the task has no open run. */
export async function lockRun(transaction: Executor, taskId: string): Promise<LockedRun | undefined> {
  await sql`select from tasks where id = ${taskId} for no key update`.execute(transaction);
  await sql`select from runs where task_id = ${taskId} for no key update`.execute(transaction);
  const { rows } = await sql<LockedRun>`
    select task_id as "taskId", workflow_id as "workflowId", first_turn as run,
      date_part('epoch', clock_timestamp()) * 1000 as now,
      exists (select from turns where task_id = ${taskId} and (ending is not null or ${sql.raw(IS_UNWINDING)})) as "isEnding"
    from runs where task_id = ${taskId}`.execute(transaction);
  return rows[0];
}

/** It does not wake the run. */
export async function appendEvent(transaction: Executor, { taskId, run }: LockedRun, arrival: JournalEvent) {
  const { key, event, facts, value } = arrival;
  await sql`
    with appended as (
      insert into journal (task_id, run, key, event, facts, value)
      values (${taskId}, ${run}, ${key}, ${event}, ${JSON.stringify(facts)}, ${value})
    )
    update tasks set bytes = bytes + ${journalBytesOf([arrival])} where id = ${taskId}`.execute(transaction);
}

/** It wakes the run if that waits for the entry. */
export async function appendArrival(transaction: Executor, open: LockedRun, arrival: JournalEvent) {
  await appendEvent(transaction, open, arrival);
  await sql`
    update runs set wakes_at = least(wakes_at, now())
    where task_id = ${open.taskId} and ${arrival.key} = any(awaits)`.execute(transaction);
}
