/** What can be told of a workflow's tasks without reading any. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { NIL } from 'uuid';
import { measureLogs } from './logs/logs';
import { taskWithId } from './store/fragments';

const TASKS_A_QUERY = 50_000;

/** The bytes of tasks with their journals, their snapshots, open runs, memory, agents' state and log lines. It goes in pieces, so that no query runs for long however many tasks there are. */
export async function measureTasks(executor: Executor, workflowId: number): Promise<number> {
  const memory = await sql<{ bytes: number | null }>`
    select sum(bytes)::float8 as bytes from (
      select pg_column_size(memory) as bytes from conversations where workflow_id = ${workflowId}
      union all select pg_column_size(memory) from user_memories where workflow_id = ${workflowId}
      union all select stored_bytes from states where workflow_id = ${workflowId}
      union all select pg_column_size(head) + pg_column_size(artifacts) + pg_column_size(earlier_history)
      from task_snapshots where workflow_id = ${workflowId}
      union all select pg_column_size(input) + coalesce(pg_column_size(context), 0) from runs where workflow_id = ${workflowId}
    ) stored`.execute(executor);
  let total = (memory.rows[0]?.bytes ?? 0) + (await measureLogs(executor, workflowId));
  for (let after: string = NIL; ;) {
    const { rows } = await sql<{ bytes: number | null; tasks: number; last: string }>`
      select sum(bytes)::float8 as bytes, count(*)::int as tasks, max(id::text collate "C") as last from (
        select id, bytes from tasks where workflow_id = ${workflowId} and id > ${after} order by id limit ${TASKS_A_QUERY}
      ) piece`.execute(executor);
    total += rows[0]?.bytes ?? 0;
    if (rows[0]?.tasks !== TASKS_A_QUERY) return total;
    after = rows[0].last;
  }
}

export interface SeenCalls {
  callerId: number;
  calleeId: number;
  calls: number;
  lastCallAt: Date;
}

/** Which workflows have begun tasks at which, going by the latest 1,000 tasks of each of these. */
export async function listSeenCalls(executor: Executor, workflowIds: number[]): Promise<SeenCalls[]> {
  const { rows } = await sql<SeenCalls>`
    with latest as materialized (
      select task.* from unnest(${workflowIds}::int[]) as workflow (id), lateral (
        select id, workflow_id, parent_task_id, created_at from tasks where workflow_id = workflow.id order by id desc limit 1000
      ) task
    ), calls as (
      select latest.id, parent.workflow_id as caller, latest.workflow_id as callee, latest.created_at
      from latest, lateral ${sql.raw(taskWithId('latest.parent_task_id'))} parent
      union
      select child.id, latest.workflow_id, child.workflow_id, child.created_at
      from latest, lateral (select * from tasks where parent_task_id = latest.id limit 100) child
    )
    select caller as "callerId", callee as "calleeId", count(*)::int as calls, max(created_at) as "lastCallAt"
    from calls group by caller, callee`.execute(executor);
  return rows;
}
