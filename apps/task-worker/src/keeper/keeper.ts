import { Database } from '@moim/database';
import {
  closeDeployments,
  isRevived,
  isSuperseded,
  lockWorkflow,
  type Problem,
  RegistryChanges,
  RegistryError,
  retireDeployment,
} from '@moim/registry';
import { logRetried } from '@moim/service';
import { count } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';
import { WorkflowLogs } from '../logs/workflow-logs';
import { SandboxDriver } from '../sandboxes/driver';
import { type FleetDeployment, fullNameOf } from '../sandboxes/fleet';
import type { Sandbox } from '../sandboxes/sandbox';
import { FailedStarts } from './failed-starts';
import { Idling } from './idling';
import { Provisioner } from './provisioner';
import { Replicas } from './replicas';
import { Redeploys } from './redeploys';
import { QuotaRoom } from './quota-room';

const SILENT_TICKS = 60;

const retryDelayMs = (failedStarts: number) => Math.min(30_000, 250 * 2 ** failedStarts);

/** Why a sandbox must be replaced, if it must. */
function faultOf({ instance: { death }, status, silentTicks }: Sandbox): Problem | undefined {
  if (death) {
    const message = death.cause ? `the sandbox stopped: ${death.cause}` : 'the sandbox stopped';
    return { message, detail: death.lastWords || undefined };
  }
  if (silentTicks >= SILENT_TICKS) return { message: `the sandbox did not answer for ${SILENT_TICKS} s` };
  // A failed one may still hold turns from before, which are committed first.
  return status?.phase === 'failed' && status.turns === 0 ? (status.problem ?? undefined) : undefined;
}

/** What the one worker that keeps a deployment does for it. Each call takes the next step, and never waits. */
@Injectable()
export class Keeper {
  constructor(
    private readonly database: Database,
    private readonly driver: SandboxDriver,
    private readonly provisioner: Provisioner,
    private readonly replicas: Replicas,
    private readonly idling: Idling,
    private readonly redeploys: Redeploys,
    private readonly room: QuotaRoom,
    private readonly failedStarts: FailedStarts,
    private readonly logs: WorkflowLogs,
    private readonly changes: RegistryChanges,
  ) {}

  /** True when it has changed something, and another look is due at once. */
  async keep(deployment: FleetDeployment): Promise<boolean> {
    for (const sandbox of deployment.sandboxes) {
      if (await this.tend(deployment, sandbox).catch(logRetried('tending a sandbox'))) return true;
    }
    if (isSuperseded(deployment))
      return (await this.windDown(deployment)) || (isRevived(deployment) && this.replicas.keep(deployment));
    if (await this.replicas.keep(deployment)) return true;
    await this.idling.sleepIfIdle(deployment);
    await this.redeploys.redeployIfOutdated(deployment);
    return false;
  }

  /** True when it has discarded the sandbox. */
  private async tend(deployment: FleetDeployment, sandbox: Sandbox): Promise<boolean> {
    if (sandbox.instance.leaving) {
      // One that is still empty was too young to hear that it should leave.
      const isSpent = faultOf(sandbox) !== undefined || sandbox.status?.phase === 'empty';
      if (isSpent) await this.driver.discard(sandbox.name);
      return isSpent;
    }
    const fault = faultOf(sandbox) ?? (await this.provision(deployment, sandbox));
    return fault !== undefined && this.replace(deployment, sandbox, fault);
  }

  private provision(deployment: FleetDeployment, sandbox: Sandbox): Promise<Problem | undefined> {
    return this.provisioner.provision(deployment, sandbox).then(
      () => undefined,
      (error: unknown) => {
        if (error instanceof RegistryError) return { message: error.message };
        throw error;
      },
    );
  }

  /** Kubernetes replaces a pod as soon as it is discarded, so failed starts are spaced out by discarding later. */
  private async replace(deployment: FleetDeployment, sandbox: Sandbox, fault: Problem): Promise<boolean> {
    const { failedStarts, mayStart } = deployment;
    const isReplaced = !isSuperseded(deployment) || isRevived(deployment);
    const isFailedStart = isReplaced && (!sandbox.wasReady || sandbox.status?.phase === 'failed');
    if (isFailedStart && !mayStart) return false;
    // The fault may be a stale credential, which its replacement must not inherit.
    if (deployment.state === 'active') await this.replicas.ensure(deployment);
    await this.driver.discard(sandbox.name);
    this.logs.addProblem(deployment, fault);
    const restartReason = isFailedStart ? 'failed_start' : 'lost';
    if (deployment.state === 'active')
      count('sandboxRestarts', { workflow: fullNameOf(deployment), restartReason });
    if (isFailedStart) await this.failedStarts.report(deployment, fault, retryDelayMs(failedStarts));
    return true;
  }

  private async windDown(deployment: FleetDeployment): Promise<boolean> {
    const { id, workflowId } = deployment;
    const isNeeded = await this.room.isNeeded(deployment);
    if (deployment.state === 'closing') {
      if (isNeeded) return false;
      await retireDeployment(this.database.queries, id);
    } else {
      // A running turn may yet end in a question. Once it is closed, answers go to the active deployment.
      if (isNeeded && !deployment.drainExpired && (await this.room.hasRoomFor(deployment))) return false;
      await this.database.transaction(async (transaction) => {
        await lockWorkflow(transaction, workflowId);
        await closeDeployments(transaction, workflowId, id);
      });
    }
    this.changes.announce(workflowId);
    return true;
  }
}
