import type { Database, Statement } from '@moim/database';
import { v7 as uuidV7 } from 'uuid';
import { milliseconds } from './fragments';
import { taskTables } from './tables';

const BATCH = 200;

/** A conversation's memory goes with its last task. */
const deletion = (name: string, condition: string): Statement<object> => ({
  name,
  text: /* sql */ `
    with gone as (
      delete from tasks where id = any(array(
        select id from tasks where ${condition} order by id limit ${BATCH} for update skip locked))
      returning id, conversation_id
    ), events as (
      delete from task_events where task_id = any(array(select id from gone))
    ), unfinished as (
      delete from turns where task_id = any(array(select id from gone))
    ), forgotten as (
      delete from conversations
      where id = any(array(select conversation_id from gone)) and (
        select true from tasks where conversation_id = conversations.id and id not in (select id from gone) limit 1
      ) is null
    )
    select from gone`,
});

const EXPIRE = deletion(
  'delete expired tasks',
  `id < $1 and updated_at < now() - ${milliseconds('$2')} and state in ('completed', 'failed', 'rejected', 'canceled')`,
);

const PURGE = deletion('delete tasks of a workflow', 'workflow_id = $1');

async function deleteInBatches(database: Database, statement: Statement<object>, values: unknown[]) {
  while ((await database.run(statement, values)).length === BATCH);
}

/** Task ids begin with their creation time, so only tasks that are old enough are looked at. */
export const deleteExpiredTasks = (database: Database, retentionMs: number): Promise<void> =>
  deleteInBatches(database, EXPIRE, [uuidV7({ msecs: Math.max(0, Date.now() - retentionMs) }), retentionMs]);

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
