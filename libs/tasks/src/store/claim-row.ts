/** A claim, and how a statement returns one. */
import type { TaskState } from '@moim/protocol';
import type { StatusEvent } from '../events';
import { epochMs } from './fragments';

/** What telemetry needs to know of a turn. Times are the database's, in milliseconds since 1970. */
export interface TurnTrail {
  workflow: string;
  turn: number;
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

/** The same, of a task that is ended while it waits for a sandbox or for input. */
export interface IdleTrail extends Pick<
  TurnTrail,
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
  idle?: IdleTrail;
}

/** A worker's right to run one turn. It holds while the turn's row has this fence. */
export interface Claim {
  taskId: string;
  workflowId: number;
  fence: number;
  /** How often the turn has left the queue. A takeover does not count. */
  claims: number;
  /** Attempts that started and failed. */
  failures: number;
  /** How many of the sandbox's outputs are committed, and their size. */
  outputs: number;
  outputBytes: number;
  cancelRequested: boolean;
  deploymentId: string;
  sandbox: string;
  bootId: string;
  /** How long workers have waited for this attempt, in thirds of a lease. */
  ticks: number;
  /** No less than the size of the turn's input, without memory. */
  taskBytes: number;
  /** What was left of the workflow's `queueTimeout` at the claim. */
  startWithinMs: number;
  /** Moim has named its conversation, so it is unlikely that another turn waits behind it. */
  opensConversation: boolean;
  /** Set while its task is stopping. No step runs then, and it has no sandbox. */
  ending: PendingEnding | null;
  trail: TurnTrail;
  /** If it was taken over: when its last worker renewed the lease, or now if that worker has handed it over. */
  unheldSince?: number;
}

/** From another worker, which may have started the turn. */
export const isTakenOver = ({ unheldSince }: Claim): boolean => unheldSince !== undefined;

export type ClaimRow = Omit<Claim, 'workflowId' | 'trail' | 'unheldSince'> & Omit<TurnTrail, 'committedAt'>;

/** Of a `ClaimRow`, from the rows `turn`, `task` and `queue`. */
export const CLAIM_COLUMNS = /* sql */ `
  turn.task_id as "taskId", turn.fence::float8 as fence, turn.claims, turn.failures, turn.outputs,
  turn.output_bytes as "outputBytes", turn.cancel_requested as "cancelRequested", turn.ticks,
  turn.deployment_id as "deploymentId", turn.sandbox, turn.boot_id as "bootId", task.bytes::float8 as "taskBytes",
  ${epochMs('turn.due_at + queue.queue_timeout - now()')} as "startWithinMs",
  turn.opens_conversation as "opensConversation", turn.ending,
  queue.workflow_name as workflow, task.turn, turn.traceparent, task.traceparent as "firstTraceparent",
  ${epochMs('task.created_at')} as "createdAt", ${epochMs('turn.queued_at')} as "queuedAt",
  ${epochMs('turn.due_at')} as "dueAt", ${epochMs('coalesce(turn.claimed_at, now())')} as "claimedAt",
  ${epochMs('coalesce(turn.working_since, now())')} as "workingSince"`;

export const claimOf = (workflowId: number, row: ClaimRow & Pick<Claim, 'unheldSince'>): Claim => ({
  taskId: row.taskId,
  workflowId,
  fence: row.fence,
  claims: row.claims,
  failures: row.failures,
  outputs: row.outputs,
  outputBytes: row.outputBytes,
  cancelRequested: row.cancelRequested,
  deploymentId: row.deploymentId,
  sandbox: row.sandbox,
  bootId: row.bootId,
  ticks: row.ticks,
  taskBytes: row.taskBytes,
  startWithinMs: row.startWithinMs,
  opensConversation: row.opensConversation,
  ending: row.ending,
  unheldSince: row.unheldSince,
  trail: {
    workflow: row.workflow,
    turn: row.turn,
    traceparent: row.traceparent,
    firstTraceparent: row.firstTraceparent,
    createdAt: row.createdAt,
    queuedAt: row.queuedAt,
    workingSince: row.workingSince,
    dueAt: row.dueAt,
    claimedAt: row.claimedAt,
  },
});
