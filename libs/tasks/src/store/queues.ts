/** A workflow's queue as a whole: where it leads, how long it is, and whether it needs a worker's attention. */
import { type Database, type Executor, hasRow, statement } from '@moim/database';
import { sql } from 'kysely';
import { deploymentIdOf, type Destination } from './placement';
import { taskTables } from './tables';
import { HAS_RUN, IS_LEASED, IS_WAITING, LEASE_HAS_EXPIRED } from './turn-phases';

export interface QueueRoute {
  /** As `tenant/name`. */
  workflow: string;
  /** Null while the workflow is stopped. */
  serving: { destination: Destination; concurrency: number; queueTimeoutMs: number } | null;
  superseded: string[];
}

/** It locks the row that every claim locks, so once it has committed no claim follows the old route. */
export async function routeQueue(
  executor: Executor,
  workflowId: number,
  { workflow, serving, superseded }: QueueRoute,
) {
  const route = {
    workflow_name: workflow,
    deployment_id: serving && deploymentIdOf(serving.destination),
    superseded,
    concurrency: serving?.concurrency ?? 0,
    queue_timeout: `${serving?.queueTimeoutMs ?? 0} milliseconds`,
  };
  await taskTables(executor)
    .insertInto('queues')
    .values({ workflow_id: workflowId, ...route })
    .onConflict((conflict) => conflict.column('workflow_id').doUpdateSet(route))
    .execute();
}

/** A paused queue takes messages and starts no turn. Once this has committed, no claim is under way. */
export async function pauseQueue(executor: Executor, workflowId: number, paused: boolean): Promise<void> {
  await taskTables(executor)
    .insertInto('queues')
    .values({ workflow_id: workflowId, superseded: [], concurrency: 0, queue_timeout: '0', paused })
    .onConflict((conflict) => conflict.column('workflow_id').doUpdateSet({ paused }))
    .execute();
}

export async function listPausedQueues(executor: Executor, workflowIds: number[]): Promise<Set<number>> {
  const rows = await taskTables(executor)
    .selectFrom('queues')
    .select('workflow_id')
    .where(sql<boolean>`paused and workflow_id = any(${workflowIds})`)
    .execute();
  return new Set(rows.map((row) => row.workflow_id));
}

/** As `tenant/name`. A deleted workflow keeps it for as long as it has tasks. */
export async function readWorkflowName(executor: Executor, workflowId: number): Promise<string | undefined> {
  const queue = await taskTables(executor)
    .selectFrom('queues')
    .select('workflow_name')
    .where('workflow_id', '=', workflowId)
    .executeTakeFirst();
  return queue?.workflow_name ?? undefined;
}

/** Every claim walks past the turns that have ended since the last vacuum, and autovacuum comes only once a minute. */
export async function vacuumTurns(executor: Executor): Promise<void> {
  await sql`vacuum (skip_locked, index_cleanup on, process_toast off) turns`.execute(executor);
}

/** As text, which keeps its microseconds. */
export async function readClock(executor: Executor): Promise<string> {
  return (await executor.selectNoFrom(sql<string>`now()::text`.as('now')).executeTakeFirstOrThrow()).now;
}

export interface QueueLoad {
  waiting: number;
  running: number;
  oldestWaitSeconds: number;
}

export async function readQueueLoads(
  executor: Executor,
  workflowIds: number[],
): Promise<Map<number, QueueLoad>> {
  const rows = await taskTables(executor)
    .selectFrom('turns')
    .select([
      'workflow_id',
      sql<number>`count(*) filter (where ${sql.raw(IS_WAITING)})::int`.as('waiting'),
      sql<number>`count(*) filter (where ${sql.raw(IS_LEASED)})::int`.as('running'),
      sql<number>`greatest(0, extract(epoch from now() - min(due_at) filter (where ${sql.raw(IS_WAITING)})))::float8`.as(
        'oldestWaitSeconds',
      ),
    ])
    .where(
      sql<boolean>`workflow_id = any(${workflowIds}) and (${sql.raw(IS_WAITING)} or ${sql.raw(IS_LEASED)})`,
    )
    .groupBy('workflow_id')
    .execute();
  return new Map(rows.map(({ workflow_id, ...load }) => [workflow_id, load]));
}

/** Of every workflow that has ever served. */
export async function readBacklogs(executor: Executor) {
  const queues = await taskTables(executor)
    .selectFrom('queues')
    .select(['workflow_id as id', 'workflow_name as workflow'])
    .where('workflow_name', 'is not', null)
    .$narrowType<{ workflow: string }>()
    .execute();
  const loads = await readQueueLoads(
    executor,
    queues.map(({ id }) => id),
  );
  return queues.map(({ id, workflow }) => ({ workflow, waiting: 0, oldestWaitSeconds: 0, ...loads.get(id) }));
}

export interface QueueNeeds {
  workflowId: number;
  stopped: boolean;
  waiting: boolean;
  overdue: boolean;
  /** A turn's lease has run out, or a silent worker holds it. */
  abandoned: boolean;
  pushesDue: boolean;
  /** A durable run should be woken. */
  runsDue: boolean;
  /** A durable run should be tried on the serving revision. */
  movesDue: boolean;
  /** Those that the waiting turns' runs need a sandbox of. */
  runRevisions: number[] | null;
}

const NEEDS = statement<{ silentWorkers: string[] }, QueueNeeds>(
  'find queues that need a worker',
  /* sql */ `
    select workflow_id as "workflowId", deployment_id is null as stopped, first_due is not null as waiting,
      coalesce(first_due < now() - queue_timeout, false) as overdue, coalesce(is_abandoned, false) as abandoned,
      coalesce(first_push <= now(), false) as "pushesDue", coalesce(first_wake <= now(), false) as "runsDue",
      coalesce(first_move <= now(), false) as "movesDue",
      case when not paused then run_revisions end as "runRevisions"
    from queues,
      lateral (select min(due_at) as first_due, array_agg(distinct run_revision) filter (where ${HAS_RUN}) as run_revisions from turns
               where workflow_id = queues.workflow_id and ${IS_WAITING}) queued,
      lateral (select bool_or(${LEASE_HAS_EXPIRED} or worker_id = any($silentWorkers::uuid[])) as is_abandoned from turns
               where workflow_id = queues.workflow_id and ${IS_LEASED}) claimed,
      lateral (select min(due_at) as first_push from push_configs where workflow_id = queues.workflow_id) pushes,
      lateral (select min(wakes_at) as first_wake from runs
               where workflow_id = queues.workflow_id and deployment_id is not null and not paused) runs,
      lateral (select min(move_due_at) as first_move from runs where workflow_id = queues.workflow_id) moves
    where first_due is not null or is_abandoned or first_push <= now() or first_wake <= now() or first_move <= now()`,
);

export const findQueueNeeds = (database: Database, silentWorkers: string[] = []) =>
  database.run(NEEDS, { silentWorkers });

interface DeploymentUse {
  running: boolean;
  /** A question that one of its sandboxes has asked is still open. A durable run's does not count: that can be replayed. */
  awaited: boolean;
  /** A durable run of its revision waits for a sandbox. */
  wantedByRuns: boolean;
}

const DEPLOYMENT_USE = statement<
  { workflowId: number; deploymentId: string; revision: number; sandboxes: string[] },
  DeploymentUse
>(
  'read the use of a deployment',
  /* sql */ `
    select
      exists (select from turns where workflow_id = $workflowId and ${IS_LEASED} and deployment_id = $deploymentId) as running,
      exists (select from tasks where workflow_id = $workflowId and interrupted_at is not null and sandbox = any($sandboxes::text[])
              and not ${hasRow('runs where task_id = tasks.id')})
      or exists (select from turns where workflow_id = $workflowId and ${IS_WAITING} and not ${HAS_RUN} and
                 (select sandbox = any($sandboxes::text[]) and turn > 1 from tasks where id = task_id)) as awaited,
      exists (select from turns where workflow_id = $workflowId and ${IS_WAITING} and run_revision = $revision) as "wantedByRuns"`,
);

export async function readDeploymentUse(
  database: Database,
  { workflowId, id, revision }: { workflowId: number; id: string; revision: number },
  sandboxes: string[],
): Promise<DeploymentUse> {
  const [use] = await database.run(DEPLOYMENT_USE, { workflowId, deploymentId: id, revision, sandboxes });
  return use ?? { running: false, awaited: false, wantedByRuns: false };
}
