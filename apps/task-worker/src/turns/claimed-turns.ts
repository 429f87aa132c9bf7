import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { RELAY } from '@moim/registry';
import { logRetried, Passes, Roster, Routine, SETTINGS, WorkflowRoutines } from '@moim/service';
import { type Claim, type PendingEnding, SubTasks, TaskFeed, type TurnInput, Turns } from '@moim/tasks';
import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Relay } from '../relay/relay';
import { SandboxDriver } from '../sandboxes/driver';
import { Fleet } from '../sandboxes/fleet';
import type { Sandbox } from '../sandboxes/sandbox';
import type { WorkerSettings } from '../settings';
import type { TurnTrace } from '../telemetry/turn-trace';
import type { HeldTurn, OnTurnDone } from './held-turn';
import { RunningTurn } from './running-turn';
import { StoppingTurn } from './stopping-turn';
import { taskIdOfKey, turnKey } from './turn-request';

const MOST_INPUTS = 64;
const MOST_INPUT_BYTES = 16 * 1024 * 1024;

/** The first turns whose inputs may be read together. */
function firstBatch(turns: RunningTurn[]): RunningTurn[] {
  let ahead = 0;
  return turns
    .slice(0, MOST_INPUTS)
    .filter(({ claim }) => (ahead += claim.taskBytes) - claim.taskBytes < MOST_INPUT_BYTES);
}

/** The turns that this worker holds: it keeps their leases alive, and each attached to its sandbox. */
@Injectable()
export class ClaimedTurns
  extends EventEmitter<{ slotFreed: [claim: Claim, mayWaitAgain: boolean] }>
  implements OnApplicationBootstrap
{
  private readonly held = new Roster<number, HeldTurn>();
  private readonly renewing = new Routine('renewing leases', () => this.renew());
  private readonly reattaching = new WorkflowRoutines('attaching to turns', (workflowId) =>
    this.attach(this.inSandboxes.filter(({ claim }) => claim.workflowId === workflowId)),
  );

  constructor(
    @Inject(SETTINGS) private readonly settings: WorkerSettings,
    private readonly turns: Turns,
    private readonly feed: TaskFeed,
    private readonly fleet: Fleet,
    private readonly driver: SandboxDriver,
    private readonly passes: Passes,
    private readonly relay: Relay,
    private readonly subTasks: SubTasks,
  ) {
    super();
  }

  private get inSandboxes(): RunningTurn[] {
    return this.held.values().filter((turn) => turn instanceof RunningTurn);
  }

  async onApplicationBootstrap(): Promise<void> {
    this.renewing.every(this.settings.MOIM_LEASE / 3);
    this.fleet
      .on('change', (workflowId) => this.reattaching.request(workflowId))
      .on('refresh', () => {
        for (const turn of this.inSandboxes)
          if (turn.review()) this.reattaching.request(turn.claim.workflowId);
      })
      .on(
        'orphans',
        (sandbox, keys) => void this.forgetOrphans(sandbox, keys).catch(logRetried('finding orphans')),
      );
    await this.feed.onCancel((taskId) => {
      for (const turn of this.held.values()) if (turn.claim.taskId === taskId) turn.cancel();
    });
  }

  /** `inputs` holds those that came with their claims, by fence. */
  run(claims: Claim[], askedAt: number, inputs?: Map<number, TurnInput>): Promise<void> {
    const { settings, turns, fleet, driver, passes } = this;
    const started = claims.map((claim) => {
      if (claim.ending) return this.stop(claim, claim.ending);
      const onDone: OnTurnDone = (result, trace) => {
        if (result === 'stopping' && claim.ending) this.stop(claim, claim.ending, trace);
        else this.release(claim, result !== 'ended');
      };
      const turn =
        claim.deploymentId === RELAY
          ? this.relay.run(claim, onDone)
          : new RunningTurn(claim, askedAt, { settings, turns, fleet, driver, passes }, onDone);
      this.held.set(claim.fence, turn);
      return turn;
    });
    const inSandboxes = started.filter((turn) => turn instanceof RunningTurn);
    for (const turn of inSandboxes) {
      const input = inputs?.get(turn.claim.fence);
      if (input) turn.attach(input);
    }
    return this.attach(inSandboxes);
  }

  /** Waits for running turns as long as a drain may take. Those left run on in their sandboxes for another worker. */
  async finishOrHandOver(): Promise<void> {
    const deadline = performance.now() + this.settings.MOIM_DRAIN_TIMEOUT;
    while (this.held.size > 0 && performance.now() < deadline) await sleep(25);
    await Promise.all([this.renewing.stop(), this.reattaching.stop()]);
    const left = this.held.values();
    // A turn whose last write was on its way may have begun to stop, and is then held anew.
    while (this.held.size > 0) await Promise.all(this.held.values().map((turn) => turn.drop()));
    if (left.length > 0)
      await this.turns.release(left.map(({ claim }) => claim)).catch(logRetried('releasing leases'));
  }

  private stop(claim: Claim, ending: PendingEnding, trace?: TurnTrace): StoppingTurn {
    const { turns, subTasks, relay, fleet, driver } = this;
    const onDone = () => this.release(claim, true);
    const turn = new StoppingTurn(claim, ending, { turns, subTasks, relay, fleet, driver }, onDone, trace);
    this.held.set(claim.fence, turn);
    return turn;
  }

  private release(claim: Claim, mayWaitAgain: boolean): void {
    this.held.delete(claim.fence);
    this.emit('slotFreed', claim, mayWaitAgain);
  }

  private async attach(turns: RunningTurn[]): Promise<void> {
    let due = turns;
    while ((due = due.filter((turn) => turn.review())).length > 0) {
      const batch = due.splice(0, firstBatch(due).length);
      const inputs = await this.turns.inputsOf(batch.map(({ claim }) => claim));
      const byFence = new Map(inputs.map((input) => [input.fence, input]));
      for (const turn of batch) {
        const input = byFence.get(turn.claim.fence);
        if (input) turn.attach(input);
        else void turn.drop();
      }
    }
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

  /** An attempt that no row names any more was committed or given up, and can never be claimed again. */
  private async forgetOrphans(sandbox: Sandbox, keys: string[]): Promise<void> {
    const claimed = await this.turns.findClaimed(keys.flatMap((key) => taskIdOfKey(key) ?? []));
    const wanted = new Set(claimed.map(turnKey));
    for (const key of keys) if (!wanted.has(key)) sandbox.send({ type: 'forget', key });
  }
}
