/** Reads what an agent that runs elsewhere answers. It is trusted no more than a sandbox. */
import { z } from 'zod';
import { partSchema, shortTexts } from '../content';
import { absentOr, isJsonObject, jsonObject, listOf, optionalId, requiredId } from '../json';
import {
  type Artifact,
  type ArtifactChunk,
  type JsonObject,
  type Part,
  TASK_STATES,
  type TaskState,
} from '../model';
import { protoMessage } from '../proto-json';
import { taggedPartSchema } from '../tagged-parts';
import type { Endpoint } from './card';
import { parseRemote, RemoteFault } from './faults';

export interface RemoteMessage {
  messageId?: string;
  /** The agent only shows it. Its caller has sent it. */
  isUsers?: boolean;
  parts: Part[];
  metadata?: JsonObject;
}

export interface RemoteStatus {
  state: TaskState;
  message?: RemoteMessage;
  timestamp?: string;
}

export type RemoteUpdate = { taskId?: string; contextId?: string } & (
  | { kind: 'message'; parts: Part[]; metadata?: JsonObject }
  | { kind: 'task'; status: RemoteStatus; artifacts: Artifact[]; history?: RemoteMessage[] }
  | { kind: 'status'; status: RemoteStatus }
  | ({ kind: 'artifact' } & ArtifactChunk)
);

/** An error that the agent itself has answered with. */
export interface RemoteRefusal {
  kind: 'refusal';
  code: number;
  message: string;
}

/** A streamed artifact may have a part for each of its chunks. */
const MOST_PARTS = 100_000;
const MOST_ARTIFACTS = 1024;

/** Either dialect's spelling. One that Moim does not know means that the task is not settled. */
const state = absentOr(z.string()).transform((name = '') => {
  const plain = name
    .replace('TASK_STATE_', '')
    .toLowerCase()
    .replace('_', '-')
    .replace('cancelled', 'canceled');
  return TASK_STATES.find((each) => each === plain) ?? 'working';
});

const flag = absentOr(z.boolean()).transform(Boolean);

function schemasFor(part: z.ZodType<Part>) {
  const parts = absentOr(listOf(part, MOST_PARTS)).transform((list): Part[] =>
    list?.length ? list : [{ text: '' }],
  );
  const ids = { taskId: optionalId, contextId: optionalId };
  const content = { parts, metadata: absentOr(jsonObject) };
  const entry = protoMessage({ messageId: optionalId, role: z.unknown().optional(), ...content }).transform(
    ({ role, ...message }) => ({ ...message, isUsers: role === 'user' || role === 'ROLE_USER' }),
  );
  const status = z.object({
    state,
    message: absentOr(entry),
    timestamp: absentOr(z.string().max(64)),
  });
  const artifact = protoMessage({
    artifactId: requiredId,
    name: absentOr(z.string()),
    description: absentOr(z.string()),
    parts,
    metadata: absentOr(jsonObject),
    extensions: shortTexts,
  });
  return {
    message: protoMessage({ ...ids, ...content }).transform((message) => ({
      kind: 'message' as const,
      ...message,
    })),
    task: protoMessage({
      id: requiredId,
      contextId: optionalId,
      status,
      artifacts: absentOr(listOf(artifact, MOST_ARTIFACTS)),
      // It is only a last resort for the answer, so a fault in it fails no turn.
      history: absentOr(listOf(entry, MOST_PARTS)).catch(undefined),
    }).transform(({ id, artifacts = [], ...task }) => ({
      kind: 'task' as const,
      taskId: id,
      artifacts,
      ...task,
    })),
    statusUpdate: protoMessage({ ...ids, status }).transform((update) => ({
      kind: 'status' as const,
      ...update,
    })),
    artifactUpdate: protoMessage({ ...ids, artifact, append: flag, lastChunk: flag }).transform((update) => ({
      kind: 'artifact' as const,
      ...update,
    })),
  } satisfies Record<string, z.ZodType<RemoteUpdate>>;
}

const V1 = schemasFor(partSchema);
const V03 = schemasFor(taggedPartSchema('kind'));
const V03_KINDS = new Map<unknown, z.ZodType<RemoteUpdate>>([
  ['message', V03.message],
  ['task', V03.task],
  ['status-update', V03.statusUpdate],
  ['artifact-update', V03.artifactUpdate],
]);

const refusalSchema = z.object({ error: z.object({ code: z.number(), message: z.string().catch('') }) });

/** Takes a whole answer, or one event of a stream. */
export function readRemoteAnswer(
  { binding, version }: Endpoint,
  json: unknown,
): RemoteUpdate | RemoteRefusal {
  const refusal = refusalSchema.safeParse(json).data?.error;
  if (refusal) return { kind: 'refusal', ...refusal };
  const result = binding === 'JSONRPC' && isJsonObject(json) ? json.result : json;
  if (!isJsonObject(result)) throw new RemoteFault('holds neither a result nor an error');
  if (version === '0.3') return parseRemote(V03_KINDS.get(result.kind) ?? V03.task, result);

  // A get and a cancel answer with the bare task.
  const wrapped = Object.entries(V1).find(([name]) => isJsonObject(result[name]));
  return wrapped ? parseRemote<RemoteUpdate>(wrapped[1], result[wrapped[0]]) : parseRemote(V1.task, result);
}
