import { Database, type Executor } from '@moim/database';
import { isSettled, ProtocolError } from '@moim/protocol';
import {
  advanceSchedule,
  listDueSchedules,
  lockDueSchedule,
  readStorageUse,
  type ServingSchedule,
  storageRefusalOf,
} from '@moim/registry';
import { logRetried, Routine } from '@moim/service';
import { Inbox, listTasks, NO_CUSTOMER, readOpenRun, RestoreWatch } from '@moim/tasks';
import { count, Span } from '@moim/telemetry';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { WorkflowLogs } from '../logs/workflow-logs';
import { Fleet, type FleetDeployment, fullNameOf } from '../sandboxes/fleet';

/** Makes one task for each tick. The message's id names the tick, so a worker that dies halfway makes no second one. */
@Injectable()
export class Scheduler implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly routine = new Routine('running schedules', () => this.tickAll());

  constructor(
    private readonly database: Database,
    private readonly inbox: Inbox,
    private readonly fleet: Fleet,
    private readonly logs: WorkflowLogs,
    private readonly restoreWatch: RestoreWatch,
  ) {}

  onApplicationBootstrap(): void {
    this.routine.every(1000);
  }

  onModuleDestroy(): Promise<void> {
    return this.routine.stop();
  }

  private async tickAll(): Promise<void> {
    for (const due of await listDueSchedules(this.database.queries)) {
      const serving = this.fleet.serving(due.workflowId);
      if (serving && (!this.restoreWatch.isClosed || this.restoreBehind(due)))
        await this.database
          .transaction((transaction) => this.tick(transaction, due, serving))
          .catch(logRetried('running a schedule'));
    }
  }

  /** The time of a restore that came after this tick was due. The tick may have run already, so its task is held. */
  private restoreBehind({ nextAt }: ServingSchedule): Date | undefined {
    const { restoredAt } = this.restoreWatch;
    return restoredAt && nextAt <= restoredAt ? restoredAt : undefined;
  }

  private async tick(transaction: Executor, due: ServingSchedule, serving: FleetDeployment): Promise<void> {
    const schedule = await lockDueSchedule(transaction, due);
    if (!schedule) return;
    const { workflowId, lastTaskId } = schedule;
    const [last] = lastTaskId ? await listTasks(transaction, [workflowId], { id: lastTaskId, limit: 1 }) : [];
    // A durable run that asks a question is still under way, and may have paid half.
    const isRunning = last && (!isSettled(last.state) || (await readOpenRun(transaction, last.id)) !== null);
    const taskId = isRunning
      ? this.skip(schedule, serving, 'Its last task is still running.')
      : await this.send(transaction, schedule, serving);
    await advanceSchedule(transaction, schedule, taskId);
  }

  /** Returns the schedule's last task: the new one, or the one before if the message is refused. */
  private async send(
    executor: Executor,
    schedule: ServingSchedule,
    serving: FleetDeployment,
  ): Promise<string | null> {
    const { workflowId, name, text, nextAt } = schedule;
    const [caller, tick] = [`schedule:${name}`, nextAt.toISOString()];
    const message = {
      role: 'ROLE_USER' as const,
      messageId: tick,
      contextId: caller,
      parts: [{ text }],
      metadata: { scheduledFor: tick },
    };
    const storageRefusal = storageRefusalOf(await readStorageUse(executor, serving.tenantId));
    const heldFor = this.restoreBehind(schedule);
    const span = new Span('tick', { workflow: fullNameOf(serving) });
    try {
      const scope = { tenantId: serving.tenantId, workflowId, caller, customerId: NO_CUSTOMER };
      const followed = await this.inbox.send(
        scope,
        { message, blocking: false },
        { span, dialect: '1.0', storageRefusal, heldFor },
      );
      followed.close();
      return followed.record.task.id;
    } catch (error) {
      // Any other error leaves the tick due, and it is tried again.
      if (error instanceof ProtocolError && error.kind !== 'unavailable')
        return this.skip(schedule, serving, error.message);
      throw error;
    } finally {
      span.end();
    }
  }

  private skip(
    { name, nextAt, lastTaskId }: ServingSchedule,
    serving: FleetDeployment,
    why: string,
  ): string | null {
    const text = `The schedule ${name} has skipped its tick of ${nextAt.toISOString()}. ${why}`;
    this.logs.add(serving, [{ taskId: null, level: 'warning', text }]);
    count('skippedTicks', { workflow: fullNameOf(serving) });
    return lastTaskId;
  }
}
