/**
 * A snapshot stands for a task's events up to some point, so that a read need not fold each of them again. The events
 * stay, for streams that resume and for webhooks.
 */
import { type Database, NO_FLATTENING, statement } from '@moim/database';
import { type Artifact, type Message, parseExactJson } from '@moim/protocol';
import { logRetried } from '@moim/service';
import type { StoredEvent, TaskEvent } from '../events';
import { type CreatedIn, type FoldedTask, TaskRecord } from '../task-record';
import { isoTime } from './fragments';

/** No event has a higher number. */
export const LAST_EVENT = 2 ** 31 - 1;

/** How many of the latest messages a snapshot's head holds. A reader that wants no more leaves the others unread. */
const RECENT_MESSAGES = 20;

export const wantsEarlierHistory = (historyLength = Infinity): boolean => historyLength > RECENT_MESSAGES;

export type SnapshotHead = Omit<FoldedTask, 'artifacts'>;

interface Snapshot {
  head: SnapshotHead;
  artifacts: Artifact[];
  earlier: Message[];
}

/** An event, or without a time a `Snapshot`, which comes first. */
export interface EventRow {
  seq: number;
  at: string | null;
  json: string;
}

/** Joins `snapshot` to the row `task`, if it has one that does not go past the event `upTo`. */
export const joinSnapshot = (upTo: string): string => /* sql */ `
  left join lateral (select * from task_snapshots where task_id = task.id and seq <= ${upTo} ${NO_FLATTENING}) snapshot on true`;

/** A query for the `EventRow`s of `task` and `snapshot`. Each argument is an SQL expression. */
export const eventRows = (want: {
  upTo: string;
  artifacts: string;
  earlierHistory: string;
}): string => /* sql */ `
  select snapshot.seq, null as at, concat(
    '{"head":', head, ',"artifacts":', case when ${want.artifacts} then artifacts else '[]' end,
    ',"earlier":[', case when ${want.earlierHistory} then earlier_history end, ']}') as json
  where snapshot.seq is not null
  union all
  select seq, ${isoTime('at')}, event::text from task_events
  where task_id = task.id and seq > coalesce(snapshot.seq, 0) and seq <= ${want.upTo}
    and (${want.artifacts} or state is not null)`;

/** What a record was made from. */
export interface Origin {
  /** Of the snapshot, or 0. */
  seq: number;
  /** How many messages of the record's history are from the snapshot's earlier history. */
  earlierMessages: number;
}

/** Undefined without a row. */
export function foldRows(taskId: string, dialect: CreatedIn, rows: EventRow[]) {
  const snapshot = rows[0]?.at === null ? (parseExactJson(rows[0].json) as Snapshot) : undefined;
  const events = rows.flatMap(({ seq, at, json }): StoredEvent[] =>
    at === null ? [] : [{ seq, at, event: parseExactJson(json) as TaskEvent }],
  );
  const opening = events[0]?.event;
  const contextId =
    snapshot?.head.contextId ?? (opening?.kind === 'message' ? (opening.message.contextId ?? '') : undefined);
  if (contextId === undefined) return undefined;
  const before = snapshot && {
    ...snapshot.head,
    artifacts: snapshot.artifacts,
    history: snapshot.earlier.concat(snapshot.head.history),
  };
  const origin: Origin = { seq: before?.seq ?? 0, earlierMessages: snapshot?.earlier.length ?? 0 };
  return { record: new TaskRecord({ taskId, contextId }, dialect, events, before), origin };
}

/** Writing a snapshot costs as much as the task is large, so a larger task waits for more events. */
export const isWorthASnapshot = (events: number, taskBytes: number): boolean =>
  events > 16 + taskBytes / 32_768;

type SnapshotValues = Record<'taskId' | 'head' | 'artifacts' | 'noLongerRecent', string> &
  Record<'previousSeq' | 'seq' | 'bytes', number>;

/** It replaces only the snapshot whose earlier history it continues. The lock keeps it off a task that is being erased. */
const WRITE_SNAPSHOT = statement<SnapshotValues>(
  'write a snapshot',
  /* sql */ `
    with replaced as (
      update task_snapshots
      set seq = $seq, task_bytes = $bytes, head = $head, artifacts = $artifacts,
          earlier_history = concat_ws(',', nullif(earlier_history, ''), nullif($noLongerRecent, ''))
      where task_id = $taskId and seq = $previousSeq
    )
    insert into task_snapshots (task_id, workflow_id, seq, task_bytes, head, artifacts, earlier_history)
    select id, workflow_id, $seq, $bytes, $head, $artifacts, $noLongerRecent from tasks where id = $taskId and $previousSeq = 0 for key share
    on conflict do nothing`,
);

const beingWritten = new Set<string>();

/** In the background. The record has all events of its task, which is `bytes` large. */
export function writeSnapshot(database: Database, record: TaskRecord, origin: Origin, bytes: number): void {
  const { taskId } = record.ids;
  if (beingWritten.has(taskId)) return;
  beingWritten.add(taskId);
  const { artifacts, history, ...rest } = record.folded;
  const head: SnapshotHead = { ...rest, history: history.slice(-RECENT_MESSAGES) };
  const noLongerRecent = JSON.stringify(history.slice(origin.earlierMessages, -RECENT_MESSAGES)).slice(1, -1);
  const texts = { head: JSON.stringify(head), artifacts: JSON.stringify(artifacts), noLongerRecent };
  void database
    .run(WRITE_SNAPSHOT, { taskId, previousSeq: origin.seq, seq: record.seq, bytes, ...texts })
    .catch(logRetried('writing a snapshot'))
    .finally(() => beingWritten.delete(taskId));
}
