import { WorkflowRoutines } from '@moim/service';
import { Runs } from '@moim/tasks';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Fleet } from '../sandboxes/fleet';
import { Dispatcher } from './dispatcher';

/** Gives a waiting turn to each durable run whose wait is over. Those of a stopped workflow sleep on until it serves again. */
@Injectable()
export class Waker implements OnModuleDestroy {
  private readonly routines = new WorkflowRoutines('waking runs', (id) => this.wakeDue(id));

  constructor(
    private readonly runs: Runs,
    private readonly fleet: Fleet,
    private readonly dispatcher: Dispatcher,
  ) {}

  wake(workflowId: number): void {
    this.routines.request(workflowId);
  }

  onModuleDestroy(): Promise<void> {
    return this.routines.stop();
  }

  private async wakeDue(workflowId: number): Promise<void> {
    if (!this.fleet.serving(workflowId)) return;
    if ((await this.runs.wakeDue(workflowId)) > 0) this.dispatcher.wake(workflowId);
  }
}
