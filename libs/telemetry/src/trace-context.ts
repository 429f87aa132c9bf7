/** W3C trace context. From outside it is checked, and it never decides anything but a span's parent. */
import { hash } from 'node:crypto';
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

const MOST_LENGTH = 512;
const MOST_MEMBERS = 32;
/** A later version may have more fields. */
const PARENT = /^(?!ff)[\da-f]{2}-([\da-f]{32})-([\da-f]{16})-[\da-f]{2}(?:$|(?<!^00.*)-[!-+\--~]*$)/;
const MEMBER = /^[ \t]*([a-z\d][a-z\d_*/@-]{0,255}=[ -+\--<>-~]{1,256}[ \t]*)?$/;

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
  const [, traceId, spanId] = PARENT.exec(traceparent) ?? [];
  if (!traceId || !spanId) return { fault: 'malformed' };
  if (/^0+$/.test(traceId) || /^0+$/.test(spanId)) return { fault: 'all_zero' };
  if (isTracestate(tracestate)) return { parent: { traceId, spanId, tracestate } };
  return { parent: { traceId, spanId }, fault: tracestate ? 'tracestate' : undefined };
}

/** For one that Moim has stored. */
export const spanRefOf = (traceparent: string | null | undefined, tracestate?: string | null) =>
  readContext({ traceparent, tracestate }).parent;

export function contextOf({ traceId, spanId, tracestate }: SpanRef): TraceContext {
  const traceparent = `00-${traceId}-${spanId}-0${isSampled(traceId) ? 1 : 0}`;
  return tracestate ? { traceparent, tracestate } : { traceparent };
}

/** For a span that several processes must know by one id. The runner derives its own likewise. */
export const spanIdFrom = (text: string): string => hash('sha256', text).slice(0, 16);
