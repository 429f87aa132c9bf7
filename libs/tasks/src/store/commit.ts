/** Writes a claimed turn's events, and with them keeps it running, suspends it, moves it to `stopping`, or ends it. */
import {
  anyOf,
  BatchColumns,
  type BatchValues,
  type Database,
  drivingBatch,
  isDuplicateIn,
  variants,
} from '@moim/database';
import { isInterrupted, type TaskState } from '@moim/protocol';
import type { EncodedEvent } from '../events';
import { SAVE_STATE, STATE_CHANGES } from '../state/saving';
import type { Claim, PendingEnding } from './claim-row';
import { NOW } from './fragments';
import { SAVE_MEMORY } from './memory';
import { hasKeys, type MemoryChange, type MemoryObstacle } from './memory-changes';
import type { JournalEvent } from '../journal';
import {
  CHANGE_RUNS,
  JOURNAL,
  journalBytesOf,
  NOTE_RUN,
  RUN_CHANGES,
  type RunChange,
  SUSPENDS,
} from './run-commits';
import { hasFence, leaseEnd } from './turn-phases';
import { CHECK_USER_MEMORY, SAVE_USER_MEMORY, USER_CHANGES, USER_MEMORY_OBSTACLE } from './user-memory';

/** What becomes of the turn. With `end`, the commit's last event is the status with that state. */
export type NextPhase =
  | { kind: 'continue' }
  | { kind: 'suspend' }
  | { kind: 'stop'; ending: PendingEnding }
  /** With `runGoesOn`, a durable run has asked a question, and continues with the answer. */
  | { kind: 'end'; state: TaskState; runGoesOn: boolean };

export interface EncodedCommit {
  /** Its `outputs` is where this commit starts, so the same outputs cannot be committed twice. */
  claim: Claim;
  outputs: number;
  events: EncodedEvent[];
  memory: MemoryChange | undefined;
  run: RunChange | undefined;
  next: NextPhase;
}

/**
 * Why nothing was written, although the claim holds.
 * `cancel-requested`: the task may end, but must not go on to wait for input or be suspended.
 * `has-work-to-stop`: the task must stop its sub-tasks or its background work before it fails or is canceled.
 */
export type Obstacle = 'cancel-requested' | 'has-work-to-stop' | MemoryObstacle;

type CommitRow = { taskId: string } & (
  | { obstacle: Obstacle }
  /** `afterSeq` is the task's last event before this commit. */
  | { obstacle: null; afterSeq: number; at: string; pushed: boolean }
);

export const bytesOf = (events: EncodedEvent[]): number =>
  events.reduce((sum, event) => sum + event.bytes, 0);

/** What a commit's `next` means for its row in the statement. */
interface Move {
  /** The task's new state, if the turn ends. */
  state?: TaskState;
  ending?: PendingEnding;
  /** The commit begins to stop its task, or fails or cancels a task that has not been through that phase. */
  givesUp: boolean;
  suspends?: boolean;
  endsRun?: boolean;
}

function moveOf({ claim, next, run }: EncodedCommit): Move {
  switch (next.kind) {
    case 'continue':
      return { givesUp: false };
    case 'suspend':
      return { givesUp: false, suspends: true };
    case 'stop':
      return { ending: next.ending, givesUp: true };
    case 'end': {
      const { state } = next;
      const givesUp = claim.phase === 'running' && (state === 'failed' || state === 'canceled');
      return { state, givesUp, endsRun: !next.runGoesOn && (claim.hasRun || run?.opening !== undefined) };
    }
  }
}

/** `firstEvent` is the position of the commit's first event in `EVENTS`. */
const COMMITS = new BatchColumns<Move & { commit: EncodedCommit; firstEvent: number }>('given', {
  task_id: ['uuid', ({ commit }) => commit.claim.taskId],
  fence: ['bigint', ({ commit }) => commit.claim.fence],
  from_output: ['int', ({ commit }) => commit.claim.outputs],
  outputs: ['int', ({ commit }) => commit.outputs],
  first_event: ['int', ({ firstEvent }) => firstEvent],
  events: ['int', ({ commit }) => commit.events.length],
  bytes: ['int', ({ commit }) => bytesOf(commit.events)],
  journal_bytes: ['int', ({ commit: { run } }) => (run ? journalBytesOf(run.journal) : 0)],
  has_status: ['bool', ({ commit }) => commit.events.some((event) => event.state !== null)],
  state: ['text', ({ state }) => state],
  interrupts: ['bool', ({ state }) => state !== undefined && isInterrupted(state)],
  pauses: [
    'bool',
    ({ state, suspends = false }) => suspends || (state !== undefined && isInterrupted(state)),
  ],
  ending: ['json', ({ ending }) => ending && JSON.stringify(ending)],
  gives_up: ['bool', ({ givesUp }) => givesUp],
  memory: [
    'jsonb',
    ({ commit: { memory } }) => (memory && hasKeys(memory) ? JSON.stringify(memory.patch) : null),
  ],
  memory_read: ['jsonb', ({ commit: { memory } }) => memory && JSON.stringify(memory.read)],
  memory_limit: ['bigint', ({ commit: { memory } }) => memory?.limitBytes],
});

/** The events of all commits, one commit's after another's. */
const EVENTS = new BatchColumns<EncodedEvent>('written', {
  event: ['json', (event) => event.json],
  excerpt: ['json', (event) => event.excerpt],
  state: ['text', (event) => event.state],
});

const ofThisTurn = (column: string) => COMMITS.lookUp(column, 'task_id');

const END_TURNS = /* sql */ `, ended as (
  delete from turns where task_id = ${anyOf('select task_id from moved where state is not null')}
)`;

/** Without its deployment, a stopping turn does not keep a superseded sandbox alive. */
const BEGIN_STOPPING = /* sql */ `,
  ending = ${ofThisTurn('ending')}, deployment_id = case when ${ofThisTurn('ending')} is null then deployment_id end`;

const advanceTurns = (stops: boolean, runs: boolean) => /* sql */ `, advanced as (
  update turns
  set outputs = outputs + ${ofThisTurn('outputs')}, output_bytes = output_bytes + ${ofThisTurn('bytes')},
      lease_until = ${leaseEnd('$leaseMs')} ${stops ? BEGIN_STOPPING : ''} ${runs ? NOTE_RUN : ''}
  where task_id = ${anyOf(`select task_id from moved where state is null ${runs ? `and ${SUSPENDS} is not true` : ''}`)}
)`;

/** A commit that begins to stop its task has no `state`. It calls the function only for its lock. */
const HAS_WORK_TO_STOP = /* sql */ `
  when gives_up then
    case when has_work_to_stop(given.task_id) then case when state is not null then 'has-work-to-stop' end end`;

const UNSAVED = /* sql */ `select task_id from saving where conversation_id not in (select id from remembered)`;

/** Whatever the turn has read of either memory may be in what it writes to the customer's, or stores for a replay. */
const HAS_READ_ERASED_MEMORY = '(forgetful or user_memory_erased_in is not distinct from claims)';

/** The commits whose claim holds. `obstacle` names the column that says what keeps one from being written. */
const fencing = (stops: boolean, obstacle: string) => /* sql */ `
  select given.*, memory_was_erased, has_read_erased_memory,
    case when pauses and turn.cancel_requested then 'cancel-requested' ${stops ? HAS_WORK_TO_STOP : ''} end as ${obstacle}
  from ${COMMITS.table()}
  cross join lateral (
    select cancel_requested, forgetful as memory_was_erased, ${HAS_READ_ERASED_MEMORY} as has_read_erased_memory from turns
    where task_id = given.task_id and ${hasFence('given.fence')} and outputs = given.from_output for update
  ) turn`;

const holding = (stops: boolean, users: boolean) =>
  users
    ? /* sql */ `fenced as materialized (${fencing(stops, 'earlier_obstacle')}) ${CHECK_USER_MEMORY}, held as materialized (
        select *, coalesce(earlier_obstacle, ${USER_MEMORY_OBSTACLE}) as obstacle from fenced)`
    : `held as materialized (${fencing(stops, 'obstacle')})`;

const committing = variants<
  {
    given: BatchValues;
    written: BatchValues;
    changes?: BatchValues;
    journaled?: BatchValues;
    users?: BatchValues;
    states?: BatchValues;
    leaseMs: number;
  },
  CommitRow,
  'endings' | 'progress' | 'memory' | 'stops' | 'runs' | 'users' | 'states'
>(
  'commit turns',
  ['endings', 'progress', 'memory', 'stops', 'runs', 'users', 'states'],
  ({ endings, progress, memory, stops, runs, users, states }) => /* sql */ `
    with ${holding(stops, users)} ${memory ? SAVE_MEMORY : ''}, moved as (
      update tasks
      set state = coalesce(held.state, tasks.state), last_seq = last_seq + events, bytes = tasks.bytes + held.bytes + journal_bytes,
          interrupted_at = case when interrupts then now() end,
          updated_at = case when has_status then now() else updated_at end
      from ${drivingBatch('held')} held
      where id = task_id and id = any(${COMMITS.array('task_id')}) and obstacle is null
        ${memory ? `and task_id not in (${UNSAVED})` : ''}
      returning task_id, held.state, first_event, events, last_seq - events as after_seq, pushed,
        workflow_id, turn, has_read_erased_memory as memory_was_erased
    ), recorded as (
      insert into task_events (task_id, seq, event, excerpt, state)
      select task_id, after_seq + position, event, excerpt, written.state
      from moved, ${EVENTS.table({ numbered: true, slice: 'first_event : first_event + events - 1' })}
    ) ${endings ? END_TURNS : ''} ${progress ? advanceTurns(stops, runs) : ''} ${runs ? CHANGE_RUNS : ''}
    ${users ? SAVE_USER_MEMORY : ''}
    select task_id as "taskId", null as obstacle, after_seq as "afterSeq", ${NOW} as at, pushed from moved
    ${states ? `where ${SAVE_STATE}` : ''}
    union all select task_id, obstacle, null, null, null from held where obstacle is not null
    ${memory ? `union all select task_id, 'memory-refused', null, null, null from (${UNSAVED}) unsaved` : ''}`,
);

/** Returns a row for each commit whose claim still holds. */
export async function commitTurns(
  database: Database,
  batch: EncodedCommit[],
  leaseMs: number,
): Promise<CommitRow[]> {
  const events: EncodedEvent[] = [];
  const commits = batch.map((commit) => {
    const firstEvent = events.length + 1;
    for (const event of commit.events) events.push(event);
    return Object.assign(moveOf(commit), { commit, firstEvent });
  });
  const journal: JournalEvent[] = [];
  const changes = commits.flatMap(({ commit: { claim, run: change }, suspends = false, endsRun = false }) => {
    if (!change && !endsRun) return [];
    const firstJournaled = journal.length + 1;
    for (const event of change?.journal ?? []) journal.push(event);
    return [{ taskId: claim.taskId, change, firstJournaled, suspends, endsRun }];
  });
  const users = batch.flatMap(({ claim, memory }) =>
    memory?.ofUser ? [{ ...memory.ofUser, taskId: claim.taskId }] : [],
  );
  const states = commits.flatMap(({ commit: { claim, memory }, endsRun = false }) =>
    memory?.state ? [{ taskId: claim.taskId, change: memory.state, endsRun }] : [],
  );
  const has = {
    states: states.length > 0,
    users: users.length > 0,
    runs: changes.length > 0,
    endings: commits.some(({ state }) => state !== undefined),
    progress: commits.some(({ state }) => state === undefined),
    memory: batch.some(({ memory }) => memory !== undefined && hasKeys(memory)),
    stops: commits.some(({ givesUp }) => givesUp),
  };
  const values = {
    given: COMMITS.valuesOf(commits),
    written: EVENTS.valuesOf(events),
    changes: has.runs ? RUN_CHANGES.valuesOf(changes) : undefined,
    journaled: has.runs ? JOURNAL.valuesOf(journal) : undefined,
    users: has.users ? USER_CHANGES.valuesOf(users) : undefined,
    states: has.states ? STATE_CHANGES.valuesOf(states) : undefined,
    leaseMs,
  };
  for (;;) {
    try {
      return await database.run(committing(has), values);
    } catch (error) {
      if (!isDuplicateIn('user_memories', error)) throw error;
    }
  }
}
