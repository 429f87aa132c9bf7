import { Database, isDeadlock } from '@moim/database';
import { logRetried } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { TaskFeed } from '../task-feed';
import { eraseBatch } from './erase-batch';
import { listPendingErasures } from './pending-erasures';

/** Carries out pending erasures, one batch after another. admin-api starts each, and workers finish what it leaves. */
@Injectable()
export class Eraser {
  constructor(
    private readonly database: Database,
    private readonly feed: TaskFeed,
  ) {}

  async finishAll(): Promise<void> {
    for (const erasureId of await listPendingErasures(this.database.queries)) await this.carryOut(erasureId);
  }

  /** False when it has failed, or the time was up first. What is left stays pending, for `finishAll`. */
  async carryOut(erasureId: string, withinMs = Infinity): Promise<boolean> {
    for (const deadline = performance.now() + withinMs; performance.now() < deadline;) {
      try {
        const running = await this.database.transaction((transaction) => eraseBatch(transaction, erasureId));
        if (!running) return true;
        for (const taskId of running) this.feed.announceCancel(taskId);
      } catch (error) {
        if (isDeadlock(error)) continue;
        logRetried('carrying out an erasure')(error);
        break;
      }
    }
    return false;
  }
}
