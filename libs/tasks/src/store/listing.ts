import type { Executor } from '@moim/database';
import type { TaskState } from '@moim/protocol';
import type { TaskScope } from '../scope';
import { taskTables } from './tables';

export interface TaskFilter {
  id?: string;
  state?: TaskState;
  /** A task id: only older tasks are listed. */
  before?: string;
  limit: number;
}

/** Newest first, without content. */
export function listTasks(executor: Executor, scope: TaskScope, { id, state, before, limit }: TaskFilter) {
  let query = taskTables(executor)
    .selectFrom('tasks')
    .select([
      'id',
      'state',
      'caller',
      'turn as turns',
      'context_id as contextId',
      'parent_task_id as parentTaskId',
    ])
    .select(['created_at as createdAt', 'updated_at as updatedAt'])
    .where('tenant_id', '=', scope.tenantId)
    .where('workflow_id', '=', scope.workflowId);
  if (scope.caller !== null) query = query.where('caller', '=', scope.caller);
  if (id) query = query.where('id', '=', id);
  if (state) query = query.where('state', '=', state);
  if (before) query = query.where('id', '<', before);
  return query.orderBy('id', 'desc').limit(limit).execute();
}

export async function findWorkflowOfTask(executor: Executor, tenants: { id: number }[], taskId: string) {
  const task = await taskTables(executor)
    .selectFrom('tasks')
    .select('workflow_id')
    .where('id', '=', taskId)
    .where((where) => where('tenant_id', '=', where.fn.any(where.val(tenants.map(({ id }) => id)))))
    .executeTakeFirst();
  return task?.workflow_id;
}
