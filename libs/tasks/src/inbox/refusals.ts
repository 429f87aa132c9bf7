/** Why a message is not accepted, in words for its sender. */
import {
  awaitsApproval,
  invalidField,
  isInterrupted,
  isTerminal,
  ProtocolError,
  type Task,
} from '@moim/protocol';
import type { AcceptResult } from '../store/accept';

export const unsupported = (message: string) => new ProtocolError('unsupported-operation', message);
export const busy = () =>
  unsupported('The task is already working on a message. Wait until it asks for input.');
const notTheCallersToDecide = () =>
  unsupported(
    "The task waits for someone else's approval, which no message can give. This message was not accepted, and the task " +
      'goes on by itself once they have decided. Send anything else as a new task, or cancel this one to withdraw its request.',
  );

/** PostgreSQL may have committed the message and lost only its answer. Without an id, a retry would be a second one. */
export const inDoubt = (taskId: string) =>
  new ProtocolError(
    'unavailable',
    `The database does not answer, and the message may have been stored. Before you send it again, get the task ${taskId}.`,
    { retryAfterSeconds: 1, taskId },
  );

export function checkDepth(depth: number, limit: number): void {
  if (depth <= limit) return;
  const problem = `Agents have called agents to the depth limit of ${limit}. Do they call each other in a loop?`;
  throw new ProtocolError('call-too-deep', problem);
}

/** Only a task that asks its caller a question takes another message. */
export function checkTakesAnswer({ status, contextId: actual }: Task, contextId: string | undefined): void {
  if (contextId !== undefined && contextId !== actual) {
    throw invalidField('message.contextId', 'is not the context of that task');
  }
  if (isTerminal(status.state))
    throw unsupported(`The task is ${status.state}. Send the message as a new task.`);
  if (!isInterrupted(status.state)) throw busy();
  if (awaitsApproval(status)) throw notTheCallersToDecide();
}

/** For what only the statement that stores a message can know. */
export function checkStored({ fits, parentIs }: AcceptResult, mostWaiting: number): void {
  if (!fits) {
    const problem = `The agent already has its limit of ${mostWaiting} waiting turns.`;
    throw new ProtocolError('backlog-full', problem, { retryAfterSeconds: 1 });
  }
  if (parentIs === 'ended') {
    const problem = 'The task that makes this call, or one above it, has failed or was canceled.';
    throw new ProtocolError('forbidden', problem).by('parent_ended');
  }
  if (parentIs === 'erased')
    throw new ProtocolError('forbidden', 'The task that makes this call has been erased.').by(
      'parent_erased',
    );
}
