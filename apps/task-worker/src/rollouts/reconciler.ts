import { RegistryChanges } from '@moim/registry';
import { logRetried, Routine } from '@moim/service';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { SandboxDriver } from '../sandboxes/driver';
import { Fleet } from '../sandboxes/fleet';
import { Keeper } from './keeper';

/** Makes the sandboxes match the deployments in the database: each second, and whenever either may have changed. */
@Injectable()
export class Reconciler implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly routine = new Routine('reconciling sandboxes', () => this.reconcile());

  constructor(
    private readonly fleet: Fleet,
    private readonly driver: SandboxDriver,
    private readonly keeper: Keeper,
    private readonly changes: RegistryChanges,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.fleet.on('change', () => this.request());
    this.driver.on('change', () => this.request());
    this.routine.every(1000);
    await this.changes.listen(() => this.request());
  }

  async onModuleDestroy(): Promise<void> {
    await this.routine.stop();
    await this.fleet.leave().catch(logRetried('releasing deployments'));
  }

  request(): void {
    this.routine.request();
  }

  private async reconcile(): Promise<void> {
    const ended = await this.fleet.refresh();
    for (const deployment of this.fleet.deployments.values()) {
      if (!deployment.kept) continue;
      if (await this.keeper.keep(deployment).catch(logRetried('keeping a deployment'))) this.request();
    }
    for (const id of ended) await this.driver.remove(id);
  }
}
