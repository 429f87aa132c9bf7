import type { Claim } from '@moim/registry';
import { isAccess } from '../declarations/kinds/kinds';
import { idOf } from '../declarations/outcomes';

/**
 * A resource also vanishes while it is replaced, or while its CRD is deleted. So an object is pruned only when two
 * readings in a row have missed it, and one that holds data only when they have for some time.
 */
export class Absences {
  private before = new Map<string, number>();
  private current = new Map<string, number>();

  constructor(private readonly delayMs: number) {}

  /** What the last reading has not missed, perhaps because it failed, starts from nothing again. */
  beginReading(): void {
    [this.before, this.current] = [this.current, new Map<string, number>()];
  }

  /** Notes that this reading misses it. */
  isDue(claim: Claim, now = performance.now()): boolean {
    const since = this.before.get(idOf(claim));
    this.current.set(idOf(claim), since ?? now);
    return since !== undefined && (isAccess(claim) || now - since >= this.delayMs);
  }
}
