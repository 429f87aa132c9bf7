/** From a folder's files to the list that a revision is made of. A large file goes by itself, and only if the platform lacks it. */
import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { Answer } from '@moim/admin-client';
import { bodyOfFile } from '../files/sending';
import { CliError } from '../output';
import { type AdminApi, answerOf } from '../platform/admin-api';
import {
  checkIsFolder,
  type FolderFile,
  hasManifest,
  isManifest,
  readWorkflowFolder,
} from './workflow-folder';

interface Options {
  envFile?: string;
  onProgress?: (line: string) => void;
}

interface ListedFile {
  path: string;
  executable?: boolean;
  content?: string;
  sha256?: string;
  size?: number;
}

async function hashOf({ source }: FolderFile): Promise<string> {
  const hash = createHash('sha256');
  for await (const piece of createReadStream(source) as AsyncIterable<Buffer>) hash.update(piece);
  return hash.digest('hex');
}

export const readLimits = (api: AdminApi) => answerOf(api.GET('/api/admin/deployments/limits'));

/** `room` is what the request can still hold. */
export async function listFolder(folder: string, limits: Answer<'getDeployLimits'>, withSecrets: string[]) {
  const found = await readWorkflowFolder(folder, limits, withSecrets);
  const files: ListedFile[] = [];
  const large = new Map<string, FolderFile>();
  let room = limits.inlineBytes;
  for (const file of found.toSorted((a, b) => a.size - b.size)) {
    const { path, executable, size } = file;
    if (isManifest(path) || (size <= limits.inlineFileBytes && (room -= size) >= 0)) {
      files.push({ path, executable, content: await readFile(file.source, 'base64') });
      continue;
    }
    const sha256 = await hashOf(file);
    large.set(sha256, file);
    files.push({ path, executable, sha256, size });
  }
  return { files, large, room };
}

export type Listing = Awaited<ReturnType<typeof listFolder>>;

export async function uploadLargeFiles(
  api: AdminApi,
  { large }: Listing,
  { tenant, missing }: Answer<'listMissingFiles'>,
  onProgress: Options['onProgress'],
): Promise<void> {
  for (const [sha256, { source, path, size }] of large) {
    if (!missing.includes(sha256)) continue;
    const body = bodyOfFile(source, path, size, (line) => onProgress?.(line));
    await answerOf(
      api.PUT('/api/admin/tenants/{tenant}/workflow-files/{sha256}', {
        params: { path: { tenant, sha256 } },
        ...body,
      }),
    );
  }
}

export async function uploadFolder(api: AdminApi, folder: string, { envFile, onProgress }: Options) {
  await checkIsFolder(folder);
  if (!hasManifest(folder)) throw new CliError(`${folder} has no moim.yaml. "moim init" writes one.`);
  const listing = await listFolder(folder, await readLimits(api), envFile === undefined ? [] : [envFile]);
  const { files, large } = listing;
  if (large.size > 0) {
    const missing = await answerOf(api.POST('/api/admin/revisions/missing-files', { body: { files } }));
    await uploadLargeFiles(api, listing, missing, onProgress);
  }
  return files;
}
