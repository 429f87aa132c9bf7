import { isDeepStrictEqual } from 'node:util';
import { Database } from '@moim/database';
import {
  isScalable,
  lockWorkflow,
  markDurable,
  markReady,
  type Problem,
  RegistryChanges,
  reportBlocking,
  reportObstacle,
  reportProgress,
  reportRecovery,
  reportSandboxes,
  reroute,
} from '@moim/registry';
import { formatDuration, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { WorkflowLogs } from '../logs/workflow-logs';
import { credentialOf } from '../sandboxes/connection';
import { DriverError, SandboxDriver } from '../sandboxes/driver';
import { type FleetDeployment, stayingOf } from '../sandboxes/fleet';
import type { Sandbox } from '../sandboxes/sandbox';
import type { WorkerSettings } from '../settings';
import { Confinement } from './confinement';
import { FailedStarts } from './failed-starts';
import { InstallOrders } from './install-orders';
import { QuotaRoom } from './quota-room';
import { type Scale, Scaling } from './scaling';

/** A turn may wait 30 s in the runner before its timeout begins, and after it for a worker to commit it. */
const DRAIN_MARGIN_MS = 90_000;

const isReady = ({ status }: Sandbox) => status?.phase === 'ready';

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
    private readonly scaling: Scaling,
    private readonly confinement: Confinement,
    private readonly failedStarts: FailedStarts,
    private readonly logs: WorkflowLogs,
    private readonly changes: RegistryChanges,
  ) {}

  /** True when it has changed their number. */
  async keep(deployment: FleetDeployment): Promise<boolean> {
    const { group, notes } = deployment;
    const scale = await this.scaling.scaleOf(deployment);
    const wanted = scale.replicas;
    const lackOfRoom = group.replicas === wanted ? undefined : this.room.obstacleTo(deployment);
    const refusal =
      group.replicas === wanted ? undefined : (lackOfRoom ?? (await this.ensure(deployment, scale)));
    const hasChanged = group.replicas !== wanted && !refusal;
    const staying = stayingOf(deployment);
    const heldBack = staying.flatMap((sandbox) => this.confinement.obstacleTo(sandbox) ?? []);
    const isShort = staying.length - heldBack.length < wanted;
    const obstacle = isShort ? (refusal ?? heldBack[0] ?? group.obstacle) : undefined;
    await this.reportSandboxes(deployment, staying);
    await this.reportOutcome(deployment, staying, wanted, obstacle);

    // A wait for room is not taken from the time that the sandboxes have to start. Giving up on new secrets would
    // undo them, so those wait for as long as the old sandboxes' turns take.
    const waitsPatiently = lackOfRoom !== undefined && ['secrets', 'keys'].includes(deployment.reason);
    notes.shortSince =
      isShort && !hasChanged && !waitsPatiently ? (notes.shortSince ?? performance.now()) : undefined;
    if (performance.now() - (notes.shortSince ?? Infinity) > this.settings.MOIM_SANDBOX_SCHEDULE_TIMEOUT) {
      await this.giveUpWaiting(deployment, obstacle);
    }
    return hasChanged;
  }

  /** Resolves to the driver's refusal, if there is one. */
  async ensure(deployment: FleetDeployment, scale?: Scale): Promise<Problem | undefined> {
    const { id, tenant, workflow, manifest } = deployment;
    const { source } = await this.installOrders.dependenciesOf(deployment);
    const { replicas, spare } = scale ?? (await this.scaling.scaleOf(deployment));
    try {
      await this.driver.ensure({
        deploymentId: id,
        tenant,
        workflow,
        image: manifest.sandbox.image,
        replicas,
        spare,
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

  private async reportSandboxes(deployment: FleetDeployment, staying: Sandbox[]): Promise<void> {
    const { id, workflowId, state, manifest } = deployment;
    const { queries } = this.database;
    const ready = staying.filter(isReady).length;
    const addresses = Object.fromEntries(
      staying.flatMap(({ name, instance: { address } }) => (address ? [[name, address]] : [])),
    );
    const { maxReplicas } = manifest.sandbox;
    const report = { ready, maxReplicas, addresses, isolated: this.driver.isolates };
    if (ready !== deployment.readySandboxes && isScalable(manifest.sandbox) && state !== 'pending') {
      // Its slots follow the sandboxes that are ready.
      await this.database.transaction(async (transaction) => {
        await lockWorkflow(transaction, workflowId);
        await reportSandboxes(transaction, id, report);
        await reroute(transaction, workflowId);
      });
    } else if (ready !== deployment.readySandboxes || !isDeepStrictEqual(addresses, deployment.addresses)) {
      await reportSandboxes(queries, id, report);
    }
    const blockedAt = staying.find(({ status }) => status?.blockedAt)?.status?.blockedAt ?? null;
    if (blockedAt !== deployment.blockedAt) await reportBlocking(queries, id, blockedAt);
  }

  private async reportOutcome(
    deployment: FleetDeployment,
    staying: Sandbox[],
    wanted: number,
    obstacle: Problem | undefined,
  ): Promise<void> {
    const { id, workflowId, state, problem, manifest } = deployment;
    const { queries } = this.database;
    // A deploy does not fail for want of room for sandboxes that only the load has asked for.
    const enough = state === 'pending' && obstacle ? manifest.sandbox.replicas : wanted;
    const up = staying.filter((sandbox) => isReady(sandbox) || sandbox.isRetired).length;
    if (up >= enough && (state === 'pending' || problem !== null)) {
      if (state === 'pending' && manifest.agent && staying.some(({ status }) => status?.hasDurableAgent))
        await markDurable(queries, deployment);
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
