import { logRetried, type Passes } from '@moim/service';
import { type Claim, type TurnInput, type Turns, isTakenOver } from '@moim/tasks';
import { contextOf } from '@moim/telemetry';
import type { SandboxDriver } from '../sandboxes/driver';
import type { Fleet } from '../sandboxes/fleet';
import type { Sandbox, TurnListener } from '../sandboxes/sandbox';
import type { WorkerSettings } from '../settings';
import { TurnTrace } from '../telemetry/turn-trace';
import { backstopMs, type Ending, lost, timedOut } from './endings';
import type { HeldTurn, OnTurnDone } from './held-turn';
import { OutputReader } from './output-reader';
import { turnKey, turnRequest } from './turn-request';
import { TurnWriter, type WriterResult } from './turn-writer';

export interface TurnServices {
  settings: WorkerSettings;
  turns: Turns;
  fleet: Fleet;
  driver: SandboxDriver;
  passes: Passes;
}

/** One claimed turn, from the claim until its ending is committed or the claim is lost. */
export class RunningTurn implements HeldTurn, TurnListener {
  private readonly heldSince = performance.now();
  private readonly trace: TurnTrace;
  private readonly writer: TurnWriter;
  private session: { sandbox: Sandbox; key: string; reader: OutputReader } | undefined;
  private attached = false;
  private received: number;
  private leasedAt: number;
  private readonly startBy: number;
  private hasEarlierResponse = false;
  /** Set once the backstop has passed. The turn ends so when its sandbox is gone. */
  private overdue: Ending | undefined;

  constructor(
    readonly claim: Claim,
    /** From before the claim was asked for, so its lease lasts at least as long as reckoned from it. */
    askedAt: number,
    private readonly services: TurnServices,
    private readonly onDone: OnTurnDone,
  ) {
    this.received = claim.outputs;
    this.leasedAt = askedAt;
    this.startBy = askedAt + claim.startWithinMs;
    this.trace = new TurnTrace(claim, services.turns);
    this.writer = new TurnWriter(services.turns, claim, this.trace, {
      retries: () => this.limits?.retries ?? 0,
      mayHaveEarlierResponse: () => this.hasEarlierResponse || claim.failures > 0,
      onUncommitted: (bytes) => this.session?.sandbox.addUncommitted(bytes),
      onDone: (result) => this.finish(result),
    });
  }

  private get manifest() {
    return this.services.fleet.deployments.get(this.claim.deploymentId)?.manifest;
  }

  private get limits() {
    return this.manifest?.sandbox;
  }

  /**
   * True when the turn should be attached now. It ends the turn as lost only on evidence that is newer than the
   * claim, because another worker may have known a sandbox that this one has not seen yet.
   */
  review(): boolean {
    this.checkBackstop();
    if (this.attached || this.writer.hasEnding) return false;
    const { fleet } = this.services;
    const sandbox = fleet.sandbox(this.claim.sandbox);
    if (sandbox?.status?.bootId === this.claim.bootId) return !sandbox.isCongested;
    const gone = sandbox?.status
      ? sandbox.confirmedAt > this.heldSince
      : (sandbox?.isDead ?? fleet.refreshedAt > this.heldSince);
    if (gone) this.end(this.endingWithout(sandbox ?? this.session?.sandbox));
    return false;
  }

  /** Starts the turn, or if the sandbox has it already, picks up its outputs where they were left. */
  attach(input: TurnInput): void {
    const { claim, limits } = this;
    const { fleet, settings, passes } = this.services;
    const sandbox = fleet.sandbox(claim.sandbox);
    if (!this.review() || !sandbox || !limits) return;

    const { key, reader } = (this.session ??= {
      sandbox,
      key: turnKey({ ...claim, turn: input.turn }),
      reader: new OutputReader(settings, claim, input, limits.timeout),
    });
    this.trace.read(input);
    this.hasEarlierResponse = input.request.hasResponse === true;
    const { parent } = this.trace;
    const pass = { taskId: claim.taskId, depth: input.request.depth ?? 0, traceId: parent.traceId };
    this.attached = true;
    sandbox.listen(claim.fence, this);
    const leaseMs = settings.MOIM_LEASE;
    const notAfter = sandbox.toRunnerClock(Math.min(this.leasedAt + leaseMs, this.startBy));
    sandbox.send(
      {
        type: 'start',
        key,
        fence: claim.fence,
        from: this.received,
        cancel: claim.cancelRequested || reader.hasRefused,
        notAfter,
        leaseMs,
      },
      turnRequest(input, contextOf(parent), passes.issueForTurn(pass, backstopMs(limits.timeout))),
    );
  }

  onOutput(index: number, body: Buffer): void {
    if (!this.session || this.writer.hasEnding || index !== this.received) return;
    this.received++;
    const { sandbox, key, reader } = this.session;
    const hadRefused = reader.hasRefused;
    const reading = reader.read(body);
    if (reading?.timings) this.trace.takeTimings(reading.timings, this.manifest?.steps ?? []);
    if (reading) this.writer.add({ ...reading, outputs: 1, bytes: body.length });
    else if (!hadRefused) sandbox.send({ type: 'cancel', key });
  }

  onRefused(reason: 'stale' | 'forgotten'): void {
    if (reason === 'stale') void this.drop();
    else this.end(lost());
  }

  onDisconnect(): void {
    this.attached = false;
  }

  cancel(): void {
    if (this.claim.cancelRequested) return;
    this.claim.cancelRequested = true;
    if (this.attached) this.session?.sandbox.send({ type: 'cancel', key: this.session.key });
  }

  leaseRenewed(askedAt: number): void {
    this.leasedAt = askedAt;
    this.claim.ticks++;
  }

  drop(): Promise<void> {
    return this.writer.stop();
  }

  /** A turn that provably never started goes back to the queue. A sandbox holds one that did until it is committed. */
  private endingWithout(sandbox: Sandbox | undefined): Ending {
    if (this.overdue) return this.overdue;
    const neverSent = !isTakenOver(this.claim) && !this.session;
    if (neverSent || (this.received === 0 && sandbox?.drainedBoot === this.claim.bootId)) return 'declined';
    const cause = sandbox?.instance.death?.cause;
    return lost(cause && `The sandbox was lost during the turn: ${cause}.`);
  }

  /** Time is counted in renewals, so that neither a paused worker nor an outage is held against the sandbox. */
  private checkBackstop(): void {
    const timeoutMs = this.limits?.timeout;
    const waitedMs = (this.claim.ticks * this.services.settings.MOIM_LEASE) / 3;
    if (timeoutMs === undefined || waitedMs < backstopMs(timeoutMs) || this.writer.hasEnding || this.overdue)
      return;
    this.overdue = timedOut(timeoutMs);
    this.services.driver.discard(this.claim.sandbox).catch((error: unknown) => {
      logRetried('discarding a sandbox')(error);
      this.overdue = undefined;
    });
  }

  private end(ending: Ending): void {
    if (!this.writer.hasEnding) this.writer.add({ events: [], ending, outputs: 0, bytes: 0 });
  }

  private finish(result: WriterResult): void {
    const { fence } = this.claim;
    if (this.session) {
      const { sandbox, key } = this.session;
      sandbox.unlisten(fence);
      sandbox.send(result === 'dropped' ? { type: 'detach', key, fence } : { type: 'forget', key });
    }
    this.onDone(result, this.trace);
  }
}
