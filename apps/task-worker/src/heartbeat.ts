import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { Database } from '@moim/database';
import { Routine, SETTINGS } from '@moim/service';
import { recordHeartbeat } from '@moim/tasks';
import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { WorkerSettings } from './settings';

const BEAT_MS = 500;
const SILENCE_MS = 3000;
/** A longer gap between this worker's own beats means that it was paused, or that PostgreSQL was away. */
const MOST_GAP_MS = 1500;
/** After such a gap, the other workers get this many beats to come back too. */
const BEATS_OF_GRACE = 2;

/**
 * Shows that this worker lives, and finds the workers that have fallen silent. Their work is taken over before its
 * leases expire. Such a worker may only be paused, so this is limited to work that a takeover cannot harm.
 */
@Injectable()
export class Heartbeat extends EventEmitter<{ silence: [] }> implements OnModuleInit, OnModuleDestroy {
  readonly workerId = randomUUID();
  private readonly routine = new Routine('recording a heartbeat', () => this.beat());
  private silent: string[] = [];
  private askedAt = -Infinity;
  private beatsSinceGap = 0;

  constructor(
    @Inject(SETTINGS) private readonly settings: WorkerSettings,
    private readonly database: Database,
  ) {
    super();
  }

  get silentWorkers(): string[] {
    return this.hasGap || this.beatsSinceGap < BEATS_OF_GRACE ? [] : this.silent;
  }

  private get hasGap(): boolean {
    return performance.now() - this.askedAt > MOST_GAP_MS;
  }

  onModuleInit(): void {
    this.routine.every(BEAT_MS);
  }

  onModuleDestroy(): Promise<void> {
    return this.routine.stop();
  }

  private async beat(): Promise<void> {
    const askedAt = performance.now();
    this.silent = await recordHeartbeat(this.database, {
      workerId: this.workerId,
      silenceMs: SILENCE_MS,
      leaseMs: this.settings.MOIM_LEASE,
    });
    // A worker that has just started may be the only one, and work must not wait for its grace.
    const isFirst = this.askedAt === -Infinity;
    this.beatsSinceGap = isFirst ? BEATS_OF_GRACE : this.hasGap ? 0 : this.beatsSinceGap + 1;
    this.askedAt = askedAt;
    if (this.silentWorkers.length > 0) this.emit('silence');
  }
}
