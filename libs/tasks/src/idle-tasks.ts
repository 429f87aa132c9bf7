import { Database, type AuditHook } from '@moim/database';
import { Jobs } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { canceled, failed, neverAnswered, waitedTooLong, workflowStopped } from './final-statuses';
import { IdleEndingTrace } from './state-changes';
import {
  type EndedTask,
  endIdleTasks,
  type LastStatus,
  IDLE_BATCH,
  type IdleSelection,
} from './store/end-idle';
import { readClock } from './store/queues';
import { TaskFeed } from './task-feed';

/**
 * Ends tasks that no sandbox is running, and tells whoever waits for them. One that has sub-tasks, or a task at an
 * external agent, is left to a worker to stop.
 */
@Injectable()
export class IdleTasks {
  constructor(
    private readonly database: Database,
    private readonly feed: TaskFeed,
    private readonly jobs: Jobs,
  ) {}

  /** Does nothing unless the workflow is stopped. */
  async rejectWaiting(workflowId: number): Promise<void> {
    await this.end(workflowId, { which: 'stopped' }, workflowStopped);
  }

  async failOverdue(workflowId: number): Promise<void> {
    await this.end(workflowId, { which: 'overdue' }, waitedTooLong);
  }

  /** Does nothing once another deployment serves. */
  async failUnserved(workflowId: number, deploymentId: string, why: string): Promise<void> {
    await this.end(workflowId, { which: 'servedBy', deploymentId }, (started) =>
      failed('sandbox-unhealthy', why, started),
    );
  }

  async cancelUnanswered(workflowId: number, afterMs: number): Promise<void> {
    await this.end(workflowId, { which: 'unansweredFor', milliseconds: afterMs }, () => neverAnswered);
  }

  /** Those whose turn waits now, and none that comes meanwhile. Returns how many. */
  async cancelWaiting(workflowId: number, audit: AuditHook): Promise<number> {
    const time = await readClock(this.database.queries);
    return this.end(workflowId, { which: 'queuedBefore', time }, canceled, audit);
  }

  /** Returns how many it ended. */
  async end(
    workflowId: number,
    selection: IdleSelection,
    ending: LastStatus,
    audit?: AuditHook,
  ): Promise<number> {
    for (let total = 0; ;) {
      const written = await endIdleTasks(this.database.audited(audit), workflowId, selection, ending);
      this.report(workflowId, written);
      total += written.length;
      if (written.length < IDLE_BATCH) return total;
    }
  }

  /** Once their ending has committed. */
  report(workflowId: number, written: EndedTask[]): void {
    this.feed.publish(workflowId, written);
    for (const { taskId, telemetry, status, at, isStopping } of written)
      if (!isStopping) new IdleEndingTrace(taskId, telemetry, Date.parse(at)).report(status, Date.parse(at));
    if (written.some(({ isStopping }) => isStopping)) this.jobs.announce('stopping', workflowId);
  }
}
