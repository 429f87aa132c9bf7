/** Hands a finished span to the SDK's tracer, which exports it to the operator's backend or to the collector. */
import { ROOT_CONTEXT, SpanKind, SpanStatusCode, trace, TraceFlags, type Tracer } from '@opentelemetry/api';
import { millisToHrTime } from '@opentelemetry/core';
import type { IdGenerator } from '@opentelemetry/sdk-trace';
import type { FinishedSpan } from './contract/finished-span';
import type { SpanRef } from './trace-context';

let exported: SpanRef = { traceId: '', spanId: '' };

/** A span's ids are settled long before the SDK sees it. With this generator, the SDK takes them over. */
export const PRESET_IDS: IdGenerator = {
  generateTraceId: () => exported.traceId,
  generateSpanId: () => exported.spanId,
};

const sdkContextOf = ({ traceId, spanId }: SpanRef) => ({ traceId, spanId, traceFlags: TraceFlags.SAMPLED });

export function addToTracer(tracer: Tracer, span: FinishedSpan): void {
  exported = span;
  const options = {
    kind: SpanKind[span.kind],
    startTime: millisToHrTime(span.startedAt),
    attributes: span.attributes,
    links: span.links.map((link) => ({ context: sdkContextOf(link) })),
  };
  const { traceId, parentSpanId: spanId } = span;
  const context = spanId
    ? trace.setSpanContext(ROOT_CONTEXT, sdkContextOf({ traceId, spanId }))
    : ROOT_CONTEXT;
  const sdkSpan = tracer.startSpan(span.name, options, context);
  for (const { name, at, attributes } of span.events) sdkSpan.addEvent(name, attributes, millisToHrTime(at));
  if (span.isError) sdkSpan.setStatus({ code: SpanStatusCode.ERROR });
  sdkSpan.end(millisToHrTime(span.endedAt));
}
