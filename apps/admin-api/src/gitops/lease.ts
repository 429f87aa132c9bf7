import { randomUUID } from 'node:crypto';
import { type Executor, fromNow, now } from '@moim/database';
import { sql } from 'kysely';

const LEASE_MS = 30_000;
const RENEW_MS = 5000;

interface LeaseTable {
  holder: string;
  held_until: Date;
}

/** Lets one admin-api at a time run the controller. Two that overlap would only repeat each other's steps. */
export class Lease {
  private readonly holder = randomUUID();
  private askedAt = -Infinity;
  private isHeld = false;

  constructor(private readonly executor: Executor) {}

  /** Takes or renews it. It may be called often. */
  async hold(): Promise<boolean> {
    if (performance.now() - this.askedAt < RENEW_MS) return this.isHeld;
    [this.askedAt, this.isHeld] = [performance.now(), false];
    const row = { holder: this.holder, held_until: fromNow(LEASE_MS) };
    const { numInsertedOrUpdatedRows } = await this.tables()
      .insertInto('controller_lease')
      .values(row)
      .onConflict((conflict) =>
        conflict
          .expression(sql`singleton`)
          .doUpdateSet(row)
          .where(
            sql<boolean>`controller_lease.holder = ${this.holder} or controller_lease.held_until < ${now}`,
          ),
      )
      .executeTakeFirst();
    return (this.isHeld = numInsertedOrUpdatedRows === 1n);
  }

  async giveUp(): Promise<void> {
    await this.tables().deleteFrom('controller_lease').where('holder', '=', this.holder).execute();
  }

  private tables() {
    return this.executor.$extendTables<{ controller_lease: LeaseTable }>();
  }
}
