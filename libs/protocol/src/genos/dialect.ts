/** The dialect of the GenOS platform, whose clients run unchanged. */
import { unlessEmpty } from '../content';
import type { ProtocolErrorKind } from '../errors';
import { failureMetadata } from '../failure';
import { plainErrorData, RPC_ERRORS } from '../json-rpc';
import {
  type Artifact,
  AWAITS_APPROVAL,
  awaitsApproval,
  isSettled,
  isThought,
  type Message,
  type Part,
  type Task,
  type TaskStatus,
  spokenTextOf,
} from '../model';
import type { Dialect, RequestLimits, StreamEvent } from '../operations';
import { taggedPart } from '../tagged-parts';
import { genosOperations } from './requests';

const RUN_ERROR = { genos_error_code: '10020034', genos_error_msg: '워크플로우 실행 오류' };

const UNSUPPORTED = { code: -32002, title: 'Unsupported operation' };
const ERRORS: Record<ProtocolErrorKind, { code: number; title: string }> = {
  ...RPC_ERRORS,
  'invalid-params': RPC_ERRORS['invalid-request'],
  'unsupported-operation': UNSUPPORTED,
  'task-not-cancelable': UNSUPPORTED,
};

const parts = (list: Part[]) => list.map((part) => taggedPart('type', part));
/** Its clients join all text, and know no mark for reasoning. */
const agentParts = (list: Part[]) => {
  const said = list.filter((part) => !isThought(part));
  return parts(said.length > 0 ? said : [{ text: '' }]);
};
const historyEntry = (message: Message) =>
  message.role === 'ROLE_USER'
    ? { role: 'user', parts: parts(message.parts) }
    : {
        role: 'agent',
        parts: agentParts(message.parts),
        metadata: awaitsApproval({ message }) ? undefined : message.metadata,
      };
const artifact = (source: Artifact) => ({
  name: source.name ?? source.artifactId,
  parts: agentParts(source.parts),
});
const stateOf = ({ state }: TaskStatus) => (state === 'auth-required' ? 'input-required' : state);

function statusText({ state, message }: TaskStatus): string | undefined {
  const text = message && spokenTextOf(message.parts);
  if (state === 'failed') return `${RUN_ERROR.genos_error_msg}: ${text ?? 'no cause was given'}`;
  return state === 'completed' ? undefined : text;
}

/** GenOS has no `auth-required`, so only this tells such a task from one that asks its caller. */
const waitOf = (status: TaskStatus) => (awaitsApproval(status) ? AWAITS_APPROVAL : undefined);

const task = ({ id, contextId, status, history, artifacts }: Task) => ({
  id,
  contextId,
  status: {
    state: stateOf(status),
    message: status.state === 'failed' || waitOf(status) ? statusText(status) : undefined,
  },
  history: history.map(historyEntry),
  artifacts: artifacts.filter(({ parts }) => !parts.every(isThought)).map(artifact),
  metadata:
    status.state === 'failed'
      ? failureMetadata(status.failure, { ...RUN_ERROR, subTasks: status.failure?.subTasks })
      : waitOf(status),
});

const workingEvent = (id: string): StreamEvent => ({ event: 'task/status', data: { id, state: 'working' } });
const artifactEvent = (id: string, source: Artifact): StreamEvent => ({
  event: 'task/artifact',
  data: { id, artifact: artifact(source) },
});
const lastEvent = (id: string, status: TaskStatus): StreamEvent => ({
  event: 'task/status',
  data: {
    id,
    state: stateOf(status),
    message: statusText(status),
    parts: unlessEmpty(
      parts(status.message?.parts.filter((part) => !('text' in part || isThought(part))) ?? []),
    ),
    metadata: status.message?.metadata,
  },
});

const hasContent = ({ parts }: Artifact) =>
  parts.some((part) => !isThought(part) && (!('text' in part) || part.text !== ''));

/** A GenOS stream has no `submitted` and no progress: it is `working`, the artifacts, and the last status. */
const streamEvents: Dialect['streamEvents'] = (update) => {
  switch (update.kind) {
    case 'snapshot': {
      // Only a retried message opens on more than `submitted`, and is then told what it missed.
      const { id, status, artifacts } = update.task;
      const missed =
        status.state === 'submitted' || update.resumed
          ? []
          : artifacts.map((each) => artifactEvent(id, each));
      return [workingEvent(id), ...missed, ...(isSettled(status.state) ? [lastEvent(id, status)] : [])];
    }
    case 'artifact':
      return hasContent(update.artifact) ? [artifactEvent(update.taskId, update.artifact)] : [];
    case 'status':
      return isSettled(update.status.state) ? [lastEvent(update.taskId, update.status)] : [];
  }
};

export const genosDialect = (limits: RequestLimits): Dialect => ({
  name: 'genos',
  operation: genosOperations(limits),
  result: (outcome) => ('task' in outcome ? task(outcome.task) : null),
  streamEvents,
  error(error) {
    const { code, title } = ERRORS[error.kind];
    return { code, message: title, data: plainErrorData(error) };
  },
});
