/** A2A 0.3 over JSON-RPC. */
import { unlessEmpty } from '../content';
import { failureMetadata } from '../failure';
import { plainErrorData, resultEnvelope, RPC_ERRORS } from '../json-rpc';
import type { Artifact, Message, Part, Task, TaskStatus, TaskUpdate } from '../model';
import type { Dialect, RequestLimits } from '../operations';
import { taggedPart } from '../tagged-parts';
import { v03Operations } from './requests';

const parts = (list: Part[]) => list.map((part) => taggedPart('kind', part));
const artifact = (source: Artifact) => ({ ...source, parts: parts(source.parts) });

const message = (source: Message) => ({
  kind: 'message',
  ...source,
  role: source.role === 'ROLE_USER' ? 'user' : 'agent',
  parts: parts(source.parts),
});

const status = (source: TaskStatus) => ({
  state: source.state,
  message: source.message && message(source.message),
  timestamp: source.timestamp,
});

const task = (source: Task) => ({
  kind: 'task',
  id: source.id,
  contextId: source.contextId,
  status: status(source.status),
  artifacts: unlessEmpty(source.artifacts.map(artifact)),
  history: unlessEmpty(source.history.map(message)),
  metadata: failureMetadata(source.status.failure),
});

function streamResult(update: TaskUpdate, final: boolean) {
  if (update.kind === 'snapshot') return task(update.task);
  const { taskId, contextId } = update;
  if (update.kind === 'status') {
    const metadata = failureMetadata(update.status.failure);
    return { kind: 'status-update', taskId, contextId, status: status(update.status), final, metadata };
  }
  const { append, lastChunk } = update;
  return {
    kind: 'artifact-update',
    taskId,
    contextId,
    artifact: artifact(update.artifact),
    append,
    lastChunk,
  };
}

export const v03Dialect = (limits: RequestLimits): Dialect => ({
  name: '0.3',
  operation: v03Operations(limits),
  sendResult: (result) => (result.reply ? message(result.reply) : task(result.task)),
  task,
  streamEvents: (update, id, last) => [{ data: resultEnvelope(id, streamResult(update, last)) }],
  // A request too broken to show its dialect is answered here, so `message` is the bare title that GenOS expects.
  error(error) {
    const { code, title } = RPC_ERRORS[error.kind];
    const needsHeader = error.kind === 'method-not-found' && error.details.field !== undefined;
    return { code, message: needsHeader ? `${title}: ${error.message}` : title, data: plainErrorData(error) };
  },
});
