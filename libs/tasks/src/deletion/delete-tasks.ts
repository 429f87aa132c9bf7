/**
 * The one piece of SQL that deletes tasks, for retention, for a deleted workflow and for an erasure. A new table that
 * holds something of a task gets a line here. Snapshots, runs, files and push attempts go by their foreign keys. Log lines and
 * spans expire by limits of their own, so only an erasure deletes those with their task.
 */
import { anyOf } from '@moim/database';

interface Deletion {
  /** What a task's `id` is compared with, such as `any($taskIds::uuid[])`. The rows must be locked. */
  ids: string;
  /** Leaves the key of each caller's message, so that a retry of the message is still known and does not run again. */
  keepsMessageKeys: boolean;
  /** A condition on a row of `conversations`, for those that the tasks were in. A row of `states` goes by that name too. */
  deletesMemoryIf: string;
}

const GONE = anyOf('select id from gone');

/** A kept key is event 0 of no task. */
const KEEP_MESSAGE_KEYS = /* sql */ `, kept_keys as (
  update task_events set task_id = message_key, seq = 0, event = 'null', state = null, excerpt = null
  where task_id = ${GONE} and message_key is not null
)`;

/**
 * Parts of a `with` clause. The statement can go on with `gone`, and must deal with the tasks' `later_parents` and their
 * customers' memory itself.
 */
export const deleteTasks = ({ ids, keepsMessageKeys, deletesMemoryIf }: Deletion): string => /* sql */ `
  gone as (
    delete from tasks where id = ${ids} returning id, conversation_id, parent_task_id, workflow_id, customer_id, caller
  ), deleted_events as (
    delete from task_events where task_id = ${GONE} ${keepsMessageKeys ? 'and message_key is null' : ''}
  ) ${keepsMessageKeys ? KEEP_MESSAGE_KEYS : ''}, deleted_webhooks as (
    delete from push_configs where task_id = ${GONE}
  ), deleted_journals as (
    delete from journal where task_id = ${GONE}
  ), deleted_turns as (
    delete from turns where task_id = ${GONE}
  ), deleted_memory as (
    delete from conversations where id = ${anyOf('select conversation_id from gone')} and ${deletesMemoryIf}
  ), deleted_states as (
    delete from states as conversations where id = ${anyOf('select conversation_id from gone')} and ${deletesMemoryIf}
  )`;

/** A batch of deletions ends before the task that would take it past this many events, so that it stays short. */
const MOST_EVENTS = 50_000;

/** A query for the first ids of `chosen`, which has the columns `id` and `last_seq`. It gives at least one. */
export const firstBatchOf = (chosen: string): string => /* sql */ `
  select id from (select id, coalesce(sum(last_seq) over (order by id) - last_seq, 0) as ahead from ${chosen}) weighed
  where ahead < ${MOST_EVENTS}`;
