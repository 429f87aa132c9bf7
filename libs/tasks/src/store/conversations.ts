/** A caller's conversations, as their tasks show them. */
import type { Executor } from '@moim/database';
import type { TaskState } from '@moim/protocol';
import { sql } from 'kysely';
import type { Excerpt } from '../events';
import { type CallerScope, conversationIdOf } from '../scope';
import { ALL_TURNS, taskWithId } from './fragments';

export interface ConversationSummary {
  contextId: string;
  /** Of its first message that is still stored. */
  opening: Excerpt;
  /** These are of its latest task. */
  taskId: string;
  state: TaskState;
  updatedAt: Date;
}

interface ConversationFilter {
  /** How the `contextId` begins. It needs no escape in JSON or in a pattern. */
  prefix: string;
  /** A task id: only conversations whose latest task is older are listed. */
  before?: string;
  limit: number;
}

/**
 * A query for a caller's tasks: the settled ones through their index, and the others through their turns. The `order by`
 * is that of the index. Without it, the planner scans the table when an outer query has a limit. PostgreSQL 16
 * does so even then, unless `most` gives that limit here too.
 */
export const tasksOfCaller = (workflowId: number, caller: string, most: number | null = null) => sql`
  (select id, conversation_id, context_id from tasks
   where workflow_id = ${workflowId} and caller = ${caller} and settled_as is not null order by customer_id, settled_as, settled_at, id
   limit ${most})
  union all
  select id, conversation_id, context_id from ${sql.raw(ALL_TURNS)}, lateral ${sql.raw(taskWithId('task_id'))} task
  where turns.workflow_id = ${workflowId} and caller = ${caller}`;

/** The one with the newest task first. */
export async function listConversations(
  executor: Executor,
  { workflowId, caller }: CallerScope,
  { prefix, before, limit }: ConversationFilter,
) {
  const { rows } = await sql<ConversationSummary>`
    with own as (${tasksOfCaller(workflowId, caller)}), ends as (
      select min(id::text collate "C")::uuid as first, max(id::text collate "C")::uuid as last
      from own where context_id::text like ${`"${prefix}%`} group by conversation_id
    )
    select context_id as "contextId", id as "taskId", state, updated_at as "updatedAt",
      (select excerpt from task_events where task_id = first and seq = 1) as opening
    from (select * from ends where ${before ? sql`last < ${before}` : sql`true`} order by last desc limit ${limit}) page
    join tasks on id = last order by last desc`.execute(executor);
  return rows;
}

/** The ids of a conversation's tasks, newest first. */
export async function listTasksIn(
  executor: Executor,
  scope: CallerScope,
  contextId: string,
  { before, limit }: Omit<ConversationFilter, 'prefix'>,
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from tasks
    where conversation_id = ${conversationIdOf(scope, contextId)} and ${before ? sql`id < ${before}` : sql`true`}
    order by id desc limit ${limit}`.execute(executor);
  return rows.map(({ id }) => id);
}
