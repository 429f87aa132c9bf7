/** Deletes tasks that have expired, and those of a deleted workflow. Every worker does it, and they skip each other's rows. */
import {
  anyOf,
  type Database,
  hasRow,
  NO_FLATTENING,
  statement,
  type Statement,
  unindexed,
} from '@moim/database';
import { v7 as uuidV7 } from 'uuid';
import { NO_CUSTOMER } from '../scope';
import { milliseconds } from '../store/fragments';
import { taskTables } from '../store/tables';
import { hasOwnerOf } from '../store/user-memory';
import { deleteTasks, firstBatchOf } from './delete-tasks';

const MOST_TASKS = 500;

const HAD_SUB_TASKS = /* sql */ `(
  ${hasRow('tasks where parent_task_id = gone.id')} or ${hasRow('later_parents where parent_task_id = gone.id')})`;

const OWNERS_GONE = `gone where customer_id <> '${NO_CUSTOMER}'`;

const deleteUserMemory = (condition: string) => /* sql */ `, deleted_user_memory as (
  delete from user_memories
  where workflow_id = ${anyOf(`select workflow_id from ${OWNERS_GONE}`)}
    and customer_id = ${anyOf(`select customer_id from ${OWNERS_GONE}`)}
    and ${hasRow(`gone where ${hasOwnerOf('gone')}`)} and ${condition}
)`;

/** Deletes one batch. The link to a task that has sub-tasks stays, so that an erasure still finds its way to them. */
const deleteBatch = (condition: string, deletesMemoryIf: string, deletesUserMemoryIf: string) => /* sql */ `
  with chosen as (
    select id, last_seq from tasks where ${condition} order by id limit ${MOST_TASKS} for update skip locked
  ), ${deleteTasks({ ids: anyOf(firstBatchOf('chosen')), keepsMessageKeys: false, deletesMemoryIf })}, unlinked as (
    delete from later_parents where task_id = ${anyOf(`select id from gone where not ${HAD_SUB_TASKS}`)}
  ), bridged as (
    insert into later_parents (parent_task_id, task_id)
    select parent_task_id, id from gone where parent_task_id is not null and ${HAD_SUB_TASKS} on conflict do nothing
  ) ${deleteUserMemory(deletesUserMemoryIf)}
  select from gone`;

const IS_OLD = `updated_at < now() - ${milliseconds('$retentionMs')}`;
const HAS_EXPIRED = `${IS_OLD} and state in ('completed', 'failed', 'rejected', 'canceled')`;

/** Newest first, because those are the ones that have not expired. */
const CUSTOMERS_TASKS = /* sql */ `(
  select * from tasks where customer_id = any(array[user_memories.customer_id]) and customer_id <> '${NO_CUSTOMER}'
  order by customer_id desc, id desc ${NO_FLATTENING}) task`;

// A task stays as long as a sub-task of it does, because only through it can an erasure find that.
// Memory goes once all its conversation's or customer's tasks have expired, whichever worker deletes which of them.
const EXPIRE = statement<{ youngestId: string; retentionMs: number }>(
  'delete expired tasks',
  deleteBatch(
    `id < $youngestId and ${HAS_EXPIRED} and not ${hasRow('tasks child where child.parent_task_id = tasks.id')}`,
    `${IS_OLD} and not ${hasRow(`tasks where conversation_id = conversations.id and not (${HAS_EXPIRED}) order by id desc`)}`,
    `${IS_OLD} and not ${hasRow(`${CUSTOMERS_TASKS} where ${hasOwnerOf('task')} and not (${HAS_EXPIRED})`)}`,
  ),
);

const PURGE = statement<{ workflowId: number }>(
  'delete tasks of a workflow',
  deleteBatch('workflow_id = $workflowId', 'true', 'true'),
);

const DELETE_MESSAGE_KEYS = statement<{ retentionMs: number }>(
  'delete the keys of erased messages',
  /* sql */ `
    delete from task_events where ${unindexed('seq')} = 0 and task_id = ${anyOf(`
      select task_id from task_events where seq = 0 and at < now() - ${milliseconds('$retentionMs')}
      order by at limit ${MOST_TASKS} for update skip locked`)}
    returning seq`,
);

const DELETE_LINKS = statement<{ youngestId: string }>(
  'delete links that lead to no task',
  /* sql */ `
    delete from later_parents where task_id = ${anyOf(`
      select task_id from later_parents link where task_id < $youngestId
        and not ${hasRow('tasks where id = link.task_id')}
        and not ${hasRow('tasks where parent_task_id = link.task_id')}
        and not ${hasRow('later_parents where parent_task_id = link.task_id')}
      order by task_id limit ${MOST_TASKS} for update skip locked`)}
    returning task_id`,
);

async function deleteInBatches<Values extends object>(
  database: Database,
  deletion: Statement<Values>,
  values: Values,
) {
  while ((await database.run(deletion, values)).length > 0);
}

/** Task ids begin with their creation time, so only tasks that are old enough are looked at. */
export async function deleteExpiredTasks(database: Database, retentionMs: number): Promise<void> {
  const youngestId = uuidV7({ msecs: Math.max(0, Date.now() - retentionMs) });
  await deleteInBatches(database, EXPIRE, { youngestId, retentionMs });
  await deleteInBatches(database, DELETE_LINKS, { youngestId });
  await deleteInBatches(database, DELETE_MESSAGE_KEYS, { retentionMs });
}

/** Returns false while some are left, which another worker is deleting. */
export async function purgeTasks(database: Database, workflowId: number): Promise<boolean> {
  await deleteInBatches(database, PURGE, { workflowId });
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
