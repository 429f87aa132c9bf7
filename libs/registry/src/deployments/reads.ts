/** A deployment is one revision with one set of secrets, and the sandboxes that run it. */
import type { Executor } from '@moim/database';
import { type Problem, refusal } from '../errors';
import { type DeploymentReason, type DeploymentState, registry } from '../tables';
import { IS_LIVE } from './states';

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
  /** Null unless its number of sandboxes follows the load. */
  maxReplicas: number | null;
  /** False when its sandboxes are plain processes. */
  isolated: boolean;
  /** Where a step has lately blocked the event loop, and so kept other turns waiting. */
  blockedAt: string | null;
  asleep: boolean;
  failedStarts: number;
  createdAt: Date;
  activatedAt: Date | null;
}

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
      'max_replicas as maxReplicas',
      'isolated',
      'blocked_at as blockedAt',
      'failed_starts as failedStarts',
    ])
    .select(['created_at as createdAt', 'activated_at as activatedAt']);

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
  ...states: DeploymentState[]
): Promise<Deployment[]> =>
  deployments(executor).where('workflow_id', '=', workflowId).where('state', 'in', states).execute();

/** For each workflow: the deployment that serves, the last that ever did, and the last that was asked for. */
export async function summariseDeployments(executor: Executor, workflowIds: number[]) {
  const latest = (served: boolean) =>
    deployments(executor)
      .distinctOn('workflow_id')
      .where((where) => where('workflow_id', '=', where.fn.any(where.val(workflowIds))))
      .where('reason', '<>', 'runs')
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

export async function hasLiveDeployment(executor: Executor, workflowId: number): Promise<boolean> {
  const query = registry(executor)
    .selectFrom('deployments')
    .select('id')
    .where('workflow_id', '=', workflowId);
  return (await query.where(IS_LIVE).limit(1).executeTakeFirst()) !== undefined;
}
