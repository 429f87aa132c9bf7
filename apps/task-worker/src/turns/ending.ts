import { failed, type MemoryChange, type StatusEvent, type WakeUp } from '@moim/tasks';

/** An attempt whose steps have run, or may have. */
interface Attempted<Kind> {
  kind: Kind;
  status: StatusEvent;
  memory?: MemoryChange;
  /** The step has left work in the background, which must be stopped if the task fails or is canceled. */
  leavesWork?: boolean;
  /** A durable run has returned after effects. It is not undone because its memory cannot be saved. */
  hasEffects?: boolean;
}

/** The turn ends with this status. */
export type FinalEnding = Attempted<'final'>;

/** The turn goes back to the queue if the workflow's `retries` allow it, and otherwise ends with this status. */
export interface RetryableEnding extends Attempted<'retryable'> {
  /** Its process was lost with other turns in it, so this one may not be to blame. */
  wasShared?: boolean;
}

/** A durable run was lost, and goes back to the queue to be replayed. */
export interface CrashedEnding {
  kind: 'crashed';
  /** For its span. */
  status: StatusEvent;
  delayMs: number;
  weight: number;
}

/** A durable run waits, and leaves its sandbox meanwhile. */
export interface SuspendedEnding {
  kind: 'suspended';
  wakeUp: WakeUp;
  /** Of the journal's entry for this wait. */
  key: string;
  /** The key of the entry that it waits for. */
  awaited: string;
  /** With one, the turn ends with this status, and the answer begins the run's next turn. */
  question?: StatusEvent;
  memory?: MemoryChange;
  leavesWork?: boolean;
}

/** The sandbox did not start the turn and never will, so it goes back to the queue. No attempt is counted. */
interface DeclinedEnding {
  kind: 'declined';
}

/** How one attempt at a turn has ended. `TurnWriter` acts on it. */
export type Ending = FinalEnding | RetryableEnding | CrashedEnding | SuspendedEnding | DeclinedEnding;

export const DECLINED: Ending = { kind: 'declined' };
export const final = (status: StatusEvent): FinalEnding => ({ kind: 'final', status });
export const retryable = (status: StatusEvent): RetryableEnding => ({ kind: 'retryable', status });

export const invalidOutput = (why: string): FinalEnding => final(failed('invalid-output', why, true));
