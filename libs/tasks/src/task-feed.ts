import { Database } from '@moim/database';
import { Jobs, PubSub, HighChurnMap, Routine } from '@moim/service';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { WrittenEvent } from './events';
import { readLastSeqs } from './store/read';
import { TaskWatch } from './task-watch';

const REREAD_MS = 500;
/** How long a workflow stays subscribed after its last watch opened or closed. */
const LINGER_MS = 30_000;
/** Past this, a message only says which events exist. */
const MOST_PUBLISHED = 256 * 1024;

const CANCEL_CHANNEL = 'moim:cancel';
const channelOf = (workflowId: number) => `moim:events:${workflowId}`;

interface Subscription {
  ready: Promise<void>;
  watches: number;
  usedAt: number;
}

/** Carries committed events to whoever waits for them: fast through Redis, and surely by re-reading PostgreSQL. */
@Injectable()
export class TaskFeed implements OnModuleDestroy {
  private readonly subscriptions = new Map<number, Subscription>();
  private readonly watches = new HighChurnMap<string, Set<TaskWatch>>();
  private readonly rereading = new Routine('re-reading watched tasks', () => this.reread()).every(REREAD_MS);

  constructor(
    private readonly database: Database,
    private readonly pubSub: PubSub,
    private readonly jobs: Jobs,
  ) {}

  /** One message for a whole batch, a line for each event. Call it only after the commit. */
  publish(workflowId: number, events: WrittenEvent[]): void {
    if (events.length === 0) return;
    let size = 0;
    const lines = events.map(({ taskId, seq, at, json }) => {
      size += json.length;
      return size > MOST_PUBLISHED ? `${taskId}\t${seq}` : `${taskId}\t${seq}\t${at}\t${json}`;
    });
    this.pubSub.publish(channelOf(workflowId), lines.join('\n'));
    if (events.some(({ pushed }) => pushed)) this.jobs.announce('pushes', workflowId);
  }

  /** Open it before reading or writing the task, so that no event falls in between. The caller closes it. */
  async watch(workflowId: number, taskId: string): Promise<TaskWatch> {
    const subscription = this.subscribe(workflowId);
    const siblings = this.watches.get(taskId) ?? new Set();
    const watch = new TaskWatch(this.database, taskId, () => {
      subscription.watches--;
      subscription.usedAt = Date.now();
      siblings.delete(watch);
      if (siblings.size === 0) this.watches.delete(taskId);
    });
    subscription.watches++;
    this.watches.set(taskId, siblings.add(watch));
    await subscription.ready;
    return watch;
  }

  announceCancel(taskId: string): void {
    this.pubSub.publish(CANCEL_CHANNEL, taskId);
  }

  onCancel(listener: (taskId: string) => void): Promise<void> {
    return this.pubSub.subscribe(CANCEL_CHANNEL, listener);
  }

  onModuleDestroy(): Promise<void> {
    return this.rereading.stop();
  }

  private subscribe(workflowId: number): Subscription {
    const subscription = this.subscriptions.get(workflowId) ?? {
      ready: this.pubSub.subscribe(channelOf(workflowId), (message) => this.deliver(message)),
      watches: 0,
      usedAt: Date.now(),
    };
    this.subscriptions.set(workflowId, subscription);
    return subscription;
  }

  private deliver(message: string): void {
    for (const line of message.split('\n')) {
      const [taskId = '', seq, at, json] = line.split('\t');
      for (const watch of this.watches.get(taskId) ?? [])
        watch.hint(Number(seq), at && json ? { at, json } : undefined);
    }
  }

  private async reread(): Promise<void> {
    for (const [workflowId, { watches, usedAt }] of this.subscriptions) {
      if (watches > 0 || Date.now() - usedAt < LINGER_MS) continue;
      this.subscriptions.delete(workflowId);
      this.pubSub.unsubscribe(channelOf(workflowId));
    }

    const watches = this.watches
      .values()
      .flatMap((set) => [...set])
      .filter((watch) => watch.hasSeenTask);
    if (watches.length === 0) return;
    const lastSeqs = await readLastSeqs(
      this.database,
      watches.map((watch) => watch.taskId),
    );
    for (const watch of watches) {
      const seq = lastSeqs.get(watch.taskId);
      if (seq === undefined) watch.taskWasDeleted();
      else watch.hint(seq);
    }
  }
}
