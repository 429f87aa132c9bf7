/** What steps print and log. It is the tenant's content, and never part of the platform's own log. */
import { columns, type Executor } from '@moim/database';
import { survivorsOf } from '@moim/tasks';
import { type RawBuilder, sql } from 'kysely';
import { fromNow } from './clock';
import { type LogLevel, registry } from './tables';

export interface LogLine {
  revision: number;
  taskId: string | null;
  traceId?: string | null;
  level: LogLevel;
  text: string;
}

export interface LogQuery {
  /** A line's id: the lines after it. Without it, the latest lines. */
  after?: number;
  taskId?: string;
  limit: number;
}

const DELETE_BATCH = 5000;

/** Lines of a task that has been erased are dropped. */
export async function appendLogs(executor: Executor, workflowId: number, lines: LogLine[]): Promise<void> {
  const [revisions, taskIds, traceIds, levels, texts] = columns(
    lines,
    (line) => line.revision,
    (line) => line.taskId,
    (line) => line.traceId,
    (line) => line.level,
    (line) => JSON.stringify(line.text),
  );
  // Under the lock ids commit in order, so a reader that follows by id misses none.
  await sql`
    with locked as materialized (select pg_advisory_xact_lock(hashtext('moim logs'), ${workflowId})),
      surviving as materialized (${survivorsOf([...new Set(lines.map((line) => line.taskId))])})
    insert into workflow_logs (workflow_id, revision, task_id, trace_id, level, text)
    select ${workflowId}, line.*
    from locked, unnest(${revisions}::int[], ${taskIds}::uuid[], ${traceIds}::text[], ${levels}::text[], ${texts}::json[])
      as line (revision, task_id, trace_id, level, text)
    where task_id is null or task_id in (select id from surviving)
  `.execute(executor);
}

export const countLogsOf = (taskId: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`select count(*) from workflow_logs where task_id = ${taskId}`;

export async function deleteLogsOf(transaction: Executor, taskIds: string[]): Promise<void> {
  await sql`delete from workflow_logs where task_id = any(${taskIds}::uuid[])`.execute(transaction);
}

const ofWorkflow = (executor: Executor, workflowId: number) =>
  registry(executor).selectFrom('workflow_logs').where('workflow_id', '=', workflowId);

/** Oldest first. */
export async function readLogs(executor: Executor, workflowId: number, { after, taskId, limit }: LogQuery) {
  let query = ofWorkflow(executor, workflowId).select([
    'id',
    'at',
    'revision',
    'task_id as taskId',
    'trace_id as traceId',
    'level',
    'text',
  ]);
  if (taskId !== undefined) query = query.where('task_id', '=', taskId);
  query =
    after === undefined ? query.orderBy('id', 'desc') : query.where('id', '>', String(after)).orderBy('id');
  const lines = (await query.limit(limit).execute()).map((line) => ({ ...line, id: Number(line.id) }));
  return after === undefined ? lines.reverse() : lines;
}

/** Keeps the newest `lines` that are younger than `ms`. */
export async function trimLogs(executor: Executor, workflowId: number, keep: { lines: number; ms: number }) {
  const ids = ofWorkflow(executor, workflowId).select('id');
  const surplus = await ids.orderBy('id', 'desc').offset(keep.lines).limit(1).executeTakeFirst();
  for (;;) {
    const { numDeletedRows } = await registry(executor)
      .deleteFrom('workflow_logs')
      .where('workflow_id', '=', workflowId)
      .where('id', 'in', ids.orderBy('id').limit(DELETE_BATCH))
      .where((eb) => eb.or([eb('id', '<=', surplus?.id ?? '0'), eb('at', '<', fromNow(-keep.ms))]))
      .executeTakeFirst();
    if (numDeletedRows < DELETE_BATCH) return;
  }
}
