import { Database } from '@moim/database';
import { countUpgrades, lockWorkflow, RegistryChanges, upgradeDeployment } from '@moim/registry';
import { Injectable } from '@nestjs/common';
import type { FleetDeployment } from '../sandboxes/fleet';

/** Each needs room for a second set of pods. */
const MOST_AT_ONCE = 4;
/** It grows past the time that an attempt takes to fail, so that failing ones leave their places to others. */
const retryMs = (attempts: number) => Math.min(60, 2 ** (attempts - 1)) * 60_000;

/** After the runner image has changed, deploys each serving revision again, so that it changes over like any other. */
@Injectable()
export class Upgrades {
  constructor(
    private readonly database: Database,
    private readonly changes: RegistryChanges,
  ) {}

  /** A deployment that is asleep needs none: it gets the new runner as it wakes. */
  async upgradeIfOutdated({ id, workflowId, state, asleep, group, notes }: FleetDeployment): Promise<void> {
    if (state !== 'active' || asleep || !group.outdated || group.replicas === 0) return;
    const { attempts, at } = notes.upgrade ?? { attempts: 0, at: -Infinity };
    if (performance.now() - at < retryMs(attempts)) return;
    if ((await countUpgrades(this.database.queries)) >= MOST_AT_ONCE) return;
    const begun = await this.database.transaction(async (transaction) => {
      await lockWorkflow(transaction, workflowId);
      return upgradeDeployment(transaction, workflowId, id);
    });
    if (!begun) return;
    notes.upgrade = { attempts: attempts + 1, at: performance.now() };
    this.changes.announce(workflowId);
  }
}
