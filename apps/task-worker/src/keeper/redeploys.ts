import { Database, type Executor } from '@moim/database';
import {
  countRedeploys,
  findNewerSecrets,
  getDeployment,
  isRollingOut,
  lockRedeploys,
  lockWorkflow,
  RegistryChanges,
  type RedeployReason,
  requestRedeploy,
  Vault,
} from '@moim/registry';
import { Injectable } from '@nestjs/common';
import { Fleet, type FleetDeployment } from '../sandboxes/fleet';
import { Confinement } from './confinement';

/** For each reason. Each needs room for a second set of pods. */
const MOST_AT_ONCE = 4;
/** It grows past the time that an attempt takes to fail, so that failing ones leave their places to others. */
const retryMs = (attempts: number) => Math.min(60, 2 ** (attempts - 1)) * 60_000;

/**
 * Deploys a serving revision again when its secrets, its keys or its runner image are outdated, so it changes over like
 * any other. admin-api starts the rollout of changed secrets itself. They are outdated here in a test run, or when a
 * deploy took that rollout's place and then failed.
 */
@Injectable()
export class Redeploys {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly fleet: Fleet,
    private readonly confinement: Confinement,
    private readonly changes: RegistryChanges,
  ) {}

  async redeployIfOutdated(deployment: FleetDeployment): Promise<void> {
    const { workflowId, notes, keysChangedAt, secretsVersion } = deployment;
    const reason = await this.reasonToRedeploy(deployment);
    if (!reason) return;
    // A step may fail to start for want of the very key that has just been granted.
    const cause = `${reason} ${keysChangedAt?.getTime()} ${secretsVersion}`;
    const { attempts, at } =
      notes.redeploy?.cause === cause ? notes.redeploy : { attempts: 0, at: -Infinity };
    if (performance.now() - at < retryMs(attempts)) return;
    if (!(await this.hasPlace(this.database.queries, reason, deployment))) return;
    if (!(await this.database.transaction((transaction) => this.begin(transaction, deployment, reason))))
      return;
    notes.redeploy = { cause, attempts: attempts + 1, at: performance.now() };
    this.changes.announce(workflowId);
  }

  /**
   * An upgrade redeploys every workflow, and is paced as a whole. Keys and secrets never wait for another tenant's. Nor
   * does a workflow wait whose old runner has been replaced by one that can get no code.
   */
  private async hasPlace(
    executor: Executor,
    reason: RedeployReason,
    { tenantId, sandboxes }: FleetDeployment,
  ) {
    if (sandboxes.some((sandbox) => this.confinement.isTooOld(sandbox))) return true;
    return (
      (await countRedeploys(executor, reason, reason === 'upgrade' ? undefined : tenantId)) < MOST_AT_ONCE
    );
  }

  /** One that is asleep gets the new runner as it wakes, but would keep its secrets and keys. */
  private async reasonToRedeploy(deployment: FleetDeployment): Promise<RedeployReason | undefined> {
    const { workflowId, state, asleep, group, needsKeys, secretsVersion, notes } = deployment;
    if (state !== 'active' || this.fleet.deploymentsOf(workflowId).some(isRollingOut)) return undefined;
    if (notes.matchedSecrets !== secretsVersion) {
      if (await this.newerSecrets(this.database.queries, deployment)) return 'secrets';
      notes.matchedSecrets = secretsVersion;
    }
    if (!asleep && group.replicas === 0) return undefined;
    if (needsKeys) return 'keys';
    return group.outdated && !asleep ? 'upgrade' : undefined;
  }

  private async begin(
    transaction: Executor,
    deployment: FleetDeployment,
    reason: RedeployReason,
  ): Promise<boolean> {
    await lockWorkflow(transaction, deployment.workflowId);
    const secrets = await this.newerSecrets(transaction, deployment);
    // The secrets have changed since the reason was found.
    if ((secrets !== undefined) !== (reason === 'secrets')) return false;
    await lockRedeploys(transaction);
    return (
      (await this.hasPlace(transaction, reason, deployment)) &&
      requestRedeploy(transaction, deployment, reason, secrets)
    );
  }

  private async newerSecrets(executor: Executor, { id, workflowId, testOf }: FleetDeployment) {
    const deployment = await getDeployment(executor, workflowId, id);
    return findNewerSecrets(executor, this.vault, deployment, testOf ?? workflowId);
  }
}
