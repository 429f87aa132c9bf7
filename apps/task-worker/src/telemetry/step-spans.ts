/** Makes spans of what a sandbox has timed. It is hostile, so it decides no id, no owner and no time outside its turn. */
import { ERROR_REASONS, reasonOfCode, v1MethodOf } from '@moim/protocol';
import {
  ATTRIBUTES,
  count,
  type Facts,
  fits,
  HTTP_METHODS,
  MCP_METHODS,
  measure,
  OTHER,
  type Role,
  Span,
  spanIdFrom,
} from '@moim/telemetry';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';

/** Four kinds, of which the runner keeps 128 each. */
const MOST_SPANS = 512;
/** For each workflow, so that none can use up the series of the others. */
const MOST_PEERS = 32;
const GENOS_UNSUPPORTED = -32002;

/** A field that is wrong is left out, and costs no more than that. */
const optional = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);
const text = optional(z.string().max(256));

const timingSchema = z.object({
  kind: z.enum(['step', 'tool', 'call', 'http']),
  parent: z.int().min(0).nullable(),
  start: z.number(),
  end: z.number(),
  name: text,
  exception: text,
  peer: text,
  method: text,
  binding: optional(z.enum(['JSONRPC', 'HTTP+JSON'])),
  version: optional(z.enum(['0.3', '1.0'])),
  status: optional(z.int().min(100).max(599)),
  code: optional(z.int()),
  reason: text,
});
const timingsSchema = z.object({
  // The length first, so that a flood is refused unread.
  spans: z.array(z.unknown()).max(MOST_SPANS).pipe(z.array(timingSchema)),
  dropped: z.int32().min(0),
});
type Timing = z.output<typeof timingSchema>;

const peers = new LRUCache<string, Set<string>>({ max: 10_000, memoMethod: () => new Set() });

function cappedPeer({ workflow = '', peer }: Facts): string | undefined {
  const known = peers.memo(workflow);
  if (peer !== undefined && known.size < MOST_PEERS) known.add(peer);
  return peer === undefined || known.has(peer) ? peer : OTHER;
}

function errorOf({ exception, status = 0, code, reason }: Timing, method?: string): string | undefined {
  if (exception !== undefined) return 'UNREACHABLE';
  if (reason !== undefined && ERROR_REASONS.includes(reason)) return reason;
  if (code === GENOS_UNSUPPORTED && method !== 'CancelTask') return 'UNSUPPORTED_OPERATION';
  const named = code === undefined ? undefined : reasonOfCode(code);
  if (named) return named;
  if (status >= 400) return String(status);
  return code === undefined ? undefined : OTHER;
}

function describeRequest(timing: Timing, taskId: string | undefined): [Role, string, Facts] {
  const { method: spelt = '', peer, status: httpStatus } = timing;
  const method = v1MethodOf(spelt) ?? ['GetAgentCard', 'ListAgents'].find((each) => each === spelt);
  const mcpMethod = MCP_METHODS.find((each) => each === spelt);
  const facts = { peer, httpStatus, errorType: errorOf(timing, method) };
  // On a call, `a2a.task.id` would mean the callee's task.
  const call = { ...facts, parentTaskId: taskId };
  if (method)
    return [
      'call',
      method,
      { ...call, method, binding: timing.binding ?? 'JSONRPC', protocolVersion: timing.version },
    ];
  if (mcpMethod) return ['call', mcpMethod, { ...call, mcpMethod, binding: 'MCP' }];
  const httpMethod = HTTP_METHODS.find((each) => each === timing.name) ?? 'HTTP';
  return ['http', httpMethod, { ...facts, taskId, httpMethod }];
}

function describe(
  timing: Timing,
  { facts: { taskId } }: Span,
  steps: string[],
): [Role, string | undefined, Facts] {
  const { kind, name, exception } = timing;
  if (kind === 'call' || kind === 'http') return describeRequest(timing, taskId);
  const facts = { taskId, errorType: exception === undefined ? undefined : 'EXCEPTION' };
  if (kind === 'step') return ['step', undefined, { ...facts, step: steps.find((file) => file === name) }];
  const tool = name !== undefined && fits(ATTRIBUTES.tool, name) ? name : OTHER;
  return ['tool', undefined, { ...facts, operation: 'execute_tool', tool }];
}

/** `steps` are the revision's files. What cannot be read is counted, and never fails the turn. */
export function recordStepSpans(given: unknown, turn: Span, endedAt: number, steps: string[]): void {
  const { data: timings } = timingsSchema.safeParse(given);
  if (!timings) return count('droppedSpans', { dropReason: 'invalid' });
  if (timings.dropped > 0) count('droppedSpans', { dropReason: 'turn_limit' }, timings.dropped);

  const inTurn = (time: number) => Math.min(endedAt, Math.max(turn.startedAt, time));
  const enclosing = new Map<number | null, Span>();
  for (const [place, timing] of timings.spans.entries()) {
    if (!turn.isRecorded && timing.kind !== 'call') continue;
    const [role, name, facts] = describe(timing, turn, steps);
    const parent = (role === 'step' ? undefined : enclosing.get(timing.parent)) ?? turn;
    const span = new Span(role, facts, {
      name,
      parent,
      spanId: spanIdFrom(`${turn.spanId}/${place}`),
      startedAt: Math.max(parent.startedAt, inTurn(timing.start)),
    }).set({ workflow: turn.facts.workflow, exceptionType: timing.exception });
    if (role === 'step' || role === 'tool') enclosing.set(place, span);
    if (role === 'call')
      measure('calls', { ...facts, peer: cappedPeer(facts) }, inTurn(timing.end) - span.startedAt);
    span.end(inTurn(timing.end));
  }
}
