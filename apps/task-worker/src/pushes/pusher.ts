import { Database } from '@moim/database';
import type { PushConfig } from '@moim/protocol';
import { log, logRetried, SETTINGS, WorkflowRoutines } from '@moim/service';
import {
  acknowledgePush,
  claimPushes,
  deliveryIdOf,
  holdPush,
  MOST_PUSH_CLAIMS,
  postponePush,
  type Push,
  type PushClaim,
  PushConfigs,
  readNextPush,
  renewPush,
  TOO_LARGE,
} from '@moim/tasks';
import { contextOf, count, measure, now, Span } from '@moim/telemetry';
import { Inject, Injectable } from '@nestjs/common';
import type { WorkerSettings } from '../settings';
import { PushesInFlight } from './pushes-in-flight';
import { Webhooks } from './webhooks';

/** The part of a lease in which an attempt may begin. The rest is for the attempt. */
const START_WITHIN_MS = 3000;
const LONGEST_DELAY_MS = 600_000;
const GONE = 410;
const UNREADABLE = 'neither MOIM_SERVICE_KEY nor MOIM_PREVIOUS_SERVICE_KEY opens the push config';

/** Doubles from about half a second, spread so that a webhook that returns is not met by everything at once. */
const backOffMs = (failures: number) => 500 * 2 ** Math.min(failures, 20) * (0.75 + Math.random() / 2);

/** Sends what webhooks are owed. A config gets one event at a time, and the next only once it has taken that one. */
@Injectable()
export class Pusher {
  private readonly claiming = new WorkflowRoutines('claiming pushes', (id) => this.claim(id));
  private readonly inFlight = new Map<number, PushesInFlight>();
  private readonly sending = new Set<Promise<void>>();
  private leaseMs: number;

  constructor(
    @Inject(SETTINGS) private readonly settings: WorkerSettings,
    private readonly database: Database,
    private readonly configs: PushConfigs,
    private readonly webhooks: Webhooks,
  ) {
    this.leaseMs = START_WITHIN_MS + settings.MOIM_PUSH_TIMEOUT;
  }

  wake(workflowId: number): void {
    this.claiming.request(workflowId);
  }

  /** Attempts under way finish, and their leases are then not renewed. */
  async stop(): Promise<void> {
    await this.claiming.stop();
    this.leaseMs = 0;
    await Promise.all(this.sending);
  }

  private async claim(workflowId: number): Promise<void> {
    const inFlight = this.inFlight.get(workflowId) ?? new PushesInFlight();
    this.inFlight.set(workflowId, inFlight);
    if (inFlight.isFull) return;
    const askedAt = performance.now();
    const claims = await claimPushes(this.database, workflowId, inFlight.busy, this.leaseMs);
    if (claims.length === MOST_PUSH_CLAIMS) this.wake(workflowId);
    for (const claim of claims) {
      inFlight.add(claim);
      const sending = this.sendOwed(claim, askedAt)
        .catch(logRetried('sending pushes'))
        .finally(() => {
          inFlight.delete(claim);
          this.sending.delete(sending);
          this.wake(workflowId);
        });
      this.sending.add(sending);
    }
  }

  private async sendOwed(first: PushClaim, askedAt: number): Promise<void> {
    const { database } = this;
    for (let claim: PushClaim | undefined = first, leasedAt = askedAt; claim;) {
      const { seq, push } = await readNextPush(database, claim);
      // After a pause or a long read, another worker may have sent this event and later ones.
      while (performance.now() - leasedAt > START_WITHIN_MS) {
        leasedAt = performance.now();
        if (this.leaseMs === 0 || !(await renewPush(database, claim, this.leaseMs))) return;
      }
      const config = this.configs.open(claim);
      if (push && !config) return this.hold(claim, seq, push);
      const attempt = push && config && (await this.attempt(claim, config, seq, push));
      if (attempt?.problem && attempt.status !== TOO_LARGE) {
        const delayMs = Math.min(LONGEST_DELAY_MS, Math.max(backOffMs(claim.attempts), attempt.waitMs ?? 0));
        const patienceMs = attempt.status === GONE ? 0 : this.settings.MOIM_PUSH_PATIENCE;
        return postponePush(database, claim, { seq, attempt, delayMs, patienceMs });
      }
      leasedAt = performance.now();
      claim = await acknowledgePush(database, claim, { seq, attempt, leaseMs: this.leaseMs });
    }
  }

  /** The config waits for a worker that has its key, however long that takes. */
  private hold(claim: PushClaim, seq: number, { workflow }: Push): Promise<void> {
    log.error({ taskId: claim.taskId, workflow }, UNREADABLE);
    count('pushAttempts', { workflow, pushOutcome: 'failed' });
    const delayMs = Math.min(LONGEST_DELAY_MS, backOffMs(claim.attempts));
    return holdPush(this.database, claim, { seq, attempt: { durationMs: 0, problem: UNREADABLE }, delayMs });
  }

  private async attempt(
    claim: PushClaim,
    config: PushConfig,
    seq: number,
    push: Push,
  ): ReturnType<Webhooks['post']> {
    const [id, attempt] = [deliveryIdOf(claim.id, seq), claim.attempts + 1];
    const { notification, workflow, firstSpan } = push;
    const facts = { taskId: claim.taskId, workflow, deliveryId: id, deliveryAttempt: attempt };
    const span = new Span('push', facts, { parent: firstSpan, link: firstSpan });
    // A span for each chunk would make a trace grow with its stream.
    const isQuiet = push.isMinor && attempt === 1;
    const trace = contextOf(isQuiet && firstSpan ? firstSpan : span);
    const outcome = await this.webhooks.post(config, { ...notification, id, attempt, trace });

    const { problem, status } = outcome;
    count('pushAttempts', { workflow, pushOutcome: problem ? 'failed' : 'delivered' });
    if (problem) span.set({ errorType: String(status ?? 'UNREACHABLE') });
    else measure('pushLag', { workflow }, now() - push.at);
    if (problem || !isQuiet) span.set({ httpStatus: status }).end();
    return outcome;
  }
}
