import { Database } from '@moim/database';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { MAX, NIL } from 'uuid';
import { StoreError, type StoreName } from './store';
import { Stores } from './stores';

const MOST_NAMED = 100;

export interface StoreReport {
  store: StoreName;
  blobs: number;
  bytes: number;
  /** The database has them, and the store does not. */
  missing: number;
  /** The first of those. */
  missingIds: string[];
  /** The store has them, and the database knows nothing of them. */
  strays: number;
}

/** Compares each store with the database. They differ only after a restore of the one or the other. */
@Injectable()
export class Inventory {
  constructor(
    private readonly database: Database,
    private readonly stores: Stores,
  ) {}

  /** Nothing deletes strays unasked: to an empty database that is about to be restored, every object is one. */
  async take(deletesStrays: boolean): Promise<StoreReport[]> {
    const { rows: totals } = await sql<Pick<StoreReport, 'store' | 'blobs' | 'bytes'>>`
      select store, count(*)::int as blobs, sum(size)::float8 as bytes from blobs group by store`.execute(
      this.database.queries,
    );
    const reports: StoreReport[] = [];
    for (const store of new Set([this.stores.current, ...totals.map((each) => each.store)])) {
      const total = totals.find((each) => each.store === store);
      const report = { store, blobs: 0, bytes: 0, ...total, missing: 0, missingIds: [], strays: 0 };
      await this.compare(report, deletesStrays).catch((error: unknown) => {
        throw StoreError.of(store, error);
      });
      reports.push(report);
    }
    return reports;
  }

  private async compare(report: StoreReport, deletesStrays: boolean): Promise<void> {
    let after: string = NIL;
    for await (const ids of this.stores.named(report.store).list()) {
      const last = ids.at(-1) ?? after;
      await this.noteMissing(report, ids, after, last);
      report.strays += await this.countStrays(report.store, ids, deletesStrays);
      after = last;
    }
    await this.noteMissing(report, [], after, MAX);
  }

  /** A blob may have been written since its page was listed, so each that seems missing is asked for. */
  private async noteMissing(
    report: StoreReport,
    listed: string[],
    after: string,
    last: string,
  ): Promise<void> {
    const { rows } = await sql<{ id: string }>`
      select id from blobs where store = ${report.store} and id > ${after} and id <= ${last}
        and id <> all(${listed}::uuid[]) and size > 0`.execute(this.database.queries);
    const store = this.stores.named(report.store);
    for (const { id } of rows) {
      const first = await Array.fromAsync(store.read(id, { start: 0, end: 0 })).catch(() => undefined);
      if (!first && ++report.missing <= MOST_NAMED) report.missingIds.push(id);
    }
  }

  private async countStrays(store: StoreName, listed: string[], deletesStrays: boolean): Promise<number> {
    const strays = sql`
      select id, ${store}, now(), now() from unnest(${listed}::uuid[]) listed (id)
      where not exists (select from blobs where id = listed.id)
        and not exists (select from loose_blobs where id = listed.id)`;
    const query = deletesStrays
      ? sql`insert into loose_blobs (id, store, abandoned_at, due_at) ${strays} on conflict do nothing returning id`
      : strays;
    return (await query.execute(this.database.queries)).rows.length;
  }
}
