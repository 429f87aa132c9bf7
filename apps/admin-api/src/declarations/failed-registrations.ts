import type { Claim } from '@moim/registry';
import { type Condition, idOf } from './outcomes';

const [FIRST_PAUSE_MS, LONGEST_PAUSE_MS] = [30_000, 10 * 60_000];

interface Failure {
  /** What was tried. */
  terms: string;
  condition: Condition;
  pauseMs: number;
  until: number;
}

/** A card that hangs would otherwise cost the controller its whole timeout at every reading. */
export class FailedRegistrations {
  private readonly failures = new Map<string, Failure>();

  constructor(private readonly now = () => performance.now()) {}

  /** Gives the last refusal until its pause is over, or the declaration or its Secret has changed. */
  async attempt(claim: Claim, register: () => Promise<Condition>): Promise<Condition> {
    const id = idOf(claim);
    const terms = JSON.stringify([claim.source, claim.deletionPolicy, claim.fingerprint]);
    const known = this.failures.get(id);
    const last = known?.terms === terms ? known : undefined;
    if (last && this.now() < last.until) return last.condition;

    const condition = await register();
    for (const [each, { until }] of this.failures)
      if (each === id || until + LONGEST_PAUSE_MS < this.now()) this.failures.delete(each);
    if (condition.state === 'refused') {
      const pauseMs = last ? Math.min(2 * last.pauseMs, LONGEST_PAUSE_MS) : FIRST_PAUSE_MS;
      this.failures.set(id, { terms, condition, pauseMs, until: this.now() + pauseMs });
    }
    return condition;
  }
}
