import type { ProtocolError } from './errors';
import type { JsonObject, Message, PushConfig, PushTarget, Task, TaskState, TaskUpdate } from './model';
import type { ExactNumber } from './numbers';

export type DialectName = 'genos' | '0.3' | '1.0';

export interface SendRequest {
  /** `taskId` continues a task, `contextId` names the conversation. Only GenOS may leave out `messageId`. */
  message: Omit<Message, 'messageId'> & { messageId?: string };
  metadata?: JsonObject;
  acceptedOutputModes?: string[];
  historyLength?: number;
  blocking: boolean;
  /** A webhook for this message's task, from this message on. */
  push?: PushTarget;
}

export interface TaskQuery {
  contextId?: string;
  state?: TaskState;
  /** Only tasks whose status is from this time or later, in milliseconds since the epoch. */
  changedSinceMs?: number;
  pageSize: number;
  pageToken?: string;
  historyLength?: number;
  includeArtifacts: boolean;
}

/** Every dialect and binding translates its calls to these. They are named as in A2A 1.0. */
export type Operation =
  | { name: 'SendMessage' | 'SendStreamingMessage'; request: SendRequest }
  | { name: 'GetTask'; taskId: string; historyLength?: number }
  | { name: 'CancelTask' | 'SubscribeToTask'; taskId: string }
  | { name: 'ListTasks'; query: TaskQuery }
  | { name: 'CreateTaskPushNotificationConfig'; taskId: string; target: PushTarget }
  /** Without an id, the task's first config. */
  | { name: 'GetTaskPushNotificationConfig'; taskId: string; id?: string }
  | { name: 'ListTaskPushNotificationConfigs'; taskId: string; pageSize?: number; pageToken?: string }
  | { name: 'DeleteTaskPushNotificationConfig'; taskId: string; id: string }
  | { name: 'GetExtendedAgentCard' };

export interface TaskPage {
  tasks: Task[];
  /** Empty on the last page. */
  nextPageToken: string;
  totalSize: number;
}

/** What an operation that does not stream comes to. */
export type Outcome =
  /** `reply` is set when the workflow asked to answer with a bare message. */
  | { kind: 'sent'; task: Task; reply?: Message }
  | { kind: 'task'; task: Task }
  | { kind: 'tasks'; page: TaskPage; query: TaskQuery }
  | { kind: 'push-config'; config: PushConfig }
  | { kind: 'push-configs'; configs: PushConfig[]; nextPageToken: string }
  | { kind: 'deleted' }
  | { kind: 'card'; card: object };

export type RequestId = string | number | ExactNumber | null;

export interface StreamEvent {
  /** The name of the server-sent event. A named event goes without a JSON-RPC envelope. */
  event?: string;
  data: unknown;
}

export interface RequestLimits {
  maxParts: number;
}

/** A translation between one wire format and the model. It holds no state and does no I/O. */
export interface Dialect {
  readonly name: DialectName;
  operation(method: string, params: unknown): Operation;
  result(outcome: Outcome): unknown;
  /** The wire events for one update. `last` is true when the stream closes after it. */
  streamEvents(update: TaskUpdate, last: boolean): StreamEvent[];
  /** A JSON-RPC error object. */
  error(error: ProtocolError): { code: number; message: string; data: unknown };
}
