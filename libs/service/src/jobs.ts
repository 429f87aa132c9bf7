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
 * A job only says that a workflow has rows to look at: turns to claim, tasks to stop, pushes to send, or a deployment
 * to roll out. The rows own the work, so a job that is lost or repeated costs time and nothing else.
 */
const job = z.object({
  name: z.enum(['turns', 'stopping', 'pushes', 'rollout']),
  data: z.object({ workflowId: z.int(), shift: z.string() }),
});
type JobName = z.output<typeof job>['name'];

const QUEUE = 'announcements';
const PREFIX = 'moim';

/**
 * A job costs as much as several turns. So it puts the worker that takes it on a shift, and for this long the same
 * announcement is only published under the shift's name. The next job may go to another worker.
 */
const SHIFT_MS = 250;
const SHIFT_CHANNEL = 'moim:shifts';
const MOST_SHIFTS = 10_000;

@Injectable()
export class Jobs implements OnApplicationShutdown {
  private readonly queue: Queue;
  private readonly shifts = new LRUCache<string, string>({
    max: MOST_SHIFTS,
    ttl: SHIFT_MS,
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
    const running = this.shifts.get(key);
    if (running) return this.pubSub.publish(SHIFT_CHANNEL, running);
    const shift = randomUUID();
    this.shifts.set(key, shift);
    this.queue.add(name, { workflowId, shift }).catch(logRetried('announcing work'));
  }

  /** What is published before its job is taken needs no answer, because the job's own look comes after it. */
  consume(handlers: Record<JobName, (workflowId: number) => void>): void {
    const taken = new LRUCache<string, () => void>({ max: MOST_SHIFTS, ttl: 4 * SHIFT_MS, ttlResolution: 0 });
    void this.pubSub.subscribe(SHIFT_CHANNEL, (shift) => taken.get(shift)?.());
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
    this.pubSub.unsubscribe(SHIFT_CHANNEL);
    this.worker?.close(true).catch(logRetried('closing the job consumer'));
  }

  onApplicationShutdown(): void {
    this.queue.close().catch(logRetried('closing the job queue'));
  }
}
