/** All that relaying one turn needs, read before anything is sent. */
import type { Database } from '@moim/database';
import type { RemoteCall } from '@moim/protocol';
import { CREDENTIAL, type ExternalAgent, findExternalAgent, readSecrets, type Vault } from '@moim/registry';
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
import { Transcript } from './transcript';

export interface Errand {
  agent: ExternalAgent;
  credential: string | undefined;
  input: TurnInput;
  remote: RemoteTask;
  /** Undefined when an earlier worker may have sent it. A2A does not oblige an agent to recognise a repeat. */
  send: RemoteCall | undefined;
  transcript: Transcript;
}

/**
 * Every caller shares the one credential, so the agent cannot tell them apart. It is therefore given no id that a
 * caller chose: only its own, for this caller's tasks and conversation.
 */
function callOf(
  { endpoint }: ExternalAgent,
  input: TurnInput,
  remote: RemoteTask,
  ties: RemoteTies,
): RemoteCall {
  const references = ties.references.flatMap(({ taskId }) => taskId ?? []);
  return {
    name: endpoint.streams ? 'SendStreamingMessage' : 'SendMessage',
    message: {
      ...input.message,
      messageId: uuidOf(input.taskId, input.turn),
      taskId: remote.taskId,
      contextId: remote.contextId ?? ties.neighbour?.contextId,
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
  const remote = { ...ties.own, turn: input.turn };
  return {
    agent,
    credential: secrets[CREDENTIAL],
    input,
    remote,
    send: ties.own?.turn === input.turn ? undefined : callOf(agent, input, remote, ties),
    transcript: new Transcript(record, input.turn, remote.question),
  };
}
