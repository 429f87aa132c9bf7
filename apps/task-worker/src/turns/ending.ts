import { failed, type MemoryChange, type StatusEvent } from '@moim/tasks';

/** An attempt whose steps have run, or may have. */
interface Attempted<Kind> {
  kind: Kind;
  status: StatusEvent;
  memory?: MemoryChange;
  /** The step has left work in the background, which must be stopped if the task fails or is canceled. */
  leavesWork?: boolean;
}

/** The turn ends with this status. */
export type FinalEnding = Attempted<'final'>;

/** The turn goes back to the queue if the workflow's `retries` allow it, and otherwise ends with this status. */
export type RetryableEnding = Attempted<'retryable'>;

/** The sandbox did not start the turn and never will, so it goes back to the queue. No attempt is counted. */
interface DeclinedEnding {
  kind: 'declined';
}

/** How one attempt at a turn has ended. `TurnWriter` acts on it. */
export type Ending = FinalEnding | RetryableEnding | DeclinedEnding;

export const DECLINED: Ending = { kind: 'declined' };
export const final = (status: StatusEvent): FinalEnding => ({ kind: 'final', status });
export const retryable = (status: StatusEvent): RetryableEnding => ({ kind: 'retryable', status });

export const invalidOutput = (why: string): FinalEnding => final(failed('invalid-output', why, true));
