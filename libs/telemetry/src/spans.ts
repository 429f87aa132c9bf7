import {
  type Attributes,
  propagation,
  ROOT_CONTEXT,
  type Span,
  type SpanKind,
  SpanStatusCode,
  trace,
} from '@opentelemetry/api';
import { ATTRIBUTES } from './contract';

/** W3C trace context, as it travels in headers, in a turn's row and down the sandbox connection. */
export interface TraceContext {
  traceparent?: string;
  tracestate?: string;
}

const tracer = trace.getTracer('moim');

/** Starts a span under the context that `carrier` holds, or a new trace when it holds no valid one. */
export const startSpan = (name: string, kind: SpanKind, carrier: object, attributes: Attributes): Span =>
  tracer.startSpan(name, { kind, attributes }, propagation.extract(ROOT_CONTEXT, carrier));

export function traceContextOf(span: Span): TraceContext {
  const carrier: TraceContext = {};
  propagation.inject(trace.setSpan(ROOT_CONTEXT, span), carrier);
  return carrier;
}

/** Takes the kind of error only: its text may quote what a customer wrote. */
export function markFailed(span: Span, errorType: string): void {
  span.setAttribute(ATTRIBUTES.errorType, errorType).setStatus({ code: SpanStatusCode.ERROR });
}
