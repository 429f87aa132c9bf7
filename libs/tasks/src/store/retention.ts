import type { Database, Statement } from '@moim/database';
import { v7 as uuidV7 } from 'uuid';
import { milliseconds } from './fragments';
import { taskTables } from './tables';

const MOST_TASKS = 500;
const MOST_EVENTS = 50_000;

/**
 * Deletes one batch of tasks, and those of their conversations that `forgettable` allows. The link to one that has
 * sub-tasks stays, so that an erasure still finds its way to them.
 */
const deletion = (name: string, condition: string, forgettable: string): Statement<object> => ({
  name,
  text: /* sql */ `
    with chosen as (
      select id, last_seq from tasks where ${condition} order by id limit ${MOST_TASKS} for update skip locked
    ), gone as (
      delete from tasks where id = any(array(
        select id from (select id, sum(last_seq) over (order by id) - last_seq as ahead from chosen) weighed
        where ahead < ${MOST_EVENTS}))
      returning id, conversation_id, parent_task_id, coalesce(
        (select true from tasks child where child.parent_task_id = tasks.id limit 1),
        (select true from later_parents where later_parents.parent_task_id = tasks.id limit 1), false) as leads_on
    ), events as (
      delete from task_events where task_id = any(array(select id from gone))
    ), webhooks as (
      delete from push_configs where task_id = any(array(select id from gone))
    ), unlinked as (
      delete from later_parents where task_id = any(array(select id from gone where not leads_on))
    ), bridged as (
      insert into later_parents (parent_task_id, task_id)
      select parent_task_id, id from gone where leads_on and parent_task_id is not null on conflict do nothing
    ), unfinished as (
      delete from turns where task_id = any(array(select id from gone))
    ), forgotten as (
      delete from conversations where id = any(array(select conversation_id from gone)) and ${forgettable}
    )
    select from gone`,
});

const OLD = `updated_at < now() - ${milliseconds('$2')}`;
const EXPIRED = `${OLD} and state in ('completed', 'failed', 'rejected', 'canceled')`;

// A task stays as long as a sub-task of it does, because only through it can an erasure find that.
// Memory goes once all its conversation's tasks have expired, whichever worker deletes which of them.
const EXPIRE = deletion(
  'delete expired tasks',
  `id < $1 and ${EXPIRED} and (select true from tasks child where child.parent_task_id = tasks.id limit 1) is null`,
  /* sql */ `${OLD} and (
    select true from tasks where conversation_id = conversations.id and not (${EXPIRED}) order by id desc limit 1
  ) is null`,
);

const PURGE = deletion('delete tasks of a workflow', 'workflow_id = $1', 'true');

const FORGET_KEYS: Statement<object> = {
  name: 'delete the keys of erased messages',
  text: /* sql */ `
    delete from task_events where seq = 0 and task_id = any(array(
      select task_id from task_events where seq = 0 and at < now() - ${milliseconds('$1')}
      order by at limit ${MOST_TASKS} for update skip locked))
    returning seq`,
};

const FORGET_LINKS: Statement<object> = {
  name: 'delete links that lead to no task',
  text: /* sql */ `
    delete from later_parents where task_id = any(array(
      select task_id from later_parents link where task_id < $1
        and (select true from tasks where id = link.task_id or parent_task_id = link.task_id limit 1) is null
        and (select true from later_parents where parent_task_id = link.task_id limit 1) is null
      order by task_id limit ${MOST_TASKS} for update skip locked))
    returning task_id`,
};

async function deleteInBatches(database: Database, statement: Statement<object>, values: unknown[]) {
  while ((await database.run(statement, values)).length > 0);
}

/** Task ids begin with their creation time, so only tasks that are old enough are looked at. */
export async function deleteExpiredTasks(database: Database, retentionMs: number): Promise<void> {
  const youngest = uuidV7({ msecs: Math.max(0, Date.now() - retentionMs) });
  await deleteInBatches(database, EXPIRE, [youngest, retentionMs]);
  await deleteInBatches(database, FORGET_LINKS, [youngest]);
  await deleteInBatches(database, FORGET_KEYS, [retentionMs]);
}

/** Returns false while some are left, which another worker is deleting. */
export async function purgeTasks(database: Database, workflowId: number): Promise<boolean> {
  await deleteInBatches(database, PURGE, [workflowId]);
  const tables = taskTables(database.queries);
  if (
    await tables
      .selectFrom('tasks')
      .select('id')
      .where('workflow_id', '=', workflowId)
      .limit(1)
      .executeTakeFirst()
  ) {
    return false;
  }
  await tables.deleteFrom('queues').where('workflow_id', '=', workflowId).execute();
  return true;
}
