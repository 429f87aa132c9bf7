import { Database } from '@moim/database';
import { Routine } from '@moim/service';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Measure, Sums } from './measures';
import { addTallies } from './store';

const FLUSH_MS = 2000;

let unwritten = new Map<string, Sums>();

/** `workflow` is its `tenant/name`. */
export function tally(workflow: string | undefined, measure: Measure, amount = 1): void {
  if (workflow === undefined) return;
  const sums = unwritten.get(workflow) ?? new Map<Measure, number>();
  unwritten.set(workflow, sums.set(measure, (sums.get(measure) ?? 0) + amount));
}

/** Writes what this process has tallied. It stays off a turn's commits, so a killed process loses its last seconds. */
@Injectable()
export class Tallies implements OnModuleDestroy {
  private readonly flushes = new Routine('writing tallies', () => this.flush()).every(FLUSH_MS);

  constructor(private readonly database: Database) {}

  async onModuleDestroy(): Promise<void> {
    await this.flushes.once();
    await this.flushes.stop();
  }

  private async flush(): Promise<void> {
    if (unwritten.size === 0) return;
    const sums = unwritten;
    unwritten = new Map();
    await addTallies(this.database.queries, sums).catch((error: unknown) => {
      for (const [workflow, own] of sums)
        for (const [measure, amount] of own) tally(workflow, measure, amount);
      throw error;
    });
  }
}
