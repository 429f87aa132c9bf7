import type { Database, Statement } from '@moim/database';
import { invalidField, RESPONSE_ID, taskNotFound } from '@moim/protocol';
import type { StoredEvent, TaskIds } from '../events';
import { isTaskId, SMALL_BYTES, type TaskScope } from '../scope';
import type { CreatedIn } from '../task-record';
import { isoTime } from './fragments';
import {
  type EventRow,
  eventRows,
  foldRows,
  isWorthASnapshot,
  joinSnapshot,
  LAST_EVENT,
  wantsEarlierHistory,
  writeSnapshot,
} from './snapshots';

interface TaskRow {
  dialect: CreatedIn;
  bytes: number;
  /** Less than `bytes` where a snapshot stands for many events. */
  bytesToRead: number;
  lastSeq: number;
}

const BYTES_TO_READ = /* sql */ `bytes + coalesce(
  octet_length(head) + octet_length(artifacts) + case when $7 then octet_length(earlier_history) else 0 end - task_bytes, 0)`;

const EVENT_ROWS = eventRows({ upTo: '$5', artifacts: 'true', earlierHistory: '$7' });

/** $2 to $4 are the scope, and null matches all. With more than $6 bytes to read, it returns one row without an event. */
const READ_TASK: Statement<TaskRow & EventRow> = {
  name: 'read task',
  text: /* sql */ `
    select dialect, bytes::float8, to_read as "bytesToRead", last_seq as "lastSeq", events.*
    from (select * from tasks where id = $1 offset 0) task ${joinSnapshot('$5')}
    cross join lateral (select (${BYTES_TO_READ})::float8 as to_read) size
    left join lateral (select * from (${EVENT_ROWS}) events where to_read <= $6::float8 offset 0) events on true
    where ($2::int is null or tenant_id = $2) and ($3::int is null or task.workflow_id = $3)
      and ($4::text is null or caller = $4)
    order by events.seq`,
};

/** Whoever has read a task whose events have outgrown its snapshot writes a new one. */
function foldTask(database: Database, taskId: string, rows: (TaskRow & EventRow)[]) {
  const [task] = rows;
  const folded = task && foldRows(taskId, task.dialect, rows);
  if (!folded) throw taskNotFound();
  const { record, origin } = folded;
  const { bytes, lastSeq } = task;
  if (record.seq === lastSeq && isWorthASnapshot(rows.length, bytes))
    writeSnapshot(database, record, origin, bytes);
  return { record, bytes, lastSeq };
}

/** The task as it is, or was at the event `upTo`. Someone else's is not found, like one that does not exist. */
export async function readTask(database: Database, scope: TaskScope, taskId: string, upTo?: number) {
  const values = [taskId, scope.tenantId, scope.workflowId, scope.caller, upTo ?? LAST_EVENT];
  const read = (mostBytes: number) =>
    database.run(READ_TASK, [...values, mostBytes, wantsEarlierHistory(scope.historyLength)]);
  const mostBytes = scope.beforeLargeRead ? SMALL_BYTES : Infinity;
  let rows = isTaskId(taskId) ? await read(mostBytes) : [];
  if (rows[0] && rows[0].bytesToRead > mostBytes) {
    scope.beforeLargeRead?.(rows[0].bytesToRead);
    rows = await read(Infinity);
  }
  const found = foldTask(database, taskId, rows);
  if (upTo !== undefined && upTo > found.lastSeq)
    throw invalidField('Last-Event-ID', 'is no event of this task');
  return found;
}

/** For the platform's own use: it checks no scope. */
export async function readTaskAt(database: Database, { taskId }: Pick<TaskIds, 'taskId'>, seq = LAST_EVENT) {
  const rows = await database.run(READ_TASK, [taskId, null, null, null, seq, Infinity, true]);
  return foldTask(database, taskId, rows).record;
}

const READ_ALL_EVENTS: Statement<StoredEvent> = {
  name: 'read the events up to one',
  text: /* sql */ `
    select seq, ${isoTime('at')} as at, event from task_events where task_id = $1 and seq <= $2 order by seq`,
};

export const readEventsUpTo = (database: Database, taskId: string, seq: number) =>
  database.run(READ_ALL_EVENTS, [taskId, seq]);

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
