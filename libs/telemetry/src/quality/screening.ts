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
import { EVENT_NAMES, nameWithModel, roleOf, SPAN_NAMES, SPANS } from '../contract/spans';
import type { SpanPack } from '../packs/format';
import { unpackSpans } from '../packs/unpacker';
import type { SpanAttributes } from '../contract/finished-span';
import { type Flaw, type IndexedSpan, taskOf } from './indexed-span';
import { attributesIn, type GivenAttributes, type GivenSpan, type OtlpRequest, readOtlpSpan } from './otlp';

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

function screenAttributes(given: GivenAttributes, flaws: Flaws): SpanAttributes {
  const kept: SpanAttributes = {};
  for (const key of Object.keys(given)) {
    const [attribute, value] = [ATTRIBUTES_BY_NAME.get(key), given[key]];
    if (attribute && fits(attribute, value)) kept[key] = value as SpanAttributes[string];
    else flaws.add(isSensitive(key, value) ? 'sensitive_attribute' : 'contract_drift', key);
  }
  return kept;
}

function screenProvider(given: GivenAttributes) {
  const [name, version] = [given['service.name'], given[VERSION_ATTRIBUTE]];
  const flaws = new Flaws();
  if (version !== undefined && version !== CONTRACT_VERSION) flaws.add('contract_drift', VERSION_ATTRIBUTE);
  // Every SDK describes itself and its host, which is no drift.
  for (const [key, value] of Object.entries(given))
    if (!RESOURCE.includes(key) && isSensitive(key, value)) flaws.add('sensitive_attribute', key);
  const service = typeof name === 'string' && /^[\w.:/-]{1,64}$/.test(name) ? name : OTHER;
  return { service, isForeign: version === undefined || undefined, flaws };
}

/** No erasure finds a span that has no task, so it keeps nothing that stands for a customer. */
function withoutIds(span: IndexedSpan): IndexedSpan {
  const kept = Object.entries(span.attributes).filter(([name]) => !IDS.some((each) => each.name === name));
  return { ...span, attributes: Object.fromEntries(kept) };
}

function screenSpan(span: GivenSpan, provider: ReturnType<typeof screenProvider>): IndexedSpan {
  const { service, isForeign } = provider;
  const flaws = new Flaws(provider.flaws);
  const { kind } = span;
  const attributes = screenAttributes(span.attributes, flaws);
  const events = span.events.slice(0, MOST_EVENTS).map((event) => ({
    name: event.name,
    at: event.at,
    attributes: screenAttributes(event.attributes, flaws),
  }));
  const links = span.links.slice(0, MOST_LINKS);
  for (const link of links) screenAttributes(link.attributes ?? {}, flaws);
  if (span.statusMessage) flaws.add('sensitive_attribute', 'status.message');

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
    parentSpanId: span.parentSpanId,
    name: SPAN_NAMES.includes(name) ? name : OTHER,
    kind,
    startedAt: span.startedAt,
    endedAt: span.endedAt,
    isError: span.isError,
    service,
    isForeign,
    attributes,
    events: known,
    links: links.map(({ traceId, spanId }) => ({ traceId, spanId })),
    faults: flaws.byRule.size > 0 ? [...flaws.byRule.values()] : undefined,
  };
  return taskOf(screened) === undefined ? withoutIds(screened) : screened;
}

export interface Screened {
  spans: IndexedSpan[];
  /** How many were no spans at all. */
  rejected: number;
}

export function screenOtlp({ resourceSpans }: OtlpRequest): Screened {
  const spans: IndexedSpan[] = [];
  let rejected = 0;
  for (const { resource, scopeSpans } of resourceSpans) {
    const provider = screenProvider(attributesIn(resource.attributes));
    for (const given of scopeSpans.flatMap((scope) => scope.spans)) {
      const span = readOtlpSpan(given);
      if (span) spans.push(screenSpan(span, provider));
      else rejected++;
    }
  }
  return { spans, rejected };
}

export function screenPack(pack: SpanPack): Screened {
  const spans = [...Map.groupBy(unpackSpans(pack), ({ service }) => service)].flatMap(([service, given]) => {
    const provider = screenProvider({ 'service.name': service, [VERSION_ATTRIBUTE]: pack.contract });
    return given.map((span) => screenSpan(span, provider));
  });
  return { spans, rejected: pack.spans.length - spans.length };
}
