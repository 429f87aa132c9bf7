import { isDatabaseOutage } from './connections/errors';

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
 * Batches writes per group, which is a workflow. A write starts at once if its group has no batch running. Otherwise
 * it joins the next batch. Nothing waits on a timer, and one workflow's writes never wait for another's.
 */
export class Batcher<Item, Result> {
  private readonly queues = new Map<number, Waiting<Item, Result>[]>();

  constructor(private readonly rules: BatchRules<Item, Result>) {}

  add(group: number, item: Item): Promise<Result> {
    const waiting = { item, ...Promise.withResolvers<Result>() };
    const queue = this.queues.get(group);
    if (queue) queue.push(waiting);
    else {
      this.queues.set(group, [waiting]);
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
    this.queues.delete(group);
  }

  private take(group: number): Waiting<Item, Result>[] {
    const batch: Waiting<Item, Result>[] = [];
    const later: Waiting<Item, Result>[] = [];
    const taken = new Set<string>();
    let bytes = 0;
    for (const waiting of this.queues.get(group) ?? []) {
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
    this.queues.set(group, later);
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
      // Halving isolates a row that PostgreSQL refuses, or separates the rows of a deadlock, so that the rest succeed.
      const half = batch.length >> 1;
      await this.write(group, batch.slice(0, half));
      await this.write(group, batch.slice(half));
    }
  }
}
