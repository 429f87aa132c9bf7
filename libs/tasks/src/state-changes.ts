/** Reports committed changes of state: as events on a span, and to the metrics whether that is sampled or not. */
import { constantCase, isSettled, isTerminal, type TaskState, v1State } from '@moim/protocol';
import { count, measure, now, Span, spanRefOf } from '@moim/telemetry';
import type { StatusEvent } from './events';
import type { EndedTask } from './store/end-idle';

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

export function measureState(workflow: string | undefined, { at, from }: StateChange): void {
  if (from) measure('states', { workflow, taskState: v1State(from.state) }, at - from.since);
}

/** For the span that ends a task's turn, or its wait for input. */
export function reportEnding(span: Span, status: StatusEvent, change: StateChange, createdAt: number): void {
  const { facts } = span.set({ taskState: v1State(status.state), errorType: errorTypeOf(status) });
  addStateEvent(span, change);
  measureState(facts.workflow, change);
  if (isSettled(status.state)) count('outcomes', facts);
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
  reportEnding(span, status, change, trail.createdAt);
  span.end();
}
