/** Reports committed changes of state: as events on a span, and to metrics and tallies whether that is sampled or not. */
import { constantCase, isSettled, isTerminal, type TaskState, v1State } from '@moim/protocol';
import { count, measure, now, Span, spanRefOf } from '@moim/telemetry';
import type { StatusEvent } from './events';
import type { EndedTask } from './store/end-idle';
import { waitMeasureOf } from './tallies/measures';
import { tally } from './tallies/tallies';

/** Times are the database's, in milliseconds since 1970. */
export interface StateChange {
  state: TaskState;
  at: number;
  /** Undefined for a new task. */
  from?: { state: TaskState; since: number };
}

export const errorTypeOf = ({ failure }: StatusEvent): string | undefined =>
  failure && constantCase(failure.cause);

export function addStateEvent(span: Span, { state, at, from }: StateChange, collectedAt = now()): void {
  const facts = {
    taskId: span.facts.taskId,
    taskState: v1State(state),
    previousState: from && v1State(from.state),
    collectedAt: Math.ceil(collectedAt),
  };
  span.addEvent('stateChange', facts, at);
}

export function measureState(workflow: string | undefined, { state, at, from }: StateChange): void {
  if (state === 'submitted') tally(workflow, 'messages');
  if (!from) return;
  measure('states', { workflow, taskState: v1State(from.state) }, at - from.since);
  tally(workflow, `left ${from.state}`);
  tally(workflow, `spent ${from.state}`, Math.max(0, at - from.since));
}

/** When the task was made, and when the message came whose turn ends. A wait for input ends no turn. */
interface Beginnings {
  createdAt: number;
  queuedAt?: number;
}

/** For the span that ends a task's turn, or its wait for input. */
export function reportEnding(
  span: Span,
  status: StatusEvent,
  change: StateChange,
  { createdAt, queuedAt }: Beginnings,
): void {
  const { facts } = span.set({ taskState: v1State(status.state), errorType: errorTypeOf(status) });
  addStateEvent(span, change);
  measureState(facts.workflow, change);
  if (isSettled(status.state)) {
    count('outcomes', facts);
    tally(facts.workflow, `outcome ${status.state}`);
    if (queuedAt !== undefined) tally(facts.workflow, waitMeasureOf(change.at - queuedAt));
  }
  if (isTerminal(status.state)) measure('tasks', facts, change.at - createdAt);
}

/** An unanswered question is days away from its request, so its ending is a trace of its own. */
export function reportIdleEnding({ taskId, at, trail }: EndedTask, status: StatusEvent): void {
  const { workflow, dueAt } = trail;
  const change = { state: status.state, at: Date.parse(at), from: { state: trail.was, since: trail.since } };
  const [parent, link] = [spanRefOf(trail.traceparent), spanRefOf(trail.firstTraceparent)];
  if (dueAt !== null && dueAt < change.at) {
    measure('queueWaits', { workflow }, change.at - dueAt);
    new Span('queue', { taskId, workflow }, { parent, startedAt: dueAt }).end(change.at);
  }
  const span = new Span('ending', { taskId, workflow }, { parent, link, startedAt: change.at });
  const queuedAt = isSettled(trail.was) ? undefined : trail.since;
  reportEnding(span, status, change, { createdAt: trail.createdAt, queuedAt });
  span.end();
}
