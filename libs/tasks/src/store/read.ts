import type { Database, Statement } from '@moim/database';
import { invalidField, taskNotFound } from '@moim/protocol';
import type { StoredEvent, TaskIds } from '../events';
import { isTaskId, SMALL_BYTES, type TaskScope } from '../scope';
import { type CreatedIn, TaskRecord } from '../task-record';
import { isoTime } from './fragments';

const LAST_EVENT = 2 ** 31 - 1;

/** Of a task that is larger than $6, it returns one row without its event. */
const READ_TASK: Statement<StoredEvent & { dialect: CreatedIn; bytes: number; lastSeq: number }> = {
  name: 'read task',
  text: /* sql */ `
    select dialect, bytes::float8, last_seq as "lastSeq", seq, ${isoTime('at')} as at,
      case when bytes <= $6::float8 then event end as event
    from (select * from tasks where id = $1 offset 0) task, lateral (
      select * from task_events
      where task_id = $1 and seq <= case when bytes <= $6::float8 then $5 else 1 end offset 0
    ) events
    where tenant_id = $2 and workflow_id = $3 and ($4::text is null or caller = $4)
    order by seq`,
};

/** The task as it is, or was at the event `upTo`. Someone else's is not found, like one that does not exist. */
export async function readTask(database: Database, scope: TaskScope, taskId: string, upTo?: number) {
  const values = [taskId, scope.tenantId, scope.workflowId, scope.caller, upTo ?? LAST_EVENT];
  const mostBytes = scope.beforeLargeRead ? SMALL_BYTES : Infinity;
  let rows = isTaskId(taskId) ? await database.run(READ_TASK, [...values, mostBytes]) : [];
  if (rows[0] && rows[0].bytes > mostBytes) {
    scope.beforeLargeRead?.(rows[0].bytes);
    rows = await database.run(READ_TASK, [...values, Infinity]);
  }
  const [first] = rows;
  if (first?.event.kind !== 'message') throw taskNotFound();
  const { dialect, bytes, lastSeq } = first;
  if (upTo !== undefined && upTo > lastSeq) throw invalidField('Last-Event-ID', 'is no event of this task');
  const ids = { taskId, contextId: first.event.message.contextId ?? '' };
  return { record: new TaskRecord(ids, dialect, rows), events: rows, bytes, lastSeq };
}

const READ_EARLY_EVENTS: Statement<StoredEvent> = {
  name: 'read the events up to one',
  text: /* sql */ `
    select seq, ${isoTime('at')} as at, event from task_events where task_id = $1 and seq <= $2 order by seq`,
};

/** For the platform's own use: it checks no scope. */
export const readTaskAt = async (database: Database, ids: TaskIds, seq = LAST_EVENT) =>
  new TaskRecord(ids, '1.0', await database.run(READ_EARLY_EVENTS, [ids.taskId, seq]));

const READ_ARTIFACT_EVENTS: Statement<Pick<StoredEvent, 'event'>> = {
  name: 'read the artifact events since some time',
  text: /* sql */ `
    select event from task_events
    where task_id = $1 and state is null and at >= to_timestamp($2::float8 / 1000) order by seq`,
};

export const readArtifactEvents = async (database: Database, taskId: string, sinceMs: number) =>
  (await database.run(READ_ARTIFACT_EVENTS, [taskId, sinceMs])).map(({ event }) => event);

const PAGE_EVENTS = 512;
const PAGE_BYTES = 1024 * 1024;

const READ_EVENTS: Statement<StoredEvent> = {
  name: 'read events',
  text: /* sql */ `
    select seq, ${isoTime('at')} as at, event from (
      select *, sum(octet_length(event::text)) over (order by seq) - octet_length(event::text) as ahead
      from task_events where task_id = $1 and seq > $2 and seq <= $2 + $3
    ) page
    where ahead < ${PAGE_BYTES} order by seq`,
};

/** The next page of a task's events. */
export const readEvents = (database: Database, taskId: string, afterSeq: number, most = PAGE_EVENTS) =>
  database.run(READ_EVENTS, [taskId, afterSeq, most]);

const READ_LAST_SEQS: Statement<{ id: string; seq: number }> = {
  name: 'read last events',
  text: /* sql */ `select id, last_seq as seq from tasks where id = any($1::uuid[])`,
};

export async function readLastSeqs(database: Database, taskIds: string[]): Promise<Map<string, number>> {
  return new Map((await database.run(READ_LAST_SEQS, [taskIds])).map(({ id, seq }) => [id, seq]));
}
