/** Makes spans of what a sandbox has timed. It is hostile, so it decides no id, no owner and no time outside its turn. */
import {
  ATTRIBUTES,
  count,
  type Facts,
  fits,
  measure,
  OTHER,
  type Role,
  Span,
  spanIdFrom,
} from '@moim/telemetry';
import { CappedLabel } from './capped-label';
import { describeModelCall, measureModelCall } from './model-calls';
import { describeRequest } from './step-requests';
import { type Timing, timingsSchema } from './timings';

interface Turn {
  span: Span;
  endedAt: number;
  /** The revision's files. */
  steps: string[];
  /** What each of its spans is given. */
  stamp: Facts;
}

const peers = new CappedLabel();

function describe(timing: Timing, { span, steps }: Turn): [Role, string | undefined, Facts] {
  const { kind, name, exception } = timing;
  const { taskId = '' } = span.facts;
  if (kind === 'request') return describeRequest(timing, taskId);
  if (kind === 'model') {
    const call = describeModelCall(timing);
    return ['model', call.operation, { ...call, taskId }];
  }
  const facts = { taskId, errorType: exception === undefined ? undefined : 'EXCEPTION' };
  if (kind === 'step') return ['step', undefined, { ...facts, step: steps.find((file) => file === name) }];
  if (kind === 'own')
    return ['own', undefined, { ...facts, ownName: fits(ATTRIBUTES.ownName, name) ? name : OTHER }];
  const tool = name !== undefined && fits(ATTRIBUTES.tool, name) ? name : OTHER;
  return ['tool', undefined, { ...facts, operation: 'execute_tool', tool }];
}

/** What cannot be read is counted, and never fails the turn. */
export function recordStepSpans(given: unknown, turn: Turn): void {
  const { data: timings } = timingsSchema.safeParse(given);
  if (!timings) return count('droppedSpans', { dropReason: 'invalid' });
  const { spans, furtherCalls, dropped } = timings;
  if (dropped > 0) count('droppedSpans', { dropReason: 'turn_limit' }, dropped);

  const inTurn = (time: number) => Math.min(turn.endedAt, Math.max(turn.span.startedAt, time));
  const enclosing = new Map<number | null, Span>();
  for (const [place, timing] of [...spans, ...furtherCalls].entries()) {
    const isKept = turn.span.isRecorded && place < spans.length;
    if (!isKept && timing.method === undefined && timing.kind !== 'model') continue;
    const [role, name, described] = describe(timing, turn);
    const facts = { ...described, ...turn.stamp, exceptionType: timing.exception, cutOff: timing.cutOff };
    const [startedAt, endedAt] = [inTurn(timing.start), inTurn(timing.end)];
    if (role === 'call')
      measure('calls', { ...facts, peer: peers.of(facts.workflow, facts.peer) }, endedAt - startedAt);
    if (role === 'model') measureModelCall(facts, endedAt - startedAt);
    if (!isKept) continue;

    const parent = (role === 'step' ? undefined : enclosing.get(timing.parent)) ?? turn.span;
    const spanId = spanIdFrom(`${turn.span.spanId}/${place}`);
    const span = new Span(role, facts, {
      name,
      parent,
      spanId,
      startedAt: Math.max(parent.startedAt, startedAt),
    });
    if (role === 'step' || role === 'tool' || role === 'own') enclosing.set(place, span);
    span.end(endedAt);
  }
}
