/**
 * A deployment is one revision with one set of secrets, and the sandboxes that run it:
 * pending → ready → active → draining → closing → retired, or failed before it is active.
 * The changes here need the workflow's lock. A worker's own are in keeping.ts.
 */
import type { Executor } from '@moim/database';
import { routeQueue } from '@moim/tasks';
import { sql } from 'kysely';
import { v7 as uuidV7 } from 'uuid';
import { fromNow, now } from './clock';
import { type Problem, refusal } from './errors';
import { readManifest } from './revisions';
import { type DeploymentReason, type DeploymentState, registry } from './tables';
import { readWorkflowName } from './workflows';

export interface Deployment {
  id: string;
  workflowId: number;
  revision: number;
  reason: DeploymentReason;
  state: DeploymentState;
  sealedSecrets: string | null;
  progress: string;
  problem: Problem | null;
  readySandboxes: number;
  /** False when its sandboxes are plain processes. */
  isolated: boolean;
  /** Where a step has lately blocked the event loop, and so kept other turns waiting. */
  blockedAt: string | null;
  asleep: boolean;
  failedStarts: number;
  createdAt: Date;
  activatedAt: Date | null;
}

const STARTS_BEFORE_UNHEALTHY = 3;

export const isUnhealthy = ({
  failedStarts,
  readySandboxes,
}: Pick<Deployment, 'failedStarts' | 'readySandboxes'>) =>
  readySandboxes === 0 && failedStarts >= STARTS_BEFORE_UNHEALTHY;

export const isRollingOut = ({ state }: Pick<Deployment, 'state'>): boolean =>
  state === 'pending' || state === 'ready';

/** It takes no new conversation, and goes once it is no longer needed. */
export const isSuperseded = ({ state }: Pick<Deployment, 'state'>): boolean =>
  state === 'draining' || state === 'closing';

/** An ended deployment keeps no copy of the secrets. */
export const ENDED = { sealed_secrets: null, ready_sandboxes: 0, addresses: '{}' };

const deployments = (executor: Executor) =>
  registry(executor)
    .selectFrom('deployments')
    .select([
      'id',
      'workflow_id as workflowId',
      'revision',
      'reason',
      'state',
      'progress',
      'problem',
      'asleep',
    ])
    .select([
      'sealed_secrets as sealedSecrets',
      'ready_sandboxes as readySandboxes',
      'isolated',
      'blocked_at as blockedAt',
      'failed_starts as failedStarts',
    ])
    .select(['created_at as createdAt', 'activated_at as activatedAt']);

const inStates = (transaction: Executor, workflowId: number, ...states: DeploymentState[]) =>
  registry(transaction)
    .updateTable('deployments')
    .where('workflow_id', '=', workflowId)
    .where('state', 'in', states);

export const getDeployment = (executor: Executor, workflowId: number, id: string): Promise<Deployment> =>
  deployments(executor)
    .where('workflow_id', '=', workflowId)
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => refusal('no-deployment'));

/** Newest first. */
export const listDeployments = (executor: Executor, workflowId: number): Promise<Deployment[]> =>
  deployments(executor).where('workflow_id', '=', workflowId).orderBy('created_at', 'desc').execute();

export const listReadyDeployments = (executor: Executor): Promise<Deployment[]> =>
  deployments(executor).where('state', '=', 'ready').execute();

export const listDeploymentsIn = (
  executor: Executor,
  workflowId: number,
  state: DeploymentState,
): Promise<Deployment[]> =>
  deployments(executor).where('workflow_id', '=', workflowId).where('state', '=', state).execute();

/** For each workflow: the deployment that serves, the last that ever did, and the last that was asked for. */
export async function summariseDeployments(executor: Executor, workflowIds: number[]) {
  const latest = (served: boolean) =>
    deployments(executor)
      .distinctOn('workflow_id')
      .where((where) => where('workflow_id', '=', where.fn.any(where.val(workflowIds))))
      .$if(served, (query) => query.where('activated_at', 'is not', null))
      .orderBy('workflow_id')
      .orderBy('created_at', 'desc')
      .execute()
      .then((rows) => new Map(rows.map((row) => [row.workflowId, row])));
  const [lastServed, lastAsked] = [await latest(true), await latest(false)];
  return (workflowId: number) => {
    const served = lastServed.get(workflowId);
    return {
      active: served?.state === 'active' ? served : undefined,
      served,
      latest: lastAsked.get(workflowId),
    };
  };
}

/** For each workflow, the highest revision that has ever served. */
export async function readHighestServed(
  executor: Executor,
  workflowIds: number[],
): Promise<Map<number, number>> {
  const rows = await registry(executor)
    .selectFrom('deployments')
    .select(({ fn }) => ['workflow_id', fn.max('revision').as('revision')])
    .where((where) => where('workflow_id', '=', where.fn.any(where.val(workflowIds))))
    .where('activated_at', 'is not', null)
    .groupBy('workflow_id')
    .execute();
  return new Map(rows.map((row) => [row.workflow_id, row.revision]));
}

export async function abandonRollout(
  transaction: Executor,
  workflowId: number,
  message: string,
): Promise<void> {
  await inStates(transaction, workflowId, 'pending', 'ready')
    .set({ state: 'failed', problem: JSON.stringify({ message }), ...ENDED })
    .execute();
}

export async function insertDeployment(
  transaction: Executor,
  {
    workflowId,
    revision,
    reason,
    sealedSecrets,
  }: Pick<Deployment, 'workflowId' | 'revision' | 'reason' | 'sealedSecrets'>,
): Promise<Deployment> {
  const id = uuidV7();
  await registry(transaction)
    .insertInto('deployments')
    .values({ id, workflow_id: workflowId, revision, reason, sealed_secrets: sealedSecrets })
    .execute();
  return getDeployment(transaction, workflowId, id);
}

export type Renewal = Extract<DeploymentReason, 'upgrade' | 'keys' | 'secrets'>;

/** How many are under way, in one tenant or in all. */
export async function countRenewals(executor: Executor, reason: Renewal, tenantId?: number): Promise<number> {
  const underWay = registry(executor)
    .selectFrom('deployments')
    .innerJoin('workflows', 'workflows.id', 'workflow_id')
    .select('deployments.id')
    .where('state', 'in', ['pending', 'ready'])
    .where('reason', '=', reason);
  return (await (tenantId === undefined ? underWay : underWay.where('tenant_id', '=', tenantId)).execute())
    .length;
}

/** Until the transaction ends, no other begins a renewal, so a count holds. It comes after the workflow's lock. */
export async function lockRenewals(transaction: Executor): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('moim renewals'))`.execute(transaction);
}

/**
 * Asks for a copy of the active deployment, unless it has ceased to be that or another is on its way.
 * The copy has the same secrets, unless others are given.
 */
export async function renewDeployment(
  transaction: Executor,
  { workflowId, id }: Pick<Deployment, 'workflowId' | 'id'>,
  reason: Renewal,
  sealedSecrets?: string,
): Promise<boolean> {
  const { active, latest } = (await summariseDeployments(transaction, [workflowId]))(workflowId);
  if (active?.id !== id || (latest && isRollingOut(latest))) return false;
  // It is tried until it works, and only the last failure is kept. A member may still ask why secrets were undone.
  if (latest?.reason === reason && latest.state === 'failed' && reason !== 'secrets') {
    await registry(transaction).deleteFrom('deployments').where('id', '=', latest.id).execute();
  }
  await insertDeployment(transaction, {
    ...active,
    reason,
    sealedSecrets: sealedSecrets ?? active.sealedSecrets,
  });
  return true;
}

/** Points the workflow's queue at its deployments as they now are. */
async function reroute(transaction: Executor, workflowId: number): Promise<void> {
  const live = await deployments(transaction)
    .where('workflow_id', '=', workflowId)
    .where('state', 'in', ['active', 'draining'])
    .execute();
  const superseded = live.filter(({ state }) => state === 'draining').map(({ id }) => id);
  const active = live.find(({ state }) => state === 'active');
  const workflow = await readWorkflowName(transaction, workflowId);
  if (!active) return routeQueue(transaction, workflowId, { workflow, serving: null, superseded });
  const { concurrency, queueTimeout } = (await readManifest(transaction, active)).sandbox;
  const serving = { deploymentId: active.id, concurrency, queueTimeoutMs: queueTimeout };
  await routeQueue(transaction, workflowId, { workflow, serving, superseded });
}

/** The ready deployment takes all new work. The one before it stays for its open questions, up to `drainMs`. */
export async function switchTraffic(
  transaction: Executor,
  workflowId: number,
  drainMs: number,
): Promise<void> {
  await inStates(transaction, workflowId, 'active')
    .set({ state: 'draining', drain_until: fromNow(drainMs) })
    .execute();
  await inStates(transaction, workflowId, 'ready')
    .set({ state: 'active', activated_at: now, progress: 'serving' })
    .execute();
  await reroute(transaction, workflowId);
}

/** A closing deployment gets no new turn, and goes when its running ones have finished. */
export async function closeDeployments(
  transaction: Executor,
  workflowId: number,
  only?: string,
): Promise<void> {
  const chosen = only
    ? inStates(transaction, workflowId, 'draining').where('id', '=', only)
    : inStates(transaction, workflowId, 'active', 'draining');
  await chosen.set({ state: 'closing' }).execute();
  await reroute(transaction, workflowId);
}
