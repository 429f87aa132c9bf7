/** Reads one `bytea` value as its own bytes. As a query's result it would come in hex, at three times the CPU and memory. */
import pg from 'pg';
import type { Pool } from './connections/pool';

/** The format's header, a row's number of fields, and the field's length. */
const BEFORE_VALUE = 19 + 2 + 4;

class CopyOut extends pg.Query {
  value: Buffer | undefined;

  /** The driver calls it for each row and for the trailer, and reuses the chunk afterwards. */
  handleCopyData({ chunk }: { chunk: Buffer }): void {
    if (chunk.length >= BEFORE_VALUE) this.value = Buffer.from(chunk.subarray(BEFORE_VALUE));
  }
}

/** `query` selects one column that is never null, of at most one row. COPY takes no parameters. */
export async function copyValue(pool: Pool, query: string): Promise<Buffer | undefined> {
  const connection = await pool.connect();
  const text = connection.withSettings(`copy (${query}) to stdout (format binary)`);
  return new Promise((resolve, reject) => {
    const copy: CopyOut = new CopyOut(text, (error) => {
      connection.release(Boolean(error));
      if (error) reject(error);
      else resolve(copy.value);
    });
    connection.client.query(copy);
  });
}
