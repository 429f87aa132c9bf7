/** The model as A2A 1.0 JSON, which all three bindings and webhooks carry. */
import { unlessEmpty } from '../content';
import { failureMetadata } from '../failure';
import type { Task, TaskState, TaskStatus, TaskUpdate } from '../model';
import type { Outcome } from '../operations';
import { chunkMetadata } from '../pieces';

export const constantCase = (name: string): string => name.toUpperCase().replaceAll('-', '_');

const V1_STATES: Record<TaskState, string> = {
  submitted: 'TASK_STATE_SUBMITTED',
  working: 'TASK_STATE_WORKING',
  'input-required': 'TASK_STATE_INPUT_REQUIRED',
  'auth-required': 'TASK_STATE_AUTH_REQUIRED',
  completed: 'TASK_STATE_COMPLETED',
  failed: 'TASK_STATE_FAILED',
  canceled: 'TASK_STATE_CANCELED',
  rejected: 'TASK_STATE_REJECTED',
};
export const v1State = (state: TaskState): string => V1_STATES[state];

const status = ({ state, message, timestamp }: TaskStatus) => ({ state: v1State(state), message, timestamp });

export const v1Task = (task: Task) => ({
  id: task.id,
  contextId: task.contextId,
  status: status(task.status),
  artifacts: unlessEmpty(task.artifacts),
  history: unlessEmpty(task.history),
  metadata: failureMetadata(task.status.failure),
});

export function v1StreamResponse(update: TaskUpdate): object {
  if (update.kind === 'snapshot') return { task: v1Task(update.task) };
  const { taskId, contextId } = update;
  if (update.kind === 'status') {
    const metadata = failureMetadata(update.status.failure);
    return { statusUpdate: { taskId, contextId, status: status(update.status), metadata } };
  }
  const { artifact, append, lastChunk } = update;
  return {
    artifactUpdate: { taskId, contextId, artifact, append, lastChunk, metadata: chunkMetadata(update) },
  };
}

export function v1Result(outcome: Outcome): object {
  switch (outcome.kind) {
    case 'sent':
      return outcome.reply ? { message: outcome.reply } : { task: v1Task(outcome.task) };
    case 'task':
      return v1Task(outcome.task);
    case 'tasks': {
      const { page, query } = outcome;
      const listed = (task: Task) => ({
        ...v1Task(task),
        artifacts: query.includeArtifacts ? task.artifacts : undefined,
      });
      return { ...page, tasks: page.tasks.map(listed), pageSize: query.pageSize };
    }
    case 'push-config':
      return outcome.config;
    case 'push-configs':
      return { configs: outcome.configs, nextPageToken: outcome.nextPageToken };
    case 'deleted':
      return {};
    case 'card':
      return outcome.card;
  }
}
