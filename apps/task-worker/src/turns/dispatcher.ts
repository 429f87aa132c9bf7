import { isUnhealthy } from '@moim/registry';
import { WorkflowRoutines } from '@moim/service';
import { IdleTasks, Turns } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import { relayOffer } from '../relay/relay';
import { Idling } from '../rollouts/idling';
import { Fleet } from '../sandboxes/fleet';
import { ClaimedTurns } from './claimed-turns';

/** With this many slots to spare, no turn is waiting for one. So a turn's end need not be followed by a claim. */
const PLENTY_OF_SLOTS = 64;
const WAKE_DELAY_MS = 25;

/** Claims waiting turns. Each workflow has its own routine and its own slots, so none waits for another. */
@Injectable()
export class Dispatcher {
  private readonly claiming = new WorkflowRoutines('claiming turns', (id) => this.claim(id));
  private readonly recovering = new WorkflowRoutines('taking over turns', (id) => this.takeOver(id));
  private readonly uncrowded = new Set<number>();
  private readonly dueWakes = new Map<number, NodeJS.Timeout>();

  constructor(
    private readonly fleet: Fleet,
    private readonly turns: Turns,
    private readonly idleTasks: IdleTasks,
    private readonly claimedTurns: ClaimedTurns,
    private readonly idling: Idling,
  ) {
    fleet.on('change', (workflowId) => this.wake(workflowId));
    claimedTurns.on('slotFreed', ({ workflowId, opensConversation }, mayWaitAgain) => {
      if (mayWaitAgain || !this.uncrowded.has(workflowId)) this.wake(workflowId);
      else if (!opensConversation) this.wakeSoon(workflowId);
    });
  }

  wake(workflowId: number): void {
    this.claiming.request(workflowId);
  }

  /** For turns that have been found waiting, perhaps because other workers hold the slots that this one saw free. */
  attendToBacklog(workflowId: number): void {
    this.uncrowded.delete(workflowId);
    this.wake(workflowId);
  }

  /** Takes over turns whose worker has stopped renewing their leases, and those of idle tasks that must be stopped. */
  recover(workflowId: number): void {
    if (this.fleet.isKnown) this.recovering.request(workflowId);
  }

  async stop(): Promise<void> {
    await Promise.all([this.claiming.stop(), this.recovering.stop()]);
  }

  /** For a turn that may wait in the conversation of one that has ended. Under load, another claim comes first. */
  private wakeSoon(workflowId: number): void {
    if (!this.dueWakes.has(workflowId))
      this.dueWakes.set(workflowId, setTimeout(() => this.wake(workflowId), WAKE_DELAY_MS).unref());
  }

  private async takeOver(workflowId: number): Promise<void> {
    const askedAt = performance.now();
    const claims = await this.turns.takeOver(workflowId);
    if (claims.length > 0) this.recover(workflowId);
    await this.claimedTurns.run(claims, askedAt);
  }

  private async claim(workflowId: number): Promise<void> {
    clearTimeout(this.dueWakes.get(workflowId));
    this.dueWakes.delete(workflowId);
    const offer = this.fleet.serving(workflowId) ? this.fleet.offer(workflowId) : relayOffer(workflowId);
    const askedAt = performance.now();
    const batch = offer && (await this.turns.claim(offer));
    if (batch?.claims.length) {
      if (batch.more) this.wake(workflowId);
      if (batch.spareSlots >= PLENTY_OF_SLOTS) this.uncrowded.add(workflowId);
      else this.uncrowded.delete(workflowId);
      return this.claimedTurns.run(batch.claims, askedAt, batch.inputs);
    }

    const serving = this.fleet.serving(workflowId);
    if (serving) await this.idling.wakeIfNeeded(serving);
    if (
      serving?.problem &&
      isUnhealthy(serving) &&
      !serving.sandboxes.some(({ status }) => status?.phase === 'ready')
    ) {
      // The problem can name packages, files and the operator's index, so only the owner is shown it.
      const why = "The agent's sandbox cannot start. Its owner can see why.";
      await this.idleTasks.failUnserved(workflowId, serving.id, why);
    }
  }
}
