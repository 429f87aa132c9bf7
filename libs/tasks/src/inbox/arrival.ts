import type { Span } from '@moim/telemetry';
import type { Customer } from '../customers';
import type { TurnRequest } from '../store/accept';
import type { CreatedIn } from '../task-record';

/** How a message arrived. */
export interface Arrival extends Pick<TurnRequest, 'extensions' | 'tool' | 'depth' | 'chain' | 'user'> {
  /** The request's. It is told if the message is accepted. */
  span: Span;
  dialect: CreatedIn;
  /** Set together with `user`. The task keeps it for its sub-tasks. */
  customer?: Customer;
  /** If the message is a repeat: the last event that its sender has seen. */
  lastSeen?: number;
  /** The event that asked the question which it answers, if its sender says. */
  answersSeq?: number;
  /** Its sender does not follow the task, so it answers only a question that it has been shown. */
  answersOnlyIfSeen?: boolean;
  idempotencyKey?: string;
  /** The task whose turn sent it. */
  parentTaskId?: string;
  /** The same, if a step of that task calls. The message may then name only that task's files. */
  stepTaskId?: string;
  /** Set while the tenant's storage is full. A question may still be answered, so that no transfer is left half done. */
  storageRefusal?: string;
  /** The time of a restore that may have undone this very message. Its task is held from the start. */
  heldFor?: Date;
}
