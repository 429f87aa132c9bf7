/** Code that does not start would otherwise be deployed again at every look. */
import type { Executor } from '@moim/database';
import { type Claim, describeProblem, listDeployments, listWorkflows, type Tenant } from '@moim/registry';
import type { Condition } from './outcomes';
import type { Source } from './source';

/** A package index that was away must not need a new commit, so the controller never gives up. */
const pauseMs = (attempts: number) => Math.min(60, 2 ** attempts) * 60_000;

/** The failure of the claim's latest rollout, unless there is none or it is time for another try. */
export async function standingFailureOf(
  executor: Executor,
  tenant: Tenant,
  { name, deploymentId, attempts }: Claim,
  mode: Source['mode'],
): Promise<Condition | undefined> {
  const [workflow] = deploymentId === null ? [] : await listWorkflows(executor, [tenant], name);
  const deployments = workflow ? await listDeployments(executor, workflow.id) : [];
  const failed = deployments.find(({ id, state }) => id === deploymentId && state === 'failed');
  if (!failed || (mode === 'reconcile' && Date.now() > failed.createdAt.getTime() + pauseMs(attempts)))
    return undefined;

  const problem = failed.problem ?? { message: 'no cause was recorded' };
  const what =
    failed.reason === 'secrets'
      ? 'The sandbox did not start with the new secrets'
      : `Revision ${failed.revision} was not deployed`;
  const revision = deployments.find(({ state }) => state === 'active')?.revision;
  const still = revision === undefined ? '' : ` (revision ${revision} still serves)`;
  return { state: 'failed', message: `${what}${still}: ${describeProblem(problem)}`, problem, revision };
}
