/**
 * The lifecycle of a turn. A turn has a row in `turns` from the acceptance of its message until its last commit.
 *
 * | From      | To        | When                                                           | In            |
 * | --------- | --------- | -------------------------------------------------------------- | ------------- |
 * |           | waiting   | A message is accepted                                          | accept.ts     |
 * |           | waiting   | A durable run is woken while its task waits for input          | waking.ts     |
 * | waiting   | running   | A worker claims it                                             | claim.ts      |
 * | running   | waiting   | It is to be retried or resumed, or its sandbox has declined it | leases.ts     |
 * | running   | suspended | Its durable run waits for long                                 | commit.ts     |
 * | suspended | waiting   | What it waits for has happened                                 | waking.ts     |
 * | running   | stopping  | It fails or is canceled, and its task has other work to stop   | commit.ts     |
 * | waiting   | stopping  | The same. A task that waits for input gets a new turn for this | end-idle.ts   |
 * | suspended | stopping  | It is canceled                                                 | end-idle.ts   |
 * | stopping  | waiting   | The other work has stopped, and its run has effects to undo    | leases.ts     |
 * | waiting   | (no row)  | It is canceled, rejected or overdue                            | end-idle.ts   |
 * | running   | (no row)  | Its last commit                                                | commit.ts     |
 * | stopping  | (no row)  | The other work has stopped                                     | commit.ts     |
 *
 * No column names the phase, because the previous release writes these rows too during an upgrade. So this file alone
 * knows which columns tell the phases apart, and every statement takes its conditions from here. The migrations'
 * functions and partial indexes cannot do that. `turn-phases.test.ts` and `plans.test.ts` check that they agree.
 */
import { unindexed } from '@moim/database';
import { milliseconds } from './fragments';

interface Phase {
  /** SQL that is true for a row of `turns` in this phase, and in no other. */
  condition: string;
  /** A worker holds the turn under a lease, and another can take it over. */
  isLeased: boolean;
}

export const TURN_PHASES = {
  /** In the backlog, until it is due and a slot and its conversation are free. */
  waiting: { condition: 'fence is null and not is_suspended', isLeased: false },
  /** Its durable run waits for a timer, a callback, a sub-task or a person. It holds no slot and no conversation. */
  suspended: { condition: 'is_suspended', isLeased: false },
  /** A sandbox runs its steps, or the relay follows it at an external agent. */
  running: { condition: 'fence is not null and ending is null', isLeased: true },
  /** Its last status is decided, and is written once the task's sub-tasks and background work have stopped. */
  stopping: { condition: 'fence is not null and ending is not null', isLeased: true },
} as const satisfies Record<string, Phase>;

export type TurnPhase = keyof typeof TURN_PHASES;

export type LeasedPhase = {
  [Name in TurnPhase]: (typeof TURN_PHASES)[Name]['isLeased'] extends true ? Name : never;
}[TurnPhase];

const ALL = Object.keys(TURN_PHASES) as TurnPhase[];

export const LEASED_PHASES = ALL.filter((name) => TURN_PHASES[name].isLeased);

/** No worker holds such a turn, so whoever cancels its task also ends it. */
export const IDLE_PHASES = ALL.filter((name) => !TURN_PHASES[name].isLeased);

/** For finding a workflow's turns in these phases, through the partial indexes on `turns`. */
export const inPhase = (...phases: TurnPhase[]): string =>
  `(${phases.map((name) => TURN_PHASES[name].condition).join(' or ')})`;

/** The name of a row's phase. */
export const PHASE = `case ${ALL.map((name) => `when ${inPhase(name)} then '${name}'`).join(' ')} end`;

/** Like `inPhase`, for a turn that is found by its task's id. No index matches it, so the planner takes the primary key. */
export const hasPhase = (...phases: TurnPhase[]): string => `${PHASE} in ('${phases.join("', '")}')`;

export const IS_WAITING = inPhase('waiting');
export const IS_SUSPENDED = inPhase('suspended');
export const IS_LEASED = inPhase(...LEASED_PHASES);
export const IS_STOPPING = inPhase('stopping');

/**
 * No waiting or leased turn is below its workflow's floor, which triggers see to. A search that starts there does not
 * walk past the ended turns, which vacuum cannot remove while a backup or any other snapshot is held.
 */
const aboveFloorOf = (workflowId: string) => `workflow_id = ${workflowId} and queued_at >= (
  select coalesce(max(floor), '-infinity') from turn_floors floors where floors.workflow_id = ${workflowId})`;

/** For finding a workflow's waiting or leased turns. */
export const waitingIn = (workflowId: string): string => `${aboveFloorOf(workflowId)} and ${IS_WAITING}`;
export const leasedIn = (workflowId: string): string => `${aboveFloorOf(workflowId)} and ${IS_LEASED}`;

/** It has been claimed at least once, so its task is `working`. */
export const HAS_BEGUN = 'claims > 0';

/** For a waiting turn: it waits for its next attempt, and no other turn may start in its conversation meanwhile. */
export const KEEPS_CONVERSATION = `(${HAS_BEGUN} and not must_rejoin)`;

/** Its task has an open durable run, which is stored. */
export const HAS_RUN = 'run_revision is not null';

/**
 * Its durable run has begun, so the turn is never given up for having waited: it may owe a payment. That includes a run
 * which crashed before anything of it was stored.
 */
export const RUN_HAS_BEGUN = `(${HAS_RUN} or crashes > 0)`;

/** Its run has failed or was canceled, and it only undoes effects. A cancellation changes nothing. */
export const IS_UNWINDING = 'unwinds_to is not null';

/** A query for the ids of all tasks of a workflow that have a turn, held or not. Each phase is read through its own index. */
export const tasksWithTurns = (workflowId: string): string =>
  [
    `turns where ${waitingIn(workflowId)}`,
    `turns where ${leasedIn(workflowId)}`,
    `turns where workflow_id = ${workflowId} and ${IS_SUSPENDED}`,
    `held_turns where workflow_id = ${workflowId}`,
  ]
    .map((rows) => `select task_id from ${rows}`)
    .join(' union all ');

/** The claim with this fence still holds. For a turn that is found by its task's id. */
export const hasFence = (fence: string): string => `${unindexed('fence')} = ${fence}`;

/** A fence is a number that rises with every claim, so a worker that has lost its claim can write nothing more. */
export const NEXT_FENCE = `nextval('fences')`;

export const leaseEnd = (leaseMs: string): string => `now() + ${milliseconds(leaseMs)}`;

/** The end of a lease that its worker has given up, or that no worker has held. The next worker takes over at once. */
export const RELEASED = `'epoch'`;

export const LEASE_HAS_EXPIRED = 'lease_until < now()';
