/** What a sandbox is given for one turn. */
import { textOf } from '@moim/protocol';
import type { TurnInput } from '@moim/tasks';
import type { TraceContext } from '@moim/telemetry';
import { validate as isUuid } from 'uuid';

/** Names one attempt at one turn. A takeover keeps it, and a return to the queue changes it. */
export const turnKey = ({ taskId, turn, claims }: { taskId: string; turn: number; claims: number }): string =>
  `${taskId}/${turn}/${claims}`;

export const taskIdOfKey = (key: string): string | undefined => key.split('/', 1).find(isUuid);

/** A JSON object that has these fields, and one more whose value is JSON already. */
const objectWith = (fields: object, name: string, json: string) =>
  `${JSON.stringify(fields).slice(0, -1)},"${name}":${json}}`;

export function turnRequest(input: TurnInput, trace: TraceContext, pass: string): string {
  const { message, request } = input;
  const a2a = {
    taskId: input.taskId,
    contextId: input.contextId,
    messageId: message.messageId,
    turn: input.turn,
    parts: message.parts,
    metadata: { ...request.metadata, ...message.metadata },
    referenceTaskIds: message.referenceTaskIds ?? [],
    acceptedOutputModes: request.acceptedOutputModes ?? [],
    extensions: [...new Set([...(request.extensions ?? []), ...(message.extensions ?? [])])],
    tool: request.tool?.name,
    caller: input.caller,
    conversation: input.conversation,
  };
  const data = { question: textOf(message.parts), ...request.tool?.arguments, chatId: input.conversationId };
  const dataJson = objectWith(data, 'a2a', objectWith(a2a, 'history', input.historyJson));
  return objectWith({ memory: input.memory, trace, pass }, 'data', dataJson);
}
