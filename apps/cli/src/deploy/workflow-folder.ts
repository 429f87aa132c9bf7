import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { formatSize } from '@moim/service/units';
import ignore from 'ignore';
import { CliError } from '../output';
import { decodeText, ifMissing } from '../text-file';

const NEVER_UPLOADED = [
  ...['.git', '.hg', '.svn', '.moim/', '.env', '.env.*', '*.env', '.venv/', 'node_modules/'],
  ...['__pycache__/', '.*_cache/', '.DS_Store', '.idea/', '.vscode/', '*.swp', '*~', '.#*'],
];

export interface FolderFile {
  /** Inside the folder. */
  path: string;
  /** Where it is on the disk. */
  source: string;
  size: number;
  executable: true | undefined;
}

const MANIFESTS = ['moim.yaml', 'moim.yml'];
export const isManifest = (path: string): boolean => MANIFESTS.includes(path);
export const hasManifest = (folder: string): boolean =>
  MANIFESTS.some((name) => existsSync(join(folder, name)));

export async function checkIsFolder(folder: string): Promise<void> {
  if (!(await stat(folder).catch(ifMissing))?.isDirectory()) throw new CliError(`${folder} is not a folder.`);
}

/** Returns a test for paths relative to the folder. `.moimignore` is written like `.gitignore`. */
export async function readIgnoreRules(folder: string): Promise<(path: string, isFolder: boolean) => boolean> {
  await checkIsFolder(folder);
  const own = await readFile(join(folder, '.moimignore')).catch(ifMissing);
  const rules = ignore()
    .add(own ? decodeText(own, '.moimignore') : '')
    .add(NEVER_UPLOADED);
  return (path, isFolder) => {
    if (!ignore.isPathValid(path)) return false;
    const isVirtualEnvironment = isFolder && existsSync(join(folder, path, 'pyvenv.cfg'));
    return isVirtualEnvironment || rules.ignores(isFolder ? `${path}/` : path);
  };
}

/** Links are followed, so that workflows can share a module. The files in `withSecrets` are left out. */
export async function readWorkflowFolder(
  folder: string,
  limits: { bytes: number; files: number },
  withSecrets: string[],
) {
  const isIgnored = await readIgnoreRules(folder);
  const secretFiles = await Promise.all(withSecrets.map((path) => realpath(path).catch(ifMissing)));
  const files: FolderFile[] = [];
  let bytes = 0;

  async function walk(inside: string, ancestors: string[]): Promise<void> {
    for (const name of await readdir(join(folder, inside))) {
      const path = inside ? `${inside}/${name}` : name;
      const entry = await stat(join(folder, path)).catch(ifMissing);
      if (isIgnored(path, entry?.isDirectory() === true)) continue;
      if (!entry) throw new CliError(`${path} is a link to something that does not exist.`);
      const real = await realpath(join(folder, path));
      if (entry.isDirectory() && !ancestors.includes(real)) await walk(path, [...ancestors, real]);
      if (!entry.isFile() || secretFiles.includes(real)) continue;

      bytes += entry.size;
      if (bytes > limits.bytes || files.length === limits.files) {
        const limit = bytes > limits.bytes ? formatSize(limits.bytes) : `${limits.files} files`;
        throw new CliError(
          `The folder passes the limit of ${limit} at ${path}. List what to leave out in .moimignore.`,
        );
      }
      files.push({
        path,
        source: real,
        size: entry.size,
        executable: (entry.mode & 0o100) !== 0 || undefined,
      });
    }
  }

  await walk('', [await realpath(folder)]);
  return files;
}
