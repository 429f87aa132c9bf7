import { RandomIdGenerator } from '@opentelemetry/sdk-trace';
import type { Facts } from './contract/attributes';
import { type EVENTS, type Role, SPANS } from './contract/spans';
import { isSampled } from './installation-key';
import { exportSpan, isExporting, type SpanData } from './span-export';
import type { SpanRef } from './trace-context';

export interface SpanOptions {
  /** For a role that has several. */
  name?: string;
  /** Without one, it begins a trace. */
  parent?: SpanRef;
  spanId?: string;
  startedAt?: number;
  link?: SpanRef;
}

const MOST_EVENTS = 72;
const MOST_LINKS = 33;

const ids = new RandomIdGenerator();
let origin = performance.timeOrigin;

/** Milliseconds since 1970, finer than `Date.now()` and never far from it. */
export function now(): number {
  const [elapsed, coarse] = [performance.now(), Date.now()];
  if (Math.abs(origin + elapsed - coarse) > 2) origin = coarse + 0.5 - elapsed;
  return origin + elapsed;
}

/**
 * A span while it is open. It is exported when it ends. The SDK's own open span would not do:
 * - Some ids are derived and not random, so that another worker can end a span that this one has begun.
 * - It takes only the facts that the contract names, and not any attribute.
 * - It keeps its facts when it is not sampled, because the metrics take their labels from them.
 */
export class Span implements SpanData {
  readonly traceId: string;
  readonly spanId: string;
  readonly tracestate: string | undefined;
  readonly parent: SpanRef | undefined;
  readonly startedAt: number;
  readonly isRecorded: boolean;
  readonly events: SpanData['events'] = [];
  readonly links: SpanRef[] = [];
  name: string;

  constructor(
    readonly role: Role,
    readonly facts: Facts,
    { name = SPANS[role].names[0], parent, spanId, startedAt = now(), link }: SpanOptions = {},
  ) {
    this.name = name;
    this.parent = parent;
    this.traceId = parent?.traceId ?? ids.generateTraceId();
    this.spanId = spanId ?? ids.generateSpanId();
    this.tracestate = parent?.tracestate;
    this.startedAt = startedAt;
    this.isRecorded = isExporting() && isSampled(this.traceId);
    this.link(link);
  }

  /** For the platform's log. */
  get ids() {
    return { traceId: this.traceId, spanId: this.spanId, taskId: this.facts.taskId };
  }

  set(facts: Facts): this {
    Object.assign(this.facts, facts);
    return this;
  }

  addEvent(event: keyof typeof EVENTS, facts: Facts, at = now()): void {
    if (this.isRecorded && this.events.length < MOST_EVENTS) this.events.push({ event, at, facts });
  }

  link(other: SpanRef | undefined): void {
    const isNew = other && !this.links.some(({ spanId }) => spanId === other.spanId);
    if (isNew && this.links.length < MOST_LINKS) this.links.push(other);
  }

  /** With an `errorType` it is an error. */
  end(at = now()): void {
    if (this.isRecorded) exportSpan(this, Math.max(at, this.startedAt));
  }
}
