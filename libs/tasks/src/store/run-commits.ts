/** The parts of a commit that only durable runs need: the journal's events, and the run's own row. */
import { anyOf, BatchColumns } from '@moim/database';
import type { JournalEvent } from '../journal';

/** What a replay needs to begin as the first attempt did. */
export interface RunOpening {
  revision: number;
  input: string;
  context: string;
}

export interface RunChange {
  opening?: RunOpening;
  journal: JournalEvent[];
}

/** What a row costs besides its texts. */
const ROW_BYTES = 100;

export const journalBytesOf = (journal: JournalEvent[]): number =>
  journal.reduce(
    (sum, { key, facts, value }) =>
      sum + ROW_BYTES + Buffer.byteLength(key + JSON.stringify(facts)) + Buffer.byteLength(value ?? ''),
    0,
  );

/** An outcome shows that the run gets further. A start does not: it may be what kills the sandbox. */
export const makesProgress = (change: RunChange | undefined): boolean =>
  change?.journal.some(({ event }) => event === 'done' || event === 'failed') === true;

export interface RunRow {
  taskId: string;
  change: RunChange | undefined;
  /** The position of its first event in `JOURNAL`. */
  firstJournaled: number;
  suspends: boolean;
  endsRun: boolean;
}

export const RUN_CHANGES = new BatchColumns<RunRow>('changes', {
  task_id: ['uuid', ({ taskId }) => taskId],
  revision: ['int', ({ change }) => change?.opening?.revision],
  input: ['text', ({ change, endsRun }) => (endsRun ? null : change?.opening?.input)],
  context: ['text', ({ change, endsRun }) => (endsRun ? null : change?.opening?.context)],
  first_journaled: ['int', ({ firstJournaled }) => firstJournaled],
  journaled: ['int', ({ change }) => change?.journal.length ?? 0],
  makes_progress: ['bool', ({ change }) => makesProgress(change)],
  suspends: ['bool', ({ suspends }) => suspends],
  ends_run: ['bool', ({ endsRun }) => endsRun],
});

/** The journal events of all commits, one commit's after another's. */
export const JOURNAL = new BatchColumns<JournalEvent>('journaled', {
  key: ['text', ({ key }) => key],
  event: ['text', ({ event }) => event],
  facts: ['json', ({ facts }) => JSON.stringify(facts)],
  value: ['text', ({ value }) => value],
});

const ofThisTurn = (column: string) => RUN_CHANGES.lookUp(column, 'task_id');

export const SUSPENDS = ofThisTurn('suspends');

/** For the `set` of a turn that goes on. */
export const NOTE_RUN = /* sql */ `,
  run_revision = coalesce(run_revision, ${ofThisTurn('revision')}),
  crashes = case when ${ofThisTurn('makes_progress')} then 0 else crashes end`;

/**
 * Takes the commits from `moved`. Whatever came from the conversation is left out if that has been erased since the
 * turn read it.
 */
export const CHANGE_RUNS = /* sql */ `, run_changes as materialized (
  select changes.*, moved.workflow_id, moved.turn, memory_was_erased,
    coalesce((select first_turn from runs where task_id = changes.task_id), moved.turn) as run
  from ${RUN_CHANGES.table()} join moved using (task_id)
), opened as (
  insert into runs (task_id, workflow_id, first_turn, revision, input, context)
  select task_id, workflow_id, turn, revision, input, case when not memory_was_erased then context end
  from run_changes where input is not null
  on conflict do nothing
), appended as (
  insert into journal (task_id, run, key, event, facts, value)
  select task_id, run, key, event, facts, case when not (memory_was_erased and event = 'woke') then value end
  from run_changes,
    ${JOURNAL.table({ numbered: true, slice: 'first_journaled : first_journaled + run_changes.journaled - 1' })}
  order by first_journaled, position
), closed as (
  delete from runs where task_id = ${anyOf('select task_id from run_changes where ends_run')}
), suspended as (
  update turns
  set is_suspended = true, must_rejoin = true, due_at = 'infinity', fence = null, lease_until = null, ticks = 0, outputs = 0,
      output_bytes = 0, crashes = 0, forgetful = false, opens_conversation = false, deployment_id = null
  where task_id = ${anyOf('select task_id from run_changes where suspends')}
)`;
