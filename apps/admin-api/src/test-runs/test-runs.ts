import { type RefusalCode } from '@moim/admin-client';
import { Database, type Executor } from '@moim/database';
import { ProtocolError, reasonOf, type SendRequest } from '@moim/protocol';
import {
  copyRevision,
  type Deployment,
  ensureWorkflow,
  keepTwinFor,
  listExpiredTwins,
  listTwins,
  lockWorkflow,
  nameOf,
  readManifest,
  readStorageUse,
  refusal,
  RegistryError,
  revisionOfTwin,
  storageRefusalOf,
  summariseDeployments,
  tenantOf,
  twinNameOf,
  withinQuotas,
  type Workflow,
} from '@moim/registry';
import { Jobs, logRetried, Routine, SETTINGS } from '@moim/service';
import {
  listRunsWithEffects,
  Tasks,
  type FollowedTask,
  Inbox,
  NO_CUSTOMER,
  readQueueLoads,
} from '@moim/tasks';
import { Span } from '@moim/telemetry';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Actor } from '../access/actor';
import { eventAt, record } from '../audit/audit-log';
import { checkStoredRevision } from '../deployments/allowance';
import { DeploymentRequests } from '../deployments/deployment-requests';
import type { AdminSettings } from '../settings';
import { Workflows } from '../workflows/workflows';

const MOST_AT_ONCE = 4;
/** Ending an idle test run may help with these. */
const LACKS_OF_ROOM: RefusalCode[] = [
  'too-many-test-runs',
  'quota-workflows',
  'quota-cpu',
  'quota-memory',
  'quota-turns',
];
const CONCURRENCY = 4;
const IDLE_MS = 15 * 60_000;

/** Runs a saved revision beside the live one, in a twin that goes by itself once it is no longer used. */
@Injectable()
export class TestRuns implements OnModuleDestroy {
  private readonly expiry = new Routine('ending idle test runs', () => this.endIdle()).every(5000);

  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly deploymentRequests: DeploymentRequests,
    private readonly workflows: Workflows,
    private readonly inbox: Inbox,
    private readonly tasks: Tasks,
    private readonly jobs: Jobs,
  ) {}

  /**
   * One that is running already goes on, unless the workflow's secrets or grants have changed. Where there is no room,
   * the workflow's idle test runs make some.
   */
  async start(actor: Actor, workflow: Workflow, revision: number): Promise<Deployment> {
    try {
      return await this.request(actor, workflow, revision);
    } catch (error) {
      // What an ended run has stored counts until it is measured again.
      const lacksRoom = error instanceof RegistryError && LACKS_OF_ROOM.includes(error.reason.code);
      const spare = lacksRoom ? await this.findSpare(workflow, revision) : undefined;
      if (!spare) throw error;
      await this.end(actor, workflow, revisionOfTwin(spare));
      return this.start(actor, workflow, revision);
    }
  }

  async twinOf(workflow: Workflow, revision: number): Promise<Workflow> {
    const twins = await listTwins(this.database.queries, [workflow.id]);
    const twin = twins.find(({ name }) => name === twinNameOf(workflow, revision));
    if (!twin) throw refusal('no-test-run', { revision });
    return twin;
  }

  async send(
    actor: Actor,
    workflow: Workflow,
    revision: number,
    request: SendRequest,
    answersSeq: number | undefined,
  ): Promise<FollowedTask> {
    const twin = await this.twinOf(workflow, revision);
    if (request.push) throw refusal('test-sends-no-pushes');
    await this.keep(this.database.queries, twin, revision);
    const scope = {
      tenantId: twin.tenantId,
      workflowId: twin.id,
      caller: `member:${actor.name}`,
      customerId: NO_CUSTOMER,
    };
    const storageRefusal = storageRefusalOf(await readStorageUse(this.database.queries, twin.tenantId));
    const facts = { method: 'SendMessage', binding: 'TEST', dialect: '1.0', workflow: nameOf(twin) };
    const span = new Span('request', facts, { name: facts.method });
    try {
      return await this.inbox.send(scope, request, { dialect: '1.0', span, storageRefusal, answersSeq });
    } catch (error) {
      span.set({ errorType: reasonOf(error instanceof ProtocolError ? error.kind : 'internal') });
      throw error;
    } finally {
      span.end();
    }
  }

  async end(actor: Actor, workflow: Workflow, revision: number): Promise<void> {
    await this.remove(await this.twinOf(workflow, revision), (transaction) =>
      record(transaction, actor, eventAt(workflow, 'test.end', { revision })),
    );
  }

  onModuleDestroy(): Promise<void> {
    return this.expiry.stop();
  }

  private async request(actor: Actor, workflow: Workflow, revision: number): Promise<Deployment> {
    const deployment = await withinQuotas(this.database, tenantOf(workflow), async (transaction) => {
      await lockWorkflow(transaction, workflow.id);
      const twin = await this.ensureTwin(transaction, workflow, revision);
      await record(transaction, actor, eventAt(workflow, 'test.start', { revision }));
      return this.deploymentRequests.request(transaction, twin, revision, 'deploy');
    });
    this.jobs.announce('rollout', deployment.workflowId);
    return deployment;
  }

  /** Another revision's that has failed to start, or else the one that has been idle longest. */
  private async findSpare(workflow: Workflow, wanted: number): Promise<Workflow | undefined> {
    const { queries } = this.database;
    const twins = (await listTwins(queries, [workflow.id])).filter((twin) => revisionOfTwin(twin) !== wanted);
    const ids = twins.map(({ id }) => id);
    const [deploymentsOf, loads] = [
      await summariseDeployments(queries, ids),
      await readQueueLoads(queries, ids),
    ];
    const isIn = (state: Deployment['state']) => (twin: Workflow) =>
      deploymentsOf(twin.id).latest?.state === state;
    const idle = twins.filter(({ id }) => !loads.get(id)?.waiting && !loads.get(id)?.running);
    return idle.find(isIn('failed')) ?? idle.find(isIn('active'));
  }

  private async ensureTwin(transaction: Executor, workflow: Workflow, revision: number): Promise<Workflow> {
    const manifest = await readManifest(transaction, { workflowId: workflow.id, revision });
    const others = await listTwins(transaction, [workflow.id]);
    const twin = await ensureWorkflow(
      transaction,
      tenantOf(workflow),
      twinNameOf(workflow, revision),
      workflow.id,
    );
    if (twin.isNew) {
      if (others.length >= MOST_AT_ONCE) throw refusal('too-many-test-runs', { most: MOST_AT_ONCE });
      const sandbox = {
        ...manifest.sandbox,
        replicas: 1,
        maxReplicas: undefined,
        concurrency: Math.min(manifest.sandbox.concurrency, CONCURRENCY),
      };
      checkStoredRevision(revision, { ...manifest, sandbox }, this.settings);
      await copyRevision(transaction, twin, revision, { ...manifest, sandbox });
    }
    await this.keep(transaction, twin, revision);
    return twin;
  }

  private async keep(executor: Executor, twin: Workflow, revision: number): Promise<void> {
    const { timeout } = (await readManifest(executor, { workflowId: twin.id, revision })).sandbox;
    await keepTwinFor(executor, twin.id, timeout + IDLE_MS);
  }

  private async endIdle(): Promise<void> {
    for (const twin of await listExpiredTwins(this.database.queries))
      await this.remove(twin).catch(logRetried('ending a test run'));
  }

  /** A test has the workflow's real secrets. So its effects are undone first, and it stays until they are. */
  private async remove(twin: Workflow, audit?: (transaction: Executor) => Promise<void>): Promise<void> {
    const runs = await listRunsWithEffects(this.database.queries, twin.id);
    await Promise.all(runs.map(({ taskId }) => this.cancel(twin, taskId)));
    await this.workflows.remove(twin, audit);
  }

  /** It waits for the undos as long as any cancel does. A task that has just ended or been erased needs none. */
  private async cancel({ id, tenantId }: Workflow, taskId: string): Promise<void> {
    await this.tasks.cancel({ tenantId, workflowId: id, caller: null }, taskId).catch((error: unknown) => {
      if (!(error instanceof ProtocolError)) throw error;
    });
  }
}
