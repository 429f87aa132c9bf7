import { WorkflowRoutines } from '@moim/service';
import { Turns } from '@moim/tasks';
import { Injectable } from '@nestjs/common';
import { Heartbeat } from '../heartbeat';
import { Fleet } from '../sandboxes/fleet';
import { Backends } from './backends';
import { HeldTurns } from './held-turns';

/** With this many slots to spare, no turn is waiting for one. So a turn's end need not be followed by a claim. */
const PLENTY_OF_SLOTS = 64;
const WAKE_DELAY_MS = 25;

/** Claims waiting turns. Each workflow has its own routine and its own slots, so none waits for another. */
@Injectable()
export class Dispatcher {
  private readonly claiming = new WorkflowRoutines('claiming turns', (id) => this.claim(id));
  private readonly recovering = new WorkflowRoutines('taking over turns', (id) => this.takeOver(id));
  private readonly withPlentyOfSlots = new Set<number>();
  private readonly dueWakes = new Map<number, NodeJS.Timeout>();

  constructor(
    private readonly fleet: Fleet,
    private readonly turns: Turns,
    private readonly backends: Backends,
    private readonly heldTurns: HeldTurns,
    private readonly heartbeat: Heartbeat,
  ) {
    fleet.on('change', (workflowId) => this.wake(workflowId));
    heldTurns.on('slotFreed', ({ workflowId, opensConversation }, mayWaitAgain) => {
      if (mayWaitAgain || !this.withPlentyOfSlots.has(workflowId)) this.wake(workflowId);
      else if (!opensConversation) this.wakeSoon(workflowId);
    });
  }

  wake(workflowId: number): void {
    this.claiming.request(workflowId);
  }

  /** For turns that have been found waiting, perhaps because other workers hold the slots that this one saw free. */
  attendToBacklog(workflowId: number): void {
    this.withPlentyOfSlots.delete(workflowId);
    this.wake(workflowId);
  }

  /** Takes over turns whose worker is silent or has stopped renewing their leases, and those of idle tasks that must be stopped. */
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
    const claims = await this.turns.takeOver(workflowId, this.heartbeat);
    if (claims.length > 0) this.recover(workflowId);
    await this.heldTurns.hold(claims, { askedAt });
  }

  private async claim(workflowId: number): Promise<void> {
    clearTimeout(this.dueWakes.get(workflowId));
    this.dueWakes.delete(workflowId);
    const backend = this.backends.of(workflowId);
    const offer = backend.offer(workflowId);
    const askedAt = performance.now();
    const batch = offer && (await this.turns.claim(workflowId, offer, this.heartbeat.workerId));
    if (!batch?.claims.length) return backend.onNothingClaimed?.(workflowId);

    if (batch.more) this.wake(workflowId);
    if (batch.spareSlots >= PLENTY_OF_SLOTS) this.withPlentyOfSlots.add(workflowId);
    else this.withPlentyOfSlots.delete(workflowId);
    await this.heldTurns.hold(batch.claims, { askedAt, inputs: batch.inputs });
  }
}
