import { CONTRACT_VERSION } from '../contract/attributes';
import type { FinishedSpan, SpanAttributes } from '../contract/finished-span';
import type { PackedAttributes, PackedSpan, SpanPack } from './format';
import { COMMON_WORDS } from './words';

const COMMON = new Map(COMMON_WORDS.map((word, number) => [word, number]));

/** Makes one pack. */
export class SpanPacker {
  private readonly words = new Map<string, number>();
  private readonly spans: PackedSpan[] = [];
  private origin = 0;

  get size(): number {
    return this.spans.length;
  }

  add(span: FinishedSpan): void {
    if (this.size === 0) this.origin = Math.floor(span.startedAt);
    this.spans.push([
      this.numberOf(span.traceId),
      this.numberOf(span.spanId),
      span.parentSpanId === null ? null : this.numberOf(span.parentSpanId),
      this.numberOf(span.name),
      this.numberOf(span.kind),
      this.numberOf(span.service),
      this.timeOf(span.startedAt),
      this.timeOf(span.endedAt),
      span.isError,
      this.attributesOf(span.attributes),
      span.events.map((event) => [
        this.numberOf(event.name),
        this.timeOf(event.at),
        this.attributesOf(event.attributes),
      ]),
      span.links.map((link) => [this.numberOf(link.traceId), this.numberOf(link.spanId)]),
    ]);
  }

  toText(): string {
    const { origin, spans } = this;
    const pack: SpanPack = { contract: CONTRACT_VERSION, origin, words: [...this.words.keys()], spans };
    return JSON.stringify(pack);
  }

  private numberOf(word: string): number {
    const known = COMMON.get(word) ?? this.words.get(word);
    if (known !== undefined) return known;
    const number = COMMON.size + this.words.size;
    this.words.set(word, number);
    return number;
  }

  private timeOf(milliseconds: number): number {
    return Math.round((milliseconds - this.origin) * 1000);
  }

  private attributesOf(attributes: SpanAttributes): PackedAttributes {
    const packed: PackedAttributes = [];
    for (const name in attributes) {
      const value = attributes[name];
      if (value !== undefined) packed.push(this.numberOf(name), this.valueOf(value));
    }
    return packed;
  }

  private valueOf(value: SpanAttributes[string]): PackedAttributes[number] {
    if (typeof value === 'string') return this.numberOf(value);
    if (typeof value === 'number') return String(value);
    return typeof value === 'boolean' ? value : value.map((each) => this.numberOf(each));
  }
}

export function packSpans(spans: FinishedSpan[]): string {
  const packer = new SpanPacker();
  for (const span of spans) packer.add(span);
  return packer.toText();
}
