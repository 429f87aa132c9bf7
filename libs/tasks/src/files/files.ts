import { type Blob, Blobs, type Content, ContentError } from '@moim/blobs';
import { Database, type Executor } from '@moim/database';
import { type Part, ProtocolError } from '@moim/protocol';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import type { CallerScope } from '../scope';
import type { TaskSettings } from '../settings';
import { fileUrlOf, partFor } from './parts';
import { attachNewFile, type FileFacts, findFileHolder, insertFile, type StoredFile } from './store';

const MOST_IN_A_TASK = 1000;

/** Runs in the transaction that stores a file, and throws if its tenant has no room for it. */
export type Charge = (transaction: Executor, blob: Blob) => Promise<void>;

const erased = () => new ProtocolError('task-not-found', 'The task has been erased.');

/** Stores the files that callers upload and that steps make. */
@Injectable()
export class Files {
  constructor(
    @Inject(SETTINGS) private readonly settings: TaskSettings,
    private readonly database: Database,
    private readonly blobs: Blobs,
  ) {}

  /** It waits for a message that names it, for as long as an upload is kept. */
  upload(
    { tenantId, workflowId, caller, customerId }: CallerScope,
    facts: FileFacts,
    content: Content,
    charge: Charge,
  ) {
    const { MOIM_MAX_FILE_SIZE: mostBytes, MOIM_UPLOAD_RETENTION: keepMs } = this.settings;
    return this.blobs.put(content, { tenantId, mostBytes, keepMs }, async (transaction, blob) => {
      await charge(transaction, blob);
      return insertFile(transaction, blob, { ...facts, workflowId, caller, customerId });
    });
  }

  /** Where a task's next file would belong. It throws unless the task may have one more. */
  async holderOf(taskId: string) {
    const holder = await findFileHolder(this.database.queries, taskId);
    if (!holder) throw erased();
    if (holder.files >= MOST_IN_A_TASK)
      throw new ContentError('too-large', `The task has its limit of ${MOST_IN_A_TASK} files.`);
    return { taskId, ...holder };
  }

  save(
    { taskId, tenantId, workflowId }: { taskId: string; tenantId: number; workflowId: number },
    facts: FileFacts & { source?: string },
    content: Content,
    charge: Charge,
  ): Promise<StoredFile> {
    const terms = { tenantId, mostBytes: this.settings.MOIM_MAX_FILE_SIZE, keepMs: 0 };
    return this.blobs.put(content, terms, async (transaction, blob) => {
      await charge(transaction, blob);
      const file = await insertFile(transaction, blob, { ...facts, workflowId });
      if (!(await attachNewFile(transaction, taskId, file.id))) throw erased();
      return file;
    });
  }

  partOf(file: StoredFile): Part & { url: string } {
    return partFor(file, fileUrlOf(this.settings.MOIM_PUBLIC_URL ?? '', file.id));
  }
}
