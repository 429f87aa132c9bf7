import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { HighChurnMap, logRetried, Routine, SETTINGS } from '@moim/service';
import {
  type Claim,
  RENEWALS_PER_LEASE,
  type RunningClaim,
  Runs,
  type StoppingClaim,
  SubTasks,
  TaskFeed,
  Turns,
} from '@moim/tasks';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { WorkerSettings } from '../settings';
import type { TurnTrace } from '../telemetry/turn-trace';
import type { ClaimContext, HeldTurn, TurnExit } from '../turns/backend';
import { Backends } from './backends';
import { StoppingTurn } from './stopping-turn';

/** The turns whose leases this worker holds. It hands each to the code for its phase, and renews the leases. */
@Injectable()
export class HeldTurns
  extends EventEmitter<{ slotFreed: [claim: Claim, mayWaitAgain: boolean] }>
  implements OnApplicationBootstrap
{
  private readonly held = new HighChurnMap<number, HeldTurn>();
  private readonly renewing = new Routine('renewing leases', () => this.renew());

  constructor(
    @Inject(SETTINGS) private readonly settings: WorkerSettings,
    private readonly turns: Turns,
    private readonly runs: Runs,
    private readonly subTasks: SubTasks,
    private readonly feed: TaskFeed,
    private readonly backends: Backends,
  ) {
    super();
  }

  async onApplicationBootstrap(): Promise<void> {
    this.renewing.every(this.settings.MOIM_LEASE / RENEWALS_PER_LEASE);
    await this.feed.onCancel((taskId) => {
      for (const turn of this.held.values()) if (turn.claim.taskId === taskId) turn.cancel();
    });
  }

  /** Takes turns that have just been claimed or taken over. */
  async hold(claims: Claim[], context: ClaimContext): Promise<void> {
    const running: RunningClaim[] = [];
    for (const claim of claims) {
      switch (claim.phase) {
        case 'running':
          running.push(claim);
          break;
        case 'stopping':
          this.stop(claim);
          break;
      }
    }
    const begun = this.backends.run(running, context, (claim, exit) => this.onExit(claim, exit));
    for (const { turns } of begun) for (const turn of turns) this.held.set(turn.claim.fence, turn);
    await Promise.all(begun.map(({ started }) => started));
  }

  /** Waits for running turns as long as a drain may take. Those left run on in their sandboxes for another worker. */
  async finishOrHandOver(): Promise<void> {
    const deadline = performance.now() + this.settings.MOIM_DRAIN_TIMEOUT;
    while (this.held.size > 0 && performance.now() < deadline) await sleep(25);
    await this.renewing.stop();
    const left = this.held.values();
    // A turn whose last write was on its way may have begun to stop, and is then held anew.
    while (this.held.size > 0) await Promise.all(this.held.values().map((turn) => turn.drop()));
    if (left.length > 0)
      await this.turns.release(left.map(({ claim }) => claim)).catch(logRetried('releasing leases'));
  }

  private onExit(claim: RunningClaim, exit: TurnExit): void {
    switch (exit.kind) {
      case 'ended':
      case 'suspended':
        return this.release(claim, false);
      case 'requeued':
      case 'dropped':
        return this.release(claim, true);
      case 'stopping':
        return this.stop(exit.claim, exit.trace);
    }
  }

  private stop(claim: StoppingClaim, trace?: TurnTrace): void {
    const { turns, runs, subTasks, backends } = this;
    const onDone = () => this.release(claim, true);
    this.held.set(claim.fence, new StoppingTurn(claim, { turns, runs, subTasks, backends }, onDone, trace));
  }

  private release(claim: Claim, mayWaitAgain: boolean): void {
    this.held.delete(claim.fence);
    this.emit('slotFreed', claim, mayWaitAgain);
  }

  private async renew(): Promise<void> {
    const turns = this.held.values();
    if (turns.length === 0) return;
    const askedAt = performance.now();
    const renewed = new Map(
      (await this.turns.renew(turns.map(({ claim }) => claim))).map((row) => [row.fence, row]),
    );
    for (const turn of turns) {
      const row = renewed.get(turn.claim.fence);
      if (!row) void turn.drop();
      else turn.leaseRenewed?.(askedAt);
      if (row?.cancelRequested) turn.cancel();
    }
  }
}
