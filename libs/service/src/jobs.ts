import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Queue, Worker } from 'bullmq';
import { z } from 'zod';
import { logRetried } from './log';
import { FAIL_FAST, redisOptions } from './redis';
import { WorkflowRoutines } from './routine';
import { type ServiceSettings, SETTINGS } from './settings';

/**
 * A job only says that a workflow has rows to look at: turns to claim, pushes to send, or a deployment to roll out.
 * The rows own the work, so a job that is lost or repeated costs time and nothing else.
 */
const job = z.object({
  name: z.enum(['turns', 'pushes', 'rollout']),
  data: z.object({ workflowId: z.int() }),
});
type JobName = z.output<typeof job>['name'];

const QUEUE = 'announcements';
const PREFIX = 'moim';

@Injectable()
export class Jobs implements OnApplicationShutdown {
  private readonly queue: Queue;
  private readonly announcers = {
    turns: this.announcer('turns'),
    pushes: this.announcer('pushes'),
    rollout: this.announcer('rollout'),
  };
  private worker: Worker | undefined;

  constructor(@Inject(SETTINGS) private readonly settings: ServiceSettings) {
    this.queue = new Queue(QUEUE, {
      prefix: PREFIX,
      connection: { ...redisOptions(settings.MOIM_REDIS_URL), ...FAIL_FAST },
      // A check that fails while Redis is slow would leave the queue broken for good.
      skipVersionCheck: true,
      defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
      streams: { events: { maxLen: 100 } },
    }).on('error', logRetried('the job queue'));
  }

  /** Announcements that arrive while one is on its way share the next job. */
  announce(name: JobName, workflowId: number): void {
    this.announcers[name].request(workflowId);
  }

  consume(handlers: Record<JobName, (workflowId: number) => void>): void {
    this.worker = new Worker(
      QUEUE,
      (received) => {
        const { name, data } = job.parse(received);
        handlers[name](data.workflowId);
        return Promise.resolve();
      },
      {
        prefix: PREFIX,
        connection: { ...redisOptions(this.settings.MOIM_REDIS_URL), maxRetriesPerRequest: null },
        runRetryDelay: 500,
      },
    ).on('error', logRetried('the job consumer'));
  }

  /** Not awaited: with Redis away BullMQ would wait for it, and no job holds anything worth waiting for. */
  stopConsuming(): void {
    this.worker?.close(true).catch(logRetried('closing the job consumer'));
  }

  onApplicationShutdown(): void {
    this.queue.close().catch(logRetried('closing the job queue'));
  }

  private announcer(name: JobName): WorkflowRoutines {
    return new WorkflowRoutines('announcing work', async (workflowId) => {
      await this.queue.add(name, { workflowId });
    });
  }
}
