import { RegistryChanges } from '@moim/registry';
import { logRetried, Routine } from '@moim/service';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Heartbeat } from '../heartbeat';
import { SandboxDriver } from '../sandboxes/driver';
import { Fleet } from '../sandboxes/fleet';
import { Keeper } from './keeper';

/**
 * Makes the sandboxes match the deployments in the database: each second, and whenever either may have changed.
 * Each deployment has its own routine, so one that is slow to start, keep or remove delays no other.
 */
@Injectable()
export class Reconciler implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly routine = new Routine('reconciling sandboxes', () => this.reconcile());
  private readonly byDeployment = new Map<string, Routine>();

  constructor(
    private readonly fleet: Fleet,
    private readonly driver: SandboxDriver,
    private readonly keeper: Keeper,
    private readonly changes: RegistryChanges,
    private readonly heartbeat: Heartbeat,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.fleet.on('change', () => this.request());
    this.driver.on('change', () => this.request());
    this.heartbeat.on('silence', () => this.request());
    this.routine.every(1000);
    await this.changes.listen(() => this.request());
  }

  async onModuleDestroy(): Promise<void> {
    await this.routine.stop();
    await Promise.all([...this.byDeployment.values()].map((routine) => routine.stop()));
    await this.fleet.leave().catch(logRetried('releasing deployments'));
  }

  request(): void {
    this.routine.request();
  }

  private async reconcile(): Promise<void> {
    const ended = await this.fleet.refresh();
    const kept = [...this.fleet.deployments.values()].filter(({ kept }) => kept).map(({ id }) => id);
    const due = new Set([...kept, ...ended]);
    for (const [id, routine] of this.byDeployment) {
      if (!due.has(id) && !routine.isRunning) this.byDeployment.delete(id);
    }
    for (const id of due) {
      const routine = this.byDeployment.get(id) ?? new Routine('keeping a deployment', () => this.attend(id));
      this.byDeployment.set(id, routine);
      routine.request();
    }
  }

  private async attend(id: string): Promise<void> {
    const deployment = this.fleet.deployments.get(id);
    if (!deployment) return this.driver.remove(id);
    const { kept, seenAt, notes } = deployment;
    // A view from before the keeper's last change would have it make that change again.
    if (!kept || seenAt < (notes.changedAt ?? -Infinity)) return;
    if (!(await this.keeper.keep(deployment))) return;
    notes.changedAt = performance.now();
    this.request();
  }
}
