import { Database } from '@moim/database';
import {
  closeDeployments,
  describeProblem,
  lockWorkflow,
  type Problem,
  RegistryChanges,
  RegistryError,
  reportFailedStart,
  reportHealthy,
  reportProgress,
  reportSandboxes,
  retireDeployment,
  Vault,
} from '@moim/registry';
import { readDeploymentUse } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import { WorkflowLogs } from '../logs/workflow-logs';
import { SandboxDriver } from '../sandboxes/driver';
import type { FleetDeployment } from '../sandboxes/fleet';
import type { Sandbox } from '../sandboxes/sandbox';
import { Provisioner } from './provisioner';

const SILENT_TICKS = 60;

const retryDelayMs = (failedStarts: number) => Math.min(30_000, 250 * 2 ** failedStarts);

/** Why a sandbox must be replaced, if it must. */
function faultOf({ instance: { lastWords }, status, silentTicks }: Sandbox): Problem | undefined {
  if (lastWords !== undefined) return { message: 'the sandbox stopped', detail: lastWords || undefined };
  if (silentTicks >= SILENT_TICKS) return { message: `the sandbox did not answer for ${SILENT_TICKS} s` };
  // A failed one may still hold turns from before, which are committed first.
  return status?.phase === 'failed' && status.turns === 0 ? (status.problem ?? undefined) : undefined;
}

function progressOf(sandboxes: Sandbox[]): string {
  const phases = sandboxes.map(({ status }) => status?.phase);
  if (phases.length === 0 || phases.includes(undefined)) return 'starting the sandbox';
  return phases.includes('empty') || phases.includes('installing') ? 'installing' : 'importing the steps';
}

/** What the one worker that keeps a deployment does for it. Each call takes the next step, and never waits. */
@Injectable()
export class Keeper {
  constructor(
    private readonly database: Database,
    private readonly driver: SandboxDriver,
    private readonly vault: Vault,
    private readonly provisioner: Provisioner,
    private readonly logs: WorkflowLogs,
    private readonly changes: RegistryChanges,
  ) {}

  /** True when it has changed something, and another look is due at once. */
  async keep(deployment: FleetDeployment): Promise<boolean> {
    const leaving = deployment.state === 'draining' || deployment.state === 'closing';
    for (const sandbox of deployment.sandboxes) {
      const fault = faultOf(sandbox) ?? (await this.provision(deployment, sandbox));
      if (!fault) continue;
      await this.replace(deployment, sandbox, fault, leaving);
      return true;
    }
    return leaving ? this.windDown(deployment) : this.bringUp(deployment);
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

  private async replace(deployment: FleetDeployment, sandbox: Sandbox, fault: Problem, leaving: boolean) {
    const text = [describeProblem(fault), fault.detail ?? []].flat().join('\n');
    this.logs.add(deployment, [{ taskId: null, level: 'error', text }]);
    if (!leaving && (!sandbox.wasReady || sandbox.status?.phase === 'failed')) {
      await reportFailedStart(
        this.database.queries,
        deployment.id,
        fault,
        retryDelayMs(deployment.failedStarts),
      );
    }
    await this.driver.discard(sandbox.name);
  }

  private async bringUp(deployment: FleetDeployment): Promise<boolean> {
    const { id, workflowId, state, sandboxes } = deployment;
    const { queries } = this.database;
    const { replicas } = deployment.manifest.sandbox;
    const ready = sandboxes.filter(({ status }) => status?.phase === 'ready').length;
    if (ready !== deployment.readySandboxes) await reportSandboxes(queries, id, ready);

    if (ready >= replicas && (state === 'pending' || deployment.failedStarts > 0)) {
      await reportHealthy(queries, id);
      this.changes.announce(workflowId);
    } else if (state === 'pending' && progressOf(sandboxes) !== deployment.progress) {
      await reportProgress(queries, id, progressOf(sandboxes));
    }

    if (sandboxes.length >= replicas || !deployment.mayStart) return false;
    await this.driver.ensure({ deploymentId: id, replicas, credential: this.vault.sandboxCredential(id) });
    return true;
  }

  private async windDown(deployment: FleetDeployment): Promise<boolean> {
    const { id, workflowId, sandboxes } = deployment;
    const names = sandboxes.map(({ name }) => name);
    const { running, awaited } = await readDeploymentUse(this.database, deployment, names);
    if (deployment.state === 'closing') {
      if (running) return false;
      await retireDeployment(this.database.queries, id);
    } else {
      // A running turn may yet end in a question.
      if ((running || awaited) && !deployment.drainExpired) return false;
      await this.database.transaction(async (transaction) => {
        await lockWorkflow(transaction, workflowId);
        await closeDeployments(transaction, workflowId, id);
      });
    }
    this.changes.announce(workflowId);
    return true;
  }
}
