import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Queue, Worker } from 'bullmq';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { PubSub } from './pub-sub';
import { FAIL_FAST } from './redis/clients';
import { RedisConnections } from './redis/connections';
import { logRedisFailure } from './redis/failures';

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

/** BullMQ's scripts name several keys. The braces put them all in one shard. */
const prefixOn = ({ isSharded }: RedisConnections) => (isSharded ? '{moim}' : 'moim');

const RETRY_MS = 500;

/** BullMQ waits after a lost connection, but asks again at once when Redis refuses, as it does when it is full. */
class PatientWorker extends Worker {
  protected override async moveToActive(token: string, name?: string) {
    try {
      return await super.moveToActive(token, name);
    } catch (error) {
      await sleep(RETRY_MS, undefined, { ref: false });
      throw error;
    }
  }
}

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
  private queue: Queue | undefined;
  private readonly windows = new LRUCache<string, string>({
    max: MOST_WINDOWS,
    ttl: WINDOW_MS,
    ttlResolution: 0,
  });
  private worker: Worker | undefined;
  private hasStopped = false;

  constructor(
    private readonly redis: RedisConnections,
    private readonly pubSub: PubSub,
  ) {
    redis.whenKnown(() => {
      this.queue = new Queue(QUEUE, {
        prefix: prefixOn(redis),
        connection: redis.connect('the job queue', FAIL_FAST),
        // A check that fails while Redis is slow would leave the queue broken for good.
        skipVersionCheck: true,
        // Announcements would otherwise pile up until Redis is first reached.
        skipWaitingForReady: true,
        defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
        streams: { events: { maxLen: 100 } },
      }).on('error', logRedisFailure('the job queue'));
    });
  }

  announce(name: JobName, workflowId: number): void {
    const key = `${name} ${workflowId}`;
    const openWindow = this.windows.get(key);
    if (openWindow) return this.pubSub.publish(WINDOW_CHANNEL, openWindow);
    const windowId = randomUUID();
    this.windows.set(key, windowId);
    this.queue?.add(name, { workflowId, shift: windowId }).catch(logRedisFailure('announcing work'));
  }

  /** An announcement that is published before its job has been taken is ignored. The job's handler will see its rows. */
  consume(handlers: Record<JobName, (workflowId: number) => void>): void {
    const taken = new LRUCache<string, () => void>({
      max: MOST_WINDOWS,
      ttl: 4 * WINDOW_MS,
      ttlResolution: 0,
    });
    void this.pubSub.subscribe(WINDOW_CHANNEL, (windowId) => taken.get(windowId)?.());
    const take = (received: unknown) => {
      const { name, data } = job.parse(received);
      const look = () => handlers[name](data.workflowId);
      taken.set(data.shift, look);
      look();
      return Promise.resolve();
    };
    this.redis.whenKnown(() => {
      if (this.hasStopped) return;
      this.worker = new PatientWorker(QUEUE, take, {
        prefix: prefixOn(this.redis),
        connection: this.redis.connect('the job consumer', { maxRetriesPerRequest: null }),
        skipVersionCheck: true,
        runRetryDelay: RETRY_MS,
      }).on('error', logRedisFailure('the job consumer'));
    });
  }

  /** Not awaited: with Redis away BullMQ would wait for it, and no job holds anything worth waiting for. */
  stopConsuming(): void {
    this.hasStopped = true;
    this.pubSub.unsubscribe(WINDOW_CHANNEL);
    this.worker?.close(true).catch(logRedisFailure('closing the job consumer'));
  }

  onApplicationShutdown(): void {
    this.queue?.close().catch(logRedisFailure('closing the job queue'));
  }
}
