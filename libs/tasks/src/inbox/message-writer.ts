import { setTimeout as sleep } from 'node:timers/promises';
import { Batcher, Database, isDatabaseOutage, isDeadlock } from '@moim/database';
import { Jobs, logRetried, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { IdleTasks } from '../idle-tasks';
import type { TaskSettings } from '../settings';
import { type Acceptance, acceptMessages, type AcceptResult } from '../store/accept';
import { TaskFeed } from '../task-feed';

/** How long a write is tried again while PostgreSQL is away. The message's key makes that safe. */
const OUTAGE_PATIENCE_MS = 5000;

/** Stores messages in batches, and tells the workers and the tasks' readers. */
@Injectable()
export class MessageWriter {
  private readonly batcher = new Batcher<Acceptance, AcceptResult>({
    write: (workflowId, batch) => this.write(workflowId, batch),
    keys: ({ taskId, messageKey }) => [taskId, messageKey],
    bytes: ({ bytes }) => bytes,
  });

  constructor(
    @Inject(SETTINGS) private readonly settings: TaskSettings,
    private readonly database: Database,
    private readonly feed: TaskFeed,
    private readonly jobs: Jobs,
    private readonly idleTasks: IdleTasks,
  ) {}

  async store(acceptance: Acceptance): Promise<AcceptResult> {
    const deadline = Date.now() + OUTAGE_PATIENCE_MS;
    for (;;) {
      try {
        return await this.batcher.add(acceptance.scope.workflowId, acceptance);
      } catch (error) {
        if (!(isDatabaseOutage(error) || isDeadlock(error)) || Date.now() > deadline) throw error;
        await sleep(250);
      }
    }
  }

  private async write(workflowId: number, batch: Acceptance[]): Promise<AcceptResult[]> {
    const results = await acceptMessages(this.database, workflowId, this.settings.MOIM_MAX_BACKLOG, batch);
    if (results.every(({ at }) => at === null)) return results;
    if (results.some(({ serving }) => serving)) this.jobs.announce('turns', workflowId);
    else this.idleTasks.rejectWaiting(workflowId).catch(logRetried('rejecting turns'));

    // Only a task that existed before can have a reader, and only one with a webhook needs a worker for this event.
    const answers = batch.flatMap(({ taskId, afterSeq, message }, index) => {
      const { at, pushed = false } = results[index] ?? {};
      return at && (afterSeq > 0 || pushed)
        ? [{ taskId, seq: afterSeq + 1, at, json: message.json, pushed }]
        : [];
    });
    this.feed.publish(workflowId, answers);
    return results;
  }
}
