/** Holds arriving spans against the contract. What it does not allow is taken out, and only the fault is kept. */
import {
  type Attribute,
  ATTRIBUTES,
  ATTRIBUTES_BY_NAME,
  CONTRACT_VERSION,
  fits,
  OTHER,
  RESOURCE,
  VERSION_ATTRIBUTE,
} from '../contract/attributes';
import type { Rule } from '../contract/rules';
import { EVENT_NAMES, roleOf, SPAN_KINDS, SPAN_NAMES, SPANS } from '../contract/spans';
import type { IndexedSpan, SpanAttributes } from './indexed-span';
import { type OtlpAttributes, type OtlpRequest, type OtlpSpan, otlpSpan, valueOf } from './otlp';

const SENSITIVE_NAME =
  /auth|token|secret|passw|cookie|api.?key|prompt|completion|body|content|parts?\b|text|message|input|output|argument|result|query|url|stack|email|user|file.?name/i;
const SENSITIVE_VALUE = /\\?"(parts|text|raw)\\?" ?[:,]|\bBearer \S/;
const IDS: Attribute[] = [ATTRIBUTES.taskId, ATTRIBUTES.referenceTaskIds];

const MOST_EVENTS = 80;
const MOST_LINKS = 40;
const ERROR_CODE = 2;

function faultOf(name: string, attribute: Attribute | undefined, value: unknown): Rule {
  const isSensitive = attribute ? (attribute.hashed ?? IDS.includes(attribute)) : SENSITIVE_NAME.test(name);
  return isSensitive || SENSITIVE_VALUE.test(JSON.stringify(value))
    ? 'sensitive_attribute'
    : 'contract_drift';
}

function screenAttributes(given: OtlpAttributes, faults: Set<Rule>): SpanAttributes {
  const kept: SpanAttributes = {};
  for (const { key, value: wrapped } of given) {
    const [attribute, value] = [ATTRIBUTES_BY_NAME.get(key), valueOf(wrapped)];
    if (attribute && fits(attribute, value)) kept[key] = value as SpanAttributes[string];
    else faults.add(faultOf(key, attribute, value));
  }
  return kept;
}

function screenProvider(attributes: OtlpAttributes) {
  const given = new Map(attributes.map(({ key, value }) => [key, valueOf(value)]));
  const [name, version] = [given.get('service.name'), given.get(VERSION_ATTRIBUTE)];
  const faults = new Set<Rule>();
  if (version !== undefined && version !== CONTRACT_VERSION) faults.add('contract_drift');
  // Every SDK describes itself and its host, which is no drift.
  for (const [key, value] of given)
    if (!RESOURCE.includes(key) && faultOf(key, undefined, value) === 'sensitive_attribute')
      faults.add('sensitive_attribute');
  const service = typeof name === 'string' && /^[\w.:/-]{1,64}$/.test(name) ? name : OTHER;
  return { service, isForeign: version === undefined || undefined, faults };
}

function screenSpan(span: OtlpSpan, provider: ReturnType<typeof screenProvider>): IndexedSpan {
  const { service, isForeign } = provider;
  const faults = new Set(provider.faults);
  const kind = SPAN_KINDS[span.kind - 1] ?? 'INTERNAL';
  const attributes = screenAttributes(span.attributes, faults);
  const events = span.events.slice(0, MOST_EVENTS).map((event) => ({
    name: event.name,
    at: event.timeUnixNano,
    attributes: screenAttributes(event.attributes, faults),
  }));
  const links = span.links.slice(0, MOST_LINKS);
  for (const link of links) screenAttributes(link.attributes, faults);
  if (span.status.message) faults.add('sensitive_attribute');

  const role = roleOf({ name: span.name, kind });
  const required = role && !isForeign ? SPANS[role].required : [];
  const known = events.filter(({ name }) => EVENT_NAMES.includes(name));
  if (!role || known.length < events.length || required.some((key) => !(ATTRIBUTES[key].name in attributes)))
    faults.add('contract_drift');

  return {
    traceId: span.traceId,
    spanId: span.spanId,
    parentSpanId: span.parentSpanId?.length ? span.parentSpanId : null,
    name: SPAN_NAMES.includes(span.name) ? span.name : OTHER,
    kind,
    startedAt: span.startTimeUnixNano,
    endedAt: span.endTimeUnixNano,
    isError: span.status.code === ERROR_CODE,
    service,
    isForeign,
    attributes,
    events: known,
    links: links.map(({ traceId, spanId }) => ({ traceId, spanId })),
    faults: faults.size > 0 ? [...faults] : undefined,
  };
}

/** `rejected` counts those that are no spans at all. */
export function screenSpans({ resourceSpans }: OtlpRequest): { spans: IndexedSpan[]; rejected: number } {
  const spans: IndexedSpan[] = [];
  let rejected = 0;
  for (const { resource, scopeSpans } of resourceSpans) {
    const provider = screenProvider(resource.attributes);
    for (const given of scopeSpans.flatMap((scope) => scope.spans)) {
      const { data } = otlpSpan.safeParse(given);
      if (data) spans.push(screenSpan(data, provider));
      else rejected++;
    }
  }
  return { spans, rejected };
}
