import { Database, isDeadlock } from '@moim/database';
import {
  listUnfinishedErasures,
  measureSubject,
  removeDoomedBatch,
  type Subject,
  TaskFeed,
} from '@moim/tasks';
import { logRetried } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { countLogsOf, deleteLogsOf } from './logs';
import { deleteSpansOf } from './spans/index-writes';

/** Erases tasks together with their spans and the lines that their steps have logged. */
@Injectable()
export class Erasures {
  constructor(
    private readonly database: Database,
    private readonly feed: TaskFeed,
  ) {}

  measure(subject: Subject) {
    return measureSubject(this.database.queries, subject, countLogsOf);
  }

  async finishAll(): Promise<void> {
    for (const erasure of await listUnfinishedErasures(this.database.queries)) await this.carryOut(erasure);
  }

  /** False when it has failed, or the time was up first. What is left stays doomed, for `finishAll`. */
  async carryOut(erasure: string, withinMs = Infinity): Promise<boolean> {
    for (const deadline = performance.now() + withinMs; performance.now() < deadline;) {
      try {
        if (!(await this.removeBatch(erasure))) return true;
      } catch (error) {
        if (isDeadlock(error)) continue;
        logRetried('carrying out an erasure')(error);
        break;
      }
    }
    return false;
  }

  private async removeBatch(erasure: string): Promise<boolean> {
    const { ids, running } = await this.database.transaction(async (transaction) => {
      const batch = await removeDoomedBatch(transaction, erasure);
      await deleteLogsOf(transaction, batch.ids);
      if (batch.ids.length > 0) await deleteSpansOf(transaction, batch.ids);
      return batch;
    });
    for (const taskId of running) this.feed.announceCancel(taskId);
    return ids.length > 0;
  }
}
