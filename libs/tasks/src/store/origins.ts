import { type Database, statement } from '@moim/database';
import { isTaskId } from '../scope';

/** Who began a task, and in which span. */
export interface TaskOrigin {
  id: string;
  tenantId: number;
  workflowId: number;
  caller: string;
  customerId: string;
  traceparent: string | null;
  /** The workflow of the task whose turn began it. */
  parentWorkflowId: number | null;
}

const READ_ORIGINS = statement<{ taskIds: string[] }, TaskOrigin>(
  'read the origins of tasks',
  /* sql */ `
    select id, tenant_id as "tenantId", workflow_id as "workflowId", caller, customer_id as "customerId", traceparent,
      (select workflow_id from tasks parent where parent.id = tasks.parent_task_id) as "parentWorkflowId"
    from tasks where id = any($taskIds::uuid[])`,
);

/** For the platform's own use: it checks no scope. Whatever is no task's id is left out. */
export async function readOrigins(database: Database, ids: string[]): Promise<Map<string, TaskOrigin>> {
  const rows = await database.run(READ_ORIGINS, { taskIds: ids.filter(isTaskId) });
  return new Map(rows.map((row) => [row.id, row]));
}
