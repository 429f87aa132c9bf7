/** The last events that the platform writes when it, and not a step, ends a task. */
import type { FailureCause } from '@moim/protocol';
import type { StatusEvent } from './events';

const EFFECTS = 'The step may have had effects.';
const NOT_STARTED = 'The step was not started.';

export const failed = (cause: FailureCause, why: string, started: boolean): StatusEvent => ({
  kind: 'status',
  state: 'failed',
  text: `${why} ${started ? EFFECTS : NOT_STARTED}`,
  failure: { cause, mayHaveHadEffects: started },
});

export const canceled = (started: boolean): StatusEvent => ({
  kind: 'status',
  state: 'canceled',
  text: `The task was canceled. ${started ? EFFECTS : NOT_STARTED}`,
});

/** `rejected` promises that nothing ran, so a turn that waited for a retry fails instead. */
export const workflowStopped = (started: boolean): StatusEvent =>
  started
    ? failed('step-failed', 'The agent was stopped before it could try again.', true)
    : { kind: 'status', state: 'rejected', text: 'The agent is stopped and takes no messages.' };

export const waitedTooLong = (started: boolean): StatusEvent =>
  failed('queue-timeout', "The turn waited longer than the workflow's queueTimeout.", started);

export const canceledAtQuestion: StatusEvent = {
  kind: 'status',
  state: 'canceled',
  text: 'The task was canceled while it waited for input.',
};

export const neverAnswered: StatusEvent = {
  kind: 'status',
  state: 'canceled',
  text: 'The task was canceled because no answer came in time.',
};
