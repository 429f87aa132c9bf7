/** The quality audit's rules, for the spans of one trace. */
import { v1State } from '@moim/protocol';
import type { Rule } from '../contract/rules';
import { EVENTS, roleOf, SPANS } from '../contract/spans';
import { factOf, type Flaw, type IndexedSpan, taskOf } from './indexed-span';

export type ReceivedSpan = IndexedSpan & { receivedAt: number };

export interface Fault<Span> extends Flaw {
  span: Span;
}

const SKEW_MS = 1000;
const [SUBMITTED, WORKING] = [v1State('submitted'), v1State('working')];

const stateEventsOf = ({ events }: IndexedSpan) =>
  events.filter(({ name }) => name === EVENTS.stateChange.name);

/** Whether Moim has recorded its parent, or should have. */
const hasOwnParent = (span: IndexedSpan) => !span.isForeign && !factOf(span, 'outsideParent');

function hasWrongParent(span: IndexedSpan, parent: IndexedSpan | undefined): boolean {
  const role = roleOf(span);
  if (!role || !hasOwnParent(span)) return false;
  const { parents } = SPANS[role];
  if (span.parentSpanId === null) return !parents.includes('none');
  if (!parent) return false;
  const parentRole = roleOf(parent);
  if (!parentRole || !parents.includes(parentRole)) return true;
  // A request whose answer was lost to an outage may not have learnt of its task.
  const [expected, actual] = [
    role === 'request' ? factOf(span, 'parentTaskId') : taskOf(span),
    taskOf(parent),
  ];
  return expected !== undefined && actual !== undefined && expected !== actual;
}

const isSkewed = (span: ReceivedSpan, parent: IndexedSpan | undefined): boolean =>
  span.endedAt < span.startedAt ||
  span.endedAt > span.receivedAt + SKEW_MS ||
  (parent !== undefined && span.startedAt < parent.startedAt - SKEW_MS) ||
  span.events.some((event) => (factOf(event, 'collectedAt') ?? Infinity) < event.at - SKEW_MS);

/** Faults that no later span can undo. Of two with one id, the later is the duplicate. */
export function findFaults<Span extends ReceivedSpan>(trace: Span[]): Fault<Span>[] {
  const byId = new Map(trace.toReversed().map((span) => [span.spanId, span]));
  return trace.flatMap((span) => {
    const parent = byId.get(span.parentSpanId ?? '');
    const contextFault = factOf(span, 'contextFault');
    const checks: [Rule, boolean][] = [
      ['unparsable_traceparent', contextFault !== undefined && contextFault !== 'tracestate'],
      ['duplicate_span', byId.get(span.spanId) !== span],
      ['wrong_parent', hasWrongParent(span, parent)],
      ['clock_skew', isSkewed(span, parent)],
      ['state_without_task', stateEventsOf(span).some((event) => !factOf(event, 'taskId'))],
    ];
    const found = checks.flatMap(([rule, isBroken]) => (isBroken ? [{ rule }] : []));
    return [...(span.faults ?? []), ...found].map((flaw) => ({ ...flaw, span }));
  });
}

/** What is missing from a trace. Ask only once its tasks are at rest and its spans have had the time to arrive. */
export function findAbsences<Span extends IndexedSpan>(trace: Span[]): Fault<Span>[] {
  // The collector has dropped the rest.
  if (trace.every((span) => factOf(span, 'alwaysKept'))) return [];
  const ids = new Set(trace.map(({ spanId }) => spanId));
  // A step's spans die with its sandbox, and its task says so.
  const lost = new Set(trace.filter((span) => factOf(span, 'errorType') === 'SANDBOX_LOST').map(taskOf));
  const statesOf = (span: IndexedSpan) => stateEventsOf(span).map((event) => factOf(event, 'taskState'));
  // What ends a turn is a child of the request that asked for it.
  const answered = new Set(
    trace
      .filter((span) => statesOf(span).some((state) => state !== SUBMITTED && state !== WORKING))
      .map(({ parentSpanId }) => parentSpanId),
  );
  return trace
    .filter((span) => !span.isForeign)
    .flatMap((span): Fault<Span>[] => {
      const role = roleOf(span);
      const mayLackParent =
        span.parentSpanId === null || !hasOwnParent(span) || (role && SPANS[role].detached);
      const isExplained = role === 'request' && lost.has(factOf(span, 'parentTaskId'));
      const isOrphan = !mayLackParent && !isExplained && !ids.has(span.parentSpanId ?? '');
      const isUnanswered = statesOf(span).includes(SUBMITTED) && !answered.has(span.spanId);
      return [
        ...(isOrphan ? [{ rule: 'orphan_span', span } as const] : []),
        ...(isUnanswered ? [{ rule: 'missing_terminal_state', span } as const] : []),
      ];
    });
}
