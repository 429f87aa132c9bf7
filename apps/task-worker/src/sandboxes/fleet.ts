import { EventEmitter } from 'node:events';
import { Database } from '@moim/database';
import {
  type Dependencies,
  keepDeployments,
  type LiveDeployment,
  type Manifest,
  nameOf,
  readManifest,
  releaseDeployments,
} from '@moim/registry';
import { SETTINGS } from '@moim/service';
import type { Offer } from '@moim/tasks';
import { count } from '@moim/telemetry';
import { Inject, Injectable } from '@nestjs/common';
import { Heartbeat } from '../heartbeat';
import { WorkflowLogs } from '../logs/workflow-logs';
import type { WorkerSettings } from '../settings';
import { credentialOf } from './connection';
import { type Listing, SandboxDriver, type SandboxGroup, type SandboxInstance } from './driver';
import { Sandbox } from './sandbox';

export interface FleetDeployment extends LiveDeployment {
  manifest: Manifest;
  sandboxes: Sandbox[];
  group: SandboxGroup;
  /** When the refresh that made this view began, on `performance.now()`. */
  seenAt: number;
  /** What its keeper remembers from one look to the next. Times are on `performance.now()`. */
  notes: {
    changedAt?: number;
    /** The last `secretsVersion` that was found to match the deployment's own secrets. */
    matchedSecrets?: string;
    dependencies?: Dependencies;
    shortSince?: number;
    /** `lull`: since when fewer sandboxes than `target` have been needed, and the most of those. */
    scaling?: { target: number; lookedAt: number; lull?: { since: number; peak: number } };
    redeploy?: { cause: string; attempts: number; at: number };
  };
}

export const fullNameOf = ({ tenant, workflow: name }: LiveDeployment): string => nameOf({ tenant, name });

export const stayingOf = ({ sandboxes }: FleetDeployment): Sandbox[] =>
  sandboxes.filter(({ instance }) => !instance.leaving);

interface FleetEvents {
  /** What a workflow can offer to its turns has changed. */
  change: [workflowId: number];
  refresh: [];
  orphans: [sandbox: Sandbox, keys: string[]];
}

/** The largest frame of log lines that a runner sends. */
const LOG_FRAME_BYTES = 16 * 1024 * 1024;

/** While the driver cannot list them, a worker that has just started finds sandboxes where their keepers saw them. */
function instancesOf({ sandboxes, outage }: Listing, deployments: LiveDeployment[]): SandboxInstance[] {
  if (!outage) return sandboxes;
  const listed = new Set(sandboxes.map(({ name }) => name));
  const recorded = deployments.flatMap(({ id, addresses }) =>
    Object.entries(addresses).map(([name, address]) => ({ name, deploymentId: id, address })),
  );
  return [...sandboxes, ...recorded.filter(({ name }) => !listed.has(name))];
}

/** Every live deployment and its sandboxes, with a connection to each. */
@Injectable()
export class Fleet extends EventEmitter<FleetEvents> {
  deployments = new Map<string, FleetDeployment>();
  /** False until the first refresh. */
  isKnown = false;
  private refreshedAt = -Infinity;
  private byWorkflow = new Map<number, FleetDeployment[]>();
  private sandboxes = new Map<string, Sandbox>();
  private readonly ticking = setInterval(
    () => this.sandboxes.forEach((sandbox) => sandbox.tick()),
    1000,
  ).unref();

  constructor(
    @Inject(SETTINGS) private readonly settings: WorkerSettings,
    private readonly database: Database,
    private readonly driver: SandboxDriver,
    private readonly logs: WorkflowLogs,
    private readonly heartbeat: Heartbeat,
  ) {
    super();
  }

  sandbox(name: string): Sandbox | undefined {
    return this.sandboxes.get(name);
  }

  /** Whether this view holds every sandbox that existed at that time. If it does not, a newer one is asked for. */
  isNewerThan(time: number): boolean {
    if (this.refreshedAt <= time) this.driver.lookAgain();
    return this.refreshedAt > time;
  }

  deploymentsOf(workflowId: number): FleetDeployment[] {
    return this.byWorkflow.get(workflowId) ?? [];
  }

  serving(workflowId: number): FleetDeployment | undefined {
    return this.deploymentsOf(workflowId).find(({ state }) => state === 'active');
  }

  /** Undefined while no sandbox of the workflow can take a turn. */
  offer(workflowId: number): Offer | undefined {
    const serving = this.serving(workflowId);
    if (!serving) return undefined;
    const superseded = this.deploymentsOf(workflowId).filter(({ state }) => state === 'draining');
    const sandboxes = [serving, ...superseded].flatMap((deployment) =>
      deployment.sandboxes
        .filter(({ isDead, instance }) => !isDead && !instance.leaving)
        .filter(({ status }) => status?.phase !== 'failed' && status?.phase !== 'draining')
        .map(({ name, status, isCongested }) => ({
          name,
          deploymentId: deployment.id,
          revision: deployment.revision,
          bootId: status?.phase === 'ready' && !isCongested ? status.bootId : null,
        })),
    );
    if (sandboxes.every(({ bootId }) => bootId === null)) return undefined;
    return {
      kind: 'sandbox',
      deploymentId: serving.id,
      superseded: superseded.map(({ id }) => id),
      sandboxes,
    };
  }

  /** Returns the ids of ended deployments for which the driver still has something. */
  async refresh(): Promise<string[]> {
    const seenAt = performance.now();
    // In this order, a sandbox that another worker has just started is never taken for a stray.
    const listing = await this.driver.list((name) => this.sandboxes.get(name)?.status !== undefined);
    const { MOIM_LEASE, MOIM_GRANT_KEY_LIFETIME } = this.settings;
    const rows = await keepDeployments(
      this.database.queries,
      this.heartbeat,
      MOIM_LEASE,
      MOIM_GRANT_KEY_LIFETIME,
    );
    const deployments = new Map<string, FleetDeployment>();
    for (const row of rows) {
      const known = this.deployments.get(row.id);
      deployments.set(row.id, {
        ...row,
        // While it was pending, its sandbox may have found that its agent is durable.
        manifest:
          known && (known.state !== 'pending' || row.state === 'pending')
            ? known.manifest
            : await readManifest(this.database.queries, row),
        sandboxes: [],
        group: { replicas: 0, obstacle: listing.outage, ...listing.groups.get(row.id) },
        seenAt,
        notes: known?.notes ?? {},
      });
    }

    const changed = rows.filter(({ id, state }) => this.deployments.get(id)?.state !== state);
    for (const gone of this.adopt(deployments, instancesOf(listing, rows))) {
      if (listing.outage) gone.close();
      else gone.end();
    }
    this.refreshedAt = listing.asOf;
    this.isKnown = true;
    this.emit('refresh');
    for (const { workflowId } of changed) this.emit('change', workflowId);
    return [...listing.groups.keys()].filter((id) => !deployments.has(id));
  }

  /** The sandboxes run on, for the next worker. */
  async leave(): Promise<void> {
    clearInterval(this.ticking);
    this.removeAllListeners();
    for (const sandbox of this.adopt(new Map(), [])) sandbox.close();
    await Promise.all([
      this.driver.close(),
      releaseDeployments(this.database.queries, this.heartbeat.workerId),
    ]);
  }

  /** Returns the sandboxes that are no longer in the fleet. */
  private adopt(deployments: Map<string, FleetDeployment>, instances: SandboxInstance[]): Sandbox[] {
    const sandboxes = new Map<string, Sandbox>();
    for (const instance of instances) {
      const deployment = deployments.get(instance.deploymentId);
      if (!deployment) continue;
      const sandbox = this.sandboxes.get(instance.name) ?? this.connect(deployment, instance);
      sandbox.instance = instance;
      deployment.sandboxes.push(sandbox);
      sandboxes.set(instance.name, sandbox);
    }
    const dropped = [...this.sandboxes.values()].filter(({ name }) => !sandboxes.has(name));
    this.sandboxes = sandboxes;
    this.deployments = deployments;
    this.byWorkflow = Map.groupBy(deployments.values(), ({ workflowId }) => workflowId);
    return dropped;
  }

  private connect(
    { id, workflowId, revision, manifest }: FleetDeployment,
    instance: SandboxInstance,
  ): Sandbox {
    const { MOIM_MAX_OUTPUT_SIZE, MOIM_MAX_MEMORY_SIZE, MOIM_MAX_JOURNAL_SIZE, MOIM_MAX_STATE_SIZE } =
      this.settings;
    const sandbox: Sandbox = new Sandbox(instance, {
      credential: credentialOf(this.settings.MOIM_SANDBOX_KEY, id),
      // A journal's value is JSON inside JSON, where its quotes and backslashes take twice the room.
      maxFrameBytes:
        Math.max(
          MOIM_MAX_OUTPUT_SIZE + (manifest.agent ? 2 * MOIM_MAX_STATE_SIZE : 0),
          2 * MOIM_MAX_JOURNAL_SIZE,
        ) +
        8 * MOIM_MAX_MEMORY_SIZE +
        LOG_FRAME_BYTES,
      onChange: () => this.emit('change', workflowId),
      onRelaunch: () => {
        // Every worker hears of it, and the keeper counts it.
        const deployment = this.deployments.get(id);
        if (deployment?.kept)
          count('sandboxRestarts', { workflow: fullNameOf(deployment), restartReason: 'step_process' });
      },
      onLogs: (lines) => this.logs.add({ workflowId, revision }, lines),
      onOrphans: (keys) => this.emit('orphans', sandbox, keys),
    });
    // One that was there before this worker may have served for long, so its death is not taken for a failed start.
    sandbox.wasReady = !this.isKnown;
    return sandbox;
  }
}
