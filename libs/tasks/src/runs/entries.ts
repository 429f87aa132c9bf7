/** A task's journal as people read it: one entry for each call, with what has become of it. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { type EntryKind, type JournalEvent, parseKey } from '../journal';
import { IS_SUSPENDED, IS_UNWINDING } from '../store/turn-phases';
import { type Awaited, awaitedOf, RESUMED_AT } from './suspensions';

export const ENTRY_STATES = ['open', 'in-doubt', 'not-done', 'done', 'failed', 'abandoned'] as const;

export interface JournalEntry {
  /** Of its first event. */
  position: number;
  /** The turn with which its run began. */
  run: number;
  kind: EntryKind;
  name: string;
  occurrence: number;
  state: (typeof ENTRY_STATES)[number];
  startedAt: Date;
  endedAt: Date | null;
  /** When its timer or its timeout ends, or its check is due. */
  until: Date | null;
  effectKey: string | null;
  subTaskId: string | null;
  /** `check`, the member who has settled its doubt, or those who have decided its approval. */
  settledBy: string | null;
  /** For a suspension. */
  waitsFor: Awaited | null;
  /** These two are JSON, and are cut if they are long. */
  arguments: string | null;
  outcome: string | null;
}

type Row = JournalEvent &
  Pick<JournalEntry, 'run'> & { first: number; at: Date; resumedAt: Date | null; isRunOver: boolean };

const LONGEST_VALUE = 4000;

const STATE_AFTER: Partial<Record<JournalEvent['event'], JournalEntry['state']>> = {
  started: 'open',
  raised: 'in-doubt',
  doubt: 'in-doubt',
  escalated: 'in-doubt',
  'not-done': 'not-done',
  done: 'done',
  failed: 'failed',
};

function stateOf(rows: Row[], { key, resumedAt, isRunOver }: Row): JournalEntry['state'] {
  if (resumedAt) return 'done';
  // An effect goes on although the steps no longer wait for it.
  if (rows.some(({ event }) => event === 'abandoned') && parseKey(key).kind !== 'effect') return 'abandoned';
  const reached = rows.flatMap(({ event }) => STATE_AFTER[event] ?? []).at(-1) ?? 'open';
  // A run that is canceled while it waits writes nothing more about that wait.
  return reached === 'open' && isRunOver ? 'abandoned' : reached;
}

function entryOf(rows: Row[], opening: Row): JournalEntry {
  const { first, run, key, at, resumedAt } = opening;
  const latest = (...events: JournalEvent['event'][]) => rows.findLast(({ event }) => events.includes(event));
  const { until, effectKey, taskId, by, isChecked, awaited } = rows.reduce<Row['facts']>(
    (all, { facts }) => ({ ...all, ...facts }),
    {},
  );
  const { kind, ...call } = parseKey(key);
  const state = stateOf(rows, opening);
  const deciders = rows.flatMap(({ event, facts }) => (event === 'decided' ? (facts.by ?? []) : []));
  const isOpen = state === 'open' || state === 'in-doubt';
  return {
    position: first,
    run,
    kind,
    ...call,
    state,
    startedAt: at,
    endedAt: isOpen ? null : (resumedAt ?? latest('done', 'failed', 'not-done', 'abandoned')?.at ?? null),
    until: isOpen && until !== undefined && !latest('escalated') ? new Date(until) : null,
    effectKey: effectKey ?? null,
    subTaskId: taskId ?? null,
    settledBy: deciders.length > 0 ? deciders.join(', ') : (by ?? (isChecked ? 'check' : null)),
    waitsFor: awaited === undefined ? null : awaitedOf(awaited),
    arguments: rows.find(({ event }) => event === 'started')?.value ?? null,
    outcome: (latest('streamed') ?? latest('done', 'failed', 'escalated', 'doubt'))?.value ?? null,
  };
}

interface Page {
  /** A position: only later entries are read. */
  after: number;
  limit: number;
  withValues: boolean;
}

export async function readEntries(executor: Executor, taskId: string, { after, limit, withValues }: Page) {
  const { rows } = await sql<Row>`
    with page as materialized (
      select run, key, min(position) as first from journal where task_id = ${taskId}
      group by run, key having min(position) > ${after} order by first limit ${limit}
    )
    select first::float8, run, key, event, facts, at,
      case when event = 'suspended' then ${sql.raw(RESUMED_AT)} end as "resumedAt",
      run is distinct from (select first_turn from runs where task_id = ${taskId}) as "isRunOver",
      case when ${withValues} and event <> 'woke' then
        case when length(value) > ${LONGEST_VALUE} then left(value, ${LONGEST_VALUE}) || '…' else value end
      end as value
    from journal join page using (run, key) where task_id = ${taskId} order by first, position`.execute(
    executor,
  );
  const byEntry = [...Map.groupBy(rows, ({ first }) => first).values()];
  return byEntry.flatMap((events) => (events[0] ? [entryOf(events, events[0])] : []));
}

export interface OpenRun {
  revision: number;
  isSuspended: boolean;
  isUndoing: boolean;
  wakesAt: Date | null;
}

export async function readOpenRun(executor: Executor, taskId: string): Promise<OpenRun | null> {
  const { rows } = await sql<OpenRun>`
    select revision, coalesce(${sql.raw(IS_SUSPENDED)}, true) as "isSuspended", ${sql.raw(IS_UNWINDING)} as "isUndoing",
      case when ${sql.raw(IS_SUSPENDED)} is not false then wakes_at end as "wakesAt"
    from runs left join turns using (task_id) where task_id = ${taskId}`.execute(executor);
  return rows[0] ?? null;
}
