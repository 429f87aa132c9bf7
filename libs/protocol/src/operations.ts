import type { ProtocolError } from './errors';
import type { JsonObject, Message, Task, TaskUpdate } from './model';

export type DialectName = 'genos' | '0.3' | '1.0';

export interface SendRequest {
  /** `taskId` continues a task, `contextId` names the conversation. Only GenOS may leave out `messageId`. */
  message: Omit<Message, 'messageId'> & { messageId?: string };
  metadata?: JsonObject;
  acceptedOutputModes?: string[];
  historyLength?: number;
  blocking: boolean;
}

/** Every dialect translates its methods to these. They are named as in A2A 1.0. */
export type Operation =
  | { name: 'SendMessage'; request: SendRequest }
  | { name: 'SendStreamingMessage'; request: SendRequest }
  | { name: 'GetTask'; taskId: string; historyLength?: number }
  | { name: 'CancelTask'; taskId: string }
  | { name: 'SubscribeToTask'; taskId: string };

export interface SendResult {
  task: Task;
  /** Set when the workflow asked to answer with a bare message. */
  reply?: Message;
}

export type RequestId = string | number | null;

export interface StreamEvent {
  /** The name of the server-sent event, in dialects that name them. */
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
  sendResult(result: SendResult): unknown;
  task(task: Task): unknown;
  /** The wire events for one update. `last` is true when the stream closes after it. */
  streamEvents(update: TaskUpdate, id: RequestId, last: boolean): StreamEvent[];
  error(error: ProtocolError): { code: number; message: string; data: unknown };
}
