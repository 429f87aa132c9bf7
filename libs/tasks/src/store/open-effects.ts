/** A run that has begun an effect may owe a payment or an undo. Its task must not be deleted before the run has ended. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';

/** For a row of `runs`. */
const HAS_EFFECTS = `exists (select from journal where task_id = runs.task_id and run = first_turn and starts_with(key, 'effect '))`;

export const hasOpenEffects = (taskId: string): string =>
  `exists (select from runs where runs.task_id = ${taskId} and ${HAS_EFFECTS})`;

export async function listRunsWithEffects(executor: Executor, workflowId: number) {
  const { rows } = await sql<{ taskId: string }>`
    select task_id as "taskId" from runs where workflow_id = ${workflowId}
      and (${sql.raw(HAS_EFFECTS)} or has_approval_below(task_id, now()))`.execute(executor);
  return rows;
}
