import { Batcher, Database } from '@moim/database';
import { Injectable } from '@nestjs/common';
import { countEffects, type EffectCounts } from '../journal';
import type { RunningClaim, StoppingClaim } from '../store/claim-row';
import { unwindTurn } from '../store/leases';
import { readEffectEvents } from '../store/run-input';
import { type Arming, armRuns, awaitsOf, catchUp, wakeRuns, type WakeUp } from '../store/waking';
import { TaskFeed } from '../task-feed';

/** What a worker does for durable runs, besides committing their turns. */
@Injectable()
export class Runs {
  private readonly armings = new Batcher<Arming, boolean>({
    write: (_, batch) => armRuns(this.database, batch),
    keys: ({ claim }) => [claim.taskId],
    bytes: ({ wakeUp }) => awaitsOf(wakeUp).join().length,
  });

  constructor(
    private readonly database: Database,
    private readonly feed: TaskFeed,
  ) {}

  /** Stores what should wake the run. False if the claim no longer holds. */
  async arm(claim: RunningClaim, wakeUp: WakeUp): Promise<boolean> {
    const isArmed = await this.armings.add(claim.workflowId, { claim, wakeUp });
    if (isArmed) await catchUp(this.database, { claim, wakeUp });
    return isArmed;
  }

  /** Returns how many it has woken. */
  async wakeDue(workflowId: number): Promise<number> {
    const { woken, written } = await wakeRuns(this.database, workflowId);
    this.feed.publish(workflowId, written);
    return woken;
  }

  async countEffects({ taskId }: StoppingClaim): Promise<EffectCounts> {
    return countEffects(await readEffectEvents(this.database, taskId));
  }

  /** Sends the turn back to a sandbox, to undo the run's effects. False if the claim no longer holds. */
  unwind(claim: StoppingClaim): Promise<boolean> {
    return unwindTurn(this.database, claim);
  }
}
