import { type FileHandle, mkdir, open, rm } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { Option } from 'commander';
import { CliError, progress } from '../output';
import { type AdminApi, answerOf } from '../platform/admin-api';
import { type Artifact, type Part, storedFileOf, taskSchema } from './wire';
import { hasCode } from '../text-file';
import { withProgress } from '../files/sending';

export const saveOption = (): Option =>
  new Option(
    '--save <DIR>',
    "write the files in the task's artifacts and last message to this folder. None is overwritten",
  );

const LONGEST_NAME_BYTES = 200;

/** An agent has chosen the name. It must not lead out of the folder, hide the file, or pass for an option. */
const harmless = (name: string) =>
  Buffer.from(name.replace(/[/\\\p{C}]|^[.-]/gu, '_'))
    .subarray(-LONGEST_NAME_BYTES)
    .toString();

async function createIn(folder: string, wanted: string): Promise<[path: string, FileHandle]> {
  const { name, ext } = parse(harmless(wanted));
  for (let count = 1; ; count++) {
    const path = join(folder, count === 1 ? name + ext : `${name}-${count}${ext}`);
    try {
      return [path, await open(path, 'wx')];
    } catch (error) {
      if (!hasCode(error, 'EEXIST')) throw error;
    }
  }
}

/** Undefined for a part that is no file. Another server's URL is shown, and never fetched. */
async function contentOf(api: AdminApi, part: Part, name: string) {
  if (part.raw !== undefined) return Buffer.from(part.raw, 'base64');
  const stored = storedFileOf(part);
  if (!stored) return undefined;
  const params = { path: { fileId: stored.id } };
  const body = await answerOf(api.GET('/api/admin/files/{fileId}', { params, parseAs: 'stream' }));
  return body ? withProgress<Uint8Array>(body, `Downloading ${name}`, stored.size) : Buffer.alloc(0);
}

export function filesOf(wireTask: unknown) {
  const { artifacts, status } = taskSchema.parse(wireTask);
  return { artifacts, parts: status.message?.parts };
}

/** `parts` are those of the agent's last message. Returns the paths that it has written. */
export async function saveFiles(
  api: AdminApi,
  { artifacts, parts = [] }: { artifacts: Artifact[]; parts?: Part[] },
  folder: string,
): Promise<string[]> {
  const saved: string[] = [];
  await mkdir(folder, { recursive: true });
  for (const artifact of [...artifacts, { name: undefined, parts }]) {
    for (const part of artifact.parts) {
      const name = [part.filename, artifact.name].find(Boolean) ?? 'file';
      const content = await contentOf(api, part, name);
      if (!content) continue;
      const [path, file] = await createIn(folder, name);
      try {
        await file.writeFile(content);
      } catch (error) {
        await rm(path);
        throw new CliError(`${name} could not be saved: ${error instanceof Error ? error.message : ''}`);
      } finally {
        await file.close();
      }
      progress(`Saved ${path}`);
      saved.push(path);
    }
  }
  if (saved.length === 0) progress('The task has no file to save.');
  return saved;
}
