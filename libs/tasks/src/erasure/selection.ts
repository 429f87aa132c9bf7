/** Finds what an erasure would remove. */
import { type Executor, NO_FLATTENING } from '@moim/database';
import { type RawBuilder, sql } from 'kysely';
import { countLogsOf } from '../logs/logs';
import { conversationIdRange, isChatId, type Owner, type WorkflowCaller } from '../scope';
import { isOfCustomer } from '../store/customer-tasks';
import { ALL_TURNS, childrenOf } from '../store/fragments';
import { hasOwnerOf } from '../store/user-memory';

interface CustomerPlace extends WorkflowCaller {
  /** Whether the workflow was told who the customer is. */
  isTold: boolean;
}

/** The tasks that an erasure begins with. */
export type Subject =
  | { taskId: string }
  | { conversationIds: string[] }
  | { callers: WorkflowCaller[] }
  | { customerId: string; places: CustomerPlace[] };

const isOfOneOf = (callers: WorkflowCaller[], workflowColumn = 'workflow_id') =>
  sql`(${sql.ref(workflowColumn)}, caller) in (
    select * from unnest(${callers.map((each) => each.workflowId)}::int[], ${callers.map((each) => each.caller)}::text[]))`;

const CONVERSATION_COLUMNS = sql`
  id, conversation_id, workflow_id, caller, customer_id, customer is not null as is_told, parent_task_id`;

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

interface FoundConversation extends Owner {
  id: string;
  /** Its workflow was told who the customer is. */
  isTold: boolean;
}

/**
 * The callers' conversations with this `contextId` or `chatId`, whichever customer they are for. A master passes its
 * own on to its sub-agents, so those that only another of them has led to are left out: the erasure reaches them by
 * their parents.
 */
export async function findConversations(executor: Executor, callers: WorkflowCaller[], id: string) {
  const ranges = callers.map((caller) => conversationIdRange(caller, id));
  const { rows } = await sql<FoundConversation>`
    with found as materialized (
      select task.* from unnest(${ranges.map(([low]) => low)}::uuid[], ${ranges.map(([, high]) => high)}::uuid[]) range (low, high),
        lateral (
          select ${CONVERSATION_COLUMNS} from tasks
          where conversation_id between low and high and context_id::text = ${JSON.stringify(id)} ${sql.raw(NO_FLATTENING)}
        ) task
      union all select ${CONVERSATION_COLUMNS} from tasks where conversation_id = ${isChatId(id) ? id : null}::uuid
    ), own as (
      select * from found where ${isOfOneOf(callers)}
    )
    select conversation_id as id, workflow_id as "workflowId", caller, customer_id as "customerId", bool_or(is_told) as "isTold"
    from own where parent_task_id is null or parent_task_id not in (select id from own)
    group by conversation_id, workflow_id, caller, customer_id`.execute(executor);
  return rows;
}

/** Where a customer has tasks, with each caller for whom the workflow was told who they are, or was not. */
export async function findCustomerPlaces(executor: Executor, customerId: string) {
  const { rows } = await sql<CustomerPlace>`
    select distinct workflow_id as "workflowId", caller, customer is not null as "isTold" from tasks
    where ${isOfCustomer(customerId)}`.execute(executor);
  return rows;
}

function rootsOfCustomer(customerId: string, places: CustomerPlace[]): RawBuilder<unknown> {
  const at = (isTold: boolean) => isOfOneOf(places.filter((place) => place.isTold === isTold));
  return sql`
    select id from tasks where ${isOfCustomer(customerId)} and case when customer is null then ${at(false)} else ${at(true)} end`;
}

/** A query for the subject's own task ids. */
export function rootsOf(subject: Subject): RawBuilder<unknown> {
  if ('taskId' in subject) return sql`select id from tasks where id = ${subject.taskId}`;
  if ('conversationIds' in subject)
    return sql`select id from tasks where conversation_id = any(${subject.conversationIds}::uuid[])`;
  if ('customerId' in subject) return rootsOfCustomer(subject.customerId, subject.places);
  const workflowIds = subject.callers.map((each) => each.workflowId);
  const chosen = isOfOneOf(subject.callers, 'tasks.workflow_id');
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
  userMemories: number;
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
      count(distinct coalesce(
        (select id from conversations where id = conversation_id),
        (select id from states where id = conversation_id and bytes > 0)))::int as memories,
      count(distinct (select ctid from user_memories where ${sql.raw(hasOwnerOf('tasks'))}))::int as "userMemories",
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
