/** A claim, and how a statement returns one. */
import type { TaskState } from '@moim/protocol';
import type { StatusEvent } from '../events';
import { type InSandbox, type Placement, placementOf } from './placement';
import { epochMs } from './fragments';
import { HAS_RUN, type LeasedPhase, PHASE } from './turn-phases';

/** What telemetry needs to know of a turn. Times are the database's, in milliseconds since 1970. */
export interface TurnTelemetry {
  workflow: string;
  /** Of the request that asked for this turn, and of the task's first. */
  traceparent: string | null;
  firstTraceparent: string | null;
  createdAt: number;
  queuedAt: number;
  /** The turn's first claim. The other two times are this attempt's. */
  workingSince: number;
  dueAt: number;
  claimedAt: number;
  /** This worker's latest commit. */
  committedAt?: number;
}

/** The same, for a task that is ended while it waits for a sandbox or for input. */
export interface IdleTelemetry extends Pick<
  TurnTelemetry,
  'workflow' | 'traceparent' | 'firstTraceparent' | 'createdAt'
> {
  was: TaskState;
  since: number;
  /** Null if it had no turn. */
  dueAt: number | null;
}

/** How a stopping task will end, once everything that it has started elsewhere has ended. */
export interface PendingEnding {
  status: StatusEvent;
  /** Its task at an external agent may still be open. */
  isOpenRemotely: boolean;
  /** Set if no step was running when its end was decided. */
  idle?: IdleTelemetry;
}

interface ClaimIn<Phase extends LeasedPhase> {
  phase: Phase;
  taskId: string;
  workflowId: number;
  /** Which of its task's turns it is, counted from 1. */
  turn: number;
  fence: number;
  /** How often the turn has left the queue. A takeover does not count. */
  claims: number;
  /** Attempts that started and failed. */
  failures: number;
  /** Its task has an open durable run, whose journal the attempt replays. */
  hasRun: boolean;
  /** The weight of the attempts that were lost since that run last made progress. */
  crashes: number;
  /** Set once that run has failed or was canceled. The turn undoes its effects, and then ends with this status. */
  unwindsTo: StatusEvent | null;
  /** Set if it may have gone on in a history that a restore has undone. */
  restoredAt: number | null;
  /** How many of the sandbox's outputs are committed, and their size. */
  outputs: number;
  outputBytes: number;
  cancelRequested: boolean;
  /**
   * How long workers have waited for this attempt, counted in lease renewals. There are three in a lease. Time without
   * a worker does not count.
   */
  renewals: number;
  /** No less than the size of the turn's input, without memory. */
  taskBytes: number;
  /** What was left of the workflow's `queueTimeout` at the claim. */
  startWithinMs: number;
  /** Moim has named its conversation, so it is unlikely that another turn waits behind it. */
  opensConversation: boolean;
  telemetry: TurnTelemetry;
  /** If it was taken over: when its last worker renewed the lease, or now if that worker has handed it over. */
  unheldSince?: number;
}

export interface RunningClaim<Where extends Placement = Placement> extends ClaimIn<'running'> {
  placement: Where;
}

export interface StoppingClaim extends ClaimIn<'stopping'> {
  ending: PendingEnding;
}

interface ClaimsByPhase {
  running: RunningClaim;
  stopping: StoppingClaim;
}

/** A worker's right to write to one turn. It holds while the turn's row has this fence. */
export type Claim = ClaimsByPhase[LeasedPhase];

/** As `RUN_HAS_BEGUN`. */
export const runHasBegun = ({ hasRun, crashes }: Pick<Claim, 'crashes' | 'hasRun'>): boolean =>
  hasRun || crashes > 0;

/** Whether an earlier attempt at the turn, or an earlier turn of its durable run, has started. */
export const mayHaveRun = (claim: Pick<Claim, 'failures' | 'crashes' | 'hasRun'>): boolean =>
  claim.failures > 0 || runHasBegun(claim);

/** From another worker, which may have started the turn. */
export const isTakenOver = ({ unheldSince }: Claim): boolean => unheldSince !== undefined;

export type ClaimRow = Omit<ClaimIn<LeasedPhase>, 'phase' | 'workflowId' | 'telemetry'> &
  Omit<TurnTelemetry, 'committedAt'> &
  (({ phase: 'running' } & Omit<InSandbox, 'kind'>) | { phase: 'stopping'; ending: PendingEnding });

/** Of a `ClaimRow`, from the rows `turn`, `task` and `queue`. */
export const CLAIM_COLUMNS = /* sql */ `
  ${PHASE} as phase, turn.task_id as "taskId", turn.fence::float8 as fence, turn.claims, turn.failures, turn.outputs,
  turn.output_bytes as "outputBytes", turn.cancel_requested as "cancelRequested", turn.ticks as renewals,
  turn.deployment_id as "deploymentId", turn.sandbox, turn.boot_id as "bootId", task.bytes::float8 as "taskBytes",
  ${epochMs('turn.due_at + queue.queue_timeout - now()')} as "startWithinMs",
  turn.opens_conversation as "opensConversation", turn.ending,
  ${HAS_RUN} as "hasRun", turn.crashes, turn.unwinds_to as "unwindsTo",
  ${epochMs('task.restored_at')} as "restoredAt",
  queue.workflow_name as workflow, task.turn, turn.traceparent, task.traceparent as "firstTraceparent",
  ${epochMs('task.created_at')} as "createdAt", ${epochMs('turn.queued_at')} as "queuedAt",
  ${epochMs('turn.due_at')} as "dueAt", ${epochMs('coalesce(turn.claimed_at, now())')} as "claimedAt",
  ${epochMs('coalesce(turn.working_since, now())')} as "workingSince"`;

export function claimOf(workflowId: number, row: ClaimRow): Claim {
  const common = {
    taskId: row.taskId,
    workflowId,
    turn: row.turn,
    fence: row.fence,
    claims: row.claims,
    failures: row.failures,
    hasRun: row.hasRun,
    crashes: row.crashes,
    unwindsTo: row.unwindsTo,
    restoredAt: row.restoredAt,
    outputs: row.outputs,
    outputBytes: row.outputBytes,
    cancelRequested: row.cancelRequested,
    renewals: row.renewals,
    taskBytes: row.taskBytes,
    startWithinMs: row.startWithinMs,
    opensConversation: row.opensConversation,
    unheldSince: row.unheldSince,
    telemetry: {
      workflow: row.workflow,
      traceparent: row.traceparent,
      firstTraceparent: row.firstTraceparent,
      createdAt: row.createdAt,
      queuedAt: row.queuedAt,
      workingSince: row.workingSince,
      dueAt: row.dueAt,
      claimedAt: row.claimedAt,
    },
  };
  switch (row.phase) {
    case 'running':
      return Object.assign(common, { phase: row.phase, placement: placementOf(row) });
    case 'stopping':
      return Object.assign(common, { phase: row.phase, ending: row.ending });
  }
}
