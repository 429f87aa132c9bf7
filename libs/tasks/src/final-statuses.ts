/** The statuses with which the platform ends a task, when no step has given one. */
import type { FailureCause, RemoteOutcome, SubTaskOutcome } from '@moim/protocol';
import type { StatusEvent } from './events';
import type { EffectCounts } from './journal';

const EFFECTS = 'The step may have had effects.';
const NOT_STARTED = 'The step was not started.';

export const failed = (cause: FailureCause, why: string, started: boolean): StatusEvent => ({
  kind: 'status',
  state: 'failed',
  text: `${why} ${started ? EFFECTS : NOT_STARTED}`,
  failure: { cause, mayHaveHadEffects: started },
});

const cancellation = (text: string, mayHaveHadEffects: boolean): StatusEvent => ({
  kind: 'status',
  state: 'canceled',
  text,
  failure: { cause: 'canceled', mayHaveHadEffects },
});

export const canceled = (started: boolean): StatusEvent =>
  cancellation(`The task was canceled. ${started ? EFFECTS : NOT_STARTED}`, started);

/** `rejected` promises that nothing ran, so a turn that waited for a retry fails instead. */
export const workflowStopped = (started: boolean): StatusEvent =>
  started
    ? failed('step-failed', 'The agent was stopped before it could try again.', true)
    : { kind: 'status', state: 'rejected', text: 'The agent is stopped and takes no messages.' };

export const waitedTooLong = (started: boolean): StatusEvent =>
  failed('queue-timeout', "The turn waited longer than the workflow's queueTimeout.", started);

export const canceledAtQuestion = cancellation('The task was canceled while it waited for input.', true);

export const neverAnswered = cancellation('The task was canceled because no answer came in time.', true);

export const discardedAfterRestore = failed(
  'restored',
  'The platform was restored from a backup, and an operator has ended this task. It may have been carried out before that.',
  true,
);

/** For a turn that answers a question. Even if its step has not started, the turn that asked has run. */
export const afterEarlierTurn = (status: StatusEvent): StatusEvent =>
  status.failure ? { ...status, failure: { ...status.failure, mayHaveHadEffects: true } } : status;

/** No artifact has the remark, so a stream must not leave this text out. */
export const withRemark = (status: StatusEvent, remark: string | undefined): StatusEvent =>
  remark === undefined
    ? status
    : { ...status, text: status.text ? `${status.text} ${remark}` : remark, repeats: undefined };

/** For a durable run. A step's own words get no addition. */
export function withEffects(status: StatusEvent, { undone, standing }: EffectCounts): StatusEvent {
  if (undone + standing === 0 || !status.failure) return status;
  const told = { ...status, failure: { ...status.failure, effects: { undone, standing } } };
  if (status.failure.cause === 'step-failed') return told;
  return withRemark(told, `Effects that were undone: ${undone}. Effects that stand: ${standing}.`);
}

const REMOTE_REMARKS = {
  completed: 'The external agent had completed its task.',
  unconfirmed: 'The external agent has not confirmed that its task has stopped.',
};

export const withRemoteOutcome = (status: StatusEvent, remote: RemoteOutcome | undefined): StatusEvent =>
  remote && status.failure
    ? withRemark({ ...status, failure: { ...status.failure, remote } }, REMOTE_REMARKS[remote])
    : status;

const MOST_SUB_TASKS_LISTED = 100;
const MOST_SUB_TASKS_NAMED = 5;

function nameSubTasks(opening: string, subTasks: SubTaskOutcome[]): string | undefined {
  if (subTasks.length === 0) return undefined;
  const names = subTasks
    .slice(0, MOST_SUB_TASKS_NAMED)
    .map(({ taskId, agent }) => (agent ? `${taskId} at ${agent}` : taskId));
  const more = subTasks.length > names.length ? `, and ${subTasks.length - names.length} more` : '';
  return `${opening}: ${names.join(', ')}${more}.`;
}

/** Completed ones come first, so that a list which is cut keeps them. A step's own words get no addition. */
export function withSubTasks(status: StatusEvent, subTasks: SubTaskOutcome[]): StatusEvent {
  if (subTasks.length === 0 || !status.failure) return status;
  const {
    completed = [],
    unconfirmed = [],
    stopped = [],
  } = Object.groupBy(subTasks, ({ state, remote }) => remote ?? (state === 'completed' ? state : 'stopped'));
  const listed = [...completed, ...unconfirmed, ...stopped].slice(0, MOST_SUB_TASKS_LISTED);
  const told = { ...status, failure: { ...status.failure, subTasks: listed } };
  if (status.failure.cause === 'step-failed') return told;
  return [
    nameSubTasks('These sub-tasks had completed', completed),
    nameSubTasks('These may still be running at an external agent', unconfirmed),
  ].reduce(withRemark, told);
}
