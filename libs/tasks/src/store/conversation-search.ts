/** From the name that a member knows a conversation by, to the ids that its tasks are indexed under. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { conversationIdRange, isChatId, type WorkflowCaller } from '../scope';

/**
 * `name` is a `chatId`, or a `contextId` of these callers, for any customer. It skips through the index from one
 * conversation to the next, so a long one costs no more than a short one. An id may be of another workflow, or of nothing.
 */
export async function findConversationIds(
  executor: Executor,
  callers: WorkflowCaller[],
  name: string,
): Promise<string[]> {
  const ranges = callers.map((caller) => conversationIdRange(caller, name));
  const first = (condition: string) => sql`(
    select conversation_id, context_id from tasks
    where ${sql.raw(condition)} and conversation_id <= high order by conversation_id limit 1)`;
  const { rows } = await sql<{ id: string }>`
    with recursive found (id, context, high) as (
      select task.*, high
      from unnest(${ranges.map(([low]) => low)}::uuid[], ${ranges.map(([, high]) => high)}::uuid[]) range (low, high),
        lateral ${first('conversation_id >= low')} task
      union all select task.*, high from found, lateral ${first('conversation_id > found.id')} task
    )
    select distinct id from found where context::text = ${JSON.stringify(name)}`.execute(executor);
  const ids = rows.map(({ id }) => id);
  return isChatId(name.toLowerCase()) ? [...ids, name.toLowerCase()] : ids;
}
