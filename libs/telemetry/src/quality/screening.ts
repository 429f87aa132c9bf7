/** Holds arriving spans against the contract. What it does not allow is taken out, and only the fault is kept. */
import {
  type Attribute,
  ATTRIBUTES,
  ATTRIBUTES_BY_NAME,
  CONTRACT_VERSION,
  fits,
  MODEL_OPERATIONS,
  OTHER,
  RESOURCE,
  VERSION_ATTRIBUTE,
} from '../contract/attributes';
import type { Rule } from '../contract/rules';
import { EVENT_NAMES, nameWithModel, roleOf, SPAN_KINDS, SPAN_NAMES, SPANS } from '../contract/spans';
import { type Flaw, type IndexedSpan, type SpanAttributes, taskOf } from './indexed-span';
import { type OtlpAttributes, type OtlpRequest, type OtlpSpan, otlpSpan, valueOf } from './otlp';

/** As whole words of a name, so that `url.scheme` or `context` is only drift. */
const SENSITIVE_NAME =
  /(^|[._-])(authorization|token|secret|password|cookie|api_?key|prompt|completion|body|content|parts?|text|messages?|arguments|result|query|stacktrace|email|file_?name)($|\.)|^(url\.full|http\.url|(input|output)\.value)$/i;
const SENSITIVE_VALUE = /\\?"(parts|text|raw)\\?" ?[:,]|\bBearer \S/;
const DEVELOPERS_NAME = /^(?=.{3,64}$)[a-z_]+(\.[a-z_-]+)+$|^a2a(\.[a-z_]{1,20}){1,3}$/;

const IDS = Object.values<Attribute>(ATTRIBUTES).filter(
  (each) =>
    each.hashed ??
    [ATTRIBUTES.taskId.name, ATTRIBUTES.referenceTaskIds.name].some((name) => name === each.name),
);

const MOST_EVENTS = 80;
const MOST_LINKS = 40;
const ERROR_CODE = 2;

class Flaws {
  readonly byRule: Map<Rule, Flaw>;

  constructor(earlier?: Flaws) {
    this.byRule = new Map(earlier?.byRule);
  }

  add(rule: Rule, name = ''): void {
    const attribute = this.byRule.get(rule)?.attribute ?? (DEVELOPERS_NAME.test(name) ? name : undefined);
    this.byRule.set(rule, { rule, attribute });
  }
}

function isSensitive(name: string, value: unknown): boolean {
  const attribute = ATTRIBUTES_BY_NAME.get(name);
  if (attribute && IDS.includes(attribute)) return true;
  if (typeof value === 'number' || typeof value === 'boolean') return false;
  return SENSITIVE_NAME.test(name) || SENSITIVE_VALUE.test(JSON.stringify(value));
}

function screenAttributes(given: OtlpAttributes, flaws: Flaws): SpanAttributes {
  const kept: SpanAttributes = {};
  for (const { key, value: wrapped } of given) {
    const [attribute, value] = [ATTRIBUTES_BY_NAME.get(key), valueOf(wrapped)];
    if (attribute && fits(attribute, value)) kept[key] = value as SpanAttributes[string];
    else flaws.add(isSensitive(key, value) ? 'sensitive_attribute' : 'contract_drift', key);
  }
  return kept;
}

function screenProvider(attributes: OtlpAttributes) {
  const given = new Map(attributes.map(({ key, value }) => [key, valueOf(value)]));
  const [name, version] = [given.get('service.name'), given.get(VERSION_ATTRIBUTE)];
  const flaws = new Flaws();
  if (version !== undefined && version !== CONTRACT_VERSION) flaws.add('contract_drift', VERSION_ATTRIBUTE);
  // Every SDK describes itself and its host, which is no drift.
  for (const [key, value] of given)
    if (!RESOURCE.includes(key) && isSensitive(key, value)) flaws.add('sensitive_attribute', key);
  const service = typeof name === 'string' && /^[\w.:/-]{1,64}$/.test(name) ? name : OTHER;
  return { service, isForeign: version === undefined || undefined, flaws };
}

/** No erasure finds a span that has no task, so it keeps nothing that stands for a customer. */
function withoutIds(span: IndexedSpan): IndexedSpan {
  const kept = Object.entries(span.attributes).filter(([name]) => !IDS.some((each) => each.name === name));
  return { ...span, attributes: Object.fromEntries(kept) };
}

function screenSpan(span: OtlpSpan, provider: ReturnType<typeof screenProvider>): IndexedSpan {
  const { service, isForeign } = provider;
  const flaws = new Flaws(provider.flaws);
  const kind = SPAN_KINDS[span.kind - 1] ?? 'INTERNAL';
  const attributes = screenAttributes(span.attributes, flaws);
  const events = span.events.slice(0, MOST_EVENTS).map((event) => ({
    name: event.name,
    at: event.timeUnixNano,
    attributes: screenAttributes(event.attributes, flaws),
  }));
  const links = span.links.slice(0, MOST_LINKS);
  for (const link of links) screenAttributes(link.attributes, flaws);
  if (span.status.message) flaws.add('sensitive_attribute', 'status.message');

  // Another tenant may see a span's name, but not its model.
  const model = attributes[ATTRIBUTES.model.name];
  const name = MODEL_OPERATIONS.find((each) => nameWithModel(each, model) === span.name) ?? span.name;
  const role = roleOf({ name, kind });
  const known = events.filter((event) => EVENT_NAMES.includes(event.name));
  if (!role || known.length < events.length) flaws.add('contract_drift');
  for (const key of role && !isForeign ? SPANS[role].required : [])
    if (!(ATTRIBUTES[key].name in attributes)) flaws.add('contract_drift', ATTRIBUTES[key].name);

  const screened: IndexedSpan = {
    traceId: span.traceId,
    spanId: span.spanId,
    parentSpanId: span.parentSpanId?.length ? span.parentSpanId : null,
    name: SPAN_NAMES.includes(name) ? name : OTHER,
    kind,
    startedAt: span.startTimeUnixNano,
    endedAt: span.endTimeUnixNano,
    isError: span.status.code === ERROR_CODE,
    service,
    isForeign,
    attributes,
    events: known,
    links: links.map(({ traceId, spanId }) => ({ traceId, spanId })),
    faults: flaws.byRule.size > 0 ? [...flaws.byRule.values()] : undefined,
  };
  return taskOf(screened) === undefined ? withoutIds(screened) : screened;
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
