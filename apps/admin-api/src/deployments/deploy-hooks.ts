import { Database, type Executor } from '@moim/database';
import {
  type Deployment,
  getDeployment,
  listReadyDeployments,
  lockWorkflow,
  publishCard,
  publishTools,
  readManifest,
  RegistryChanges,
  switchTraffic,
  Vault,
  withdrawCard,
  writeSecrets,
} from '@moim/registry';
import { logRetried, Routine, SETTINGS } from '@moim/service';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { AdminSettings } from '../settings';
import { agentProfileOf } from './agent-profile';

/** Runs when a worker reports a deployment ready. Traffic, secrets, tools and card change in one transaction. */
@Injectable()
export class DeployHooks implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly routine = new Routine('finding ready deployments', () => this.activateAll());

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

  onModuleDestroy(): Promise<void> {
    return this.routine.stop();
  }

  private async activateAll(): Promise<void> {
    for (const deployment of await listReadyDeployments(this.database.queries)) {
      await this.database
        .transaction((transaction) => this.activate(transaction, deployment))
        .then(() => this.changes.announce(deployment.workflowId), logRetried('activating a deployment'));
    }
  }

  private async activate(transaction: Executor, { id, workflowId }: Deployment): Promise<void> {
    const workflow = await lockWorkflow(transaction, workflowId);
    const deployment = await getDeployment(transaction, workflowId, id);
    // Another replica was first, or the workflow has been stopped or deployed again.
    if (deployment.state !== 'ready') return;

    await switchTraffic(transaction, workflowId, this.settings.MOIM_SUPERSEDED_TIMEOUT);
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
    const { a2a, mcp } = await readManifest(transaction, deployment);
    await publishTools(transaction, workflowId, mcp.tools);
    if (a2a) await publishCard(transaction, workflowId, agentProfileOf(workflow, a2a, mcp.tools), a2a.listed);
    else await withdrawCard(transaction, workflowId);
  }
}
