/** The way out for spans: through the allow-list into bounded queues, which nothing ever waits for. */
import { type Attributes, SpanKind, SpanStatusCode, TraceFlags } from '@opentelemetry/api';
import { ExportResultCode, millisToHrTime } from '@opentelemetry/core';
import type { Resource } from '@opentelemetry/resources';
import { BatchSpanProcessor, type ReadableSpan, type SpanExporter } from '@opentelemetry/sdk-trace';
import { LRUCache } from 'lru-cache';
import { type Attribute, type AttributeKey, ATTRIBUTES, type Facts, fits } from './contract/attributes';
import { EVENTS, SPANS } from './contract/spans';
import { pseudonymOf } from './installation-key';
import { count } from './meters';
import type { Span } from './span';
import type { SpanRef } from './trace-context';

export interface QueueOptions {
  size: number;
  delayMs: number;
  onFailure: (error: unknown) => void;
}

const SCOPE = { name: 'moim' };

/** It counts what the SDK's processor would drop without a word. */
class Queue {
  private readonly processor: BatchSpanProcessor;
  private waiting = 0;

  constructor(
    exporter: SpanExporter,
    private readonly options: QueueOptions,
  ) {
    this.processor = new BatchSpanProcessor({
      maxQueueSize: options.size,
      scheduledDelayMillis: options.delayMs,
      exporter: {
        shutdown: () => exporter.shutdown(),
        export: (spans, done) => {
          this.waiting -= spans.length;
          exporter.export(spans, (result) => {
            if (result.code === ExportResultCode.FAILED) {
              count('droppedSpans', { dropReason: 'export_failed' }, spans.length);
              options.onFailure(result.error);
            }
            done(result);
          });
        },
      },
    });
  }

  add(span: () => ReadableSpan): void {
    if (this.waiting >= this.options.size) return count('droppedSpans', { dropReason: 'queue_full' });
    this.waiting++;
    this.processor.onEnd(span());
  }

  stop(): Promise<void> {
    return this.processor.shutdown();
  }
}

let destination: { resource: Resource; queues: Queue[] } | undefined;

export const isExporting = (): boolean => destination !== undefined;

/** Returns the function that flushes and stops. */
export function exportSpansTo(exporters: SpanExporter[], resource: Resource, options: QueueOptions) {
  const queues = exporters.map((exporter) => new Queue(exporter, options));
  destination = queues.length > 0 ? { resource, queues } : undefined;
  return () => Promise.all(queues.map((queue) => queue.stop()));
}

/** By workflow. */
const owners = new LRUCache<string, { tenant: string; agentId: string }>({
  max: 1000,
  memoMethod: (workflow) => ({
    tenant: workflow.slice(0, workflow.indexOf('/')),
    agentId: pseudonymOf('agentId', workflow),
  }),
});

/** A value that does not have its attribute's form is left out. */
function attributesOf(facts: Facts): Attributes {
  const attributes: Attributes = {};
  for (const key of Object.keys(facts) as AttributeKey[]) {
    const given = facts[key];
    if (given === undefined) continue;
    const attribute: Attribute = ATTRIBUTES[key];
    const value = attribute.hashed && typeof given === 'string' ? pseudonymOf(key, given) : given;
    if (fits(attribute, value)) attributes[attribute.name] = value;
  }
  const { workflow } = facts;
  if (workflow !== undefined && ATTRIBUTES.workflow.name in attributes) {
    const { tenant, agentId } = owners.memo(workflow);
    attributes[ATTRIBUTES.tenant.name] = tenant;
    attributes[ATTRIBUTES.agentId.name] = agentId;
  }
  return attributes;
}

const sdkContextOf = ({ traceId, spanId }: SpanRef) => ({ traceId, spanId, traceFlags: TraceFlags.SAMPLED });

function readable(span: Span, endedAt: number, resource: Resource): ReadableSpan {
  const context = sdkContextOf(span);
  return {
    name: span.name,
    kind: SpanKind[SPANS[span.role].kind],
    spanContext: () => context,
    parentSpanContext: span.parent && sdkContextOf(span.parent),
    startTime: millisToHrTime(span.startedAt),
    endTime: millisToHrTime(endedAt),
    duration: millisToHrTime(endedAt - span.startedAt),
    status: { code: span.facts.errorType === undefined ? SpanStatusCode.UNSET : SpanStatusCode.ERROR },
    attributes: attributesOf(span.facts),
    links: span.links.map((link) => ({ context: sdkContextOf(link) })),
    events: span.events.map(({ event, at, facts }) => ({
      name: EVENTS[event].name,
      time: millisToHrTime(at),
      attributes: attributesOf(facts),
    })),
    ended: true,
    resource,
    instrumentationScope: SCOPE,
    droppedAttributesCount: 0,
    droppedEventsCount: 0,
    droppedLinksCount: 0,
  };
}

export function exportSpan(span: Span, endedAt: number): void {
  if (!destination) return;
  const { resource, queues } = destination;
  let converted: ReadableSpan | undefined;
  for (const queue of queues) queue.add(() => (converted ??= readable(span, endedAt, resource)));
}
