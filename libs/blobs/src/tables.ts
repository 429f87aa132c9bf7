import type { Executor } from '@moim/database';
import { type ColumnType, type Generated, sql } from 'kysely';
import type { StoreName } from './store';

export interface Blob {
  id: string;
  tenantId: number;
  store: StoreName;
  size: number;
  sha256: string;
}

/** Of a `Blob`, for a query that joins `blobs`. */
export const BLOB_COLUMNS = sql`blobs.id, blobs.tenant_id as "tenantId", blobs.store, blobs.size::float8, blobs.sha256`;

// eslint-disable-next-line @typescript-eslint/consistent-type-definitions -- Kysely needs an index signature
type Tables = {
  blobs: {
    id: string;
    tenant_id: number;
    store: StoreName;
    size: ColumnType<string, number>;
    sha256: string;
    uses: Generated<number>;
    kept_until: Date;
  };
  loose_blobs: { id: string; store: StoreName; abandoned_at: Date | null; due_at: Date };
  blob_chunks: { blob_id: string; position: number; bytes: Buffer };
};

export const blobTables = (executor: Executor) => executor.$extendTables<Tables>();

export async function findBlob(executor: Executor, id: string): Promise<Blob | undefined> {
  const { rows } = await sql<Blob>`select ${BLOB_COLUMNS} from blobs where id = ${id}`.execute(executor);
  return rows[0];
}

/** Ends the time for which they are kept unused. */
export async function releaseBlobs(executor: Executor, ids: string[]): Promise<void> {
  await sql`update blobs set kept_until = now() where id = any(${ids}::uuid[])`.execute(executor);
}

/** Those that are about to be deleted do not count. */
export async function measureBlobs(executor: Executor, tenantId: number): Promise<number> {
  const { rows } = await sql<{ bytes: number | null }>`
    select sum(size)::float8 as bytes from blobs where tenant_id = ${tenantId} and (uses > 0 or kept_until > now())
  `.execute(executor);
  return rows[0]?.bytes ?? 0;
}
