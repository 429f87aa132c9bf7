/** Removes doomed tasks, a bounded batch at a time, so that nothing of them can be written back. */
import type { Executor } from '@moim/database';
import { type RawBuilder, sql } from 'kysely';
import { childrenOf, rootsOf, type Subject } from './selection';

const MOST_TASKS = 200;
const MOST_EVENTS = 50_000;

/** From this commit on the erasure happens, whichever process lives to do it. */
export async function doom(transaction: Executor, erasure: string, subject: Subject): Promise<void> {
  await sql`insert into doomed_tasks select ${erasure}, id from (${rootsOf(subject)}) root`.execute(
    transaction,
  );
}

/** A query for those of the ids that are still tasks. An erasure of one waits until the transaction has ended. */
export const survivorsOf = (taskIds: (string | null)[]): RawBuilder<unknown> =>
  sql`select id from tasks where id = any(${taskIds}::uuid[]) order by id for key share`;

/** Until the transaction ends no task is erased. For many tasks it is cheaper than `survivorsOf`, which writes to each. */
export async function holdOffErasures(transaction: Executor): Promise<void> {
  await sql`select pg_advisory_xact_lock_shared(hashtext('moim erasure'))`.execute(transaction);
}

export async function listUnfinishedErasures(executor: Executor): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`select distinct erasure_id as id from doomed_tasks`.execute(
    executor,
  );
  return rows.map(({ id }) => id);
}

async function nextBatch(transaction: Executor, erasure: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select task_id as id from (
      select task_id, coalesce(sum(last_seq) over (order by task_id) - last_seq, 0) as ahead
      from (select task_id from doomed_tasks where erasure_id = ${erasure} order by task_id limit ${MOST_TASKS}) doomed
      left join tasks on id = task_id
    ) weighed
    where ahead < ${MOST_EVENTS} order by task_id`.execute(transaction);
  return rows.map(({ id }) => id);
}

/**
 * In the order in which claims and commits lock: queues, turns, tasks. No turn is claimed until the memory is gone,
 * and one that has read it already is marked so that it writes none. Returns the tasks that have a turn running.
 */
async function lock(transaction: Executor, ids: string[]): Promise<string[]> {
  const workflows = sql`select workflow_id from tasks where id = any(${ids}::uuid[])`;
  await sql`select from queues where workflow_id in (${workflows}) order by workflow_id for no key update`.execute(
    transaction,
  );
  await sql`
    update turns set forgetful = true
    where fence is not null and workflow_id in (${workflows})
      and (select conversation_id from tasks where id = task_id) in (
        select conversation_id from tasks where id = any(${ids}::uuid[]))`.execute(transaction);
  const { rows } = await sql<{ id: string; running: boolean }>`
    select task_id as id, fence is not null as running from turns
    where task_id = any(${ids}::uuid[]) order by task_id for update`.execute(transaction);
  await sql`select from tasks where id = any(${ids}::uuid[]) order by id for update`.execute(transaction);
  return rows.filter(({ running }) => running).map(({ id }) => id);
}

/** A statement of its own, so that it sees every sub-task and event that was committed before the locks were won. */
async function remove(transaction: Executor, erasure: string, ids: string[]): Promise<void> {
  await sql`
    with gone as (
      delete from tasks where id = any(${ids}::uuid[]) returning id, conversation_id
    ), followed as (
      insert into doomed_tasks
      select ${erasure}, child.id from unnest(${ids}::uuid[]) doomed, lateral (${childrenOf(sql`doomed`)}) child
      where child.id <> all(${ids}::uuid[]) on conflict do nothing
    ), unlinked as (
      delete from later_parents where task_id = any(${ids}::uuid[]) or parent_task_id = any(${ids}::uuid[])
    ), blanked as (
      update task_events set task_id = message_key, seq = 0, event = 'null', state = null, excerpt = null
      where task_id = any(${ids}::uuid[]) and message_key is not null
    ), events as (
      delete from task_events where task_id = any(${ids}::uuid[]) and message_key is null
    ), webhooks as (
      delete from push_configs where task_id = any(${ids}::uuid[])
    ), unfinished as (
      delete from turns where task_id = any(${ids}::uuid[])
    ), forgotten as (
      delete from conversations where id in (select conversation_id from gone)
    )
    delete from doomed_tasks where erasure_id = ${erasure} and task_id = any(${ids}::uuid[])`.execute(
    transaction,
  );
}

/** `ids` is empty when nothing is left. */
export async function removeDoomedBatch(transaction: Executor, erasure: string) {
  await sql`select pg_advisory_xact_lock(hashtext('moim erasure'))`.execute(transaction);
  const ids = await nextBatch(transaction, erasure);
  if (ids.length === 0) return { ids, running: [] };
  const running = await lock(transaction, ids);
  await remove(transaction, erasure, ids);
  return { ids, running };
}
