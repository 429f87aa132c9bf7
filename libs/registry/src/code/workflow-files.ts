/** A revision holds its small files itself. A large one is a blob, which all the tenant's revisions with that content share. */
import { hash } from 'node:crypto';
import { type Blob, BLOB_COLUMNS, type Blobs } from '@moim/blobs';
import type { Executor } from '@moim/database';
import { sql } from 'kysely';
import { refusal } from '../errors';
import type { WorkflowFile } from '../tables';

export const LARGEST_INLINE_FILE = 64 * 1024;

export const sizeOfFile = (file: WorkflowFile): number =>
  'content' in file ? Buffer.byteLength(file.content, 'base64') : file.size;

export const hashOfFile = (file: WorkflowFile): string =>
  'content' in file ? hash('sha256', Buffer.from(file.content, 'base64')) : file.sha256;

/** The same wherever the files' bytes are. */
export const fingerprintOf = (files: WorkflowFile[]): string =>
  JSON.stringify(files.map((file) => [file.path, hashOfFile(file), file.executable === true]).sort());

/** By hash. */
export async function findFileBlobs(executor: Executor, tenantId: number, hashes: string[]) {
  const { rows } = await sql<Blob>`
    select ${BLOB_COLUMNS} from workflow_files file join blobs on id = blob_id
    where file.tenant_id = ${tenantId} and file.sha256 = any(${hashes})`.execute(executor);
  return new Map(rows.map((blob) => [blob.sha256, blob]));
}

/** Returns the function that gives a stored file's blob, or throws if it has not been uploaded. */
export async function blobFinderFor(executor: Executor, tenantId: number, files: WorkflowFile[]) {
  const hashes = files.flatMap((file) => ('sha256' in file ? file.sha256 : []));
  const blobs = hashes.length > 0 ? await findFileBlobs(executor, tenantId, hashes) : undefined;
  return ({ path, sha256, size }: Extract<WorkflowFile, { sha256: string }>): Blob => {
    const blob = blobs?.get(sha256);
    if (blob?.size !== size) throw refusal('file-not-uploaded', { path });
    return blob;
  };
}

/** False if the tenant has that content already. */
export async function addFileBlob(transaction: Executor, { id, tenantId, sha256 }: Blob): Promise<boolean> {
  const { numAffectedRows } = await sql`
    insert into workflow_files (tenant_id, sha256, blob_id) values (${tenantId}, ${sha256}, ${id}) on conflict do nothing
  `.execute(transaction);
  return numAffectedRows === 1n;
}

/** Gives a file's bytes whole, so its caller limits their size. */
export type FileReader = (file: WorkflowFile) => Promise<Buffer>;

export const fileReaderFor =
  (executor: Executor, blobs: Blobs, tenantId: number): FileReader =>
  async (file) =>
    'content' in file
      ? Buffer.from(file.content, 'base64')
      : blobs.readWhole((await blobFinderFor(executor, tenantId, [file]))(file));
