import { Database, type Executor } from '@moim/database';
import {
  closeOutdatedDeployments,
  listDeploymentsIn,
  listReadyDeployments,
  lockWorkflow,
  publishCard,
  publishSchedules,
  publishTools,
  publishUsers,
  readManifest,
  RegistryChanges,
  switchTraffic,
  Vault,
  withdrawCard,
  writeSecrets,
} from '@moim/registry';
import { Routine, SETTINGS, WorkflowRoutines } from '@moim/service';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { AdminSettings } from '../settings';
import { agentProfileOf } from './agent-profile';

/** Runs when a worker reports a deployment ready. Traffic, secrets, schedules, tools, issuers and card change in one transaction. */
@Injectable()
export class DeployHooks implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly routine = new Routine('finding ready deployments', () => this.findReady());
  private readonly activating = new WorkflowRoutines('activating a deployment', (id) =>
    this.activateReady(id),
  );

  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly changes: RegistryChanges,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    this.routine.every(1000);
    await this.changes.listen(() => this.routine.request());
  }

  async onModuleDestroy(): Promise<void> {
    await this.routine.stop();
    await this.activating.stop();
  }

  private async findReady(): Promise<void> {
    for (const { workflowId } of await listReadyDeployments(this.database.queries))
      this.activating.request(workflowId);
  }

  private async activateReady(workflowId: number): Promise<void> {
    await this.database.transaction((transaction) => this.activate(transaction, workflowId));
    this.changes.announce(workflowId);
  }

  private async activate(transaction: Executor, workflowId: number): Promise<void> {
    const workflow = await lockWorkflow(transaction, workflowId);
    const [deployment] = await listDeploymentsIn(transaction, workflowId, 'ready');
    // Another replica was first, or the workflow has been stopped or deployed again.
    if (!deployment) return;

    await switchTraffic(transaction, workflowId, this.settings.MOIM_SUPERSEDED_TIMEOUT);
    await closeOutdatedDeployments(transaction, this.vault, deployment, workflow.testOf ?? workflowId);
    if (workflow.testOf !== null) return;
    // Only a deploy brings secrets of its own. An upgrade's may be older than the stored ones.
    if (deployment.reason === 'deploy') {
      await writeSecrets(
        transaction,
        this.vault,
        workflowId,
        this.vault.openAll(workflowId, deployment.sealedSecrets),
      );
    }
    const { a2a, mcp, schedules, users } = await readManifest(transaction, deployment);
    await publishSchedules(transaction, workflowId, schedules);
    await publishTools(transaction, workflowId, mcp.tools);
    await publishUsers(transaction, workflowId, users);
    if (a2a) await publishCard(transaction, workflowId, agentProfileOf(workflow, a2a, mcp.tools), a2a.listed);
    else await withdrawCard(transaction, workflowId);
  }
}
