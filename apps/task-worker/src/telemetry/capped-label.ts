import { OTHER } from '@moim/telemetry';
import { LRUCache } from 'lru-cache';

const MOST_VALUES = 32;

/** A label whose values a sandbox chooses. Each workflow has a few, so that none can use up the series of the others. */
export class CappedLabel {
  private readonly known = new LRUCache<string, Set<string>>({ max: 10_000, memoMethod: () => new Set() });

  of(workflow: string | undefined, value: string | undefined): string | undefined {
    const known = this.known.memo(workflow ?? '');
    if (value !== undefined && known.size < MOST_VALUES) known.add(value);
    return value === undefined || known.has(value) ? value : OTHER;
  }
}
