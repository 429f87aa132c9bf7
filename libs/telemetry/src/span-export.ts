/** Hands a finished span to its destinations. Only the attributes that the contract allows get there. */
import { LRUCache } from 'lru-cache';
import { type Attribute, type AttributeKey, ATTRIBUTES, type Facts, fits } from './contract/attributes';
import { EVENTS, nameWithModel, type Role, SPANS } from './contract/spans';
import { pseudonymOf } from './installation-key';
import type { FinishedSpan, SpanAttributes } from './contract/finished-span';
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

export type Destination = (span: FinishedSpan) => void;

let service = '';
let destinations: Destination[] = [];

export const isExporting = (): boolean => destinations.length > 0;

export function exportSpansTo(given: Destination[], asService: string): void {
  [destinations, service] = [given, asService];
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
function attributesOf(facts: Facts): SpanAttributes {
  const attributes: SpanAttributes = {};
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

export function exportSpan(span: SpanData, endedAt: number): void {
  const attributes = attributesOf(span.facts);
  const finished: FinishedSpan = {
    traceId: span.traceId,
    spanId: span.spanId,
    parentSpanId: span.parent?.spanId ?? null,
    name: nameWithModel(span.name, attributes[ATTRIBUTES.model.name]),
    kind: SPANS[span.role].kind,
    startedAt: span.startedAt,
    endedAt,
    isError: span.facts.errorType !== undefined,
    service,
    attributes,
    events: span.events.map(({ event, at, facts }) => ({
      name: EVENTS[event].name,
      at,
      attributes: attributesOf(facts),
    })),
    links: span.links,
  };
  for (const destination of destinations) destination(finished);
}
