/** Hands a finished span to the SDK's tracer. Only the attributes that the contract allows get there. */
import {
  type Attributes,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  trace,
  TraceFlags,
  type Tracer,
} from '@opentelemetry/api';
import { millisToHrTime } from '@opentelemetry/core';
import type { IdGenerator } from '@opentelemetry/sdk-trace';
import { LRUCache } from 'lru-cache';
import { type Attribute, type AttributeKey, ATTRIBUTES, type Facts, fits } from './contract/attributes';
import { EVENTS, nameWithModel, type Role, SPANS } from './contract/spans';
import { pseudonymOf } from './installation-key';
import type { SpanRef } from './trace-context';

/** Times are in milliseconds since 1970. */
export interface SpanData extends SpanRef {
  role: Role;
  name: string;
  parent: SpanRef | undefined;
  startedAt: number;
  facts: Facts;
  events: { event: keyof typeof EVENTS; at: number; facts: Facts }[];
  links: SpanRef[];
}

let tracer: Tracer | undefined;
let exported: SpanRef = { traceId: '', spanId: '' };

/** A span's ids are settled long before the SDK sees it. With this generator, the SDK takes them over. */
export const PRESET_IDS: IdGenerator = {
  generateTraceId: () => exported.traceId,
  generateSpanId: () => exported.spanId,
};

export const isExporting = (): boolean => tracer !== undefined;

export function exportSpansWith(sdkTracer: Tracer): void {
  tracer = sdkTracer;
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

export function exportSpan(span: SpanData, endedAt: number): void {
  if (!tracer) return;
  exported = span;
  const options = {
    kind: SpanKind[SPANS[span.role].kind],
    startTime: millisToHrTime(span.startedAt),
    attributes: attributesOf(span.facts),
    links: span.links.map((link) => ({ context: sdkContextOf(link) })),
  };
  const context = span.parent ? trace.setSpanContext(ROOT_CONTEXT, sdkContextOf(span.parent)) : ROOT_CONTEXT;
  const name = nameWithModel(span.name, options.attributes[ATTRIBUTES.model.name]);
  const sdkSpan = tracer.startSpan(name, options, context);
  for (const { event, at, facts } of span.events)
    sdkSpan.addEvent(EVENTS[event].name, attributesOf(facts), millisToHrTime(at));
  if (span.facts.errorType !== undefined) sdkSpan.setStatus({ code: SpanStatusCode.ERROR });
  sdkSpan.end(millisToHrTime(endedAt));
}
