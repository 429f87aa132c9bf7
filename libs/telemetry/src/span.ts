import { RandomIdGenerator } from '@opentelemetry/sdk-trace';
import type { Facts } from './contract/attributes';
import { type EVENTS, type Role, SPANS } from './contract/spans';
import { isSampled } from './installation-key';
import { exportSpan, isExporting } from './span-export';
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
 * The SDK's own span cannot be given its id, as one must be that outlives its process or was timed in a sandbox.
 * This one takes only what the contract names, and holds it also when it is not sampled, for the metrics.
 */
export class Span implements SpanRef {
  readonly traceId: string;
  readonly spanId: string;
  readonly tracestate: string | undefined;
  readonly parent: SpanRef | undefined;
  readonly startedAt: number;
  readonly isRecorded: boolean;
  readonly events: { event: keyof typeof EVENTS; at: number; facts: Facts }[] = [];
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
