import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import type { Customer } from '../customers';
import { workflowName } from './fragments';
import { hasPhase } from './turn-phases';

/** A task, as far as it decides what a token may say. */
export interface TokenHolder {
  tenantId: number;
  customer: Customer | null;
  /** False also for a turn that is suspended, stopping, or held after a restore. An undo runs in a running turn. */
  isRunning: boolean;
}

export async function findTokenHolder(executor: Executor, taskId: string): Promise<TokenHolder | undefined> {
  const { rows } = await sql<TokenHolder>`
    select tenant_id as "tenantId", customer,
      exists (select from turns where task_id = ${taskId} and ${sql.raw(hasPhase('running'))}) as "isRunning"
    from tasks where id = ${taskId}`.execute(executor);
  return rows[0];
}

/** The workflows of the tasks that have led to this one, from the outermost. For a turn that no message has begun. */
export async function readCallersOf(executor: Executor, taskId: string): Promise<string[]> {
  const { rows } = await sql<{ workflow: string | null }>`
    with recursive line as (
      select parent_task_id, workflow_id, 0 as height from tasks where id = ${taskId}
      union all
      select above.parent_task_id, above.workflow_id, height + 1 from line join tasks above on above.id = line.parent_task_id
    )
    select ${sql.raw(workflowName('line.workflow_id'))} as workflow from line where height > 0 order by height desc`.execute(
    executor,
  );
  return rows.flatMap(({ workflow }) => workflow ?? []);
}
