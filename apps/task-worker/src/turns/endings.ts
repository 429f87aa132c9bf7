import { formatDuration } from '@moim/service';
import { type Commit, failed, type StatusEvent } from '@moim/tasks';

/** How an attempt ended. `declined`: the sandbox did not start it and never will, so it may go back to the queue. */
export type Ending = 'declined' | { status: StatusEvent; retryable?: boolean; memory?: Commit['memory'] };

export const lost = (how = 'The sandbox was lost during the turn.') => ({
  status: failed('sandbox-lost', how, true),
  retryable: true,
});

export const timedOut = (timeoutMs: number) => ({
  status: failed('timeout', `The turn ran past its timeout of ${formatDuration(timeoutMs)}.`, true),
  retryable: true,
});

export const invalidOutput = (why: string) => ({ status: failed('invalid-output', why, true) });

/** The step's own words, with nothing added. */
export const stepFailed = (text: string): StatusEvent => ({
  kind: 'status',
  state: 'failed',
  text,
  failure: { cause: 'step-failed', mayHaveHadEffects: true },
});
