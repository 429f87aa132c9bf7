import { describeProblem, isUnhealthy } from '@moim/registry';
import { Routine } from '@moim/service';
import { IdleTasks, Turns } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import { Fleet } from '../sandboxes/fleet';
import { ClaimedTurns } from './claimed-turns';

/** Claims waiting turns. Each workflow has its own routine and its own slots, so none waits for another. */
@Injectable()
export class Dispatcher {
  private readonly routines = new Map<number, Routine>();
  private stopped = false;

  constructor(
    private readonly fleet: Fleet,
    private readonly turns: Turns,
    private readonly idleTasks: IdleTasks,
    private readonly claimedTurns: ClaimedTurns,
  ) {
    fleet.on('change', (workflowId) => this.wake(workflowId));
    claimedTurns.on('slotFreed', (workflowId) => this.wake(workflowId));
  }

  wake(workflowId: number): void {
    if (this.stopped) return;
    const routine =
      this.routines.get(workflowId) ?? new Routine('claiming turns', () => this.claim(workflowId));
    this.routines.set(workflowId, routine);
    routine.request();
  }

  /** Takes over turns whose worker has stopped renewing their leases. */
  async recover(workflowId: number): Promise<void> {
    while (!this.stopped) {
      const askedAt = performance.now();
      const claims = await this.turns.takeOver(workflowId);
      if (claims.length === 0) return;
      await this.claimedTurns.run(claims, askedAt);
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all([...this.routines.values()].map((routine) => routine.stop()));
  }

  private async claim(workflowId: number): Promise<void> {
    const offer = this.fleet.offer(workflowId);
    const askedAt = performance.now();
    const { claims, more } = offer ? await this.turns.claim(offer) : { claims: [], more: false };
    if (more) this.wake(workflowId);
    if (claims.length > 0) return this.claimedTurns.run(claims, askedAt);

    const serving = this.fleet.serving(workflowId);
    if (
      serving?.problem &&
      isUnhealthy(serving) &&
      !serving.sandboxes.some(({ status }) => status?.phase === 'ready')
    ) {
      const why = `The agent's sandbox cannot start (${describeProblem(serving.problem)}).`;
      await this.idleTasks.failUnserved(workflowId, serving.id, why);
    }
  }
}
