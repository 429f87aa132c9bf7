import type { Database, Statement } from '@moim/database';
import { invalidField, RESPONSE_ID, taskNotFound } from '@moim/protocol';
import type { StoredEvent, TaskIds } from '../events';
import { isTaskId, SMALL_BYTES, type TaskScope } from '../scope';
import { type CreatedIn, TaskRecord } from '../task-record';
import { isoTime } from './fragments';
import {
  type EventRow,
  eventRows,
  eventsIn,
  isWorthASnapshot,
  joinSnapshot,
  LAST_EVENT,
  writeSnapshot,
} from './snapshots';

interface TaskRow {
  dialect: CreatedIn;
  bytes: number;
  /** Less than `bytes` where a snapshot stands for many chunks. */
  bytesToRead: number;
  lastSeq: number;
}

/** $2 to $4 are the scope, and null matches all. With more than $6 bytes to read, it returns one row without an event. */
const READ_TASK: Statement<TaskRow & EventRow> = {
  name: 'read task',
  text: /* sql */ `
    select dialect, bytes::float8, to_read as "bytesToRead", last_seq as "lastSeq", events.*
    from (select * from tasks where id = $1 offset 0) task ${joinSnapshot('$5')}
    cross join lateral (select (bytes - coalesce(saved_bytes, 0))::float8 as to_read) size
    left join lateral (select * from (${eventRows('$5')}) events where to_read <= $6::float8 offset 0) events on true
    where ($2::int is null or tenant_id = $2) and ($3::int is null or task.workflow_id = $3)
      and ($4::text is null or caller = $4)
    order by events.seq`,
};

/** Whoever has read a task whose events have outgrown its snapshot writes a new one. */
function foldRows(database: Database, taskId: string, rows: (TaskRow & EventRow)[]) {
  const events = eventsIn(rows);
  const [[task], [first]] = [rows, events];
  if (!task || first?.event.kind !== 'message') throw taskNotFound();
  const { dialect, bytes, lastSeq } = task;
  const record = new TaskRecord({ taskId, contextId: first.event.message.contextId ?? '' }, dialect, events);
  if (record.seq === lastSeq && isWorthASnapshot(rows.length, bytes))
    writeSnapshot(database, { taskId, seq: lastSeq, bytes, events });
  return { record, events, bytes, lastSeq };
}

/** The task as it is, or was at the event `upTo`. Someone else's is not found, like one that does not exist. */
export async function readTask(database: Database, scope: TaskScope, taskId: string, upTo?: number) {
  const values = [taskId, scope.tenantId, scope.workflowId, scope.caller, upTo ?? LAST_EVENT];
  const mostBytes = scope.beforeLargeRead ? SMALL_BYTES : Infinity;
  let rows = isTaskId(taskId) ? await database.run(READ_TASK, [...values, mostBytes]) : [];
  if (rows[0] && rows[0].bytesToRead > mostBytes) {
    scope.beforeLargeRead?.(rows[0].bytesToRead);
    rows = await database.run(READ_TASK, [...values, Infinity]);
  }
  const found = foldRows(database, taskId, rows);
  if (upTo !== undefined && upTo > found.lastSeq)
    throw invalidField('Last-Event-ID', 'is no event of this task');
  return found;
}

/** For the platform's own use: it checks no scope. */
export async function readTaskAt(database: Database, { taskId }: Pick<TaskIds, 'taskId'>, seq = LAST_EVENT) {
  const rows = await database.run(READ_TASK, [taskId, null, null, null, seq, Infinity]);
  return foldRows(database, taskId, rows).record;
}

/** Events are matched as text, because the JSON operators refuse some strings that an event can hold. */
const RESPONSE_PREFIX = `{"kind":"artifact","artifact":{"artifactId":"${RESPONSE_ID}"`;

const READ_LATEST_RESPONSE: Statement<{ isEarlier: boolean }> = {
  name: 'read the latest event of a response',
  text: /* sql */ `
    select at < (select claimed_at from turns where task_id = $1) and event::text not like '%"withdrawn":true}' as "isEarlier"
    from task_events where task_id = $1 and state is null and starts_with(event::text, $2) order by seq desc limit 1`,
};

/** Whether the task's response is still that of an earlier turn or attempt. */
export async function hasEarlierResponse(database: Database, taskId: string): Promise<boolean> {
  const [latest] = await database.run(READ_LATEST_RESPONSE, [taskId, RESPONSE_PREFIX]);
  return latest?.isEarlier === true;
}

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
