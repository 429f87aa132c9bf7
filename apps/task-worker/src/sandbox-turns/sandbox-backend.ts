import { isUnhealthy } from '@moim/registry';
import { HighChurnMap, logRetried, Passes, SETTINGS, WorkflowRoutines } from '@moim/service';
import {
  IdleTasks,
  type InSandbox,
  type Offer,
  type RunningClaim,
  Runs,
  type StoppingClaim,
  type TurnInput,
  Turns,
} from '@moim/tasks';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Idling } from '../keeper/idling';
import { SandboxDriver } from '../sandboxes/driver';
import { Fleet } from '../sandboxes/fleet';
import type { Sandbox } from '../sandboxes/sandbox';
import type { WorkerSettings } from '../settings';
import type { ClaimContext, OnTurnExit, StartedTurns, TurnBackend } from '../turns/backend';
import { stopBackgroundWork } from './background-work';
import { SandboxTurn } from './sandbox-turn';
import { taskIdOfKey, turnKey } from './turn-request';

const MOST_INPUTS = 64;
const MOST_INPUT_BYTES = 16 * 1024 * 1024;

/** The first turns whose inputs may be read together. */
function firstBatch(turns: SandboxTurn[]): SandboxTurn[] {
  let ahead = 0;
  return turns
    .slice(0, MOST_INPUTS)
    .filter(({ claim }) => (ahead += claim.taskBytes) - claim.taskBytes < MOST_INPUT_BYTES);
}

/** Runs turns in sandboxes, and attaches each to its sandbox again after a connection was lost. */
@Injectable()
export class SandboxBackend implements TurnBackend<InSandbox>, OnApplicationBootstrap, OnModuleDestroy {
  private readonly running = new HighChurnMap<number, SandboxTurn>();
  private readonly reattaching = new WorkflowRoutines('attaching to turns', (workflowId) =>
    this.attach(this.running.values().filter(({ claim }) => claim.workflowId === workflowId)),
  );

  constructor(
    @Inject(SETTINGS) private readonly settings: WorkerSettings,
    private readonly turns: Turns,
    private readonly runs: Runs,
    private readonly idleTasks: IdleTasks,
    private readonly fleet: Fleet,
    private readonly driver: SandboxDriver,
    private readonly idling: Idling,
    private readonly passes: Passes,
  ) {}

  onApplicationBootstrap(): void {
    this.fleet
      .on('change', (workflowId) => this.reattaching.request(workflowId))
      .on('refresh', () => {
        for (const turn of this.running.values())
          if (turn.review()) this.reattaching.request(turn.claim.workflowId);
      })
      .on(
        'orphans',
        (sandbox, keys) => void this.forgetOrphans(sandbox, keys).catch(logRetried('finding orphans')),
      );
  }

  onModuleDestroy(): Promise<void> {
    return this.reattaching.stop();
  }

  serves(workflowId: number): boolean {
    return this.fleet.serving(workflowId) !== undefined;
  }

  offer(workflowId: number): Offer | undefined {
    return this.fleet.offer(workflowId);
  }

  /** Wakes a deployment that is asleep, and fails the waiting turns of one whose sandboxes cannot start. */
  async onNothingClaimed(workflowId: number): Promise<void> {
    const serving = this.fleet.serving(workflowId);
    if (!serving) return;
    await this.idling.wakeIfNeeded(serving);
    const hasReadySandbox = serving.sandboxes.some(({ status }) => status?.phase === 'ready');
    if (!serving.problem || !isUnhealthy(serving) || hasReadySandbox) return;
    // The problem can name packages, files and the operator's index, so only the owner is shown it.
    await this.idleTasks.failUnserved(
      workflowId,
      serving.id,
      "The agent's sandbox cannot start. Its owner can see why.",
    );
  }

  run(
    claims: RunningClaim<InSandbox>[],
    { askedAt, inputs }: ClaimContext,
    onExit: OnTurnExit,
  ): StartedTurns {
    const { settings, fleet, driver, passes } = this;
    const services = { settings, turns: this.turns, runs: this.runs, fleet, driver, passes };
    const turns = claims.map((claim) => {
      const turn = new SandboxTurn(claim, askedAt, services, (exit) => {
        this.running.delete(claim.fence);
        onExit(claim, exit);
      });
      this.running.set(claim.fence, turn);
      return turn;
    });
    return { turns, started: this.attach(turns, inputs) };
  }

  async stopWork(claim: StoppingClaim, dropped: AbortSignal): Promise<undefined> {
    const { turns, fleet, driver } = this;
    await stopBackgroundWork({ turns, fleet, driver }, claim, dropped);
  }

  /** Reads the inputs of those that need to be attached, a batch at a time, unless they are `known` by their fence. */
  private async attach(turns: SandboxTurn[], known?: Map<number, TurnInput>): Promise<void> {
    for (const turn of turns) {
      const input = known?.get(turn.claim.fence);
      if (input) turn.attach(input);
    }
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

  /** A sandbox reports the attempts that no worker is attached to. One that is no longer claimed never will be again. */
  private async forgetOrphans(sandbox: Sandbox, keys: string[]): Promise<void> {
    const claimed = await this.turns.findClaimed(keys.flatMap((key) => taskIdOfKey(key) ?? []));
    const wanted = new Set(claimed.map(turnKey));
    for (const key of keys) if (!wanted.has(key)) sandbox.send({ type: 'forget', key });
  }
}
