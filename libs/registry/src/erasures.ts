import { Database, isDeadlock } from '@moim/database';
import { measureSubject, removeDoomedBatch, type Subject, TaskFeed } from '@moim/tasks';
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

  /** Works through one erasure, or through all that are unfinished. False when the time was up first. */
  async carryOut(erasure?: string, withinMs = Infinity): Promise<boolean> {
    for (const deadline = performance.now() + withinMs; performance.now() < deadline;) {
      try {
        if (!(await this.removeBatch(erasure))) return true;
      } catch (error) {
        if (!isDeadlock(error)) throw error;
      }
    }
    return false;
  }

  private async removeBatch(erasure: string | undefined): Promise<boolean> {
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
