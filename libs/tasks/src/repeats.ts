/** Tells a retry of a message from another message that was given the same id. */
import { isDeepStrictEqual } from 'node:util';
import { parseExactJson, type SendRequest } from '@moim/protocol';
import type { MessageEvent } from './events';
import { asRepeatOf, withoutMark } from './files/parts';

interface Original {
  taskId: string;
  seq: number;
  event: MessageEvent;
}

/** As PostgreSQL gives it back: without the fields that are undefined. */
const asStored = (value: unknown) => parseExactJson(JSON.stringify(value));

/**
 * How the original differed, or undefined for a true retry. A caller's metadata is not compared, because clients put the time or
 * the number of the attempt there.
 */
export function differenceFrom(
  { taskId, seq, event }: Original,
  message: SendRequest['message'],
  { tool, answersSeq }: { tool?: { name: string }; answersSeq?: number },
): string | undefined {
  if (message.taskId === undefined && seq > 1) return 'for an answer';
  if ((message.taskId ?? taskId) !== taskId) return 'and this message is for another task';
  if (message.contextId !== undefined && message.contextId !== event.message.contextId)
    return 'and this message is for another conversation';
  if (answersSeq !== undefined && answersSeq !== seq - 1) return 'and this message answers another question';
  if (event.tool !== undefined && event.tool !== tool?.name) return 'for a call of another tool';
  // The metadata of a tool's call is the gateway's own, and holds the arguments that its schema does not declare.
  if (tool && !isDeepStrictEqual(asStored(message.metadata ?? {}), event.message.metadata ?? {}))
    return 'with other arguments';
  const stored = event.message.parts;
  const given = message.parts.map((part, index) => asRepeatOf(part, stored[index]));
  return isDeepStrictEqual(asStored(given), asStored(stored.map(withoutMark)))
    ? undefined
    : 'with other parts';
}
