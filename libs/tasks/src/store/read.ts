import { type Database, NO_FLATTENING, statement } from '@moim/database';
import { invalidField, RESPONSE_ID, taskNotFound } from '@moim/protocol';
import type { StoredEvent, TaskIds } from '../events';
import { isTaskId, SMALL_BYTES, type TaskScope } from '../scope';
import type { CreatedIn } from '../task-record';
import { isoTime, taskWithId } from './fragments';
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
  octet_length(head) + octet_length(artifacts) + case when $earlierHistory then octet_length(earlier_history) else 0 end - task_bytes, 0)`;

const EVENT_ROWS = eventRows({ upTo: '$upTo', artifacts: 'true', earlierHistory: '$earlierHistory' });

interface ReadValues {
  taskId: string;
  /** These four are the scope. Null matches every task. */
  tenantId: number | null;
  workflowId: number | null;
  caller: string | null;
  customerId: string | undefined;
  upTo: number;
  earlierHistory: boolean;
  /** With more than this to read, the statement returns one row without an event. */
  mostBytes: number;
}

const READ_TASK = statement<ReadValues, TaskRow & EventRow>(
  'read task',
  /* sql */ `
    select dialect, bytes::float8, to_read as "bytesToRead", last_seq as "lastSeq", events.*
    from ${taskWithId('$taskId')} task ${joinSnapshot('$upTo')}
    cross join lateral (select (${BYTES_TO_READ})::float8 as to_read) size
    left join lateral (select * from (${EVENT_ROWS}) events where to_read <= $mostBytes::float8 ${NO_FLATTENING}) events on true
    where ($tenantId::int is null or tenant_id = $tenantId) and ($workflowId::int is null or task.workflow_id = $workflowId)
      and ($caller::text is null or (caller = $caller and customer_id = $customerId::uuid))
    order by events.seq`,
);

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
  const { tenantId, workflowId, caller, customerId } = scope;
  const earlierHistory = wantsEarlierHistory(scope.historyLength);
  const read = (mostBytes: number) =>
    database.run(READ_TASK, {
      taskId,
      tenantId,
      workflowId,
      caller,
      customerId,
      upTo: upTo ?? LAST_EVENT,
      earlierHistory,
      mostBytes,
    });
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
  const anyScope = { tenantId: null, workflowId: null, caller: null, customerId: undefined };
  const rows = await database.run(READ_TASK, {
    taskId,
    ...anyScope,
    upTo: seq,
    earlierHistory: true,
    mostBytes: Infinity,
  });
  return foldTask(database, taskId, rows).record;
}

const READ_ALL_EVENTS = statement<{ taskId: string; seq: number }, StoredEvent>(
  'read the events up to one',
  /* sql */ `
    select seq, ${isoTime('at')} as at, event from task_events where task_id = $taskId and seq <= $seq order by seq`,
);

export const readEventsUpTo = (database: Database, taskId: string, seq: number) =>
  database.run(READ_ALL_EVENTS, { taskId, seq });

/** Events are matched as text, because the JSON operators refuse some strings that an event can hold. */
const RESPONSE_PREFIX = `{"kind":"artifact","artifact":{"artifactId":"${RESPONSE_ID}"`;

const READ_LATEST_RESPONSE = statement<{ taskId: string; prefix: string }, { isEarlier: boolean }>(
  'read the latest event of a response',
  /* sql */ `
    select at < (select claimed_at from turns where task_id = $taskId) and event::text not like '%"withdrawn":true}' as "isEarlier"
    from task_events where task_id = $taskId and state is null and starts_with(event::text, $prefix) order by seq desc limit 1`,
);

/** Whether the task's response is still that of an earlier turn or attempt. */
export async function hasEarlierResponse(database: Database, taskId: string): Promise<boolean> {
  const [latest] = await database.run(READ_LATEST_RESPONSE, { taskId, prefix: RESPONSE_PREFIX });
  return latest?.isEarlier === true;
}

const READ_ARTIFACT_EVENTS = statement<{ taskId: string; sinceMs: number }, Pick<StoredEvent, 'event'>>(
  'read the artifact events since some time',
  /* sql */ `
    select event from task_events
    where task_id = $taskId and state is null and at >= to_timestamp($sinceMs::float8 / 1000) order by seq`,
);

export const readArtifactEvents = async (database: Database, taskId: string, sinceMs: number) =>
  (await database.run(READ_ARTIFACT_EVENTS, { taskId, sinceMs })).map(({ event }) => event);

const PAGE_EVENTS = 512;
const PAGE_BYTES = 1024 * 1024;

const READ_EVENTS = statement<{ taskId: string; afterSeq: number; most: number }, StoredEvent>(
  'read events',
  /* sql */ `
    select seq, ${isoTime('at')} as at, event from (
      select *, sum(octet_length(event::text)) over (order by seq) - octet_length(event::text) as ahead
      from task_events where task_id = $taskId and seq > $afterSeq and seq <= $afterSeq + $most
    ) page
    where ahead < ${PAGE_BYTES} order by seq`,
);

/** The next page of a task's events. */
export const readEvents = (database: Database, taskId: string, afterSeq: number, most = PAGE_EVENTS) =>
  database.run(READ_EVENTS, { taskId, afterSeq, most });

const READ_LAST_SEQS = statement<{ taskIds: string[] }, { id: string; seq: number }>(
  'read last events',
  /* sql */ `select id, last_seq as seq from tasks where id = any($taskIds::uuid[])`,
);

export async function readLastSeqs(database: Database, taskIds: string[]): Promise<Map<string, number>> {
  return new Map((await database.run(READ_LAST_SEQS, { taskIds })).map(({ id, seq }) => [id, seq]));
}
