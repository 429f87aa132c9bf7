import { Database } from '@moim/database';
import { logRetried, Routine } from '@moim/service';
import { findQueueNeeds, IdleTasks, type QueueNeeds } from '@moim/tasks';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Heartbeat } from '../heartbeat';
import { Revivals } from '../keeper/revivals';
import { Pusher } from '../pushes/pusher';
import { Mover } from '../sandbox-turns/mover';
import { Fleet } from '../sandboxes/fleet';
import { Dispatcher } from './dispatcher';
import { Waker } from './waker';

const SWEEP_MS = 500;

/** Finds in PostgreSQL whatever no announcement has told of. With Redis gone, this alone keeps work moving. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly routine = new Routine('sweeping queues', () => this.sweep());

  constructor(
    private readonly database: Database,
    private readonly dispatcher: Dispatcher,
    private readonly idleTasks: IdleTasks,
    private readonly pusher: Pusher,
    private readonly waker: Waker,
    private readonly mover: Mover,
    private readonly revivals: Revivals,
    private readonly heartbeat: Heartbeat,
    private readonly fleet: Fleet,
  ) {}

  onApplicationBootstrap(): void {
    this.heartbeat.on('silence', () => this.routine.request());
    // No turn is taken over until the sandboxes are known.
    this.fleet.once('refresh', () => this.routine.request());
    this.routine.every(SWEEP_MS);
  }

  onModuleDestroy(): Promise<void> {
    return this.routine.stop();
  }

  private async sweep(): Promise<void> {
    const queues = await findQueueNeeds(this.database, this.heartbeat.silentWorkers);
    await Promise.all(queues.map((queue) => this.attend(queue).catch(logRetried('sweeping a queue'))));
  }

  private async attend({
    workflowId,
    stopped,
    waiting,
    overdue,
    abandoned,
    pushesDue,
    runsDue,
    movesDue,
    runRevisions,
  }: QueueNeeds): Promise<void> {
    if (pushesDue) this.pusher.wake(workflowId);
    if (runsDue) this.waker.wake(workflowId);
    if (movesDue) this.mover.wake(workflowId);
    if (abandoned) this.dispatcher.recover(workflowId);
    if (!waiting) return;
    if (stopped) return this.idleTasks.rejectWaiting(workflowId);
    this.dispatcher.attendToBacklog(workflowId);
    if (runRevisions) await this.revivals.provide(workflowId, runRevisions);
    if (overdue) await this.idleTasks.failOverdue(workflowId);
  }
}
