import { type Database, isDatabaseOutage } from '@moim/database';
import { parseExactJson, taskNotFound } from '@moim/protocol';
import type { StoredEvent } from './events';
import { readEvents } from './store/read';

/** Past this, published events are let go, and a slow reader fetches them from PostgreSQL when it gets there. */
const MOST_BUFFERED = 256 * 1024;

/** One reader's view of a task's events: each once and in order, however the hints about them arrive. */
export class TaskWatch {
  private readonly published = new Map<number, StoredEvent>();
  private buffered = 0;
  private knownSeq = 0;
  private ended: 'closed' | 'deleted' | undefined;
  private wake: (() => void) | undefined;

  constructor(
    private readonly database: Database,
    readonly taskId: string,
    private readonly onClose: () => void,
  ) {}

  /** Tells that the task has at least `seq` events. */
  hint(seq: number, content?: { at: string; json: string }): void {
    this.knownSeq = Math.max(this.knownSeq, seq);
    if (content && this.buffered < MOST_BUFFERED) {
      this.buffered += content.json.length;
      this.published.set(seq, {
        seq,
        at: content.at,
        event: parseExactJson(content.json) as StoredEvent['event'],
      });
    }
    this.wake?.();
  }

  /** False until the task is known to be stored: a watch opens before its task is accepted. */
  get hasSeenTask(): boolean {
    return this.knownSeq > 0;
  }

  taskWasDeleted(): void {
    this.ended ??= 'deleted';
    this.wake?.();
  }

  /** Waits for the events after `seq`. Returns none once the watch is closed. */
  async after(seq: number): Promise<StoredEvent[]> {
    this.knownSeq = Math.max(this.knownSeq, seq);
    for (;;) {
      if (this.ended === 'deleted') throw taskNotFound();
      if (this.ended) return [];
      const knownSeq = this.knownSeq;
      const events = knownSeq > seq ? (this.takePublished(seq) ?? (await this.read(seq))) : [];
      if (events.length > 0) return events;
      if (this.knownSeq === knownSeq) await this.nextHint();
    }
  }

  close(): void {
    if (this.ended !== 'closed') this.onClose();
    this.ended = 'closed';
    this.wake?.();
  }

  private async nextHint(): Promise<void> {
    if (!this.ended) await new Promise<void>((resolve) => (this.wake = resolve));
  }

  private takePublished(seq: number): StoredEvent[] | undefined {
    const events: StoredEvent[] = [];
    for (let next = this.published.get(seq + 1); next; next = this.published.get(next.seq + 1))
      events.push(next);
    this.published.clear();
    this.buffered = 0;
    return events.length > 0 ? events : undefined;
  }

  /** In an outage the reader waits on. The feed's next look at the task wakes it. */
  private read(seq: number): Promise<StoredEvent[]> {
    return readEvents(this.database, this.taskId, seq).catch((error: unknown) => {
      if (isDatabaseOutage(error)) return [];
      throw error;
    });
  }
}
