import { setTimeout as sleep } from 'node:timers/promises';
import { Database, fromNow, now } from '@moim/database';
import { logRetried } from '@moim/service';
import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { LEASE_MS } from './blobs';
import type { BlobStore, StoreName } from './store';
import { Stores } from './stores';
import { blobTables } from './tables';

const UNUSED_A_STATEMENT = 1000;
const DELETES_AT_ONCE = 4;
const POLL_MS = 250;

const LOOSEN_UNUSED = sql`
  with unused as (
    delete from blobs where id = any(array(
      select id from blobs where uses = 0 and kept_until <= now() limit ${UNUSED_A_STATEMENT} for update skip locked))
    returning id, store, kept_until
  )
  insert into loose_blobs (id, store, abandoned_at, due_at) select id, store, kept_until, now() from unused`;

/** Deletes the blobs that nothing uses. A blob's last row goes only after its bytes, so a crash leaves none behind. */
@Injectable()
export class BlobSweeper {
  constructor(
    private readonly database: Database,
    private readonly stores: Stores,
  ) {}

  /** Every worker does it, and they skip each other's rows. `deadline` is on `performance.now()`. */
  async sweep(deadline = Infinity): Promise<void> {
    while ((await LOOSEN_UNUSED.execute(this.database.queries)).numAffectedRows);
    for (const [name, store] of this.stores.all) {
      for (let more = true; more && performance.now() < deadline;) {
        const ids = await this.claim(name);
        const deleted = await Promise.all(ids.map((id) => this.delete(store, id)));
        more = ids.length > 0 && deleted.every(Boolean);
      }
    }
  }

  /** True once all that was unused at the call is out of the stores, whoever has deleted it. */
  async finishWithin(milliseconds: number): Promise<boolean> {
    const { queries } = this.database;
    const deadline = performance.now() + milliseconds;
    const [began] = (await sql<{ at: string }>`select now()::text as at`.execute(queries)).rows;
    const left = sql`
      select from blobs where uses = 0 and kept_until <= ${began?.at}
      union all select from loose_blobs where abandoned_at <= ${began?.at} limit 1`;
    for (; ; await sleep(POLL_MS)) {
      await this.sweep(deadline);
      if ((await left.execute(queries)).rows.length === 0) return true;
      if (performance.now() > deadline) return false;
    }
  }

  private async claim(store: StoreName): Promise<string[]> {
    const { rows } = await sql<{ id: string }>`
      update loose_blobs set abandoned_at = coalesce(abandoned_at, now()), due_at = ${fromNow(LEASE_MS)}
      where id = any(array(
        select id from loose_blobs where store = ${store} and due_at <= now()
        order by due_at limit ${DELETES_AT_ONCE} for update skip locked))
      returning id`.execute(this.database.queries);
    return rows.map(({ id }) => id);
  }

  /** False if the store has failed. The next sweep tries again. */
  private async delete(store: BlobStore, id: string): Promise<boolean> {
    const tables = blobTables(this.database.queries);
    try {
      await store.delete(id);
    } catch (error) {
      logRetried('deleting from the blob store')(error);
      await tables.updateTable('loose_blobs').set({ due_at: now }).where('id', '=', id).execute();
      return false;
    }
    await tables.deleteFrom('loose_blobs').where('id', '=', id).execute();
    return true;
  }
}
