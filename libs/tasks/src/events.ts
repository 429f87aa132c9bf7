import {
  type ArtifactChunk,
  AWAITS_APPROVAL,
  invalidField,
  type JsonObject,
  type Message,
  type Part,
  type Repeat,
  responseOf,
  spokenTextOf,
  type TaskFailure,
  type TaskState,
  type TaskStatus,
  type TaskUpdate,
  textOf,
} from '@moim/protocol';

/** It holds no id and no time, so one statement can write the same event to many tasks. */
export interface StatusEvent {
  kind: 'status';
  state: TaskState;
  text?: string;
  /** What the agent's message has besides that text, or in place of it. */
  parts?: Part[];
  /** Of the agent's message. It has none of the platform's keys. */
  metadata?: JsonObject;
  repeats?: Repeat;
  /** With `auth-required`: the task waits for other people, takes no message, and goes on by itself. */
  awaitsApproval?: boolean;
  /** By this a durable run's replay knows that it has sent the event before. */
  mark?: string;
  failure?: TaskFailure;
  /** The workflow asked that a blocking first call get a bare message. */
  reply?: boolean;
}

export interface MessageEvent {
  kind: 'message';
  message: Message;
  /** The MCP tool that it calls. */
  tool?: string;
}

export interface ArtifactEvent extends ArtifactChunk {
  kind: 'artifact';
  /** The task no longer has this artifact. A2A cannot say that, so a stream shows it replaced by an empty text. */
  withdrawn?: boolean;
  mark?: string;
}

export const RESPONSE_WITHDRAWN: ArtifactEvent = {
  kind: 'artifact',
  artifact: responseOf(''),
  append: false,
  lastChunk: true,
  withdrawn: true,
};

/** Everything that happens to a task. A caller's message also makes it `submitted`. */
export type TaskEvent = MessageEvent | StatusEvent | ArtifactEvent;

export interface StoredEvent {
  /** Counts from 1 in each task, without gaps. */
  seq: number;
  at: string;
  event: TaskEvent;
}

/** The event that a request's header names. `header` takes a name in lower case. */
export function eventNamedBy(
  name: 'Last-Event-ID' | 'Moim-Answers',
  header: (name: string) => string | undefined,
) {
  const id = header(name.toLowerCase());
  if (id === undefined) return undefined;
  if (!/^[1-9]\d{0,8}$/.test(id)) throw invalidField(name, 'is not the id of an event');
  return Number(id);
}

export interface TaskIds {
  taskId: string;
  contextId: string;
}

export interface Excerpt {
  role: 'user' | 'agent';
  text: string;
}

/** An event in the form in which it is written and published, so that it is serialised once. */
export interface EncodedEvent {
  json: string;
  state: TaskState | null;
  excerpt: string | null;
  bytes: number;
}

const EXCERPT_LENGTH = 4000;

function agentMessage({ taskId, contextId }: TaskIds, seq: number, event: StatusEvent): Message | undefined {
  const { text, parts = [] } = event;
  const metadata = event.awaitsApproval ? AWAITS_APPROVAL : event.metadata;
  if (text === undefined && parts.length === 0 && !metadata) return undefined;
  return {
    messageId: `${taskId}-${seq}`,
    role: 'ROLE_AGENT',
    // A message needs at least one part.
    parts: text || parts.length === 0 ? [{ text: text ?? '' }, ...parts] : parts,
    taskId,
    contextId,
    ...(metadata && { metadata }),
  };
}

/** The message that an event adds to the task's history. Progress reports add none. */
export function historyMessageOf(ids: TaskIds, seq: number, event: TaskEvent): Message | undefined {
  if (event.kind === 'message') return event.message;
  if (event.kind === 'artifact' || event.state === 'working') return undefined;
  return agentMessage(ids, seq, event);
}

export function statusOf(
  ids: TaskIds,
  { seq, at, event }: StoredEvent & { event: MessageEvent | StatusEvent },
): TaskStatus {
  if (event.kind === 'message') return { state: 'submitted', timestamp: at };
  const status: TaskStatus = { state: event.state, timestamp: at };
  const message = agentMessage(ids, seq, event);
  if (message) status.message = message;
  if (event.failure) status.failure = event.failure;
  return status;
}

export function updateOf(
  ids: TaskIds,
  { seq, at, event }: StoredEvent,
): Exclude<TaskUpdate, { kind: 'snapshot' }> {
  const { taskId, contextId } = ids;
  if (event.kind === 'artifact') return { ...event, taskId, contextId };
  const repeats = event.kind === 'status' ? event.repeats : undefined;
  return { kind: 'status', taskId, contextId, status: statusOf(ids, { seq, at, event }), repeats };
}

export function excerptOf(event: TaskEvent): Excerpt | undefined {
  const message = historyMessageOf({ taskId: '', contextId: '' }, 0, event);
  if (!message) return undefined;
  // A cut may split a surrogate pair, which a model's API would refuse.
  const text = (message.role === 'ROLE_USER' ? textOf : spokenTextOf)(message.parts)
    .slice(0, EXCERPT_LENGTH)
    .toWellFormed();
  return { role: message.role === 'ROLE_USER' ? 'user' : 'agent', text };
}

export function encodeEvent(event: TaskEvent): EncodedEvent {
  const json = JSON.stringify(event);
  const excerpt = excerptOf(event);
  const state = event.kind === 'artifact' ? null : event.kind === 'message' ? 'submitted' : event.state;
  return { json, state, excerpt: excerpt ? JSON.stringify(excerpt) : null, bytes: Buffer.byteLength(json) };
}

/** Written when a turn is first claimed, and when an idle task begins to stop. */
export const WORKING = encodeEvent({ kind: 'status', state: 'working' });

/** An event that has been committed, as it is published. */
export interface WrittenEvent {
  taskId: string;
  seq: number;
  at: string;
  json: string;
  /** Its task may have webhooks. */
  pushed: boolean;
}
