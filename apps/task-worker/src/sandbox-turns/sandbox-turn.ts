import type { Manifest } from '@moim/registry';
import { logRetried, type Passes } from '@moim/service';
import {
  type InSandbox,
  isTakenOver,
  RENEWALS_PER_LEASE,
  mayHaveRun,
  runHasBegun,
  type RunningClaim,
  type Runs,
  type TurnInput,
  type Turns,
} from '@moim/tasks';
import { contextOf } from '@moim/telemetry';
import type { SandboxDriver } from '../sandboxes/driver';
import type { Fleet } from '../sandboxes/fleet';
import type { Sandbox, TurnListener } from '../sandboxes/sandbox';
import type { WorkerSettings } from '../settings';
import { TurnTrace } from '../telemetry/turn-trace';
import type { HeldTurn, TurnExit } from '../turns/backend';
import { DECLINED, type Ending } from '../turns/ending';
import { TurnWriter } from '../turns/turn-writer';
import { backstopMs, lost, timedOut } from './failures';
import { OutputReader } from './output-reader';
import { durableEnding, mayComplete, mustSkipSteps, outputRefusalOf, shouldRunAlone } from './resuming';
import { runTermsOf } from './run-terms';
import { passOf } from '../turns/turn-pass';
import { type RunTerms, tokenTermsOf, turnKey, turnRequest } from './turn-request';

interface TurnServices {
  settings: WorkerSettings;
  turns: Turns;
  runs: Runs;
  fleet: Fleet;
  driver: SandboxDriver;
  passes: Passes;
}

/** A turn that runs in a sandbox, from the claim until it leaves the `running` phase or the claim is lost. */
export class SandboxTurn implements HeldTurn, TurnListener {
  private readonly heldSince = performance.now();
  private readonly trace: TurnTrace;
  private readonly writer: TurnWriter;
  private session: { sandbox: Sandbox; key: string; reader: OutputReader } | undefined;
  private attached = false;
  private received: number;
  private leasedAt: number;
  private readonly startBy: number;
  private hasEarlierResponse = false;
  /** Its durable run has streamed in an earlier attempt at this turn. That stays if the run fails or is canceled. */
  private hasStreamed = false;
  /** Set once the backstop has passed. The turn ends so when its sandbox is gone. */
  private overdue: Ending | undefined;

  constructor(
    readonly claim: RunningClaim<InSandbox>,
    askedAt: number,
    private readonly services: TurnServices,
    private readonly onExit: (exit: TurnExit) => void,
  ) {
    this.received = claim.outputs;
    this.leasedAt = askedAt;
    this.startBy = runHasBegun(claim) ? Infinity : askedAt + claim.startWithinMs;
    this.trace = new TurnTrace(claim, services.turns);
    this.writer = new TurnWriter(services.turns, claim, this.trace, {
      retries: () => this.limits?.retries ?? 0,
      mayHaveEarlierResponse: (isGivenUp) =>
        !(isGivenUp && (this.hasStreamed || claim.unwindsTo)) &&
        (this.hasEarlierResponse || mayHaveRun(claim)),
      arm: (wakeUp) => services.runs.arm(claim, wakeUp),
      onAwaitedCommit: () => this.reportCommitted(),
      onUncommitted: (bytes) => this.session?.sandbox.addUncommitted(bytes),
      onExit: (exit) => this.finish(exit),
    });
  }

  private get deployment() {
    return this.services.fleet.deployments.get(this.claim.placement.deploymentId);
  }

  private get manifest() {
    return this.deployment?.manifest;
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
    const sandbox = fleet.sandbox(this.claim.placement.sandbox);
    if (sandbox?.status?.bootId === this.claim.placement.bootId) return !sandbox.isCongested;
    sandbox?.stopResting();
    const gone = sandbox?.status
      ? sandbox.confirmedAt > this.heldSince
      : (sandbox?.isDead ?? fleet.isNewerThan(this.heldSince));
    if (gone) this.end(this.endingWithout(sandbox ?? this.session?.sandbox));
    return false;
  }

  /** Starts the turn, or if the sandbox has it already, picks up its outputs where they were left. */
  attach(input: TurnInput): void {
    const { claim, deployment } = this;
    const { fleet, settings, passes } = this.services;
    const sandbox = fleet.sandbox(claim.placement.sandbox);
    if (!this.review() || !sandbox || !deployment) return;
    const { revision, manifest } = deployment;
    const terms = {
      revision,
      isDurable: manifest.durable,
      hostsAgent: manifest.agent !== undefined,
      timeoutMs: manifest.sandbox.timeout,
    };

    const { key, reader } = (this.session ??= {
      sandbox,
      key: turnKey(claim),
      reader: new OutputReader(settings, claim, input, terms),
    });
    this.trace.read(input);
    this.hasEarlierResponse = input.request.hasResponse === true;
    this.hasStreamed = Boolean(input.run?.shown.response);
    const { parent } = this.trace;
    const pass = { ...passOf(claim, input), traceId: parent.traceId };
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
        alone: shouldRunAlone(claim) || undefined,
      },
      turnRequest(
        input,
        contextOf(parent),
        passes.issueForTurn(pass, backstopMs(terms.timeoutMs)),
        this.runTerms(manifest),
        // An undo must not be held up.
        tokenTermsOf(input, claim.unwindsTo ? undefined : manifest.tokenBudget),
      ),
    );
    if (claim.hasRun && claim.outputs > 0) this.reportCommitted();
  }

  onOutput(index: number, body: Buffer): void {
    if (!this.session || this.writer.hasEnding || index !== this.received) return;
    this.received++;
    const { sandbox, key, reader } = this.session;
    const hadRefused = reader.hasRefused;
    const reading = reader.read(body);
    if (reading?.timings) this.trace.takeTimings(reading.timings, this.manifest?.steps ?? []);
    if (reading)
      this.writer.add({
        ...reading,
        ending: reading.ending && this.meaningOf(reading.ending),
        usage: reading.call && { ...reading.call, output: index },
        // A worker that takes the turn over must come to the refused output again.
        outputs: hadRefused && reading.call ? 0 : 1,
        bytes: body.length,
      });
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
    if (this.claim.cancelRequested || this.claim.unwindsTo) return;
    this.claim.cancelRequested = true;
    if (this.attached) this.session?.sandbox.send({ type: 'cancel', key: this.session.key });
  }

  leaseRenewed(askedAt: number): void {
    this.leasedAt = askedAt;
    this.claim.renewals++;
  }

  drop(): Promise<void> {
    return this.writer.stop();
  }

  /** A turn that provably never started goes back to the queue. A sandbox holds one that did until it is committed. */
  private endingWithout(sandbox: Sandbox | undefined): Ending {
    if (this.overdue) return this.overdue;
    const neverSent = !isTakenOver(this.claim) && !this.session;
    if (neverSent || (this.received === 0 && sandbox?.drainedBoot === this.claim.placement.bootId))
      return DECLINED;
    const cause = sandbox?.instance.death?.cause;
    return lost(cause && `The sandbox was lost during the turn: ${cause}.`);
  }

  /** The wait is measured in lease renewals and not by the clock, so a paused worker or an outage does not count against the sandbox. */
  private checkBackstop(): void {
    const timeoutMs = this.limits?.timeout;
    const waitedMs = (this.claim.renewals * this.services.settings.MOIM_LEASE) / RENEWALS_PER_LEASE;
    if (timeoutMs === undefined || waitedMs < backstopMs(timeoutMs) || this.writer.hasEnding || this.overdue)
      return;
    this.overdue = timedOut(timeoutMs);
    this.services.driver.discard(this.claim.placement.sandbox).catch((error: unknown) => {
      logRetried('discarding a sandbox')(error);
      this.overdue = undefined;
    });
  }

  private end(ending: Ending): void {
    if (!this.writer.hasEnding)
      this.writer.add({ events: [], ending: this.meaningOf(ending), outputs: 0, bytes: 0 });
  }

  private meaningOf(ending: Ending): Ending {
    return this.claim.hasRun || this.manifest?.durable ? durableEnding(ending, this.claim) : ending;
  }

  private runTerms(manifest: Manifest): RunTerms | undefined {
    if (!manifest.durable) return undefined;
    const { claim } = this;
    return runTermsOf(this.services.settings, this.services.passes, manifest, {
      taskId: claim.taskId,
      mode: claim.unwindsTo ? 'unwind' : 'live',
      skipsSteps: mustSkipSteps(claim),
      mayComplete: mayComplete(claim),
      outputRefusal: outputRefusalOf(claim),
      restoredAt: claim.restoredAt,
      now: claim.telemetry.claimedAt,
    });
  }

  private reportCommitted(): void {
    if (this.attached)
      this.session?.sandbox.send({ type: 'committed', key: this.session.key, outputs: this.claim.outputs });
  }

  private finish(exit: TurnExit): void {
    const { fence } = this.claim;
    if (this.session) {
      const { sandbox, key } = this.session;
      sandbox.unlisten(fence);
      sandbox.send(exit.kind === 'dropped' ? { type: 'detach', key, fence } : { type: 'forget', key });
    }
    this.onExit(exit);
  }
}
