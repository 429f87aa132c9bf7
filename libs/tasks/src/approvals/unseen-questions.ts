/**
 * After an approval, a task may go on to ask a question although its caller has sent nothing. A master that is not
 * durable does not follow its sub-task, so it may pass down a "yes" that was typed before anybody had seen that question.
 */
import type { Executor } from '@moim/database';
import { awaitsApproval, isInterrupted } from '@moim/protocol';
import { sql } from 'kysely';
import type { TaskRecord } from '../task-record';

export async function noteQuestionAsSeen(executor: Executor, { task, seq }: TaskRecord): Promise<void> {
  if (!isInterrupted(task.status.state) || awaitsApproval(task.status)) return;
  await sql`update tasks set seen_seq = ${seq} where id = ${task.id} and coalesce(seen_seq, 0) < ${seq}`.execute(
    executor,
  );
}

/** For a task that is at a question. */
export async function isQuestionUnseen(executor: Executor, { task, seq }: TaskRecord): Promise<boolean> {
  const sinceLastMessage = task.history.slice(
    task.history.findLastIndex(({ role }) => role === 'ROLE_USER') + 1,
  );
  if (!sinceLastMessage.some((message) => awaitsApproval({ message }))) return false;
  const { rows } = await sql`select from tasks where id = ${task.id} and seen_seq = ${seq}`.execute(executor);
  return rows.length === 0;
}
