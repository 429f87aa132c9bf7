import { type Blob, Blobs, type Content, releaseBlobs } from '@moim/blobs';
import { Database } from '@moim/database';
import {
  addFileBlob,
  addToStorage,
  fileReaderFor,
  findFileBlobs,
  hashOfFile,
  LARGEST_INLINE_FILE,
  readStorageUse,
  refusal,
  sizeOfFile,
  type Tenant,
  keepingQuotas,
  type WorkflowFile,
} from '@moim/registry';
import { formatRoughSize, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import type { AdminSettings } from '../settings';

/** How long an uploaded file waits for the revision that names it. */
const KEEP_MS = 3_600_000;

/** The files of a tenant's workflows that are in the blob store, each under its hash. */
@Injectable()
export class LargeFiles {
  constructor(
    @Inject(SETTINGS) private readonly settings: AdminSettings,
    private readonly database: Database,
    private readonly blobs: Blobs,
  ) {}

  readerFor({ id }: Tenant) {
    return fileReaderFor(this.database.queries, this.blobs, id);
  }

  /** The hashes that these files name and the tenant has not uploaded. */
  async findMissing({ id }: Tenant, files: WorkflowFile[]): Promise<string[]> {
    const hashes = new Set(files.flatMap((file) => ('sha256' in file ? file.sha256 : [])));
    const known = await findFileBlobs(this.database.queries, id, [...hashes]);
    return [...hashes].filter((each) => !known.has(each));
  }

  async store(tenant: Tenant, sha256: string, content: Content): Promise<Blob> {
    const { storedBytes, storageQuota } = await readStorageUse(this.database.queries, tenant.id);
    const after = storedBytes + (content.size ?? 0);
    if (storageQuota !== null && after > storageQuota) {
      const [most, used] = [formatRoughSize(storageQuota), formatRoughSize(storedBytes)];
      throw refusal('quota-storage', { tenant: tenant.name, most, used, after: formatRoughSize(after) });
    }
    const terms = { tenantId: tenant.id, mostBytes: this.settings.MOIM_MAX_WORKFLOW_SIZE, keepMs: KEEP_MS };
    return this.blobs.put(content, terms, (transaction, blob) =>
      keepingQuotas(transaction, tenant, async () => {
        if (blob.sha256 !== sha256) throw refusal('wrong-hash', { sha256: blob.sha256 });
        if (await addFileBlob(transaction, blob)) await addToStorage(transaction, tenant.id, blob.size);
        else await releaseBlobs(transaction, [blob.id]);
        return blob;
      }),
    );
  }

  /** The same files, with the large ones that came in the request moved to the store. */
  async moveOut(tenant: Tenant, files: WorkflowFile[]): Promise<WorkflowFile[]> {
    const moved: WorkflowFile[] = [];
    for (const file of files) {
      const size = sizeOfFile(file);
      if (!('content' in file) || size <= LARGEST_INLINE_FILE) {
        moved.push(file);
        continue;
      }
      const stored = { path: file.path, sha256: hashOfFile(file), size, executable: file.executable };
      if ((await this.findMissing(tenant, [stored])).length > 0)
        await this.store(tenant, stored.sha256, { bytes: [Buffer.from(file.content, 'base64')], size });
      moved.push(stored);
    }
    return moved;
  }
}
