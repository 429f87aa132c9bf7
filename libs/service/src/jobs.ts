import { randomUUID } from 'node:crypto';
import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Queue, Worker } from 'bullmq';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { logRetried } from './log';
import { PubSub } from './pub-sub';
import { FAIL_FAST, redisOptions } from './redis';
import { type ServiceSettings, SETTINGS } from './settings';

/**
 * A job only says that a workflow has rows to look at: turns to claim, tasks to stop, runs to wake, pushes to send, or a deployment
 * to roll out. The rows own the work, so a job that is lost or repeated costs time and nothing else.
 */
const job = z.object({
  name: z.enum(['turns', 'stopping', 'runs', 'pushes', 'rollout']),
  // `shift` is the batching window's id. Like the channel, it keeps the name by which the previous release reads it.
  data: z.object({ workflowId: z.int(), shift: z.string() }),
});
type JobName = z.output<typeof job>['name'];

const QUEUE = 'announcements';
const PREFIX = 'moim';

/**
 * A BullMQ job costs as much as several turns. So a job opens a batching window. While that lasts, the same
 * announcement adds no job: it is published under the window's id, and the worker that took the job acts on it.
 * The next job may go to another worker.
 */
const WINDOW_MS = 250;
const WINDOW_CHANNEL = 'moim:shifts';
const MOST_WINDOWS = 10_000;

@Injectable()
export class Jobs implements OnApplicationShutdown {
  private readonly queue: Queue;
  private readonly windows = new LRUCache<string, string>({
    max: MOST_WINDOWS,
    ttl: WINDOW_MS,
    ttlResolution: 0,
  });
  private worker: Worker | undefined;

  constructor(
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
    private readonly pubSub: PubSub,
  ) {
    this.queue = new Queue(QUEUE, {
      prefix: PREFIX,
      connection: { ...redisOptions(settings.MOIM_REDIS_URL), ...FAIL_FAST },
      // A check that fails while Redis is slow would leave the queue broken for good.
      skipVersionCheck: true,
      // Announcements would otherwise pile up until Redis is first reached.
      skipWaitingForReady: true,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 100 } },
    }).on('error', logRetried('the job queue'));
  }

  announce(name: JobName, workflowId: number): void {
    const key = `${name} ${workflowId}`;
    const openWindow = this.windows.get(key);
    if (openWindow) return this.pubSub.publish(WINDOW_CHANNEL, openWindow);
    const windowId = randomUUID();
    this.windows.set(key, windowId);
    this.queue.add(name, { workflowId, shift: windowId }).catch(logRetried('announcing work'));
  }

  /** An announcement that is published before its job has been taken is ignored. The job's handler will see its rows. */
  consume(handlers: Record<JobName, (workflowId: number) => void>): void {
    const taken = new LRUCache<string, () => void>({
      max: MOST_WINDOWS,
      ttl: 4 * WINDOW_MS,
      ttlResolution: 0,
    });
    void this.pubSub.subscribe(WINDOW_CHANNEL, (windowId) => taken.get(windowId)?.());
    this.worker = new Worker(
      QUEUE,
      (received) => {
        const { name, data } = job.parse(received);
        const look = () => handlers[name](data.workflowId);
        taken.set(data.shift, look);
        look();
        return Promise.resolve();
      },
      {
        prefix: PREFIX,
        connection: { ...redisOptions(this.settings.MOIM_REDIS_URL), maxRetriesPerRequest: null },
        skipVersionCheck: true,
        runRetryDelay: 500,
      },
    ).on('error', logRetried('the job consumer'));
  }

  /** Not awaited: with Redis away BullMQ would wait for it, and no job holds anything worth waiting for. */
  stopConsuming(): void {
    this.pubSub.unsubscribe(WINDOW_CHANNEL);
    this.worker?.close(true).catch(logRetried('closing the job consumer'));
  }

  onApplicationShutdown(): void {
    this.queue.close().catch(logRetried('closing the job queue'));
  }
}
