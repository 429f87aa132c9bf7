import type { SpanKind } from './spans';

/** By their names in the contract. */
export type SpanAttributes = Record<string, string | number | boolean | string[]>;

/** Beyond any clock's error, and within what a `Date` can show. */
export const LATEST_TIME = 2e13;

/** A span that has ended. Times are milliseconds since 1970. */
export interface FinishedSpan<Attributes = SpanAttributes> {
  traceId: string;
  spanId: string;
  parentSpanId: string | null;
  name: string;
  kind: SpanKind;
  startedAt: number;
  endedAt: number;
  isError: boolean;
  service: string;
  attributes: Attributes;
  events: { name: string; at: number; attributes: Attributes }[];
  links: { traceId: string; spanId: string }[];
}
