/** The rows of push configs, as their callers make and read them. */
import type { Database, Executor } from '@moim/database';
import { isTerminal, ProtocolError, taskNotFound } from '@moim/protocol';
import { sql } from 'kysely';
import { isTaskId, type TaskScope } from '../scope';
import { type ConfigRow, ON_CONFIG_CONFLICT } from '../store/push-config-row';
import { taskTables } from '../store/tables';

const MOST_CONFIGS = 16;

/** Someone else's task is not found, exactly like one that does not exist. */
function ownTask(
  executor: Executor,
  { tenantId, workflowId, caller, customerId }: TaskScope,
  taskId: string,
) {
  if (!isTaskId(taskId)) throw taskNotFound();
  return taskTables(executor)
    .selectFrom('tasks')
    .select(['state', 'last_seq as lastSeq'])
    .where('id', '=', taskId)
    .where('tenant_id', '=', tenantId)
    .where('workflow_id', '=', workflowId)
    .$if(caller !== null, (query) =>
      query.where(sql<boolean>`caller = ${caller} and customer_id = ${customerId}`),
    );
}

export async function checkRoomForConfig(executor: Executor, taskId: string, id: string): Promise<void> {
  const others = await taskTables(executor)
    .selectFrom('push_configs')
    .select('id')
    .where('task_id', '=', taskId)
    .where('id', '!=', id)
    .execute();
  if (others.length < MOST_CONFIGS) return;
  throw new ProtocolError(
    'invalid-params',
    `The task has its limit of ${MOST_CONFIGS} push configs. Delete one.`,
  );
}

/**
 * The task's lock puts it before or after each event. A task that has already ended is owed as a whole, so that a
 * caller who was a moment too late still hears of it.
 */
export const writeConfig = (database: Database, scope: TaskScope, taskId: string, row: ConfigRow) =>
  database.transaction(async (transaction) => {
    const { state, lastSeq } = await ownTask(transaction, scope, taskId)
      .forNoKeyUpdate()
      .executeTakeFirstOrThrow(taskNotFound);
    await checkRoomForConfig(transaction, taskId, row.id);
    await taskTables(transaction)
      .updateTable('tasks')
      .set({ pushed: true })
      .where('id', '=', taskId)
      .execute();
    const ended = isTerminal(state);
    // A config that has had everything and now gets another URL is as good as new.
    if (ended) {
      await sql`
        delete from push_configs
        where id = ${row.id} and url_hash <> ${row.url_hash} and acked_seq = last_seq`.execute(transaction);
    }
    await sql`
      insert into push_configs (id, task_id, workflow_id, dialect, sealed, origin, url_hash,
                                acked_seq, last_seq, snapshot_seq, due_at)
      values (${row.id}, ${taskId}, ${scope.workflowId}, ${row.dialect}, ${row.sealed}, ${row.origin}, ${row.url_hash},
              ${ended ? lastSeq - 1 : lastSeq}, ${lastSeq}, ${ended ? lastSeq : null}, case when ${ended} then now() end)
      ${sql.raw(ON_CONFIG_CONFLICT)}`.execute(transaction);
  });

/** Oldest first. */
export async function readConfigs(executor: Executor, scope: TaskScope, taskId: string) {
  await ownTask(executor, scope, taskId).executeTakeFirstOrThrow(taskNotFound);
  return taskTables(executor)
    .selectFrom('push_configs')
    .select(['id', 'sealed', 'origin', 'abandoned', 'due_at as dueAt'])
    .select(sql<number>`last_seq - acked_seq`.as('owed'))
    .where('task_id', '=', taskId)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}

export async function deleteConfig(executor: Executor, scope: TaskScope, taskId: string, id: string) {
  await ownTask(executor, scope, taskId).executeTakeFirstOrThrow(taskNotFound);
  await taskTables(executor).deleteFrom('push_configs').where('id', '=', id).execute();
}

/** Trying such an event again would only keep the webhook from all later ones, so it is skipped. */
export const TOO_LARGE = 413;

export async function countSkipped(executor: Executor, configId: string): Promise<number> {
  const { count } = await taskTables(executor)
    .selectFrom('push_attempts')
    .select(sql<number>`count(distinct seq)::int`.as('count'))
    .where('config_id', '=', configId)
    .where('status', '=', TOO_LARGE)
    .executeTakeFirstOrThrow();
  return count;
}

/** The latest ones, oldest first. */
export async function readAttempts(executor: Executor, configId: string, limit: number) {
  const latest = await taskTables(executor)
    .selectFrom('push_attempts')
    .select(['seq', 'attempt', 'at', 'duration_ms as durationMs', 'status', 'problem'])
    .where('config_id', '=', configId)
    .orderBy('id', 'desc')
    .limit(limit)
    .execute();
  return latest.reverse();
}
