/** The ways in which a turn fails in a sandbox. */
import { formatDuration } from '@moim/service';
import { failed, type StatusEvent } from '@moim/tasks';
import { final, type FinalEnding, retryable, type RetryableEnding } from '../turns/ending';

/**
 * A runner ends every turn within this time, so the worker discards a sandbox that has not. A turn gets up to two
 * timeouts if another blocks it. If it then cannot be stopped, it waits as long again for the turns beside it.
 */
export const backstopMs = (timeoutMs: number): number => 4 * timeoutMs + 60_000;

export const lost = (how = 'The sandbox was lost during the turn.'): RetryableEnding =>
  retryable(failed('sandbox-lost', how, true));

/** `blockedAt`: the file and line at which its step had blocked the event loop. */
export function timedOut(timeoutMs: number, blockedAt?: string): RetryableEnding {
  const cause = blockedAt === undefined ? '' : `, in a call at ${blockedAt} that blocked the event loop`;
  const why = `The turn ran past its timeout of ${formatDuration(timeoutMs)}${cause}.`;
  return retryable(failed('timeout', why, true));
}

/** Another attempt would have no tokens left either. */
export const overBudget = (why: string): FinalEnding => final(failed('token-budget', why, true));

/** The step's own words, with nothing added. */
export const stepFailed = (text: string): StatusEvent => ({
  kind: 'status',
  state: 'failed',
  text,
  failure: { cause: 'step-failed', mayHaveHadEffects: true },
});
