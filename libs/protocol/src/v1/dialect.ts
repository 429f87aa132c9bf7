/** A2A 1.0 over JSON-RPC. */
import { unlessEmpty } from '../content';
import type { ProtocolError } from '../errors';
import { A2A_ERROR_DOMAIN, failureMetadata } from '../failure';
import { resultEnvelope, RPC_ERRORS } from '../json-rpc';
import type { Task, TaskStatus, TaskUpdate } from '../model';
import type { Dialect, RequestLimits } from '../operations';
import { v1Operations } from './requests';

const constantCase = (name: string) => name.toUpperCase().replaceAll('-', '_');

const status = ({ state, message, timestamp }: TaskStatus) => ({
  state: `TASK_STATE_${constantCase(state)}`,
  message,
  timestamp,
});

export const v1Task = (task: Task) => ({
  id: task.id,
  contextId: task.contextId,
  status: status(task.status),
  artifacts: unlessEmpty(task.artifacts),
  history: unlessEmpty(task.history),
  metadata: failureMetadata(task.status.failure),
});

function streamResponse(update: TaskUpdate) {
  if (update.kind === 'snapshot') return { task: v1Task(update.task) };
  const { taskId, contextId } = update;
  if (update.kind === 'status') {
    const metadata = failureMetadata(update.status.failure);
    return { statusUpdate: { taskId, contextId, status: status(update.status), metadata } };
  }
  const { artifact, append, lastChunk } = update;
  return { artifactUpdate: { taskId, contextId, artifact, append, lastChunk } };
}

function errorDetails({ kind, message, details: { field, taskId } }: ProtocolError) {
  const info = {
    '@type': 'type.googleapis.com/google.rpc.ErrorInfo',
    reason: kind === 'push-not-supported' ? 'PUSH_NOTIFICATION_NOT_SUPPORTED' : constantCase(kind),
    domain: A2A_ERROR_DOMAIN,
    metadata: taskId === undefined ? undefined : { taskId },
  };
  if (field === undefined) return [info];
  const fieldViolations = [{ field, description: message }];
  return [info, { '@type': 'type.googleapis.com/google.rpc.BadRequest', fieldViolations }];
}

export const v1Dialect = (limits: RequestLimits): Dialect => ({
  name: '1.0',
  operation: v1Operations(limits),
  sendResult: ({ task, reply }) => (reply ? { message: reply } : { task: v1Task(task) }),
  task: v1Task,
  streamEvents: (update, id) => [{ data: resultEnvelope(id, streamResponse(update)) }],
  error(error) {
    const { code, title } = RPC_ERRORS[error.kind];
    return { code, message: `${title}: ${error.message}`, data: errorDetails(error) };
  },
});
