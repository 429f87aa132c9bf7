/** Reports committed changes of state: as events on a span, and to metrics and tallies whether that is sampled or not. */
import { constantCase, failureCauseOf, isSettled, isTerminal, type TaskState, v1State } from '@moim/protocol';
import { count, measure, now, Span, spanRefOf } from '@moim/telemetry';
import type { StatusEvent } from './events';
import type { IdleTelemetry } from './store/claim-row';
import { waitMeasureOf } from './tallies/measures';
import { tally } from './tallies/tallies';

/** Times are the database's, in milliseconds since 1970. */
export interface StateChange {
  state: TaskState;
  at: number;
  /** Undefined for a new task. */
  from?: { state: TaskState; since: number };
}

export function errorTypeOf(status: StatusEvent): string | undefined {
  const cause = failureCauseOf(status);
  return cause && constantCase(cause);
}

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
  if (isSettled(status.state)) count('outcomes', facts);
  // Each message has one outcome. That of a question which is canceled was the question.
  if (isSettled(status.state) && queuedAt !== undefined) {
    tally(facts.workflow, `outcome ${status.state}`);
    tally(facts.workflow, waitMeasureOf(change.at - queuedAt));
  }
  if (isTerminal(status.state)) measure('tasks', facts, change.at - createdAt);
}

/**
 * The end of a task that no step was running. An unanswered question is days away from its request, so its ending is a
 * trace of its own.
 */
export class IdleEndingTrace {
  readonly span: Span;

  constructor(
    private readonly taskId: string,
    private readonly telemetry: IdleTelemetry,
    startedAt: number,
  ) {
    const [parent, link] = [spanRefOf(telemetry.traceparent), spanRefOf(telemetry.firstTraceparent)];
    this.span = new Span('ending', { taskId, workflow: telemetry.workflow }, { parent, link, startedAt });
  }

  report(status: StatusEvent, at: number): void {
    const { taskId, telemetry, span } = this;
    const { workflow, dueAt } = telemetry;
    if (dueAt !== null && dueAt < at) {
      measure('queueWaits', { workflow }, at - dueAt);
      new Span('queue', { taskId, workflow }, { parent: span.parent, startedAt: dueAt }).end(at);
    }
    const change = { state: status.state, at, from: { state: telemetry.was, since: telemetry.since } };
    const queuedAt = isSettled(telemetry.was) ? undefined : telemetry.since;
    reportEnding(span, status, change, { createdAt: telemetry.createdAt, queuedAt });
    span.end();
  }
}
