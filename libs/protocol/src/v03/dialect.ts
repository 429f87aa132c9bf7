/** A2A 0.3 over JSON-RPC. */
import { unlessEmpty } from '../content';
import { failureMetadata } from '../failure';
import { plainErrorData, RPC_ERRORS } from '../json-rpc';
import type { Artifact, Message, Part, PushConfig, Task, TaskStatus, TaskUpdate } from '../model';
import type { Dialect, Outcome, RequestLimits } from '../operations';
import { chunkMetadata, piecesOf } from '../pieces';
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

export const v03Task = (source: Task) => ({
  kind: 'task',
  id: source.id,
  contextId: source.contextId,
  status: status(source.status),
  artifacts: unlessEmpty(source.artifacts.map(artifact)),
  history: unlessEmpty(source.history.map(message)),
  metadata: failureMetadata(source.status.failure),
});

function streamResult(update: TaskUpdate, final: boolean) {
  if (update.kind === 'snapshot') return v03Task(update.task);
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
    metadata: chunkMetadata(update),
  };
}

const pushConfig = ({ taskId, authentication: given, ...rest }: PushConfig) => ({
  taskId,
  pushNotificationConfig: {
    ...rest,
    authentication: given && { schemes: [given.scheme], credentials: given.credentials },
  },
});

function result(outcome: Outcome): unknown {
  switch (outcome.kind) {
    case 'sent':
      return outcome.reply ? message(outcome.reply) : v03Task(outcome.task);
    case 'task':
      return v03Task(outcome.task);
    case 'push-config':
      return pushConfig(outcome.config);
    case 'push-configs':
      return outcome.configs.map(pushConfig);
    case 'card':
      return outcome.card;
    default:
      return null;
  }
}

export const v03Dialect = (limits: RequestLimits): Dialect => ({
  name: '0.3',
  operation: v03Operations(limits),
  result,
  streamEvents: (update, last) =>
    piecesOf(update, last).map((piece) => ({ data: streamResult(piece, last) })),
  // A request too broken to show its dialect is answered here, so `message` is the bare title that GenOS expects.
  error(error) {
    const { code, title } = RPC_ERRORS[error.kind];
    const needsHeader = error.kind === 'method-not-found' && error.details.field !== undefined;
    return { code, message: needsHeader ? `${title}: ${error.message}` : title, data: plainErrorData(error) };
  },
});
