/** The one model behind every dialect. Parts, messages and artifacts have the shape of A2A 1.0 JSON. */

export type JsonObject = Record<string, unknown>;

export type Part = { metadata?: JsonObject; filename?: string; mediaType?: string } & (
  { text: string } | { raw: string } | { url: string } | { data: unknown }
);

export interface Message {
  messageId: string;
  role: 'ROLE_USER' | 'ROLE_AGENT';
  parts: Part[];
  taskId?: string;
  contextId?: string;
  metadata?: JsonObject;
  extensions?: string[];
  referenceTaskIds?: string[];
}

export interface Artifact {
  artifactId: string;
  parts: Part[];
  name?: string;
  description?: string;
  metadata?: JsonObject;
  extensions?: string[];
}

export const TASK_STATES = [
  'submitted',
  'working',
  'input-required',
  'auth-required',
  'completed',
  'failed',
  'rejected',
  'canceled',
] as const;
export type TaskState = (typeof TASK_STATES)[number];

/** The task will never change again. */
export const isTerminal = (state: TaskState): boolean =>
  state === 'completed' || state === 'failed' || state === 'rejected' || state === 'canceled';

/** The task waits for its caller's next message. */
export const isInterrupted = (state: TaskState): boolean =>
  state === 'input-required' || state === 'auth-required';

/** No turn is waiting or running, so a blocking call returns. */
export const isSettled = (state: TaskState): boolean => isTerminal(state) || isInterrupted(state);

/** In an agent's message, only the platform sets such metadata. */
export const isPlatformKey = (key: string): boolean => key.startsWith('moim/');

/** In the metadata of an `auth-required` status's message: the task waits for other people, and not for its caller. */
export const AWAITS_APPROVAL = { 'moim/waitsFor': 'approval' } as const;

export const awaitsApproval = ({ message }: { message?: { metadata?: JsonObject } }): boolean =>
  message?.metadata?.['moim/waitsFor'] === 'approval';

export const FAILURE_CAUSES = [
  'step-failed',
  'invalid-output',
  'timeout',
  'queue-timeout',
  'restored',
  'sandbox-lost',
  'sandbox-unhealthy',
  'remote-failed',
  'memory-conflict',
  'token-budget',
] as const;
export type FailureCause = (typeof FAILURE_CAUSES)[number];

/** Of a task that has ended here: its external agent had completed it, or has not confirmed that it has stopped. */
export type RemoteOutcome = 'completed' | 'unconfirmed';

/** How a sub-task, at any depth, stood when the task above it failed or was canceled. */
export interface SubTaskOutcome {
  taskId: string;
  state: TaskState;
  /** As `tenant/name`. Only an agent that the task called itself is named. */
  agent?: string;
  remote?: RemoteOutcome;
}

/** What a failed or canceled task says of itself. */
export interface TaskFailure {
  cause: FailureCause | 'canceled';
  /** False only when no step was started. */
  mayHaveHadEffects: boolean;
  remote?: RemoteOutcome;
  subTasks?: SubTaskOutcome[];
  /** Of a durable run that has had effects: how many were undone, and how many have happened and stay. */
  effects?: { undone: number; standing: number };
}

/** Undefined unless the task has failed. */
export const failureCauseOf = ({ failure }: { failure?: TaskFailure }): FailureCause | undefined =>
  failure?.cause === 'canceled' ? undefined : failure?.cause;

export interface TaskStatus {
  state: TaskState;
  timestamp: string;
  message?: Message;
  failure?: TaskFailure;
}

export interface Task {
  id: string;
  contextId: string;
  status: TaskStatus;
  history: Message[];
  artifacts: Artifact[];
}

export interface ArtifactChunk {
  artifact: Artifact;
  append: boolean;
  lastChunk: boolean;
  /** On the later pieces of a large update: whether its part is the next slice of the part before it. */
  continuesPart?: boolean;
  /** It is a piece of a large snapshot, and no news. */
  ofSnapshot?: boolean;
}

/** The first text of a completed status has been sent before: as one whole artifact, or as an artifact's chunks. */
export type Repeat = 'artifact' | 'chunks';

/** What a stream carries: a snapshot, then each change. */
export type TaskUpdate =
  | {
      kind: 'snapshot';
      task: Task;
      /** The ids of artifacts whose last chunk has not come. */
      open?: string[];
      /** The reader has had all this, on an earlier stream. */
      resumed?: boolean;
    }
  | { kind: 'status'; taskId: string; contextId: string; status: TaskStatus; repeats?: Repeat }
  | ({ kind: 'artifact'; taskId: string; contextId: string } & ArtifactChunk);

/** A webhook as a caller gives it. */
export interface PushTarget {
  id?: string;
  url: string;
  token?: string;
  authentication?: { scheme: string; credentials?: string };
}

export interface PushConfig extends PushTarget {
  id: string;
  taskId: string;
}

export const textOf = (parts: readonly Part[]): string =>
  parts.flatMap((part) => ('text' in part ? [part.text] : [])).join('\n');

/** A model's reasoning, as Google's ADK and its relatives mark it. A2A itself has no such mark. */
export const isThought = ({ metadata }: { metadata?: JsonObject }): boolean =>
  metadata?.adk_thought === true || metadata?.thought === true;

/** Text that an agent says to its caller. */
export const isSpoken = (part: { text?: string; metadata?: JsonObject }): boolean =>
  part.text !== undefined && !isThought(part);

export const spokenTextOf = (parts: readonly Part[]): string => textOf(parts.filter(isSpoken));

export const isPlainText = (part: object | undefined): part is { text: string } =>
  part !== undefined && 'text' in part && Object.keys(part).length === 1;

/** Streamed text reads as one text afterwards. It changes `onto`. */
export function joinParts<Each extends object>(parts: Each[], onto: Each[] = []): Each[] {
  for (const part of parts) {
    const last = onto.at(-1);
    if (isPlainText(last) && isPlainText(part)) onto.splice(-1, 1, { ...last, text: last.text + part.text });
    else onto.push(part);
  }
  return onto;
}

export function withHistoryLength(task: Task, length: number | undefined): Task {
  if (length === undefined) return task;
  return { ...task, history: length === 0 ? [] : task.history.slice(-length) };
}

/** The id and name of the artifact that holds a workflow's answer. */
export const RESPONSE_ID = 'response';
/** An external agent names its artifacts as it likes. This metadata marks the first with text in a turn. */
export const RESPONSE_MARK = 'moim/response';

export const responseOf = (text: string): Artifact => ({
  artifactId: RESPONSE_ID,
  name: RESPONSE_ID,
  parts: [{ text }],
});

export const isResponse = ({
  artifactId,
  metadata = {},
}: {
  artifactId: string;
  metadata?: object;
}): boolean => artifactId === RESPONSE_ID || RESPONSE_MARK in metadata;
