import { BlobSweeper, releaseBlobs } from '@moim/blobs';
import { Database } from '@moim/database';
import {
  deleteEndedGrantKeys,
  hasLiveDeployment,
  listAllWorkflows,
  listTenants,
  measureStorage,
  removeWorkflow,
} from '@moim/registry';
import { logRetried, Routine, SETTINGS } from '@moim/service';
import {
  deleteExpiredTasks,
  Eraser,
  expireSpans,
  IdleTasks,
  listUnusedUploads,
  purgeSpans,
  purgeTasks,
  trimLogs,
} from '@moim/tasks';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { WorkerSettings } from '../settings';

/** Keeps stored data within its bounds, in small batches. Every worker does it, and they skip each other's rows. */
@Injectable()
export class Housekeeping implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly routine = new Routine('housekeeping', () => this.tidy());
  /** By itself, so that a store which hangs delays nothing else. */
  private readonly sweeping = new Routine('sweeping blobs', () => this.sweeper.sweep());

  constructor(
    @Inject(SETTINGS) private readonly settings: WorkerSettings,
    private readonly database: Database,
    private readonly idleTasks: IdleTasks,
    private readonly eraser: Eraser,
    private readonly sweeper: BlobSweeper,
  ) {}

  onApplicationBootstrap(): void {
    this.routine.every(this.settings.MOIM_HOUSEKEEPING_INTERVAL);
  }

  /** Not awaited: a long deletion may be cut off anywhere. */
  onModuleDestroy(): void {
    void this.routine.stop();
    void this.sweeping.stop();
  }

  private async tidy(): Promise<void> {
    const { database, settings } = this;
    await this.eraser.finishAll();
    for (const { id, deletedAt } of await listAllWorkflows(database.queries)) {
      await (deletedAt ? this.purge(id) : this.trim(id)).catch(logRetried('tidying a workflow'));
    }
    await deleteExpiredTasks(database, settings.MOIM_TASK_RETENTION);
    this.sweeping.request();
    // An erasure finds spans and log lines through their task, so they are not kept longer than tasks.
    const spanRetention = Math.min(settings.MOIM_SPAN_RETENTION, settings.MOIM_TASK_RETENTION);
    await expireSpans(database, spanRetention).catch(logRetried('expiring spans'));
    await deleteEndedGrantKeys(database.queries);
    for (const { id } of await listTenants(database.queries))
      await measureStorage(database.queries, id).catch(logRetried("measuring a tenant's storage"));
  }

  private async trim(workflowId: number): Promise<void> {
    const {
      MOIM_INPUT_TIMEOUT,
      MOIM_MAX_LOG_LINES: lines,
      MOIM_LOG_RETENTION,
      MOIM_TASK_RETENTION,
    } = this.settings;
    const ms = Math.min(MOIM_LOG_RETENTION, MOIM_TASK_RETENTION);
    await this.idleTasks.cancelUnanswered(workflowId, MOIM_INPUT_TIMEOUT);
    await trimLogs(this.database.queries, workflowId, { lines, ms });
  }

  /** Its row goes last, so a purge that is cut off is taken up again. */
  private async purge(workflowId: number): Promise<void> {
    const { database } = this;
    if ((await hasLiveDeployment(database.queries, workflowId)) || !(await purgeTasks(database, workflowId)))
      return;
    await trimLogs(database.queries, workflowId, { lines: 0, ms: 0 });
    await purgeSpans(database.queries, workflowId);
    const uploads = await listUnusedUploads(database.queries, [workflowId]);
    await releaseBlobs(
      database.queries,
      uploads.map(({ id }) => id),
    );
    await removeWorkflow(database.queries, workflowId);
  }
}
