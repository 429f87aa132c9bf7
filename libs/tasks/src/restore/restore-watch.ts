import { setTimeout as sleep } from 'node:timers/promises';
import { Database } from '@moim/database';
import { ProtocolError } from '@moim/protocol';
import { log, RedisConnections, Routine, SETTINGS } from '@moim/service';
import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { TaskSettings } from '../settings';
import { holdMore } from './holding';
import { checkLineage, type Lineage, readLineage } from './lineage';

const BEAT_MS = 1000;
/** By lineage: the highest beat that any service has seen. It speaks for services that have ended since. */
const BEATS = 'moim:beats';
const REDIS_PATIENCE_MS = 1000;
/** A service that has not heard the others for this long was paused, or was waiting for PostgreSQL. */
const OUT_OF_TOUCH_MS = 2500;

/**
 * Notices a restore, and holds every open task before the service does anything else. A restored database has forgotten
 * what those tasks went on to do, so running them on could pay twice.
 */
@Injectable()
export class RestoreWatch implements OnModuleInit, OnModuleDestroy {
  /** When the latest restore was found. */
  restoredAt: Date | undefined;
  private readonly routine = new Routine('watching for a restore', () => this.watch());
  private known: Lineage | undefined;
  private witness = 0;
  private heardAt = -Infinity;
  private telling: NodeJS.Timeout | undefined;

  constructor(
    @Inject(SETTINGS) private readonly settings: TaskSettings,
    private readonly database: Database,
    private readonly redis: RedisConnections,
  ) {}

  /** No caller is let in, and no schedule ticks. */
  get isClosed(): boolean {
    return this.known?.status !== 'open';
  }

  async onModuleInit(): Promise<void> {
    const { database } = this;
    await this.hearOthers((await readLineage(database.queries)).id, { mayWait: true });
    let lineage = await this.look(this.settings.MOIM_RESTORE_ID);
    while (lineage.status === 'holding') {
      await database.transaction(holdMore);
      lineage = await this.look();
    }
    const { status, sign, foundAt } = lineage;
    this.restoredAt = foundAt ?? undefined;
    if (status !== 'open') log.warn({ sign }, 'the database has been restored. See "moim restore status"');

    // Another database comes with a new connection, and no statement may run on it before it has been judged.
    database.checkEachConnection(async (query) => {
      // With only its own old beat, it would take a failover for a recovery.
      if (performance.now() - this.heardAt > OUT_OF_TOUCH_MS)
        await this.hearOthers(lineage.id, { mayWait: false });
      const [row] = await query(`select found_at from check_lineage(${this.witness}, null, false)`);
      this.leaveIfRestored(row?.found_at);
    });
    this.routine.every(BEAT_MS);
    // Also while PostgreSQL is away. A service that starts during a failover has no other witness.
    this.telling = setInterval(() => this.tellOthers(lineage.id), BEAT_MS).unref();
  }

  onModuleDestroy(): Promise<void> {
    clearInterval(this.telling);
    return this.routine.stop();
  }

  /** For a call from outside. */
  checkOpen(): void {
    if (!this.isClosed) return;
    const problem =
      'The platform has been restored from a backup, and takes no calls until an operator has checked it.';
    throw new ProtocolError('unavailable', problem, { retryAfterSeconds: 60 }).by('restored');
  }

  private async watch(): Promise<void> {
    if (this.known) await this.hearOthers(this.known.id, { mayWait: false });
    this.leaveIfRestored((await this.look()).foundAt);
  }

  /** What this process has in memory belongs to the history that is gone. */
  private leaveIfRestored(foundAt: unknown): void {
    if (Number(foundAt) === Number(this.restoredAt ?? null)) return;
    log.fatal('the database has been restored under this service, which must start again');
    process.exit(1);
  }

  private async look(restoreId?: string): Promise<Lineage> {
    const lineage = (this.known = await checkLineage(this.database.queries, this.witness, restoreId));
    this.witness = Math.max(this.witness, lineage.beat);
    this.tellOthers(lineage.id);
    return lineage;
  }

  private tellOthers(id: string): void {
    // Redis only adds to what a service knows, and its outage is logged elsewhere.
    this.redis.shared?.zadd(BEATS, 'GT', this.witness, id).catch(() => undefined);
  }

  /** At its start, a service may not have connected to Redis yet. */
  private async hearOthers(id: string, { mayWait }: { mayWait: boolean }): Promise<void> {
    const deadline = AbortSignal.timeout(REDIS_PATIENCE_MS);
    do {
      const asked = this.redis.shared?.zscore(BEATS, id).catch(() => undefined);
      const beat = await Promise.race([asked, sleep(REDIS_PATIENCE_MS, undefined, { ref: false })]);
      this.heardAt = performance.now();
      if (beat !== undefined) return void (this.witness = Math.max(this.witness, Number(beat)));
      if (mayWait) await sleep(20);
    } while (mayWait && !deadline.aborted);
  }
}
