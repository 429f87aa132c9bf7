/** An environment is a workflow's installed packages. It is built once for each set of dependencies and each platform. */
import { type Blob, BLOB_COLUMNS } from '@moim/blobs';
import type { Executor } from '@moim/database';
import type { Passes } from '@moim/service';
import { sql } from 'kysely';
import { addToStorage } from '../storage';

/** A sandbox names its platform itself, so a hostile one could name a new one for ever. */
const MOST_PLATFORMS = 8;

export interface EnvironmentPlace {
  tenantId: number;
  /** A test run uses the environments of the workflow that it tests. */
  workflowId: number;
  key: string;
  platform: string;
  /** In a pass: the deployment that builds it. */
  builderId?: string;
}

/** The one for this platform, or else the latest for another, which has the packages to build it from. */
export async function findEnvironment(executor: Executor, { workflowId, key, platform }: EnvironmentPlace) {
  const { rows } = await sql<Blob & { platform: string }>`
    select ${BLOB_COLUMNS}, platform from environments join blobs on id = blob_id
    where workflow_id = ${workflowId} and key = ${key} order by platform = ${platform} desc, built_at desc limit 1
  `.execute(executor);
  return rows[0];
}

/** Returns the one that is stored, which is another if that came first. No quota refuses it, or an agent could not restart. */
export async function addEnvironment(
  transaction: Executor,
  place: EnvironmentPlace,
  blob: Blob,
): Promise<Blob> {
  const { workflowId, key, platform } = place;
  await addToStorage(transaction, blob.tenantId, blob.size);
  await sql`
    insert into environments (workflow_id, key, platform, blob_id) values (${workflowId}, ${key}, ${platform}, ${blob.id})
    on conflict do nothing`.execute(transaction);
  await sql`
    delete from environments where blob_id in (
      select blob_id from environments where workflow_id = ${workflowId} and key = ${key}
      order by built_at desc offset ${MOST_PLATFORMS})`.execute(transaction);
  return (await findEnvironment(transaction, place)) ?? blob;
}

export const issueEnvironmentPass = (passes: Passes, place: EnvironmentPlace, lifetimeMs: number): string =>
  passes.issue('environment', JSON.stringify(place), lifetimeMs);

export function readEnvironmentPass(passes: Passes, pass: string): EnvironmentPlace | undefined {
  const subject = passes.read('environment', pass);
  return subject === undefined ? undefined : (JSON.parse(subject) as EnvironmentPlace);
}

/** What a sandbox needs to fetch a blob from the gateway, and to check it. */
export interface BlobTicket {
  pass: string;
  sha256: string;
}

export const blobTicketOf = (passes: Passes, { id, sha256 }: Blob, lifetimeMs: number): BlobTicket => ({
  pass: passes.issue('blob', id, lifetimeMs),
  sha256,
});
