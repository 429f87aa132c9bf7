import { SPAN_KINDS } from '../contract/spans';
import { type FinishedSpan, LATEST_TIME, type SpanAttributes } from '../contract/finished-span';
import { type PackedAttributes, type PackedSpan, packedSpan, type SpanPack } from './format';
import { COMMON_WORDS } from './words';

const TRACE_ID = /^(?!0+$)[0-9a-f]{32}$/;
const SPAN_ID = /^(?!0+$)[0-9a-f]{16}$/;

const isTime = (time: number) => time >= 0 && time <= LATEST_TIME;

const hasIdsAndTimes = (span: FinishedSpan) =>
  TRACE_ID.test(span.traceId) &&
  SPAN_ID.test(span.spanId) &&
  (span.parentSpanId === null || SPAN_ID.test(span.parentSpanId)) &&
  isTime(span.startedAt) &&
  isTime(span.endedAt) &&
  span.links.every((link) => TRACE_ID.test(link.traceId) && SPAN_ID.test(link.spanId));

/** The pack's spans, without those that are no spans at all. */
export function unpackSpans(pack: SpanPack): FinishedSpan[] {
  const words = [...COMMON_WORDS, ...pack.words];
  // No id, name or value of the contract is empty, so a word that is missing fails their checks.
  const wordOf = (number: number) => words[number] ?? '';
  const timeOf = (microseconds: number) => (pack.origin * 1000 + microseconds) / 1000;

  function valueOf(packed: PackedAttributes[number]): SpanAttributes[string] {
    if (typeof packed === 'number') return wordOf(packed);
    if (typeof packed === 'string') return Number(packed);
    return typeof packed === 'boolean' ? packed : packed.map(wordOf);
  }

  function attributesOf(packed: PackedAttributes): SpanAttributes {
    const attributes: SpanAttributes = {};
    for (let at = 0; at < packed.length; at += 2) {
      const [name, value] = [packed[at], packed[at + 1]];
      if (typeof name === 'number' && value !== undefined) attributes[wordOf(name)] = valueOf(value);
    }
    return attributes;
  }

  function spanOf(packed: PackedSpan): FinishedSpan {
    const [trace, span, parent, name, kind, service, start, end, isError, attributes, events, links] = packed;
    return {
      traceId: wordOf(trace),
      spanId: wordOf(span),
      parentSpanId: parent === null ? null : wordOf(parent),
      name: wordOf(name),
      kind: SPAN_KINDS.find((each) => each === words[kind]) ?? 'INTERNAL',
      startedAt: timeOf(start),
      endedAt: timeOf(end),
      isError,
      service: wordOf(service),
      attributes: attributesOf(attributes),
      events: events.map((event) => ({
        name: wordOf(event[0]),
        at: timeOf(event[1]),
        attributes: attributesOf(event[2]),
      })),
      links: links.map((link) => ({ traceId: wordOf(link[0]), spanId: wordOf(link[1]) })),
    };
  }

  const spans: FinishedSpan[] = [];
  for (const given of pack.spans) {
    const { data } = packedSpan.safeParse(given);
    const span = data && spanOf(data);
    if (span && hasIdsAndTimes(span)) spans.push(span);
  }
  return spans;
}
