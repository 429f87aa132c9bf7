/** All that relaying one turn needs, read before anything is sent. */
import type { Database } from '@moim/database';
import type { RemoteCall } from '@moim/protocol';
import {
  CREDENTIAL,
  type ExternalAgent,
  findExternalAgent,
  readSecrets,
  refusal,
  type Vault,
} from '@moim/registry';
import {
  type Claim,
  readRemoteTies,
  readTaskAt,
  type RemoteTask,
  type RemoteTies,
  type TurnInput,
  type Turns,
  uuidOf,
} from '@moim/tasks';
import { Interpreter } from './interpreter';

export interface Errand {
  agent: ExternalAgent;
  credential: string | undefined;
  input: TurnInput;
  remote: RemoteTask;
  /** Undefined when an earlier worker may have sent it. A2A does not oblige an agent to recognise a repeat. */
  send: RemoteCall | undefined;
  interpreter: Interpreter;
}

/**
 * Every caller shares the one credential, so the agent cannot tell them apart. It is therefore given no id that a
 * caller chose: only its own for this caller's tasks and conversation, or else the `chatId`.
 */
function callOf(
  { endpoint }: ExternalAgent,
  input: TurnInput,
  remote: RemoteTask,
  ties: RemoteTies,
): RemoteCall {
  const ownOf = (tie: RemoteTask | null) => (tie?.server === remote.server ? tie : undefined);
  const references = ties.references.flatMap((tie) => ownOf(tie)?.taskId ?? []);
  const proposed = remote.taskId === undefined ? input.conversationId : undefined;
  return {
    name: endpoint.streams ? 'SendStreamingMessage' : 'SendMessage',
    message: {
      ...input.message,
      messageId: uuidOf(input.taskId, input.turn),
      taskId: remote.taskId,
      contextId: remote.contextId ?? ownOf(ties.neighbour)?.contextId ?? proposed,
      referenceTaskIds: references.length > 0 ? references : undefined,
    },
    metadata: input.request.metadata,
    acceptedOutputModes: input.request.acceptedOutputModes,
  };
}

/** Undefined when the claim no longer holds. */
export async function readErrand(
  { database, vault, turns }: { database: Database; vault: Vault; turns: Turns },
  claim: Claim,
): Promise<Errand | undefined> {
  const [input] = await turns.inputsOf([claim]);
  if (!input) return undefined;
  const [agent, secrets, ties, record] = await Promise.all([
    findExternalAgent(database.queries, claim.workflowId),
    readSecrets(database.queries, vault, claim.workflowId),
    readRemoteTies(database, claim.taskId, input.message.referenceTaskIds ?? []),
    readTaskAt(database, input),
  ]);
  if (!agent || !ties) return undefined;
  const server = new URL(agent.endpoint.url).origin;
  if (ties.own && ties.own.server !== server)
    throw refusal('invalid', { cause: 'it has moved to another server, which does not have this task' });
  const remote = { ...ties.own, turn: input.turn, server };
  const wasSent = ties.own?.turn === input.turn;
  return {
    agent,
    credential: secrets[CREDENTIAL],
    input,
    remote,
    send: wasSent ? undefined : callOf(agent, input, remote, ties),
    interpreter: new Interpreter(record, input.turn, remote.question, wasSent),
  };
}
