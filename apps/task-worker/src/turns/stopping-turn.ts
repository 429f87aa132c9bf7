import { setTimeout as sleep } from 'node:timers/promises';
import { logRetried } from '@moim/service';
import {
  type Claim,
  IdleEnding,
  type PendingEnding,
  type StatusEvent,
  type SubTasks,
  type Turns,
  withRemoteOutcome,
  withSubTasks,
} from '@moim/tasks';
import { now } from '@moim/telemetry';
import type { Relay } from '../relay/relay';
import type { SandboxDriver } from '../sandboxes/driver';
import type { Fleet } from '../sandboxes/fleet';
import type { CallOrigin } from '../telemetry/remote-calls';
import { TurnTrace } from '../telemetry/turn-trace';
import { backstopMs } from './endings';
import type { HeldTurn } from './held-turn';

export interface StoppingServices {
  turns: Turns;
  subTasks: SubTasks;
  relay: Relay;
  fleet: Fleet;
  driver: SandboxDriver;
}

interface EndingTrace extends CallOrigin {
  end(status: StatusEvent, isLast: true): void;
}

const pollDelayMs = (polls: number) => Math.min(500, 10 * 1.5 ** polls);

function traceOf(claim: Claim, { idle }: PendingEnding, turns: Turns): EndingTrace {
  if (!idle) return new TurnTrace(claim, turns);
  const ending = new IdleEnding(claim.taskId, idle, now());
  const { span } = ending;
  return { span, parent: span, end: (status) => ending.report(status, claim.trail.committedAt ?? now()) };
}

/**
 * The turn of a task that is going to fail or be canceled. No step runs any more. The task gets its ending once its
 * sub-tasks, its background work and its task at an external agent have stopped too.
 */
export class StoppingTurn implements HeldTurn {
  private readonly dropped = new AbortController();
  private readonly heldSince = performance.now();
  private readonly finished: Promise<void>;

  constructor(
    readonly claim: Claim,
    ending: PendingEnding,
    private readonly services: StoppingServices,
    onDone: () => void,
    /** Given by the worker that has run the turn's step. */
    trace = traceOf(claim, ending, services.turns),
  ) {
    this.finished = this.stop(ending, trace)
      .catch((error: unknown) => {
        if (!this.dropped.signal.aborted) logRetried('stopping a task')(error);
      })
      .finally(onDone);
  }

  /** Its ending has been decided, and a cancellation changes nothing. */
  cancel(): void {
    this.claim.cancelRequested = true;
  }

  drop(): Promise<void> {
    this.dropped.abort();
    return this.finished;
  }

  private async stop({ status, isOpenRemotely }: PendingEnding, trace: EndingTrace): Promise<void> {
    const { claim, dropped } = this;
    const { turns, subTasks, relay } = this.services;
    const [outcomes, { remote }] = await Promise.all([
      this.until(() => subTasks.cancelOpen(claim.taskId)),
      this.until(async () => ({
        remote: isOpenRemotely ? await relay.stop(claim, trace, dropped.signal) : undefined,
      })),
      this.stopBackgroundWork(),
    ]);
    const last = withSubTasks(withRemoteOutcome(status, remote), outcomes);
    const outcome = await this.until(() => turns.commit(claim, { outputs: 0, events: [last] }));
    if (outcome === 'written') trace.end(last, true);
  }

  private async stopBackgroundWork(): Promise<void> {
    const names = await this.until(() => this.services.turns.findBackgroundWork(this.claim));
    await Promise.all(
      names.map((name) => this.until(async () => (await this.stopWorkIn(name)) || undefined)),
    );
  }

  /** True once it has stopped, or its sandbox is gone. A sandbox that never answers is discarded. */
  private async stopWorkIn(name: string): Promise<boolean> {
    const { fleet, driver } = this.services;
    const sandbox = fleet.sandbox(name);
    if (!sandbox || sandbox.isDead) return sandbox !== undefined || fleet.refreshedAt > this.heldSince;
    const timeoutMs = fleet.deployments.get(sandbox.instance.deploymentId)?.manifest.sandbox.timeout ?? 0;
    const limit = AbortSignal.timeout(backstopMs(timeoutMs));
    if (await sandbox.stopWorkOf(this.claim.taskId, AbortSignal.any([this.dropped.signal, limit])))
      return true;
    if (limit.aborted) await driver.discard(name);
    return false;
  }

  /** Repeats the work until it has a result, through any outage. It throws once the turn is dropped. */
  private async until<T>(work: () => Promise<T | undefined>): Promise<T> {
    const { signal } = this.dropped;
    for (let polls = 0; ; polls++) {
      signal.throwIfAborted();
      const result = await work().catch((error: unknown) => {
        if (!signal.aborted) logRetried('stopping a task')(error);
        return undefined;
      });
      if (result !== undefined) return result;
      await sleep(pollDelayMs(polls), undefined, { signal });
    }
  }
}
