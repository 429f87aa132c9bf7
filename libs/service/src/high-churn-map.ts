const LEAST_DELETIONS = 256;

/**
 * A map whose entries are added and deleted with every call. When V8 rebuilds a `Map`'s table, the old table points to
 * the new one. Once one table has reached the old generation, it keeps all later tables and their entries alive until a
 * full garbage collection, and each minor collection copies them. Starting a new `Map` now and then breaks that chain.
 */
export class HighChurnMap<Key, Value> {
  private entries = new Map<Key, Value>();
  private deletions = 0;

  get size(): number {
    return this.entries.size;
  }

  get(key: Key): Value | undefined {
    return this.entries.get(key);
  }

  set(key: Key, value: Value): void {
    this.entries.set(key, value);
  }

  delete(key: Key): void {
    this.entries.delete(key);
    if (++this.deletions < Math.max(LEAST_DELETIONS, this.entries.size)) return;
    this.entries = new Map(this.entries);
    this.deletions = 0;
  }

  values(): Value[] {
    return [...this.entries.values()];
  }
}
