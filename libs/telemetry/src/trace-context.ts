/** W3C trace context. From outside it is checked, and it never decides anything but a span's parent. */
import { hash } from 'node:crypto';
import {
  defaultTextMapGetter,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  trace,
  TraceFlags,
} from '@opentelemetry/api';
import { W3CTraceContextPropagator } from '@opentelemetry/core';
import type { CONTEXT_FAULTS } from './contract/attributes';
import { isSampled } from './installation-key';

/** As it travels: in headers, in a turn's row, in service messages and down the sandbox connection. */
export interface TraceContext {
  traceparent?: string;
  tracestate?: string;
}

export interface SpanRef {
  traceId: string;
  spanId: string;
  /** It is passed on and never recorded, because it may hold anything. */
  tracestate?: string;
}

export const PROPAGATOR = new W3CTraceContextPropagator();

const MOST_LENGTH = 512;
const MOST_MEMBERS = 32;
/** The propagator lets spaces and commas pass. Here a comma means that the header was sent twice. */
const STRAY_CHARACTER = /[^!-+\--~]/;
const ALL_ZERO = /^[\da-f]{2}-(0{32}-[\da-f]{16}|[\da-f]{32}-0{16})-[\da-f]{2}$/;
const MEMBER = /^[ \t]*([a-z\d][a-z\d_*/@-]{0,255}=[ -+\--<>-~]{1,256}[ \t]*)?$/;

/** The propagator would rewrite a `tracestate` and drop bad members silently. Moim passes it on as it is, or reports it. */
function isTracestate(text: unknown): text is string {
  if (typeof text !== 'string' || text.length > MOST_LENGTH) return false;
  const members = text.split(',');
  return members.length <= MOST_MEMBERS && members.every((member) => MEMBER.test(member));
}

/** As W3C asks, a bad `tracestate` alone does not cost the parent. */
export function readContext({ traceparent, tracestate }: { traceparent?: unknown; tracestate?: unknown }): {
  parent?: SpanRef;
  fault?: (typeof CONTEXT_FAULTS)[number];
} {
  if (traceparent === undefined || traceparent === null) return {};
  if (typeof traceparent !== 'string') return { fault: 'malformed' };
  if (traceparent.length > MOST_LENGTH) return { fault: 'oversized' };
  const read = trace.getSpanContext(PROPAGATOR.extract(ROOT_CONTEXT, { traceparent }, defaultTextMapGetter));
  if (!read || STRAY_CHARACTER.test(traceparent))
    return { fault: ALL_ZERO.test(traceparent) ? 'all_zero' : 'malformed' };
  const { traceId, spanId } = read;
  if (isTracestate(tracestate)) return { parent: { traceId, spanId, tracestate } };
  return { parent: { traceId, spanId }, fault: tracestate ? 'tracestate' : undefined };
}

/** For one that Moim has stored. */
export const spanRefOf = (traceparent: string | null | undefined, tracestate?: string | null) =>
  readContext({ traceparent, tracestate }).parent;

export function contextOf({ traceId, spanId, tracestate }: SpanRef): TraceContext {
  const traceFlags = isSampled(traceId) ? TraceFlags.SAMPLED : TraceFlags.NONE;
  const context: TraceContext = {};
  PROPAGATOR.inject(
    trace.setSpanContext(ROOT_CONTEXT, { traceId, spanId, traceFlags }),
    context,
    defaultTextMapSetter,
  );
  if (tracestate) context.tracestate = tracestate;
  return context;
}

/** For a span that several processes must know by one id. The runner derives its own likewise. */
export const spanIdFrom = (text: string): string => hash('sha256', text).slice(0, 16);
