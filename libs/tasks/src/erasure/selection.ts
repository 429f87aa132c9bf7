/** Finds what an erasure would remove. */
import type { Executor } from '@moim/database';
import { type RawBuilder, sql } from 'kysely';
import { countLogsOf } from '../logs/logs';
import { conversationIdOf, isTaskId, NO_CUSTOMER, type WorkflowCaller } from '../scope';
import { ALL_TURNS, childrenOf } from '../store/fragments';

/** The tasks that an erasure begins with. */
export type Subject = { taskId: string } | { conversationIds: string[] } | { callers: WorkflowCaller[] };

/** Everybody who has a task at these workflows. It skips through the index, from one caller to the next. */
export async function listCallers(executor: Executor, workflowIds: number[]): Promise<WorkflowCaller[]> {
  const next = (after: RawBuilder<unknown>) => sql`(
    select min(caller) from tasks where tasks.workflow_id = workflow and settled_as is not null and caller > ${after})`;
  const { rows } = await sql<WorkflowCaller>`
    with recursive settled (workflow, name) as (
      select workflow, ${next(sql`''`)} from unnest(${workflowIds}::int[]) workflow
      union all select workflow, ${next(sql`name`)} from settled where name is not null
    )
    select workflow as "workflowId", name as caller from settled where name is not null
    union select turns.workflow_id, caller from ${sql.raw(ALL_TURNS)} join tasks on id = task_id
    where turns.workflow_id = any(${workflowIds})`.execute(executor);
  return rows;
}

/**
 * The callers' conversations with this `contextId` or `chatId`. A master passes its own on to its sub-agents, so
 * those that only another of them has led to are left out: the erasure reaches them by their parents.
 */
export async function findConversations(executor: Executor, callers: WorkflowCaller[], id: string) {
  const ids = [
    ...callers.map((scope) => conversationIdOf({ ...scope, customerId: NO_CUSTOMER }, id)),
    ...(isTaskId(id) ? [id] : []),
  ];
  const { rows } = await sql<WorkflowCaller & { id: string }>`
    with found as materialized (
      select id, conversation_id, workflow_id, caller, parent_task_id from tasks where conversation_id = any(${ids}::uuid[])
    ), own as (
      select * from found where (workflow_id, caller) in (
        select * from unnest(${callers.map((each) => each.workflowId)}::int[], ${callers.map((each) => each.caller)}::text[]))
    )
    select distinct conversation_id as id, workflow_id as "workflowId", caller from own
    where parent_task_id is null or parent_task_id not in (select id from own)`.execute(executor);
  return rows;
}

/** A query for the subject's own task ids. */
export function rootsOf(subject: Subject): RawBuilder<unknown> {
  if ('taskId' in subject) return sql`select id from tasks where id = ${subject.taskId}`;
  if ('conversationIds' in subject)
    return sql`select id from tasks where conversation_id = any(${subject.conversationIds}::uuid[])`;
  const [workflowIds, callers] = [
    subject.callers.map((each) => each.workflowId),
    subject.callers.map((each) => each.caller),
  ];
  const chosen = sql`(tasks.workflow_id, caller) in (select * from unnest(${workflowIds}::int[], ${callers}::text[]))`;
  return sql`
    select id from tasks where ${chosen} and settled_as is not null
    union select id from ${sql.raw(ALL_TURNS)} join tasks on id = task_id where turns.workflow_id = any(${workflowIds}) and ${chosen}`;
}

export interface Extent {
  workflowId: number;
  tasks: number;
  /** How many of them have a turn that waits or runs. */
  unfinished: number;
  messages: number;
  artifactUpdates: number;
  memories: number;
  webhooks: number;
  files: number;
  journalEvents: number;
  logLines: number;
}

/** For each workflow, what the subject and all its sub-tasks hold. */
export async function measureSubject(executor: Executor, subject: Subject): Promise<Extent[]> {
  const { rows } = await sql<Extent>`
    with recursive family (member) as (
      (${rootsOf(subject)}) union select child.id from family, lateral (${sql.raw(childrenOf('member'))}) child
    )
    select workflow_id as "workflowId", count(*)::int as tasks, count(*) filter (where settled_as is null)::int as unfinished,
      sum(messages)::int as messages, sum(updates)::int as "artifactUpdates",
      count(distinct (select id from conversations where id = conversation_id))::int as memories,
      sum((select count(*) from push_configs where task_id = member))::int as webhooks,
      sum((select count(*) from task_files where task_id = member))::int as files,
      sum((select count(*) from journal where task_id = member))::int as "journalEvents",
      sum((${countLogsOf(sql`member`)}))::int as "logLines"
    from family join tasks on id = member, lateral (
      select count(excerpt) as messages, count(*) filter (where state is null) as updates from task_events where task_id = member
    ) events
    group by workflow_id order by workflow_id`.execute(executor);
  return rows;
}
