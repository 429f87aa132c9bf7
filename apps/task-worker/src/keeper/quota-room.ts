import { Database } from '@moim/database';
import {
  isRevived,
  type Manifest,
  describeQuota,
  isSuperseded,
  type Problem,
  reservedBy,
  sizeOf,
} from '@moim/registry';
import { readDeploymentUse } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import { Fleet, type FleetDeployment } from '../sandboxes/fleet';

/** All deployments of a workflow share its turn slots, so a superseded one takes only these. */
const RESOURCES = ['cpu', 'memory'] as const;

const LINGER_MS = 30_000;

/** A revived deployment stays for a moment after its last turn, because its runs often wake one after another. */
function isLingering(deployment: FleetDeployment): boolean {
  const { idleAfter } = deployment.manifest.sandbox;
  const lingerMs = idleAfter === 'never' ? LINGER_MS : Math.min(LINGER_MS, idleAfter);
  return (
    isRevived(deployment) &&
    deployment.sandboxes.some(({ status }) => status?.phase === 'ready' && status.idleMs < lingerMs)
  );
}

/**
 * Fits superseded sandboxes into the room that a tenant's quotas leave beside what its workflows have reserved.
 * Only a changeover may go past the quotas: a workflow's new deployment, beside the one that it replaces.
 */
@Injectable()
export class QuotaRoom {
  constructor(
    private readonly database: Database,
    private readonly fleet: Fleet,
  ) {}

  /** Why a pending deployment must wait for superseded sandboxes to go, if it must. */
  obstacleTo(pending: FleetDeployment): Problem | undefined {
    if (pending.state !== 'pending' || pending.group.replicas > 0) return undefined;
    const superseded = this.ofTenant(pending).filter(isSuperseded);
    if (superseded.length === 0) return undefined;
    const [replaced, ...more] = this.fleet
      .deploymentsOf(pending.workflowId)
      .filter(({ id }) => id !== pending.id);
    const passed = this.quotasPassed(pending, superseded).find(
      ({ name }) =>
        !replaced || more.length > 0 || sizeOf(pending.manifest)[name] > sizeOf(replaced.manifest)[name],
    );
    if (!passed) return undefined;
    const quota = describeQuota(passed.name, passed.most, passed.used);
    return { message: `the tenant has ${quota} with old sandboxes that are still finishing their turns` };
  }

  /** Whether a draining deployment may stay. Those that must finish their turns come first, and then the newest. */
  async hasRoomFor(draining: FleetDeployment): Promise<boolean> {
    const rivals = this.ofTenant(draining).filter(
      ({ id, state, createdAt }) =>
        id !== draining.id &&
        (state === 'closing' || (state === 'draining' && createdAt >= draining.createdAt)),
    );
    if (this.quotasPassed(draining, [draining, ...rivals]).length === 0) return true;
    // One that nobody needs is about to go, and must not push out one that has a question open.
    const needed = [draining];
    for (const rival of rivals) if (await this.isNeeded(rival)) needed.push(rival);
    return this.quotasPassed(draining, needed).length === 0;
  }

  /** The quota that a revived deployment with this manifest would pass, beside the tenant's others. */
  quotaAgainst(serving: FleetDeployment, manifest: Manifest): string | undefined {
    const [passed] = this.quotasPassed(serving, [
      { manifest },
      ...this.ofTenant(serving).filter(isSuperseded),
    ]);
    return passed && describeQuota(passed.name, passed.most, passed.used);
  }

  /** A superseded deployment is needed for its running turns, and while it drains, for its open questions and its runs. */
  async isNeeded(superseded: FleetDeployment): Promise<boolean> {
    const { state, sandboxes, revision, workflowId } = superseded;
    const names = sandboxes.map(({ name }) => name);
    const { running, awaited, wantedByRuns } = await readDeploymentUse(this.database, superseded, names);
    if (running || state !== 'draining') return running;
    // Only a revived one gets new sandboxes. Any other that has none must go, to make way for one.
    const servesRuns = isRevived(superseded) || sandboxes.length > 0;
    const isOnlyOne = this.fleet.serving(workflowId)?.revision !== revision;
    return awaited || (servesRuns && isOnlyOne && (wantedByRuns || isLingering(superseded)));
  }

  private ofTenant({ tenantId }: FleetDeployment): FleetDeployment[] {
    return [...this.fleet.deployments.values()].filter((each) => each.tenantId === tenantId);
  }

  /** Those of the deployment's tenant that these superseded ones and all that is reserved pass together. */
  private quotasPassed(deployment: FleetDeployment, superseded: { manifest: Manifest }[]) {
    const reserved = reservedBy(this.ofTenant(deployment).filter((each) => !isSuperseded(each)));
    return RESOURCES.map((name) => ({
      name,
      most: deployment.quotas[name] ?? Infinity,
      used: superseded.reduce((sum, { manifest }) => sum + sizeOf(manifest)[name], reserved[name]),
    })).filter(({ most, used }) => used > most);
  }
}
