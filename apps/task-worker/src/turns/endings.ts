import { formatDuration, formatSize } from '@moim/service';
import { failed, type MemoryChange, type StatusEvent } from '@moim/tasks';

export interface Verdict {
  status: StatusEvent;
  retryable?: boolean;
  memory?: MemoryChange;
  /** Work of the step's runs on in the background, and must be stopped if the task fails or is canceled. */
  leavesWork?: boolean;
}

/** How an attempt ended. `declined`: the sandbox did not start it and never will, so it may go back to the queue. */
export type Ending = 'declined' | Verdict;

/**
 * A runner ends every turn within this, so one that has not is no longer to be believed. A turn gets up to two timeouts
 * if another blocks it. If it then cannot be stopped, it waits as long again for the turns beside it.
 */
export const backstopMs = (timeoutMs: number): number => 4 * timeoutMs + 60_000;

export const lost = (how = 'The sandbox was lost during the turn.') => ({
  status: failed('sandbox-lost', how, true),
  retryable: true,
});

/** `blockedAt`: the file and line at which its step had blocked the event loop. */
export function timedOut(timeoutMs: number, blockedAt?: string) {
  const cause = blockedAt === undefined ? '' : `, in a call at ${blockedAt} that blocked the event loop`;
  const why = `The turn ran past its timeout of ${formatDuration(timeoutMs)}${cause}.`;
  return { status: failed('timeout', why, true), retryable: true };
}

const LONGEST_KEY_SHOWN = 100;

/** `changedKey` is JSON. Without one, the turns' changes together were too large. */
export function describeMemoryConflict(changedKey: string | undefined, { limitBytes }: MemoryChange): string {
  const what =
    changedKey === undefined
      ? `had left no room within the limit of ${formatSize(limitBytes)}`
      : `had changed the key ${changedKey.slice(0, LONGEST_KEY_SHOWN).toWellFormed()}`;
  return `This turn's changes to memory were not saved, because a turn that ran beside it ${what}.`;
}

export const invalidOutput = (why: string) => ({ status: failed('invalid-output', why, true) });

/** The step's own words, with nothing added. */
export const stepFailed = (text: string): StatusEvent => ({
  kind: 'status',
  state: 'failed',
  text,
  failure: { cause: 'step-failed', mayHaveHadEffects: true },
});
