import type { Database } from '@moim/database';
import { sql } from 'kysely';
import { type BlobStore, type ByteRange, StoreError } from './store';
import { blobTables } from './tables';

/** Part of the stored format: a byte's place in a blob is computed from it. */
const CHUNK_BYTES = 512 * 1024;
const CHUNKS_A_DELETE = 128;
const IDS_A_PAGE = 1000;

/** The default store. Each chunk is a statement of its own, so a slow client holds no connection and no transaction. */
export class PostgresStore implements BlobStore {
  constructor(private readonly database: Database) {}

  async write(id: string, content: AsyncIterable<Buffer>): Promise<void> {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    let [position, filled] = [0, 0];
    const flush = async () => {
      const row = { blob_id: id, position: position++, bytes: chunk.subarray(0, filled) };
      await blobTables(this.database.queries).insertInto('blob_chunks').values(row).execute();
      filled = 0;
    };
    for await (const piece of content) {
      for (let taken = 0; taken < piece.length;) {
        const copied = piece.copy(chunk, filled, taken);
        [taken, filled] = [taken + copied, filled + copied];
        if (filled === CHUNK_BYTES) await flush();
      }
    }
    // An empty blob has a row too, so that it is listed.
    if (filled > 0 || position === 0) await flush();
  }

  async *read(id: string, { start, end }: ByteRange): AsyncGenerator<Buffer> {
    for (let position = Math.floor(start / CHUNK_BYTES); position * CHUNK_BYTES <= end; position++) {
      const bytes = await this.database.readBytes(
        sql`select bytes from blob_chunks where blob_id = ${sql.lit(id)} and position = ${sql.lit(position)}`,
      );
      if (!bytes) throw new StoreError('postgresql', 'does not have the content');
      const offset = position * CHUNK_BYTES;
      yield bytes.subarray(Math.max(0, start - offset), end + 1 - offset);
    }
  }

  async delete(id: string): Promise<void> {
    const deletion = sql`
      delete from blob_chunks where blob_id = ${id} and position = any(array(
        select position from blob_chunks where blob_id = ${id} limit ${CHUNKS_A_DELETE}))`;
    while ((await deletion.execute(this.database.queries)).numAffectedRows);
  }

  async *list(): AsyncGenerator<string[]> {
    for (let after: string | undefined; ;) {
      const rows = await blobTables(this.database.queries)
        .selectFrom('blob_chunks')
        .select('blob_id')
        .distinct()
        .$if(after !== undefined, (query) => query.where('blob_id', '>', after ?? ''))
        .orderBy('blob_id')
        .limit(IDS_A_PAGE)
        .execute();
      if (rows.length === 0) return;
      yield rows.map((row) => row.blob_id);
      after = rows.at(-1)?.blob_id;
    }
  }
}
