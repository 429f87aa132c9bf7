import { Database } from '@moim/database';
import {
  GATEWAY_VARIABLES,
  getDeployment,
  issueEgressKey,
  issueGrantKeys,
  lockRequirements,
  Vault,
} from '@moim/registry';
import { SETTINGS } from '@moim/service';
import { count } from '@moim/telemetry';
import { Inject, Injectable } from '@nestjs/common';
import { credentialOf } from '../sandboxes/connection';
import { SandboxDriver } from '../sandboxes/driver';
import { type FleetDeployment, fullNameOf } from '../sandboxes/fleet';
import type { Sandbox } from '../sandboxes/sandbox';
import type { WorkerSettings } from '../settings';
import { Confinement } from './confinement';
import { InstallOrders } from './install-orders';

const isInstalling = ({ status, provisioned }: Sandbox) =>
  status?.phase === 'installing' || (status?.phase === 'empty' && provisioned.has('empty'));

/**
 * Gives an empty sandbox its code once it is confined. Its secrets follow when that code is installed and the package
 * index is closed. A runner ignores a repeat.
 */
@Injectable()
export class Provisioner {
  constructor(
    @Inject(SETTINGS) private readonly settings: WorkerSettings,
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly driver: SandboxDriver,
    private readonly installOrders: InstallOrders,
    private readonly confinement: Confinement,
  ) {}

  async provision(deployment: FleetDeployment, sandbox: Sandbox): Promise<void> {
    const { status, provisioned } = sandbox;
    if (!status || provisioned.has(status.phase)) return;
    if (status.phase === 'empty' && !(await this.install(deployment, sandbox))) return;
    if (status.phase === 'installed') {
      if (!(await this.isCutOffFromIndex(deployment, sandbox))) return;
      if (status.lock !== null) await lockRequirements(this.database.queries, deployment, status.lock);
      await this.launch(deployment, sandbox);
      count('sandboxStarts', { workflow: fullNameOf(deployment) });
    }
    provisioned.add(status.phase);
  }

  /** False if it must wait: it is not yet confined, or another replica is building the environment that both need. */
  private async install(deployment: FleetDeployment, sandbox: Sandbox): Promise<boolean> {
    if (!this.confinement.isShown(deployment, sandbox, 'empty')) return false;
    const command = await this.installOrders.commandFor(deployment, sandbox.status?.platform ?? undefined);
    if (command.build && deployment.sandboxes.some(isInstalling)) return false;
    if (command.build) count('environmentBuilds', { workflow: fullNameOf(deployment) });
    sandbox.send(command, await this.installOrders.filesFor(deployment));
    // A runner of the previous release names no platform, and installs from the index in any case.
    if (command.environment && !command.build && sandbox.status?.platform) await this.closeIndex(sandbox);
    return true;
  }

  private async isCutOffFromIndex(deployment: FleetDeployment, sandbox: Sandbox): Promise<boolean> {
    if ((await this.installOrders.dependenciesOf(deployment)).source === null) return true;
    await this.closeIndex(sandbox);
    return this.confinement.isShown(deployment, sandbox, 'installed');
  }

  private async closeIndex(sandbox: Sandbox): Promise<void> {
    if (!sandbox.isIndexClosed) await this.driver.closeIndex(sandbox.name);
    sandbox.isIndexClosed = true;
  }

  private async launch(deployment: FleetDeployment, sandbox: Sandbox): Promise<void> {
    const { id, workflowId, manifest } = deployment;
    const { settings } = this;
    const gatewayUrl = settings.MOIM_SANDBOX_GATEWAY_URL;
    const { sealedSecrets } = await getDeployment(this.database.queries, workflowId, id);
    const derive = (text: string) => credentialOf(settings.MOIM_SANDBOX_KEY, text);
    const secrets = {
      ...this.vault.openAll(workflowId, sealedSecrets),
      ...(await issueGrantKeys(this.database.queries, deployment, derive)),
    };
    const egressKey = await issueEgressKey(this.database.queries, id, derive);
    sandbox.send({
      type: 'launch',
      env: {
        ...manifest.env,
        ...secrets,
        ...Object.fromEntries(GATEWAY_VARIABLES.map((name) => [name, gatewayUrl])),
        MOIM_EGRESS_ACCOUNT: `${id}:${egressKey}`,
      },
      secrets: [...Object.values(secrets), egressKey],
      startTimeoutMs: settings.MOIM_SANDBOX_START_TIMEOUT,
      plan: {
        steps: manifest.steps,
        agent: manifest.agent,
        context: manifest.context,
        tools: manifest.tools,
        durable: manifest.durable,
        gatewayUrl,
        concurrency: manifest.sandbox.concurrency,
        timeoutMs: manifest.sandbox.timeout,
        queueTimeoutMs: manifest.sandbox.queueTimeout,
        outputBytes: settings.MOIM_MAX_OUTPUT_SIZE,
        memoryBytes: settings.MOIM_MAX_MEMORY_SIZE,
      },
    });
  }
}
