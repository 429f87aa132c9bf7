import { type AttributeKey, ATTRIBUTES, type Facts } from '../contract/attributes';
import type { FinishedSpan, SpanAttributes } from '../contract/finished-span';
import type { Rule } from '../contract/rules';

export interface Flaw {
  rule: Rule;
  /** The first attribute at fault, if its name looks like one that a developer wrote. */
  attribute?: string;
}

/** A span as the index keeps it: only what the contract allows. */
export interface IndexedSpan extends FinishedSpan {
  /** It comes from a provider that is not Moim, such as an external agent. */
  isForeign?: true;
  /** What was wrong with it as it came, before the rest was taken out. */
  faults?: Flaw[];
}

export const factOf = <Key extends AttributeKey>({ attributes }: { attributes: SpanAttributes }, key: Key) =>
  attributes[ATTRIBUTES[key].name] as Facts[Key];

/** The task that it is shown and erased with: for a call the caller's, and else its own if it has one. */
export function taskOf(span: IndexedSpan): string | undefined {
  if (span.isForeign) return undefined;
  const own = factOf(span, 'taskId');
  const caller = factOf(span, 'parentTaskId');
  if (span.kind === 'CLIENT' && caller) return caller;
  return own?.startsWith('h:') === false ? own : caller;
}

/** A message that may have reached an agent elsewhere. Without a span from that agent, its time is a gap. */
export const isMessage = (span: IndexedSpan): boolean =>
  span.kind === 'CLIENT' &&
  !span.isForeign &&
  (span.name === 'SendMessage' || span.name === 'SendStreamingMessage') &&
  !factOf(span, 'internalPeer') &&
  factOf(span, 'errorType') !== 'UNREACHABLE';
