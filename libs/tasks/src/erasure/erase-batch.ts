/** Erases one bounded batch of tasks, in such a way that nothing of them can be written back. */
import { type Executor, runIn, statement } from '@moim/database';
import { sql } from 'kysely';
import { deleteTasks } from '../deletion/delete-tasks';
import { deleteLogsOf } from '../logs/logs';
import { deleteSpansOf } from '../spans/index-writes';
import { lockForErasure } from '../store/erasure-locks';
import { childrenOf } from '../store/fragments';
import { hasOpenEffects } from '../store/open-effects';
import { IS_LEASED } from '../store/turn-phases';
import { readNextBatch } from './pending-erasures';
import { eraseUserMemory } from './user-memory';

/**
 * Locks in the same order as claims and commits do: queues, turns, tasks. No turn is claimed until the memory is gone.
 * A turn that has read it already is marked `forgetful`, and then saves none. Returns the tasks whose turn is leased.
 */
async function lockTasks(transaction: Executor, ids: string[]): Promise<string[]> {
  const workflows = sql`select workflow_id from tasks where id = any(${ids}::uuid[])`;
  await sql`select from queues where workflow_id in (${workflows}) order by workflow_id for no key update`.execute(
    transaction,
  );
  for (const table of ['turns', 'held_turns'])
    await sql`
    update ${sql.table(table)} set forgetful = true
    where ${sql.raw(IS_LEASED)} and workflow_id in (${workflows})
      and (select conversation_id from tasks where id = task_id) in (
        select conversation_id from tasks where id = any(${ids}::uuid[]))`.execute(transaction);
  const { rows } = await sql<{ id: string; isLeased: boolean }>`
    select task_id as id, ${sql.raw(IS_LEASED)} as "isLeased" from turns
    where task_id = any(${ids}::uuid[]) order by task_id for update`.execute(transaction);
  await sql`select from tasks where id = any(${ids}::uuid[]) order by id for update`.execute(transaction);
  return rows.filter(({ isLeased }) => isLeased).map(({ id }) => id);
}

/** Under the tasks' locks. An effect may have begun since they were chosen. */
async function withoutOpenEffects(transaction: Executor, ids: string[]): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from unnest(${ids}::uuid[]) id where not ${sql.raw(hasOpenEffects('id'))}`.execute(transaction);
  return rows.map(({ id }) => id);
}

/** The other runs in these tasks' conversations have stored that conversation's messages and memory, for their replays. */
async function eraseFromOtherRuns(transaction: Executor, ids: string[]): Promise<void> {
  const others = sql`
    select id from tasks where conversation_id in (select conversation_id from tasks where id = any(${ids}::uuid[]))`;
  await sql`
    with contexts as (update runs set context = null where task_id in (${others}) and context is not null)
    update journal set value = null where task_id in (${others}) and event = 'woke' and value is not null`.execute(
    transaction,
  );
}

const IN_BATCH = 'any($taskIds::uuid[])';

/** A statement of its own, so that it sees every sub-task and event that was committed before the locks were won. */
const ERASE = statement<{ erasureId: string; taskIds: string[] }>(
  'erase tasks',
  /* sql */ `
    with ${deleteTasks({ ids: IN_BATCH, keepsMessageKeys: true, deletesMemoryIf: 'true' })}, sub_tasks as (
      insert into doomed_tasks
      select $erasureId::uuid, child.id from unnest($taskIds::uuid[]) erased, lateral (${childrenOf('erased')}) child
      where child.id <> all($taskIds::uuid[]) on conflict do nothing
    ), unlinked as (
      delete from later_parents where task_id = ${IN_BATCH} or parent_task_id = ${IN_BATCH}
    )
    delete from doomed_tasks where erasure_id = $erasureId and task_id = ${IN_BATCH}`,
);

/**
 * The batch's sub-tasks join the pending erasure. Returns the erased tasks that a worker may still be running, or
 * undefined if nothing can be erased now.
 */
export async function eraseBatch(transaction: Executor, erasureId: string): Promise<string[] | undefined> {
  await lockForErasure(transaction);
  const chosen = await readNextBatch(transaction, erasureId);
  if (chosen.length === 0) return undefined;
  const running = await lockTasks(transaction, chosen);
  const taskIds = await withoutOpenEffects(transaction, chosen);
  await eraseUserMemory(transaction, taskIds);
  await eraseFromOtherRuns(transaction, taskIds);
  await runIn(transaction, ERASE, { erasureId, taskIds });
  await deleteLogsOf(transaction, taskIds);
  await deleteSpansOf(transaction, taskIds);
  return running;
}
