/** What steps print and log. It is the tenant's content, and never part of the platform's own log. */
import { BatchColumns, type Executor, fromNow } from '@moim/database';
import { type Generated, type RawBuilder, sql } from 'kysely';
import { lockExistingTasks } from '../store/erasure-locks';

export const LOG_LEVELS = ['debug', 'info', 'warning', 'error'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

interface LogTable {
  workflow_id: number;
  id: Generated<string>;
  revision: number;
  task_id: string | null;
  trace_id: string | null;
  level: LogLevel;
  text: string;
  at: Generated<Date>;
}

const tables = (executor: Executor) => executor.$extendTables<{ workflow_logs: LogTable }>();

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
  /** No index has the time, which would slow every line. `trimLogs` bounds what there is to read through. */
  since?: Date;
  until?: Date;
  limit: number;
}

const DELETE_BATCH = 5000;

const LINES = new BatchColumns<LogLine>('line', {
  revision: ['int', (line) => line.revision],
  task_id: ['uuid', (line) => line.taskId],
  trace_id: ['text', (line) => line.traceId],
  level: ['text', (line) => line.level],
  text: ['json', (line) => JSON.stringify(line.text)],
});

/** Lines of a task that has been erased are dropped. */
export async function appendLogs(executor: Executor, workflowId: number, lines: LogLine[]): Promise<void> {
  // Under the lock ids commit in order, so a reader that follows by id misses none.
  await sql`
    with locked as materialized (select pg_advisory_xact_lock(hashtext('moim logs'), ${workflowId})),
      existing as materialized (${lockExistingTasks([...new Set(lines.map((line) => line.taskId))])})
    insert into workflow_logs (workflow_id, revision, task_id, trace_id, level, text)
    select ${workflowId}, revision, task_id, trace_id, level, text from locked, ${LINES.tableOf(lines)}
    where task_id is null or task_id in (select id from existing)
  `.execute(executor);
}

export const countLogsOf = (taskId: RawBuilder<unknown>): RawBuilder<unknown> =>
  sql`select count(*) from workflow_logs where task_id = ${taskId}`;

export async function deleteLogsOf(transaction: Executor, taskIds: string[]): Promise<void> {
  await sql`delete from workflow_logs where task_id = any(${taskIds}::uuid[])`.execute(transaction);
}

const ofWorkflow = (executor: Executor, workflowId: number) =>
  tables(executor).selectFrom('workflow_logs').where('workflow_id', '=', workflowId);

export async function measureLogs(executor: Executor, workflowId: number): Promise<number> {
  const bytes = sql<number>`coalesce(sum(pg_column_size(text)), 0)::float8`.as('bytes');
  return (await ofWorkflow(executor, workflowId).select(bytes).executeTakeFirstOrThrow()).bytes;
}

/** Oldest first. */
export async function readLogs(executor: Executor, workflowId: number, wanted: LogQuery) {
  const { after, taskId, since, until, limit } = wanted;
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
  if (since) query = query.where('at', '>=', since);
  if (until) query = query.where('at', '<', until);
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
    const { numDeletedRows } = await tables(executor)
      .deleteFrom('workflow_logs')
      .where('workflow_id', '=', workflowId)
      .where('id', 'in', ids.orderBy('id').limit(DELETE_BATCH))
      .where((eb) => eb.or([eb('id', '<=', surplus?.id ?? '0'), eb('at', '<', fromNow(-keep.ms))]))
      .executeTakeFirst();
    if (numDeletedRows < DELETE_BATCH) return;
  }
}
