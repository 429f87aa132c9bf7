/** All that relaying one turn needs, read before anything is sent. */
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
  readRelatedRemoteTasks,
  readTaskAt,
  type RemoteTask,
  type RelatedRemoteTasks,
  type TurnInput,
  type Turns,
  uuidOf,
} from '@moim/tasks';
import { passOf } from '../turns/turn-pass';
import { type TokenServices, tokenSourceFor } from './agent-tokens';
import { lendFiles, type LendingServices } from './lent-files';
import type { TokenSource } from './remote-agent';
import { UpdateTranslator } from './update-translator';

export interface RemoteCallPlan {
  agent: ExternalAgent;
  credential: string | undefined;
  tokens: TokenSource | undefined;
  input: TurnInput;
  remote: RemoteTask;
  /** Undefined when an earlier worker may have sent it. A2A does not oblige an agent to recognise a repeat. */
  send: RemoteCall | undefined;
  translator: UpdateTranslator;
}

/**
 * Every caller shares the one credential, so the agent cannot tell them apart. It is therefore given no id that a
 * caller chose: only its own for this caller's tasks and conversation, or else the `chatId`.
 */
function callOf(
  { endpoint }: ExternalAgent,
  input: TurnInput,
  remote: RemoteTask,
  related: RelatedRemoteTasks,
): RemoteCall {
  const ownOf = (task: RemoteTask | null) => (task?.server === remote.server ? task : undefined);
  const references = related.references.flatMap((task) => ownOf(task)?.taskId ?? []);
  const proposed = remote.taskId === undefined ? input.conversationId : undefined;
  return {
    name: endpoint.streams ? 'SendStreamingMessage' : 'SendMessage',
    message: {
      ...input.message,
      messageId: uuidOf(input.taskId, input.turn),
      taskId: remote.taskId,
      contextId: remote.contextId ?? ownOf(related.neighbour)?.contextId ?? proposed,
      referenceTaskIds: references.length > 0 ? references : undefined,
    },
    metadata: input.request.metadata,
    acceptedOutputModes: input.request.acceptedOutputModes,
  };
}

/** Undefined when the claim no longer holds. */
export async function planRemoteCall(
  services: LendingServices & TokenServices & { vault: Vault; turns: Turns },
  claim: Claim,
): Promise<RemoteCallPlan | undefined> {
  const { database, vault, turns } = services;
  const [input] = await turns.inputsOf([claim]);
  if (!input) return undefined;
  const [agent, secrets, related, record] = await Promise.all([
    findExternalAgent(database.queries, claim.workflowId),
    readSecrets(database.queries, vault, claim.workflowId),
    readRelatedRemoteTasks(database, claim.taskId, input.message.referenceTaskIds ?? []),
    readTaskAt(database, input),
  ]);
  if (!agent || !related) return undefined;
  const server = new URL(agent.endpoint.url).origin;
  if (related.own && related.own.server !== server)
    throw refusal('invalid', { cause: 'it has moved to another server, which does not have this task' });
  const remote = { ...related.own, turn: input.turn, server };
  const wasSent = related.own?.turn === input.turn;
  const tokens = await tokenSourceFor(services, agent, passOf(claim, input));
  const parts = wasSent
    ? []
    : await lendFiles(services, claim.taskId, input.message.parts, agent.settings.timeoutMs);
  return {
    agent,
    credential: secrets[CREDENTIAL],
    tokens,
    input,
    remote,
    send: wasSent
      ? undefined
      : callOf(agent, { ...input, message: { ...input.message, parts } }, remote, related),
    translator: new UpdateTranslator(record, input.turn, remote.question, wasSent),
  };
}
