/** A tenant's stored bytes are measured now and then. A counter would have every turn of the tenant wait for one row. */
import { measureBlobs } from '@moim/blobs';
import { type Executor, fromNow, now } from '@moim/database';
import { measureTasks } from '@moim/tasks';
import { sql } from 'kysely';
import { registry } from './tables';
import type { Workflow } from './workflows';

/** A measurement is followed by a rest this many times as long. */
const REST = 20;
/** If the process that measures dies, another may begin after this. */
const LEASE_MS = 10 * 60_000;

/** What the gateway needs to know of it. */
export interface StorageUse {
  storedBytes: number;
  storageQuota: number | null;
}

/** For a query that joins `tenants`. */
export const STORAGE_COLUMNS = [
  sql<number>`stored_bytes::float8`.as('storedBytes'),
  sql<number | null>`(quotas->>'storage')::float8`.as('storageQuota'),
];

/** For callers, who may be outside the tenant, and so learn neither the quota nor its use. */
export const storageRefusalOf = ({ storedBytes, storageQuota }: StorageUse): string | undefined =>
  storageQuota === null || storedBytes < storageQuota
    ? undefined
    : "The agent's tenant has reached its quota for stored bytes, so it takes no new task.";

export const readStorageUse = (executor: Executor, tenantId: number): Promise<StorageUse> =>
  registry(executor)
    .selectFrom('tenants')
    .select(STORAGE_COLUMNS)
    .where('id', '=', tenantId)
    .executeTakeFirstOrThrow();

const theTenant = (executor: Executor, id: number) =>
  registry(executor).updateTable('tenants').where('id', '=', id);

/** Counts a new revision ahead of the next measurement. */
export async function chargeRevision(
  transaction: Executor,
  { id, tenantId }: Workflow,
  number: number,
): Promise<void> {
  const bytes = sql`(select pg_column_size(files) from revisions where workflow_id = ${id} and number = ${number})`;
  await theTenant(transaction, tenantId)
    .set({ stored_bytes: sql`stored_bytes + ${bytes}` })
    .execute();
}

/** Counts new bytes ahead of the next measurement. */
export async function addToStorage(transaction: Executor, tenantId: number, bytes: number): Promise<void> {
  await theTenant(transaction, tenantId)
    .set({ stored_bytes: sql`stored_bytes + ${bytes}` })
    .execute();
}

/** The same, and false if they do not fit the quota. The transaction must then be rolled back. */
export async function chargeStorage(
  transaction: Executor,
  tenantId: number,
  bytes: number,
): Promise<boolean> {
  await addToStorage(transaction, tenantId, bytes);
  const { storedBytes, storageQuota } = await readStorageUse(transaction, tenantId);
  return storedBytes <= (storageQuota ?? Infinity);
}

/** Revisions, blobs, logs, tasks and memory. It does nothing while another process measures, or during the rest that follows. */
export async function measureStorage(executor: Executor, tenantId: number): Promise<void> {
  const began = performance.now();
  const { numUpdatedRows } = await theTenant(executor, tenantId)
    .where('measure_after', '<=', now)
    .set({ measure_after: fromNow(LEASE_MS) })
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return;

  const workflows = await registry(executor)
    .selectFrom('workflows')
    .select('id')
    .where('tenant_id', '=', tenantId)
    .where('deleted_at', 'is', null)
    .execute();
  let total = await measureBlobs(executor, tenantId);
  for (const { id } of workflows) {
    const { rows } = await sql<{ bytes: number }>`
      select coalesce(sum(pg_column_size(files)), 0)::float8 as bytes from revisions where workflow_id = ${id}
    `.execute(executor);
    total += (rows[0]?.bytes ?? 0) + (await measureTasks(executor, id));
  }
  await theTenant(executor, tenantId)
    .set({
      stored_bytes: total,
      measured_at: now,
      measure_after: fromNow(REST * (performance.now() - began)),
    })
    .execute();
}
