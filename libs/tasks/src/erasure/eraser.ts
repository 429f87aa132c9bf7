import { setTimeout as sleep } from 'node:timers/promises';
import { Database, isDeadlock } from '@moim/database';
import { logRetried } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { TaskFeed } from '../task-feed';
import { Tasks } from '../tasks';
import { eraseBatch } from './erase-batch';
import { listPendingErasures, listTasksLeft } from './pending-erasures';

const UNDO_POLL_MS = 250;

/** Carries out pending erasures, one batch after another. admin-api starts each, and workers finish what it leaves. */
@Injectable()
export class Eraser {
  constructor(
    private readonly database: Database,
    private readonly feed: TaskFeed,
    private readonly tasks: Tasks,
  ) {}

  async finishAll(): Promise<void> {
    for (const erasureId of await listPendingErasures(this.database.queries)) await this.carryOut(erasureId);
  }

  /** False when it has failed, or the time was up first. What is left stays pending, for `finishAll`. */
  async carryOut(erasureId: string, withinMs = Infinity): Promise<boolean> {
    for (const deadline = performance.now() + withinMs; performance.now() < deadline;) {
      try {
        const running = await this.database.transaction((transaction) => eraseBatch(transaction, erasureId));
        if (!running && !(await this.cancelWhatIsLeft(erasureId))) return true;
        // An undo may wait for a person, so housekeeping comes back to it later.
        if (!running && withinMs === Infinity) break;
        if (!running) await sleep(UNDO_POLL_MS);
        for (const taskId of running ?? []) this.feed.announceCancel(taskId);
      } catch (error) {
        if (isDeadlock(error)) continue;
        logRetried('carrying out an erasure')(error);
        break;
      }
    }
    return false;
  }

  /** A task whose run has begun an effect is erased only once that is undone. False if there is no such task. */
  private async cancelWhatIsLeft(erasureId: string): Promise<boolean> {
    const left = await listTasksLeft(this.database.queries, erasureId);
    for (const { workflowId, id, state } of left) await this.tasks.requestCancel(workflowId, id, state);
    return left.length > 0;
  }
}
