import { Database } from '@moim/database';
import { allowedReplicas, isRollingOut, isScalable, mostReplicasOf, replicasFor } from '@moim/registry';
import { readDemand, readDeploymentUse } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import { WorkflowLogs } from '../logs/workflow-logs';
import type { SandboxSpec } from '../sandboxes/driver';
import { Fleet, type FleetDeployment, stayingOf } from '../sandboxes/fleet';
import type { Sandbox } from '../sandboxes/sandbox';

export type Scale = Pick<SandboxSpec, 'replicas' | 'spare'>;

/** A shorter wait is over before a new sandbox could start. */
const WAITED_MS = 1000;
const LOOK_EVERY_MS = 900;
/** Older notes are from before another worker kept the deployment, or from before it slept. */
const STALE_MS = 10_000;
const SCALE_DOWN_AFTER_MS = 5 * 60_000;

/**
 * Decides how many sandboxes a deployment has. It adds them as soon as turns wait for a slot, and takes them away
 * when they have not been needed for a while. A sandbox is first retired, and the driver removes it only when it has
 * finished its turns. So no grace period runs while it works.
 */
@Injectable()
export class Scaling {
  constructor(
    private readonly database: Database,
    private readonly fleet: Fleet,
    private readonly logs: WorkflowLogs,
  ) {}

  async scaleOf(deployment: FleetDeployment): Promise<Scale> {
    const { asleep, state, group, workflowId, manifest, notes } = deployment;
    const limits = manifest.sandbox;
    if (asleep) {
      notes.scaling = undefined;
      return { replicas: 0 };
    }
    if (!isScalable(limits)) return { replicas: limits.replicas };
    if (state === 'active') return this.follow(deployment);
    // One that is about to take over must carry the load that there is.
    const inherited = isRollingOut(deployment) ? this.fleet.serving(workflowId)?.group.replicas : undefined;
    return { replicas: allowedReplicas(limits, group.replicas || (inherited ?? 0)) };
  }

  private async follow(deployment: FleetDeployment): Promise<Scale> {
    const { group, manifest } = deployment;
    const staying = stayingOf(deployment);
    const spare = staying.filter(({ status }) => status?.retired && status.turns === 0);
    // The driver has yet to remove one that is already subtracted.
    if (staying.length > group.replicas) return { replicas: group.replicas };
    if (spare.length > 0)
      return { replicas: Math.max(0, group.replicas - spare.length), spare: spare.map(({ name }) => name) };

    const serving = staying.filter(({ isRetired }) => !isRetired);
    const target = await this.targetOf(deployment, group.replicas - (staying.length - serving.length));
    // One that does not answer may have been retired already.
    if (serving.length > target && serving.every(({ status }) => status))
      for (const sandbox of (await this.leastNeededFirst(deployment, serving)).slice(0, -target))
        sandbox.retire();
    const kept = Math.max(target, serving.filter(({ isRetired }) => !isRetired).length);
    const retired = staying.filter(({ isRetired }) => isRetired).length;
    return { replicas: Math.min(mostReplicasOf(manifest.sandbox), kept + retired) };
  }

  /** How many sandboxes should take turns. */
  private async targetOf(deployment: FleetDeployment, current: number): Promise<number> {
    const { workflowId, revision, manifest, notes } = deployment;
    const limits = manifest.sandbox;
    const now = performance.now();
    const last =
      notes.scaling && now - notes.scaling.lookedAt < STALE_MS
        ? notes.scaling
        : { target: allowedReplicas(limits, current), lookedAt: -Infinity };
    if (now - last.lookedAt < LOOK_EVERY_MS) return last.target;

    const demand = await readDemand(this.database, { workflowId, revision, waitedMs: WAITED_MS });
    const needed = replicasFor(limits, demand);
    const lull = { since: last.lull?.since ?? now, peak: Math.max(needed, last.lull?.peak ?? 0) };
    if (needed >= last.target) notes.scaling = { target: needed, lookedAt: now };
    else if (now - lull.since >= (limits.scaleDownAfter ?? SCALE_DOWN_AFTER_MS))
      notes.scaling = { target: lull.peak, lookedAt: now };
    else notes.scaling = { target: last.target, lookedAt: now, lull };

    const { target } = notes.scaling;
    if (target !== last.target) {
      const text = `Scaling from ${last.target} to ${target} sandboxes. Turns that run or wait for a slot: ${demand}`;
      this.logs.add(deployment, [{ taskId: null, level: 'info', text }]);
    }
    return target;
  }

  /** A sandbox with an open question may hold that conversation's state in its globals. */
  private async leastNeededFirst(deployment: FleetDeployment, sandboxes: Sandbox[]): Promise<Sandbox[]> {
    const ranked = [];
    for (const sandbox of sandboxes) {
      const { awaited } = await readDeploymentUse(this.database, deployment, [sandbox.name]);
      const turns = sandbox.status?.phase === 'ready' ? sandbox.status.turns : -1;
      ranked.push({ sandbox, awaited: Number(awaited), turns });
    }
    return ranked.sort((a, b) => a.awaited - b.awaited || a.turns - b.turns).map(({ sandbox }) => sandbox);
  }
}
