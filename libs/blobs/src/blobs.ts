import { randomUUID } from 'node:crypto';
import { Database, type Executor, fromNow, now } from '@moim/database';
import { logRetried } from '@moim/service';
import { count } from '@moim/telemetry';
import { Injectable } from '@nestjs/common';
import { Meter, tooLarge } from './meter';
import { type ByteRange, StoreError, type StoreName } from './store';
import { Stores } from './stores';
import { type Blob, blobTables } from './tables';

/** If a writer or a deleter dies, a sweep takes its blob after this. */
export const LEASE_MS = 60_000;

export interface Content {
  bytes: AsyncIterable<Buffer> | Iterable<Buffer>;
  /** If it is known ahead. */
  size?: number;
}

export interface Terms {
  tenantId: number;
  mostBytes: number;
  /** How long it stays although nothing uses it. */
  keepMs: number;
}

/** Writes and reads blobs. Content is streamed, and a write that fails anywhere leaves nothing behind. */
@Injectable()
export class Blobs {
  constructor(
    private readonly database: Database,
    private readonly stores: Stores,
  ) {}

  /** `register` runs in the transaction that makes it a blob, and may still refuse it by throwing. */
  async put<T>(
    { bytes, size }: Content,
    { tenantId, mostBytes, keepMs }: Terms,
    register: (transaction: Executor, blob: Blob) => Promise<T>,
  ): Promise<T> {
    if (size !== undefined && size > mostBytes) throw tooLarge(mostBytes);
    const [id, store, meter] = [randomUUID(), this.stores.current, new Meter(mostBytes)];
    const tables = blobTables(this.database.queries);
    // The row comes before the first byte, so that after any crash a sweep knows what to delete.
    await tables
      .insertInto('loose_blobs')
      .values({ id, store, due_at: fromNow(LEASE_MS) })
      .execute();
    const renewing = setInterval(
      () => void this.renew(id).catch(logRetried("renewing an upload's lease")),
      LEASE_MS / 4,
    );
    const measured = meter.measure(bytes);
    try {
      await this.stores
        .named(store)
        .write(id, measured, size)
        .catch((error: unknown) => {
          throw meter.failure ?? StoreError.of(store, error);
        });
      count('blobBytes', { store, direction: 'written' }, meter.size);
      const blob = { id, tenantId, store, size: meter.size, sha256: meter.sha256 };
      return await this.database.transaction(async (transaction) => {
        await this.finish(transaction, blob, keepMs);
        return register(transaction, blob);
      });
    } catch (error) {
      // A store that has failed may still hold the content, and its sender would wait for that to be read.
      measured.return(undefined).catch(logRetried('closing an upload'));
      await this.abandon(id, store).catch(logRetried('giving up an upload'));
      throw error;
    } finally {
      clearInterval(renewing);
    }
  }

  async *read(
    { id, store, size }: Blob,
    range: ByteRange = { start: 0, end: size - 1 },
  ): AsyncGenerator<Buffer> {
    if (size === 0) return;
    let missing = range.end + 1 - range.start;
    const pieces = this.stores.named(store).read(id, range)[Symbol.asyncIterator]();
    try {
      for (;;) {
        const next = await pieces.next().catch((error: unknown) => {
          throw StoreError.of(store, error);
        });
        if (next.done) break;
        missing -= next.value.length;
        count('blobBytes', { store, direction: 'read' }, next.value.length);
        yield next.value;
      }
    } finally {
      await pieces.return?.();
    }
    if (missing !== 0) throw new StoreError(store, 'has content of another size than was written');
  }

  /** Only for a blob whose size has a low limit. */
  async readWhole(blob: Blob): Promise<Buffer> {
    return Buffer.concat(await Array.fromAsync(this.read(blob)));
  }

  private async renew(id: string): Promise<void> {
    await blobTables(this.database.queries)
      .updateTable('loose_blobs')
      .set({ due_at: fromNow(LEASE_MS) })
      .where('id', '=', id)
      .where('abandoned_at', 'is', null)
      .execute();
  }

  private async finish(transaction: Executor, { tenantId, ...blob }: Blob, keepMs: number): Promise<void> {
    const tables = blobTables(transaction);
    await tables
      .deleteFrom('loose_blobs')
      .where('id', '=', blob.id)
      .where('abandoned_at', 'is', null)
      .returning('id')
      .executeTakeFirstOrThrow(() => new StoreError(blob.store, 'has given the upload up, after an outage'));
    await tables
      .insertInto('blobs')
      .values({ ...blob, tenant_id: tenantId, kept_until: fromNow(keepMs) })
      .execute();
  }

  /**
   * A sweep may have removed the row already, while this writer went on. And a commit whose answer was lost may have
   * made it a blob after all: the first statement waits for that commit, and the second sees it.
   */
  private async abandon(id: string, store: StoreName): Promise<void> {
    const tables = blobTables(this.database.queries);
    const given = { abandoned_at: now, due_at: now };
    await tables.updateTable('loose_blobs').set(given).where('id', '=', id).execute();
    if (await tables.selectFrom('blobs').select('id').where('id', '=', id).executeTakeFirst()) return;
    await tables
      .insertInto('loose_blobs')
      .values({ id, store, ...given })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}
