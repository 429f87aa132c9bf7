/** An external agent has no key for the gateway, so a message's stored files need another form for it. */
import { type Blobs, StoreError } from '@moim/blobs';
import type { Database } from '@moim/database';
import type { Part } from '@moim/protocol';
import { refusal } from '@moim/registry';
import type { Passes } from '@moim/service';
import { fileIdIn, fileMarkOf, findReadableFiles, withoutFileMark } from '@moim/tasks';

export interface LendingServices {
  database: Database;
  blobs: Blobs;
  passes: Passes;
}

/** Bytes that came inline go on inline. Any other file's URL gets a pass for that one file, which lasts as long as the turn may. */
export async function lendFiles(
  { database, blobs, passes }: LendingServices,
  taskId: string,
  parts: Part[],
  lifetimeMs: number,
): Promise<Part[]> {
  const lent: Part[] = [];
  for (const part of parts) {
    const [mark, id] = [fileMarkOf(part), fileIdIn(part)];
    const [file] = mark && id ? await findReadableFiles(database.queries, [id], { taskId }) : [];
    const { filename, mediaType, metadata } = withoutFileMark(part);
    if (!file || !('url' in part)) lent.push(part);
    else if (mark?.inline) {
      const bytes = await blobs.readWhole(file).catch((error: unknown) => {
        throw error instanceof StoreError ? refusal('invalid', { cause: error.message }) : error;
      });
      lent.push({ raw: bytes.toString('base64'), filename, mediaType, metadata });
    } else {
      const pass = passes.issue('file', `${taskId} ${file.id}`, lifetimeMs);
      lent.push({ url: `${part.url}?pass=${pass}`, filename, mediaType, metadata });
    }
  }
  return lent;
}
