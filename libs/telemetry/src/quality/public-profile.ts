import { ATTRIBUTES_BY_NAME } from '../contract/attributes';
import type { SpanAttributes } from '../contract/finished-span';
import type { IndexedSpan } from './indexed-span';

const publicOf = (attributes: SpanAttributes): SpanAttributes =>
  Object.fromEntries(Object.entries(attributes).filter(([name]) => ATTRIBUTES_BY_NAME.get(name)?.public));

/** What another tenant may see of a span. The collector gives a partner the same. */
export const inPublicProfile = <Span extends IndexedSpan>(span: Span): Span => ({
  ...span,
  attributes: publicOf(span.attributes),
  events: span.events.map((event) => ({ ...event, attributes: publicOf(event.attributes) })),
});
