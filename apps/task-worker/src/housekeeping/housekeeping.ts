import { Database } from '@moim/database';
import { hasLiveDeployment, listAllWorkflows, removeWorkflow, trimLogs } from '@moim/registry';
import { Routine, SETTINGS } from '@moim/service';
import { deleteExpiredTasks, IdleTasks, purgeTasks } from '@moim/tasks';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import type { WorkerSettings } from '../settings';

/** Keeps stored data within its bounds, in small batches. Every worker does it, and they skip each other's rows. */
@Injectable()
export class Housekeeping implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly routine = new Routine('housekeeping', () => this.tidy());

  constructor(
    @Inject(SETTINGS) private readonly settings: WorkerSettings,
    private readonly database: Database,
    private readonly idleTasks: IdleTasks,
  ) {}

  onApplicationBootstrap(): void {
    this.routine.every(this.settings.MOIM_HOUSEKEEPING_INTERVAL);
  }

  /** Not awaited: a long deletion may be cut off anywhere. */
  onModuleDestroy(): void {
    void this.routine.stop();
  }

  private async tidy(): Promise<void> {
    const { database, settings } = this;
    const logs = { lines: settings.MOIM_MAX_LOG_LINES, ms: settings.MOIM_LOG_RETENTION };
    for (const { id, deletedAt } of await listAllWorkflows(database.queries)) {
      if (deletedAt) await this.purge(id);
      else {
        await this.idleTasks.cancelUnanswered(id, settings.MOIM_INPUT_TIMEOUT);
        await trimLogs(database.queries, id, logs);
      }
    }
    await deleteExpiredTasks(database, settings.MOIM_TASK_RETENTION);
  }

  /** Its row goes last, so a purge that is cut off is taken up again. */
  private async purge(workflowId: number): Promise<void> {
    const { database } = this;
    if ((await hasLiveDeployment(database.queries, workflowId)) || !(await purgeTasks(database, workflowId)))
      return;
    await trimLogs(database.queries, workflowId, { lines: 0, ms: 0 });
    await removeWorkflow(database.queries, workflowId);
  }
}
