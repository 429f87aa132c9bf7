/** Spans written by hand, as another exporter might send them. */
import { randomBytes } from 'node:crypto';

const valueOf = (value: unknown) =>
  Array.isArray(value)
    ? { arrayValue: { values: value.map(valueOf) } }
    : { [{ string: 'stringValue', number: 'intValue', boolean: 'boolValue' }[typeof value]]: value };

export const otlpAttributes = (attributes: object = {}) =>
  Object.entries(attributes).map(([key, value]) => ({ key, value: valueOf(value) }));

const nanoseconds = (milliseconds: number) => `${Math.round(milliseconds)}000000`;

export const plantedSpan = ({
  attributes,
  events = [],
  start = Date.now(),
  end = start + 1,
  ...fields
}: any) => ({
  traceId: randomBytes(16).toString('hex'),
  spanId: randomBytes(8).toString('hex'),
  kind: 1,
  startTimeUnixNano: nanoseconds(start),
  endTimeUnixNano: nanoseconds(end),
  attributes: otlpAttributes(attributes),
  events: events.map((event) => ({
    ...event,
    timeUnixNano: nanoseconds(start),
    attributes: otlpAttributes(event.attributes),
  })),
  ...fields,
});

export const AS_MOIM = { 'service.name': 'planted', 'moim.telemetry.contract.version': '1' };

export const otlpBody = (spans: object[], resource: object = AS_MOIM, scope: object = { name: 'moim' }) =>
  JSON.stringify({
    resourceSpans: [{ resource: { attributes: otlpAttributes(resource) }, scopeSpans: [{ scope, spans }] }],
  });

export const postOtlp = (url: string, token: string, body: string | Uint8Array, headers: object = {}) =>
  fetch(url, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json', ...headers },
    body,
  });
