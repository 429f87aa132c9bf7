/**
 * One worker at a time, the keeper, starts and replaces a deployment's sandboxes. This file has the keeper's lease and
 * what it reports of the sandboxes. Nothing here changes a deployment's state.
 */
import { type Executor, fromNow, now } from '@moim/database';
import { sql } from 'kysely';
import { IS_LIVE } from './states';
import type { Problem } from '../errors';
import { registry, type SandboxAddress } from '../tables';

/** Takes the deployments that nobody or a silent worker keeps, renews this worker's own, and lists all that are live. */
export async function keepDeployments(
  executor: Executor,
  { workerId: keeper, silentWorkers }: { workerId: string; silentWorkers: string[] },
  leaseMs: number,
  keyLifetimeMs: number,
) {
  const tables = registry(executor);
  const due = tables
    .selectFrom('deployments')
    .select('id')
    .where(IS_LIVE)
    .where((eb) =>
      eb.or([
        eb('kept_until', 'is', null),
        eb('kept_until', '<', now),
        sql<boolean>`keeper = any(${silentWorkers})`,
        eb.and([eb('keeper', '=', keeper), eb('kept_until', '<', fromNow((leaseMs * 2) / 3))]),
      ]),
    )
    .forNoKeyUpdate()
    .skipLocked();
  await tables
    .updateTable('deployments')
    .set({ keeper, kept_until: fromNow(leaseMs) })
    .where('id', 'in', due)
    .execute();

  return (
    tables
      .selectFrom('deployments')
      .innerJoin('workflows', 'workflows.id', 'workflow_id')
      .innerJoin('tenants', 'tenants.id', 'tenant_id')
      // A twin has the secrets and grants of the workflow that it tests, which may be removed before it.
      .leftJoin('workflows as owner', (join) =>
        join.on('owner.id', '=', sql<number>`coalesce(workflows.test_of, workflows.id)`),
      )
      .select([
        'deployments.id',
        'workflow_id as workflowId',
        'workflows.name as workflow',
        'tenants.name as tenant',
        'tenants.id as tenantId',
        'quotas',
      ])
      .select(['revision', 'reason', 'state', 'progress', 'problem', 'asleep', 'addresses'])
      .select(['workflows.test_of as testOf', 'deployments.created_at as createdAt'])
      .select([
        'ready_sandboxes as readySandboxes',
        'blocked_at as blockedAt',
        'failed_starts as failedStarts',
      ])
      .select([
        sql<boolean>`keeper is not distinct from ${keeper}`.as('kept'),
        sql<boolean>`next_start_at <= now()`.as('mayStart'),
        sql<boolean>`coalesce(drain_until < now(), false)`.as('drainExpired'),
        sql<string>`(select coalesce(md5(string_agg(name || updated_at, '' order by name)), '')
        from secrets where workflow_id = owner.id)`.as('secretsVersion'),
        sql<Date | null>`owner.keys_changed_at`.as('keysChangedAt'),
        sql<boolean>`coalesce(deployments.created_at < owner.keys_changed_at, false)
        or deployments.created_at < ${fromNow(-keyLifetimeMs)}
          and exists (select from grant_keys where deployment_id = deployments.id)`.as('needsKeys'),
      ])
      .where(IS_LIVE)
      .execute()
  );
}

export type LiveDeployment = Awaited<ReturnType<typeof keepDeployments>>[number];

export async function releaseDeployments(executor: Executor, keeper: string): Promise<void> {
  await registry(executor)
    .updateTable('deployments')
    .set({ keeper: null, kept_until: null })
    .where('keeper', '=', keeper)
    .where(IS_LIVE)
    .execute();
}

const theLive = (executor: Executor, id: string) =>
  registry(executor).updateTable('deployments').where('id', '=', id).where(IS_LIVE);

export async function reportProgress(executor: Executor, id: string, progress: string): Promise<void> {
  await theLive(executor, id).where('state', '=', 'pending').set({ progress }).execute();
}

interface SandboxReport {
  ready: number;
  maxReplicas: number | undefined;
  addresses: Record<string, SandboxAddress>;
  isolated: boolean;
}

export async function reportSandboxes(executor: Executor, id: string, report: SandboxReport): Promise<void> {
  const { ready, maxReplicas = null, addresses, isolated } = report;
  await theLive(executor, id)
    .set({
      ready_sandboxes: ready,
      max_replicas: maxReplicas,
      addresses: JSON.stringify(addresses),
      isolated,
    })
    .execute();
}

export async function reportBlocking(executor: Executor, id: string, place: string | null): Promise<void> {
  await theLive(executor, id).set({ blocked_at: place }).execute();
}

/** What keeps a sandbox from starting, shown while it may still pass. */
export async function reportObstacle(executor: Executor, id: string, obstacle: Problem): Promise<void> {
  await theLive(executor, id)
    .set({ problem: JSON.stringify(obstacle) })
    .execute();
}

/** While it is asleep it serves with no sandbox. Any worker may wake it. */
export async function setAsleep(executor: Executor, id: string, asleep: boolean): Promise<void> {
  await theLive(executor, id).set({ asleep }).execute();
}

/** Every replica is up again after a problem. */
export async function reportRecovery(executor: Executor, id: string): Promise<void> {
  await theLive(executor, id).set({ failed_starts: 0, problem: null }).execute();
}

/** For a deployment that serves. The start is tried again after `retryMs`. */
export async function reportFailedStart(executor: Executor, id: string, problem: Problem, retryMs: number) {
  await theLive(executor, id)
    .set((row) => ({
      problem: JSON.stringify(problem),
      failed_starts: row('failed_starts', '+', 1),
      next_start_at: fromNow(retryMs),
    }))
    .execute();
}
