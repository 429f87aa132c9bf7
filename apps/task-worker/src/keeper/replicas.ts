import { isDeepStrictEqual } from 'node:util';
import { Database } from '@moim/database';
import {
  markReady,
  type Problem,
  RegistryChanges,
  reportBlocking,
  reportObstacle,
  reportProgress,
  reportRecovery,
  reportSandboxes,
} from '@moim/registry';
import { formatDuration, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { WorkflowLogs } from '../logs/workflow-logs';
import { credentialOf } from '../sandboxes/connection';
import { DriverError, SandboxDriver } from '../sandboxes/driver';
import type { FleetDeployment } from '../sandboxes/fleet';
import type { Sandbox } from '../sandboxes/sandbox';
import type { WorkerSettings } from '../settings';
import { FailedStarts } from './failed-starts';
import { InstallOrders } from './install-orders';
import { QuotaRoom } from './quota-room';

/** A turn may wait 30 s in the runner before its timeout begins, and after it for a worker to commit it. */
const DRAIN_MARGIN_MS = 90_000;

const wantedOf = ({ asleep, manifest }: FleetDeployment) => (asleep ? 0 : manifest.sandbox.replicas);

function progressOf(sandboxes: Sandbox[], obstacle: Problem | undefined): string {
  if (obstacle) return [`waiting, because ${obstacle.message}`, obstacle.detail ?? []].flat().join(': ');
  const phases = sandboxes.map(({ status }) => status?.phase);
  if (phases.length === 0 || phases.includes(undefined)) return 'starting the sandbox';
  return phases.includes('empty') || phases.includes('installing') ? 'installing' : 'importing the steps';
}

/** Keeps a deployment at its number of sandboxes, and records how that is going. */
@Injectable()
export class Replicas {
  constructor(
    @Inject(SETTINGS) private readonly settings: WorkerSettings,
    private readonly database: Database,
    private readonly driver: SandboxDriver,
    private readonly installOrders: InstallOrders,
    private readonly room: QuotaRoom,
    private readonly failedStarts: FailedStarts,
    private readonly logs: WorkflowLogs,
    private readonly changes: RegistryChanges,
  ) {}

  /** True when it has changed their number. */
  async keep(deployment: FleetDeployment): Promise<boolean> {
    const { group, notes } = deployment;
    const wanted = wantedOf(deployment);
    const lackOfRoom = group.replicas === wanted ? undefined : this.room.obstacleTo(deployment);
    const refusal = group.replicas === wanted ? undefined : (lackOfRoom ?? (await this.ensure(deployment)));
    const hasChanged = group.replicas !== wanted && !refusal;
    const staying = deployment.sandboxes.filter(({ instance }) => !instance.leaving);
    const obstacle = staying.length < wanted ? (refusal ?? group.obstacle) : undefined;
    await this.report(deployment, staying, obstacle);

    // A wait for room is not taken from the time that the sandboxes have to start. Giving up on new secrets would
    // undo them, so those wait for as long as the old sandboxes' turns take.
    const waitsPatiently = lackOfRoom !== undefined && ['secrets', 'keys'].includes(deployment.reason);
    notes.shortSince =
      staying.length < wanted && !hasChanged && !waitsPatiently
        ? (notes.shortSince ?? performance.now())
        : undefined;
    if (performance.now() - (notes.shortSince ?? Infinity) > this.settings.MOIM_SANDBOX_SCHEDULE_TIMEOUT) {
      await this.giveUpWaiting(deployment, obstacle);
    }
    return hasChanged;
  }

  /** Resolves to the driver's refusal, if there is one. */
  async ensure(deployment: FleetDeployment): Promise<Problem | undefined> {
    const { id, tenant, workflow, manifest } = deployment;
    const { source } = await this.installOrders.dependenciesOf(deployment);
    try {
      await this.driver.ensure({
        deploymentId: id,
        tenant,
        workflow,
        image: manifest.sandbox.image,
        replicas: wantedOf(deployment),
        credential: credentialOf(this.settings.MOIM_SANDBOX_KEY, id),
        milliCpu: manifest.sandbox.cpu,
        memoryBytes: manifest.sandbox.memory,
        drainMs: manifest.sandbox.timeout + DRAIN_MARGIN_MS,
        installs: source !== null,
      });
      return undefined;
    } catch (error) {
      if (error instanceof DriverError) return error.problem;
      throw error;
    }
  }

  private async report(deployment: FleetDeployment, staying: Sandbox[], obstacle: Problem | undefined) {
    const { id, workflowId, state, problem } = deployment;
    const { queries } = this.database;
    const ready = staying.filter(({ status }) => status?.phase === 'ready').length;
    const addresses = Object.fromEntries(
      staying.flatMap(({ name, instance: { address } }) => (address ? [[name, address]] : [])),
    );
    if (ready !== deployment.readySandboxes || !isDeepStrictEqual(addresses, deployment.addresses)) {
      await reportSandboxes(queries, id, ready, addresses, this.driver.isolates);
    }
    const blockedAt = staying.find(({ status }) => status?.blockedAt)?.status?.blockedAt ?? null;
    if (blockedAt !== deployment.blockedAt) await reportBlocking(queries, id, blockedAt);

    if (ready >= wantedOf(deployment) && (state === 'pending' || problem !== null)) {
      await (state === 'pending' ? markReady(queries, id) : reportRecovery(queries, id));
      this.changes.announce(workflowId);
    } else if (state === 'pending') {
      const progress = progressOf(staying, obstacle);
      if (progress !== deployment.progress) await reportProgress(queries, id, progress);
    } else if (obstacle && (obstacle.message !== problem?.message || obstacle.detail !== problem.detail)) {
      await reportObstacle(queries, id, obstacle);
    }
  }

  /** It counts as a failed start. For a deployment that serves, the driver goes on trying. */
  private async giveUpWaiting(deployment: FleetDeployment, obstacle: Problem | undefined): Promise<void> {
    const waited = formatDuration(this.settings.MOIM_SANDBOX_SCHEDULE_TIMEOUT);
    const problem = obstacle ?? { message: `the sandbox did not start within ${waited}` };
    deployment.notes.shortSince = undefined;
    this.logs.addProblem(deployment, problem);
    await this.failedStarts.report(deployment, problem, 0);
    if (deployment.state !== 'pending') await this.ensure(deployment);
  }
}
