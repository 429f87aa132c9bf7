/** A redeploy is a new deployment of the serving revision, made because its runner image, its grant keys or its secrets are outdated. */
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { type DeploymentReason, registry } from '../tables';
import { type Deployment, summariseDeployments } from './reads';
import { isRollingOut } from './states';
import { insertDeployment } from './transitions';

export type RedeployReason = Extract<DeploymentReason, 'upgrade' | 'keys' | 'secrets'>;

/** How many are under way, in one tenant or in all. */
export async function countRedeploys(
  executor: Executor,
  reason: RedeployReason,
  tenantId?: number,
): Promise<number> {
  const underWay = registry(executor)
    .selectFrom('deployments')
    .innerJoin('workflows', 'workflows.id', 'workflow_id')
    .select('deployments.id')
    .where('state', 'in', ['pending', 'ready'])
    .where('reason', '=', reason);
  return (await (tenantId === undefined ? underWay : underWay.where('tenant_id', '=', tenantId)).execute())
    .length;
}

/** Until the transaction ends, no other begins a redeploy, so a count holds. It comes after the workflow's lock. */
export async function lockRedeploys(transaction: Executor): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('moim renewals'))`.execute(transaction);
}

/**
 * Asks for a copy of the active deployment, unless it has ceased to be that or another is on its way.
 * The copy has the same secrets, unless others are given.
 */
export async function requestRedeploy(
  transaction: Executor,
  { workflowId, id }: Pick<Deployment, 'workflowId' | 'id'>,
  reason: RedeployReason,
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
