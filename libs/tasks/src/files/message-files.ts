import { Blobs, ContentError, releaseBlobs, StoreError } from '@moim/blobs';
import { Database, isForeignKeyViolation } from '@moim/database';
import { invalidField, type Part, ProtocolError } from '@moim/protocol';
import { logRetried, SETTINGS } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import type { CallerScope } from '../scope';
import type { TaskSettings } from '../settings';
import { factsOf } from './naming';
import { fileIdIn, fileUrlOf, isLargeInline, partFor, withoutMark } from './parts';
import { findReadableFiles, insertFile, type StoredFile } from './store';

/** If the process dies before the message is stored, its files go after this. */
const UNTIL_ACCEPTED_MS = 5 * 60_000;

export interface AdmittedParts {
  parts: Part[];
  /** The files that the message's task gets. */
  fileIds: string[];
}

const KINDS = {
  'too-large': 'too-large',
  invalid: 'invalid-request',
  busy: 'rate-limited',
  quota: 'quota-exceeded',
} as const;

/** The blob store's errors as refusals. Any other error is returned as it is. */
export function refusalOfBlob(error: unknown): unknown {
  if (error instanceof StoreError) {
    logRetried('using the blob store')(error.cause ?? error);
    return new ProtocolError('unavailable', error.message, { retryAfterSeconds: 1 });
  }
  if (!(error instanceof ContentError)) return error;
  return new ProtocolError(
    KINDS[error.kind],
    error.message,
    error.kind === 'busy' ? { retryAfterSeconds: 1 } : {},
  );
}

const unknownFile = (field: string) =>
  invalidField(field, 'names a file that is not yours, has expired, or was uploaded to another agent');

/** Finds the files that a caller's message names, and moves its large inline bytes to the blob store. */
@Injectable()
export class MessageFiles {
  constructor(
    @Inject(SETTINGS) private readonly settings: TaskSettings,
    private readonly database: Database,
    private readonly blobs: Blobs,
  ) {}

  /** What `accept` has not tied to a task by its end is deleted. */
  async admit<T>(
    scope: CallerScope,
    stepTaskId: string | undefined,
    given: Part[],
    accept: (admitted: AdmittedParts) => Promise<T>,
  ): Promise<T> {
    const publicUrl = this.settings.MOIM_PUBLIC_URL ?? '';
    const named = await this.findNamed(scope, stepTaskId, given);
    const moved: string[] = [];
    try {
      const parts: Part[] = [];
      for (const part of given.map(withoutMark)) {
        const file = isLargeInline(part) ? await this.move(scope, part) : named.get(fileIdIn(part) ?? '');
        if (file && 'raw' in part) moved.push(file.id);
        parts.push(
          file ? partFor(file, 'url' in part ? part.url : fileUrlOf(publicUrl, file.id), part) : part,
        );
      }
      return await accept({ parts, fileIds: [...named.keys(), ...moved] });
    } catch (error) {
      throw isForeignKeyViolation(error) ? unknownFile('message.parts') : refusalOfBlob(error);
    } finally {
      if (moved.length > 0)
        await releaseBlobs(this.database.queries, moved).catch(logRetried('releasing files'));
    }
  }

  /** Another server's URL may look like a file's, so only one of this gateway's is refused for being unknown. */
  private async findNamed(scope: CallerScope, taskId: string | undefined, parts: Part[]) {
    const ids = parts.flatMap((part) => fileIdIn(part) ?? []);
    const found =
      ids.length > 0 ? await findReadableFiles(this.database.queries, ids, { scope, taskId }) : [];
    const files = new Map(found.map((file) => [file.id, file]));
    const own = fileUrlOf(this.settings.MOIM_PUBLIC_URL ?? '', '');
    const unknown = parts.findIndex(
      (part) =>
        'url' in part && part.url === own + (fileIdIn(part) ?? '') && !files.has(fileIdIn(part) ?? ''),
    );
    if (unknown >= 0) throw unknownFile(`message.parts[${unknown}].url`);
    return files;
  }

  private move({ tenantId, workflowId }: CallerScope, part: Part & { raw: string }): Promise<StoredFile> {
    const bytes = Buffer.from(part.raw, 'base64');
    const terms = { tenantId, mostBytes: this.settings.MOIM_MAX_FILE_SIZE, keepMs: UNTIL_ACCEPTED_MS };
    return this.blobs.put({ bytes: [bytes], size: bytes.length }, terms, (transaction, blob) =>
      insertFile(transaction, blob, { ...factsOf(part.filename, part.mediaType), workflowId }),
    );
  }
}
