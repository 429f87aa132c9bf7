import { anyOfQuery, type Executor, NO_FLATTENING, unindexed } from '@moim/database';
import { isSettled, type TaskState } from '@moim/protocol';
import { type RawBuilder, sql } from 'kysely';
import { v7 as uuidV7 } from 'uuid';
import type { Customer } from '../customers';
import { tasksOfCaller } from './conversations';
import { isKnownTo, isOfCustomer } from './customer-tasks';
import { taskTables } from './tables';
import { tasksWithTurns } from './turn-phases';

export interface TaskFilter {
  id?: string;
  /** No index has these, so the workflows' ids are read through. */
  idEnd?: string;
  state?: TaskState;
  callers?: string[];
  /** With `knownTo`, a task is left out unless one of those workflows could tell that it is this customer's. */
  customer?: { id: string; knownTo: number[] | undefined };
  /** From `findConversationIds`. */
  conversationIds?: string[];
  /** They bound when it was made. */
  since?: Date;
  until?: Date;
  /** A task id: only older tasks are listed. */
  before?: string;
  limit: number;
}

export interface TaskSummary {
  id: string;
  workflowId: number;
  state: TaskState;
  caller: string;
  turns: number;
  /** Each is the revision from that turn on, until the next. A turn that was resumed on another has two. */
  revisions: { fromTurn: number; revision: number }[];
  contextId: string;
  chatId: string;
  customerId: string;
  /** Null unless its workflow was told who that is. */
  customer: Omit<Customer, 'claims'> | null;
  parentTaskId: string | null;
  createdAt: Date;
  updatedAt: Date;
}

/** A task's id begins with the time at which it was made. */
const firstIdAt = (time: Date) => uuidV7({ msecs: Math.max(0, +time), seq: 0, random: new Uint8Array(16) });

/** Spelt so that an index leads to the rare states, and no task in another is read. */
function inState(state: TaskState): RawBuilder<unknown> {
  if (isSettled(state)) return sql`settled_as = ${state}`;
  return sql`state = ${state} and id = ${anyOfQuery(sql.raw(tasksWithTurns('workflow')))}`;
}

const FEW = 2000;

/**
 * A condition for one caller's tasks. No index has them in order. So if they are few, their ids are fetched first.
 * If they are many, the page is soon filled by reading the workflow's tasks in order.
 */
async function ofCaller(executor: Executor, workflowId: number, caller: string) {
  const tasks = tasksOfCaller(workflowId, caller, FEW + 1);
  const { rows } = await sql<{ id: string }>`${tasks} limit ${FEW + 1}`.execute(executor);
  if (rows.length === 0) return undefined;
  return rows.length > FEW ? sql`caller = ${caller}` : sql`id = any(${rows.map(({ id }) => id)}::uuid[])`;
}

/** Newest first, without content. */
export async function listTasks(executor: Executor, workflowIds: number[], filter: TaskFilter) {
  const { callers, customer, conversationIds, limit } = filter;
  if (customer) return readPageOfCustomer(executor, workflowIds, filter, customer);
  if (conversationIds) return readPageOfConversations(executor, workflowIds, filter, conversationIds);
  if (callers === undefined) return readPage(executor, workflowIds, filter);
  const pages = [];
  for (const id of workflowIds) {
    for (const caller of callers) {
      const own = await ofCaller(executor, id, caller);
      if (own) pages.push(await readPage(executor, [id], filter, own));
    }
  }
  return pages
    .flat()
    .sort((a, b) => (a.id < b.id ? 1 : -1))
    .slice(0, limit);
}

type Row = Omit<TaskSummary, 'customer'> & { customer: Customer | null };

const COLUMNS = sql`
  id, workflow_id as "workflowId", state, caller, turn as turns, context_id as "contextId", conversation_id as "chatId",
  customer_id as "customerId", customer, parent_task_id as "parentTaskId", created_at as "createdAt", updated_at as "updatedAt",
  (select coalesce(json_agg(json_build_object('fromTurn', revision_changes[n], 'revision', revision_changes[n + 1]) order by n), '[]')
   from generate_series(1, cardinality(revision_changes), 2) n) as revisions`;

const summaryOf = ({ customer, ...row }: Row): TaskSummary => ({
  ...row,
  customer: customer && { issuer: customer.issuer, issuerUrl: customer.issuerUrl, subject: customer.subject },
});

const boundsOf = ({ id, since, until, before }: TaskFilter) => [
  id && sql`id = ${id}`,
  since && sql`id >= ${firstIdAt(since)}`,
  until && sql`id < ${firstIdAt(until)}`,
  before && sql`id < ${before}`,
];

const allOf = (conditions: unknown[]) => sql.join(conditions.filter(Boolean), sql` and `);

/** Conditions that no index serves. They sift the rows that another condition's index gives. */
const sievesOf = (workflowIds: number[], { idEnd, state, callers }: TaskFilter) => [
  sql`${sql.raw(unindexed('workflow_id'))} = any(${workflowIds}::int[])`,
  idEnd && sql`id::text like ${`%${idEnd}`}`,
  state && sql`state = ${state}`,
  callers && sql`caller = any(${callers}::text[])`,
];

/** A customer has few tasks, so their index leads, and the other conditions only sift what it gives. */
async function readPageOfCustomer(
  executor: Executor,
  workflowIds: number[],
  filter: TaskFilter,
  { id, knownTo }: NonNullable<TaskFilter['customer']>,
) {
  const { conversationIds, limit } = filter;
  const conditions = [
    ...sievesOf(workflowIds, filter),
    conversationIds && sql`conversation_id = any(${conversationIds}::uuid[])`,
    knownTo && isKnownTo(knownTo),
  ];
  const { rows } = await sql<Row>`
    select ${COLUMNS} from (
      select * from tasks where ${allOf([isOfCustomer(id), ...boundsOf(filter)])} order by id desc ${sql.raw(NO_FLATTENING)}
    ) tasks
    where ${allOf(conditions)} order by id desc limit ${limit}`.execute(executor);
  return rows.map(summaryOf);
}

/** A conversation's tasks share a workflow and a caller. So one of them shows whether any of the others need be read. */
async function readPageOfConversations(
  executor: Executor,
  workflowIds: number[],
  filter: TaskFilter,
  conversationIds: string[],
) {
  // As in `readPage`, the array and the order keep the planner from walking through all tasks by their ids.
  const newest = (conditions: unknown[], limit: number) => sql`(
    select * from tasks where ${allOf([sql`conversation_id = any(array[conversation])`, ...conditions])}
    order by conversation_id desc, id desc limit ${limit})`;
  const { callers, limit } = filter;
  const { rows } = await sql<Row>`
    select ${COLUMNS} from (
      select conversation from unnest(${conversationIds}::uuid[]) conversation, lateral ${newest([], 1)} task
      where ${allOf(sievesOf(workflowIds, { callers, limit }))} ${sql.raw(NO_FLATTENING)}
    ) wanted, lateral ${newest([...sievesOf(workflowIds, filter), ...boundsOf(filter)], limit)} task
    order by id desc limit ${limit}`.execute(executor);
  return rows.map(summaryOf);
}

async function readPage(
  executor: Executor,
  workflowIds: number[],
  filter: TaskFilter,
  ofItsCaller?: RawBuilder<unknown>,
) {
  const { idEnd, state, limit } = filter;
  const conditions = [
    // With a plain "=", the planner walks through all tasks by their ids when it expects most to be this workflow's.
    sql`workflow_id = any(array[workflow])`,
    idEnd &&
      sql`id = ${anyOfQuery(sql`select id from tasks where workflow_id = workflow and id::text like ${`%${idEnd}`}`)}`,
    state && inState(state),
    ofItsCaller,
    ...boundsOf(filter),
  ];
  const { rows } = await sql<Row>`
    select ${COLUMNS} from unnest(${workflowIds}::int[]) workflow, lateral (
      select * from tasks where ${allOf(conditions)} order by workflow_id desc, id desc limit ${limit}
    ) task
    order by id desc limit ${limit}`.execute(executor);
  return rows.map(summaryOf);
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
