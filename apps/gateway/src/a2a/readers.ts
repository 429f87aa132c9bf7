/** What the reader of a stream must be told, and spared, so that it shows everything once. */
import {
  isFromAdk,
  type SendRequest,
  STATUS_TEXT_HEADER,
  type TaskUpdate,
  withoutRepeatedText,
} from '@moim/protocol';
import type { Exchange } from '../calls/exchange';

export type Tailoring = (update: TaskUpdate) => TaskUpdate;

/** ADK keeps no chunk in its session, so it would lose an answer that came only in chunks. */
export function tailoringFor({ header }: Exchange, request: SendRequest | undefined): Tailoring {
  if (header(STATUS_TEXT_HEADER) === 'always') return (update) => update;
  const joinsChunks = !(request && isFromAdk(request.message.parts));
  return (update) => withoutRepeatedText(update, joinsChunks);
}

/** ADK takes the agent's last message in a snapshot for news, and would put an answered question to its user again. */
export const snapshotHistoryFor = ({ historyLength, message }: SendRequest): number | undefined =>
  historyLength ?? (isFromAdk(message.parts) ? 1 : undefined);
