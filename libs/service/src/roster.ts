const LEAST_DELETIONS = 256;

/**
 * A map for what comes and goes with every call. When V8 rebuilds a `Map`'s table, the old one points to the new one.
 * Once one of them has grown old, all later tables and all that they ever held stay until a full collection, and each
 * young collection copies them. Beginning a new `Map` now and then cuts that chain.
 */
export class Roster<Key, Value> {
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
