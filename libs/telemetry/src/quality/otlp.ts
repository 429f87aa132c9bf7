/** Reads OTLP in JSON, as the SDKs and the collector write it. */
import { z } from 'zod';
import { SPAN_KINDS } from '../contract/spans';
import { type FinishedSpan, LATEST_TIME } from '../contract/finished-span';

/** JSON has no 64-bit integers, so they come as strings or as numbers. */
const integer = z.union([z.number(), z.string().regex(/^-?\d{1,20}$/)]).transform(Number);
const nanoseconds = integer.transform((time) => Math.round(time / 1e3) / 1e3);
const id = (length: number) =>
  z
    .hex()
    .length(length)
    .regex(/[^0]/)
    .transform((text) => text.toLowerCase());

const scalar = {
  stringValue: z.string().optional(),
  boolValue: z.boolean().optional(),
  intValue: integer.optional(),
};
const value = z.looseObject({
  ...scalar,
  arrayValue: z.object({ values: z.array(z.object(scalar)).default([]) }).optional(),
});

const attributes = z.array(z.object({ key: z.string(), value: value.default({}) })).default([]);
type OtlpAttributes = z.output<typeof attributes>;

const span = z.object({
  traceId: id(32),
  spanId: id(16),
  parentSpanId: z.union([id(16), z.literal('')]).nullish(),
  name: z.string().default(''),
  kind: z.int().min(0).max(5).default(0),
  startTimeUnixNano: nanoseconds.pipe(z.number().min(0).max(LATEST_TIME)),
  endTimeUnixNano: nanoseconds.pipe(z.number().min(0).max(LATEST_TIME)),
  attributes,
  events: z
    .array(z.object({ name: z.string().default(''), timeUnixNano: nanoseconds, attributes }))
    .default([]),
  links: z.array(z.object({ traceId: id(32), spanId: id(16), attributes })).default([]),
  status: z.object({ code: z.int().optional(), message: z.string().optional() }).default({}),
});
const otlpSpan = z.compile(span);

/** Its spans are read one by one, so that a bad one costs no other. */
export const otlpRequest = z.object({
  resourceSpans: z
    .array(
      z.object({
        resource: z.object({ attributes }).prefault({}),
        scopeSpans: z.array(z.object({ spans: z.array(z.unknown()).default([]) })).default([]),
      }),
    )
    .default([]),
});
export type OtlpRequest = z.output<typeof otlpRequest>;

/** A kind of value that the contract has no use for is left as it came. */
const valueOf = (given: OtlpAttributes[number]['value']): unknown =>
  given.stringValue ??
  given.boolValue ??
  given.intValue ??
  given.arrayValue?.values.map((each) => each.stringValue) ??
  given;

/** By their names, and not yet held against the contract. */
export type GivenAttributes = Record<string, unknown>;

export const attributesIn = (given: OtlpAttributes): GivenAttributes =>
  Object.fromEntries(given.map(({ key, value: wrapped }) => [key, valueOf(wrapped)]));

/** With what only OTLP can carry, and the index never keeps. */
export interface GivenSpan extends Omit<FinishedSpan<GivenAttributes>, 'service' | 'links'> {
  links: { traceId: string; spanId: string; attributes?: GivenAttributes }[];
  statusMessage?: string;
}

const ERROR_CODE = 2;

/** Nothing if it is no span at all. */
export function readOtlpSpan(given: unknown): GivenSpan | undefined {
  const { data } = otlpSpan.safeParse(given);
  return (
    data && {
      traceId: data.traceId,
      spanId: data.spanId,
      parentSpanId: data.parentSpanId?.length ? data.parentSpanId : null,
      name: data.name,
      kind: SPAN_KINDS[data.kind - 1] ?? 'INTERNAL',
      startedAt: data.startTimeUnixNano,
      endedAt: data.endTimeUnixNano,
      isError: data.status.code === ERROR_CODE,
      statusMessage: data.status.message,
      attributes: attributesIn(data.attributes),
      events: data.events.map((event) => ({
        name: event.name,
        at: event.timeUnixNano,
        attributes: attributesIn(event.attributes),
      })),
      links: data.links.map((link) => ({ ...link, attributes: attributesIn(link.attributes) })),
    }
  );
}
