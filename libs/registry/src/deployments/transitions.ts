/**
 * Every change of a deployment's state, in the order of a deploy.
 *
 * | From             | To       | Function           | Called by                        | Needs the workflow's lock |
 * | ---------------- | -------- | ------------------ | -------------------------------- | ------------------------- |
 * |                  | pending  | `insertDeployment` | admin-api, or the keeper         | yes                       |
 * | pending          | ready    | `markReady`        | the keeper                       | no                        |
 * | pending          | failed   | `markFailed`       | the keeper                       | no                        |
 * | pending, ready   | failed   | `abandonRollout`   | admin-api                        | yes                       |
 * | ready            | active   | `switchTraffic`    | admin-api's deploy hooks         | yes                       |
 * | active           | draining | `switchTraffic`    | the same, for the one before     | yes                       |
 * |                  | draining | `reviveRevision`   | any worker                       | yes                       |
 * | active, draining | closing  | `closeDeployments` | admin-api, or the keeper         | yes                       |
 * | closing          | retired  | `retireDeployment` | the keeper                       | no                        |
 *
 * Each names the states that it starts from, so one that comes too late changes nothing.
 */
import { type Executor, fromNow, now } from '@moim/database';
import { routeQueue } from '@moim/tasks';
import { v7 as uuidV7 } from 'uuid';
import type { Problem } from '../errors';
import { readManifest } from '../code/revisions';
import { type DeploymentState, registry } from '../tables';
import { readWorkflowName } from '../workflows';
import { type Deployment, getDeployment, listDeploymentsIn } from './reads';
import { slotsWith } from './scale';

/** An ended deployment keeps no copy of the secrets. */
const ENDED = { sealed_secrets: null, ready_sandboxes: 0, addresses: '{}' };

const updateFrom = (executor: Executor, ...states: DeploymentState[]) =>
  registry(executor).updateTable('deployments').where('state', 'in', states);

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

/** All its sandboxes have imported the steps. */
export async function markReady(executor: Executor, id: string): Promise<void> {
  await updateFrom(executor, 'pending')
    .where('id', '=', id)
    .set({ state: 'ready', failed_starts: 0, problem: null })
    .execute();
}

/** A pending deployment fails at its first failed start. False if it is no longer pending. */
export async function markFailed(executor: Executor, id: string, problem: Problem): Promise<boolean> {
  const { numUpdatedRows } = await updateFrom(executor, 'pending')
    .where('id', '=', id)
    .set((row) => ({
      state: 'failed',
      problem: JSON.stringify(problem),
      failed_starts: row('failed_starts', '+', 1),
      ...ENDED,
    }))
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Gives up the deployment that is on its way, if there is one. */
export async function abandonRollout(
  transaction: Executor,
  workflowId: number,
  message: string,
): Promise<void> {
  await updateFrom(transaction, 'pending', 'ready')
    .where('workflow_id', '=', workflowId)
    .set({ state: 'failed', problem: JSON.stringify({ message }), ...ENDED })
    .execute();
}

/** The ready deployment takes all new work. The one before it stays for its open questions, up to `drainMs`. */
export async function switchTraffic(
  transaction: Executor,
  workflowId: number,
  drainMs: number,
): Promise<void> {
  await updateFrom(transaction, 'active')
    .where('workflow_id', '=', workflowId)
    .set({ state: 'draining', drain_until: fromNow(drainMs) })
    .execute();
  await updateFrom(transaction, 'ready')
    .where('workflow_id', '=', workflowId)
    .set({ state: 'active', activated_at: now, progress: 'serving' })
    .execute();
  await reroute(transaction, workflowId);
}

/**
 * Gives an older revision a deployment again, for the durable runs that began on it. It has the secrets that serve, and
 * takes no new conversation. False if the workflow is stopped, or the revision has a deployment.
 */
export async function reviveRevision(
  transaction: Executor,
  workflowId: number,
  revision: number,
): Promise<boolean> {
  const live = await listDeploymentsIn(transaction, workflowId, 'active', 'draining');
  const active = live.find(({ state }) => state === 'active');
  if (!active || live.some((each) => each.revision === revision)) return false;
  const ofRuns = { workflow_id: workflowId, revision, reason: 'runs' } as const;
  // A run may wake every minute for a year, and its earlier deployments are of no interest.
  await registry(transaction)
    .deleteFrom('deployments')
    .where((where) => where.and({ ...ofRuns, state: 'retired' }))
    .execute();
  await registry(transaction)
    .insertInto('deployments')
    .values({ id: uuidV7(), ...ofRuns, state: 'draining', sealed_secrets: active.sealedSecrets })
    .execute();
  await reroute(transaction, workflowId);
  return true;
}

/**
 * A closing deployment gets no new turn, and goes when its running ones have finished. This closes all that serve or
 * drain, or with `only` that one draining deployment.
 */
export async function closeDeployments(
  transaction: Executor,
  workflowId: number,
  only?: string,
): Promise<void> {
  const chosen = only
    ? updateFrom(transaction, 'draining').where('id', '=', only)
    : updateFrom(transaction, 'active', 'draining');
  await chosen.where('workflow_id', '=', workflowId).set({ state: 'closing' }).execute();
  await reroute(transaction, workflowId);
}

/** Workers then remove its sandboxes. */
export async function retireDeployment(executor: Executor, id: string): Promise<void> {
  await updateFrom(executor, 'closing')
    .where('id', '=', id)
    .set({ state: 'retired', ...ENDED })
    .execute();
}

/** Points the workflow's queue at its deployments as they now are. It needs the workflow's lock. */
export async function reroute(transaction: Executor, workflowId: number): Promise<void> {
  const live = await listDeploymentsIn(transaction, workflowId, 'active', 'draining');
  const superseded = live.filter(({ state }) => state === 'draining').map(({ id }) => id);
  const active = live.find(({ state }) => state === 'active');
  const workflow = await readWorkflowName(transaction, workflowId);
  if (!active) return routeQueue(transaction, workflowId, { workflow, serving: null, superseded });
  const { sandbox } = await readManifest(transaction, active);
  const concurrency = slotsWith(sandbox, active.readySandboxes);
  const destination = { kind: 'sandbox', deploymentId: active.id } as const;
  const serving = { destination, concurrency, queueTimeoutMs: sandbox.queueTimeout };
  await routeQueue(transaction, workflowId, { workflow, serving, superseded });
}
