/** What a sandbox is given for one turn. */
import { textOf } from '@moim/protocol';
import type { TurnInput } from '@moim/tasks';
import type { TraceContext } from '@moim/telemetry';
import { validate as isUuid } from 'uuid';

/** Names one attempt at one turn. A takeover keeps it, and a return to the queue changes it. */
export const turnKey = ({ taskId, turn, claims }: { taskId: string; turn: number; claims: number }): string =>
  `${taskId}/${turn}/${claims}`;

export const taskIdOfKey = (key: string): string | undefined => key.split('/', 1).find(isUuid);

export function turnRequest(input: TurnInput, trace: TraceContext, pass: string): string {
  const { message, request } = input;
  const data = {
    question: textOf(message.parts),
    ...request.tool?.arguments,
    chatId: input.conversationId,
    a2a: {
      taskId: input.taskId,
      contextId: input.contextId,
      messageId: message.messageId,
      turn: input.turn,
      parts: message.parts,
      history: input.history,
      metadata: { ...request.metadata, ...message.metadata },
      referenceTaskIds: message.referenceTaskIds ?? [],
      acceptedOutputModes: request.acceptedOutputModes ?? [],
      extensions: [...new Set([...(request.extensions ?? []), ...(message.extensions ?? [])])],
      tool: request.tool?.name,
      caller: input.caller,
      conversation: input.conversation,
    },
  };
  return JSON.stringify({ data, memory: input.memory, trace, pass });
}
