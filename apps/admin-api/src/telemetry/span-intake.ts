import { Database } from '@moim/database';
import { ProtocolError } from '@moim/protocol';
import { Routine, SETTINGS } from '@moim/service';
import { insertSpans, prepareSpanDays, trimSpans } from '@moim/tasks';
import type { IndexedSpan, Screened } from '@moim/telemetry';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { AdminSettings } from '../settings';

/** The rest of the pool stays free for people, and for the gateway's look-ups. */
const MOST_AT_ONCE = 3;
const MOST_WAITING = 16;
const PREPARE_MS = 3_600_000;

/** Writes spans to the index a few batches at a time, and keeps it within its size by deleting the oldest. */
@Injectable()
export class SpanIntake implements OnModuleDestroy {
  private readonly trimming = new Routine('trimming the span index', () => this.trim());
  private readonly waiting: (() => void)[] = [];
  private writing = 0;
  private preparedAt = -Infinity;
  private lastId = 0;
  private trimmedTo = 0;

  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
  ) {}

  onModuleDestroy(): Promise<void> {
    return this.trimming.stop();
  }

  /** `read` is called only when it is this batch's turn, so that one which waits holds just its bytes. */
  async take(read: () => Screened | Promise<Screened>): Promise<Screened> {
    if (this.waiting.length === MOST_WAITING)
      throw new ProtocolError('rate-limited', 'The span index is busy.', { retryAfterSeconds: 1 });
    if (this.writing < MOST_AT_ONCE) this.writing++;
    else await new Promise<void>((resume) => this.waiting.push(resume));
    try {
      const batch = await read();
      await this.write(batch.spans);
      return batch;
    } finally {
      const next = this.waiting.shift();
      if (next) next();
      else this.writing--;
    }
  }

  private async write(spans: IndexedSpan[]): Promise<void> {
    if (Date.now() - this.preparedAt > PREPARE_MS) {
      await prepareSpanDays(this.database);
      this.preparedAt = Date.now();
    }
    const lastId = await insertSpans(this.database, spans);
    this.lastId = Math.max(this.lastId, lastId);
    this.trimming.request();
  }

  private async trim(): Promise<void> {
    const upTo = this.lastId - this.settings.MOIM_MAX_SPANS;
    if (upTo <= this.trimmedTo) return;
    this.trimmedTo = await trimSpans(this.database.queries, this.trimmedTo, upTo);
    this.trimming.request();
  }
}
