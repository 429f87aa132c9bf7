import { isDatabaseOutage } from './database';

export interface BatchRules<Item, Result> {
  /** Writes one group's items in one statement, and returns a result for each, in order. */
  write(group: number, items: Item[]): Promise<Result[]>;
  /** Items that share a key touch the same row, which one statement can change only once. */
  keys(item: Item): string[];
  bytes(item: Item): number;
}

interface Waiting<Item, Result> extends PromiseWithResolvers<Result> {
  item: Item;
}

const MOST_ITEMS = 512;
const MOST_BYTES = 8 * 1024 * 1024;

/**
 * Writes at once when idle, and gathers what arrives during a write into the next one. It never waits on a timer.
 * Groups are workflows: each has its own line, so that one's writes do not wait for another's.
 */
export class Batcher<Item, Result> {
  private readonly lines = new Map<number, Waiting<Item, Result>[]>();

  constructor(private readonly rules: BatchRules<Item, Result>) {}

  add(group: number, item: Item): Promise<Result> {
    const waiting = { item, ...Promise.withResolvers<Result>() };
    const line = this.lines.get(group);
    if (line) line.push(waiting);
    else {
      this.lines.set(group, [waiting]);
      // Whatever else has arrived in this turn of the event loop joins the first write.
      setImmediate(() => void this.drain(group));
    }
    return waiting.promise;
  }

  private async drain(group: number): Promise<void> {
    for (let batch = this.take(group); batch.length > 0; batch = this.take(group)) {
      await this.write(group, batch);
      await new Promise(setImmediate);
    }
    this.lines.delete(group);
  }

  private take(group: number): Waiting<Item, Result>[] {
    const batch: Waiting<Item, Result>[] = [];
    const later: Waiting<Item, Result>[] = [];
    const taken = new Set<string>();
    let bytes = 0;
    for (const waiting of this.lines.get(group) ?? []) {
      const keys =
        batch.length < MOST_ITEMS && bytes < MOST_BYTES ? this.rules.keys(waiting.item) : undefined;
      if (!keys || keys.some((key) => taken.has(key))) {
        later.push(waiting);
        continue;
      }
      for (const key of keys) taken.add(key);
      bytes += this.rules.bytes(waiting.item);
      batch.push(waiting);
    }
    this.lines.set(group, later);
    return batch;
  }

  private async write(group: number, batch: Waiting<Item, Result>[]): Promise<void> {
    try {
      const results = await this.rules.write(
        group,
        batch.map(({ item }) => item),
      );
      results.forEach((result, index) => batch[index]?.resolve(result));
    } catch (error) {
      if (batch.length === 1 || isDatabaseOutage(error)) {
        for (const { reject } of batch) reject(error);
        return;
      }
      // Halving finds a poisoned row, or parts the rows of a deadlock, without failing the rest.
      const half = batch.length >> 1;
      await this.write(group, batch.slice(0, half));
      await this.write(group, batch.slice(half));
    }
  }
}
