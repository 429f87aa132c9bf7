import { Database } from '@moim/database';
import { RegistryChanges, setAsleep } from '@moim/registry';
import { readQueueLoads } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import type { FleetDeployment } from '../sandboxes/fleet';

function isIdle({ state, asleep, manifest, sandboxes }: FleetDeployment): boolean {
  const { idleAfter } = manifest.sandbox;
  if (state !== 'active' || asleep || idleAfter === 'never' || sandboxes.length === 0) return false;
  return sandboxes.every(({ status }) => status?.phase === 'ready' && status.idleMs >= idleAfter);
}

/**
 * Scale to zero. A message that comes just as a deployment falls asleep needs no lock: a sandbox that is leaving
 * finishes the turns that it has and declines the others, and a waiting turn wakes the deployment again.
 */
@Injectable()
export class Idling {
  constructor(
    private readonly database: Database,
    private readonly changes: RegistryChanges,
  ) {}

  async sleepIfIdle(deployment: FleetDeployment): Promise<void> {
    if (isIdle(deployment) && !(await this.hasTurns(deployment))) await this.set(deployment, true);
  }

  async wakeIfNeeded(deployment: FleetDeployment): Promise<void> {
    if (deployment.asleep && (await this.hasTurns(deployment))) await this.set(deployment, false);
  }

  async wake(deployment: FleetDeployment): Promise<void> {
    if (deployment.asleep) await this.set(deployment, false);
  }

  private async hasTurns({ workflowId }: FleetDeployment): Promise<boolean> {
    const load = (await readQueueLoads(this.database.queries, [workflowId])).get(workflowId);
    return load !== undefined && load.waiting + load.running > 0;
  }

  private async set({ id, workflowId }: FleetDeployment, asleep: boolean): Promise<void> {
    await setAsleep(this.database.queries, id, asleep);
    this.changes.announce(workflowId);
  }
}
