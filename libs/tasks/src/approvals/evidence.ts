/** The facts of a task's approvals, without their titles and details. They last as long as the task. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { isoTime } from '../store/fragments';
import { type ApprovalDecision, type ApprovalOutcome, DECISIONS_SO_FAR, OUTCOME } from './outcomes';

export interface ApprovalFacts {
  taskId: string;
  id: string;
  /** The SHA-256, in hex, of what the deciders were shown. It is salted, so it gives no content away. */
  digest: string;
  /** `member:NAME` or `group:NAME`. */
  by: string;
  count: number;
  /** In ISO 8601. */
  requestedAt: string;
  outcome: ApprovalOutcome;
  decisions: ApprovalDecision[];
}

/** In the order in which they were requested. */
export async function readApprovalsOf(executor: Executor, taskIds: string[]): Promise<ApprovalFacts[]> {
  const { rows } = await sql<ApprovalFacts>`
    select task_id as "taskId", id, digest, deciders as by, needed as count,
      ${sql.raw(isoTime('requested_at'))} as "requestedAt", ${sql.raw(OUTCOME)} as outcome,
      ${sql.raw(DECISIONS_SO_FAR)} as decisions
    from approvals where task_id = any(${taskIds}::uuid[]) order by started_position`.execute(executor);
  return rows;
}
