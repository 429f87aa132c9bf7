/**
 * A snapshot stands for a task's events up to some point, so that a read need not fold each streamed chunk again.
 * The events stay, for streams that resume and for webhooks.
 */
import type { Database, Statement } from '@moim/database';
import { logRetried } from '@moim/service';
import { compact } from '../compaction';
import type { StoredEvent } from '../events';
import { isoTime } from './fragments';

/** No event has a higher number. */
export const LAST_EVENT = 2 ** 31 - 1;

/** A snapshot's row has no time, and its `event` is a list of events. */
export type EventRow = StoredEvent | { seq: number; at: null; event: StoredEvent[] };

/** Joins `snapshot` to the row `task`, if it has one that does not go past the event `upTo`. */
export const joinSnapshot = (upTo: string): string => /* sql */ `
  left join lateral (select * from task_snapshots where task_id = task.id and seq <= ${upTo} offset 0) snapshot on true`;

/** A query for the `EventRow`s of `task` and `snapshot`. */
export const eventRows = (upTo: string): string => /* sql */ `
  select snapshot.seq, null as at, snapshot.events as event where snapshot.seq is not null
  union all
  select seq, ${isoTime('at')}, event from task_events
  where task_id = task.id and seq > coalesce(snapshot.seq, 0) and seq <= ${upTo}`;

export const eventsIn = (rows: EventRow[]): StoredEvent[] =>
  rows.flatMap((row) => (row.at === null ? row.event : { seq: row.seq, at: row.at, event: row.event }));

/** Writing a snapshot costs as much as the task is large, so a larger task waits for more events. */
export const isWorthASnapshot = (events: number, taskBytes: number): boolean =>
  events > 16 + taskBytes / 32_768;

/** The lock on the task keeps a snapshot from being written for one that is being erased. */
const WRITE_SNAPSHOT: Statement<object> = {
  name: 'write a snapshot',
  text: /* sql */ `
    insert into task_snapshots (task_id, workflow_id, seq, saved_bytes, events)
    select id, workflow_id, $2, $3, $4 from tasks where id = $1 for key share
    on conflict (task_id) do update
    set seq = excluded.seq, saved_bytes = excluded.saved_bytes, events = excluded.events
    where task_snapshots.seq < excluded.seq`,
};

const beingWritten = new Set<string>();

/** In the background. `events` are all that the task has, and `bytes` is its size with them. */
export function writeSnapshot(
  database: Database,
  { taskId, seq, bytes, events }: { taskId: string; seq: number; bytes: number; events: StoredEvent[] },
): void {
  if (beingWritten.has(taskId)) return;
  beingWritten.add(taskId);
  setImmediate(() => {
    const json = JSON.stringify(compact(events));
    void database
      .run(WRITE_SNAPSHOT, [taskId, seq, bytes - Buffer.byteLength(json), json])
      .catch(logRetried('writing a snapshot'))
      .finally(() => beingWritten.delete(taskId));
  });
}
