import { Database } from '@moim/database';
import { countRenewals, lockWorkflow, RegistryChanges, type Renewal, renewDeployment } from '@moim/registry';
import { Injectable } from '@nestjs/common';
import type { FleetDeployment } from '../sandboxes/fleet';

/** For each reason. Each needs room for a second set of pods. */
const MOST_AT_ONCE = 4;
/** It grows past the time that an attempt takes to fail, so that failing ones leave their places to others. */
const retryMs = (attempts: number) => Math.min(60, 2 ** (attempts - 1)) * 60_000;

/** One that is asleep gets the new runner as it wakes, but would keep its keys. */
function reasonToRenew({ state, asleep, group, needsKeys }: FleetDeployment): Renewal | undefined {
  if (state !== 'active' || (!asleep && group.replicas === 0)) return undefined;
  if (needsKeys) return 'keys';
  return group.outdated && !asleep ? 'upgrade' : undefined;
}

/** Deploys a serving revision again when its runner image or its keys are outdated, so it changes over like any other. */
@Injectable()
export class Renewals {
  constructor(
    private readonly database: Database,
    private readonly changes: RegistryChanges,
  ) {}

  async renewIfOutdated(deployment: FleetDeployment): Promise<void> {
    const { id, workflowId, notes, keysChangedAt } = deployment;
    const reason = reasonToRenew(deployment);
    if (!reason) return;
    // A step may fail to start for want of the very key that has just been granted.
    const cause = `${reason} ${keysChangedAt?.getTime()}`;
    const { attempts, at } = notes.renewal?.cause === cause ? notes.renewal : { attempts: 0, at: -Infinity };
    if (performance.now() - at < retryMs(attempts)) return;
    if ((await countRenewals(this.database.queries, reason)) >= MOST_AT_ONCE) return;
    const begun = await this.database.transaction(async (transaction) => {
      await lockWorkflow(transaction, workflowId);
      return renewDeployment(transaction, workflowId, id, reason);
    });
    if (!begun) return;
    notes.renewal = { cause, attempts: attempts + 1, at: performance.now() };
    this.changes.announce(workflowId);
  }
}
