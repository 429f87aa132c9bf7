/** The queries that put tasks on hold, list them and take them off. */
import type { Executor } from '@moim/database';
import type { TaskState } from '@moim/protocol';
import { sql } from 'kysely';
import { childrenOf } from '../store/fragments';
import { inPhase, IS_LEASED, NEXT_FENCE, PHASE, RELEASED, type TurnPhase } from '../store/turn-phases';

const BATCH = 5000;

const HOLD_TURNS = sql`
  with taken as (
    delete from turns where task_id in (select task_id from turns limit ${BATCH}) returning *
  ), held as (
    insert into holds select task_id, workflow_id from taken on conflict do nothing
  )
  insert into held_turns select * from taken`;

const HOLD_QUESTIONS = sql`
  insert into holds select id, workflow_id from tasks
  where interrupted_at is not null and not exists (select from holds where task_id = tasks.id) limit ${BATCH}`;

const MARK_TASKS = sql`
  with noted as (
    update holds set was_marked = restored_at is not null from tasks
    where id = task_id and task_id in (
      select task_id from holds join tasks on tasks.id = task_id
      where restored_at is distinct from (select found_at from lineage) limit ${BATCH})
    returning task_id
  )
  update tasks set restored_at = (select found_at from lineage) where id in (select task_id from noted)`;

/** Holds some more of the open tasks, and closes the installation after the last. */
export async function holdMore(transaction: Executor): Promise<void> {
  const { rows } = await sql`select from lineage where status = 'holding' for update`.execute(transaction);
  if (rows.length === 0) return;
  for (const step of [HOLD_TURNS, HOLD_QUESTIONS, MARK_TASKS])
    if ((await step.execute(transaction)).numAffectedRows) return;
  await sql`update lineage set status = 'closed'`.execute(transaction);
}

export interface HeldTask {
  id: string;
  workflow: string;
  caller: string;
  state: TaskState;
  /** What it was doing at the backup. */
  phase: TurnPhase | 'question';
  isDurable: boolean;
  parentTaskId: string | null;
  updatedAt: Date;
}

const within = (workflowIds: number[] | undefined) =>
  workflowIds ? sql`holds.workflow_id = any(${workflowIds})` : sql`true`;

/** Oldest first. Without `workflowIds`, those of every workflow. */
export async function listHeldTasks(
  executor: Executor,
  workflowIds: number[] | undefined,
  { after, limit }: { after?: string; limit: number },
): Promise<HeldTask[]> {
  const { rows } = await sql<HeldTask>`
    select id, coalesce(workflow_name, '') as workflow, caller, state, parent_task_id as "parentTaskId", updated_at as "updatedAt",
      coalesce((select ${sql.raw(PHASE)} from held_turns where task_id = id), 'question') as phase,
      exists (select from runs where task_id = id) as "isDurable"
    from holds join tasks on id = task_id left join queues on queues.workflow_id = holds.workflow_id
    where ${within(workflowIds)} ${after ? sql`and task_id > ${after}` : sql``}
    order by task_id limit ${limit}`.execute(executor);
  return rows;
}

export async function countHeldTasks(executor: Executor, workflowIds?: number[]): Promise<number> {
  const query = sql<{ count: number }>`select count(*)::int from holds where ${within(workflowIds)}`;
  return (await query.execute(executor)).rows[0]?.count ?? 0;
}

export async function isHeld(executor: Executor, taskId: string): Promise<boolean> {
  return (await sql`select from holds where task_id = ${taskId}`.execute(executor)).rows.length > 0;
}

/** With neither field, every held task. */
export interface HeldChoice {
  taskIds?: string[];
  workflowId?: number;
}

/** The chosen tasks and their held sub-tasks. The latest come first, so a task does not move before its sub-tasks. */
export async function chooseHeldTasks(
  executor: Executor,
  { taskIds, workflowId }: HeldChoice,
): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    with recursive family (member) as (
      select task_id from holds
      where ${within(workflowId === undefined ? undefined : [workflowId])} ${taskIds ? sql`and task_id = any(${taskIds}::uuid[])` : sql``}
      union select child.id from family, lateral (${sql.raw(childrenOf('member'))}) child
    )
    select task_id as id from family join holds on task_id = member order by task_id desc`.execute(executor);
  return rows.map(({ id }) => id);
}

export interface Hold {
  taskId: string;
  workflowId: number;
}

/** Those that nobody else has decided meanwhile. */
export async function lockHolds(transaction: Executor, taskIds: string[]): Promise<Hold[]> {
  const { rows } = await sql<Hold>`
    select task_id as "taskId", workflow_id as "workflowId" from holds
    where task_id = any(${taskIds}::uuid[]) order by task_id for update`.execute(transaction);
  return rows;
}

/** The time on hold counts towards no timeout. A turn that was claimed is taken over, as after its worker's death. */
export async function releaseTasks(
  transaction: Executor,
  taskIds: string[],
  isNothingLost: boolean,
): Promise<void> {
  const ids = sql`any(${taskIds}::uuid[])`;
  const [isLeased, isWaiting] = [sql.raw(IS_LEASED), sql.raw(inPhase('waiting'))];
  await sql`
    update held_turns
    set fence = case when ${isLeased} then ${sql.raw(NEXT_FENCE)} end,
        lease_until = case when ${isLeased} then ${sql.raw(RELEASED)}::timestamptz end,
        due_at = case when ${isWaiting} then greatest(due_at, now()) else due_at end
    where task_id = ${ids}`.execute(transaction);
  await sql`insert into turns select * from held_turns where task_id = ${ids}`.execute(transaction);
  await sql`
    update tasks set interrupted_at = case when interrupted_at is not null then now() end
      ${isNothingLost ? sql`, restored_at = (select restored_at from holds where task_id = id and was_marked)` : sql``}
    where id = ${ids}`.execute(transaction);
  await sql`delete from holds where task_id = ${ids}`.execute(transaction);
}

/** Nothing of these tasks is then undone, or canceled at an external agent, when they end. Their journals stay. */
export async function dropHeldWork(transaction: Executor, taskIds: string[]): Promise<void> {
  await sql`update tasks set remote = null where id = any(${taskIds}::uuid[])`.execute(transaction);
  await sql`delete from runs where task_id = any(${taskIds}::uuid[])`.execute(transaction);
  await sql`delete from holds where task_id = any(${taskIds}::uuid[])`.execute(transaction);
}
