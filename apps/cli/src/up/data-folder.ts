import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, mkdir, mkdtemp, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { commandLineOf, killProcessesMentioning } from '@moim/machine';
import { CliError, progress } from '../output';
import { readJson, removeRunFile, writePrivateJson } from '../platform/run-file';
import { hasCode, ifMissing } from '../text-file';

export interface Keys {
  adminToken: string;
  serviceKey: string;
  sandboxKey: string;
  encryptionKey: string;
}

/** Not under the data folder or TMPDIR, because a socket's path may have only about 100 bytes. */
const RUNTIME_PREFIX = '/tmp/moim-';

/** Every process of one `moim up` has this on its command line. */
export const markerOf = (runtimeDir: string): string => `moim.run=${basename(runtimeDir)}`;

/** The lock names its holder's pid and command line, so one that a crash has left is known for stale. */
async function lock(path: string): Promise<void> {
  const file = join(path, 'up.lock');
  const draft = `${file}.${process.pid}`;
  await writeFile(draft, `${process.pid}\n${await commandLineOf(process.pid)}`);
  try {
    for (;;) {
      try {
        return await link(draft, file);
      } catch (error) {
        if (!hasCode(error, 'EEXIST')) throw error;
      }
      const held = (await readFile(file, 'utf8').catch(ifMissing)) ?? '';
      const pid = parseInt(held, 10);
      if (pid !== process.pid && held === `${pid}\n${await commandLineOf(pid)}`) {
        throw new CliError(
          `Another "moim up" (pid ${pid}) is using ${path}. Stop it, or choose another --data-dir.`,
        );
      }
      await rm(file, { force: true });
    }
  } finally {
    await rm(draft);
  }
}

const keysFileIn = (dataDir: string) => join(dataDir, 'keys.json');

/** Undefined for a folder that has no data yet. */
export async function readKeys(dataDir: string): Promise<Keys | undefined> {
  const stored = await readJson<Keys>(keysFileIn(dataDir));
  if (stored || !existsSync(join(dataDir, 'postgres'))) return stored;
  throw new CliError(
    `${keysFileIn(dataDir)} is missing, and the stored secrets open only with it. Restore it, or use another --data-dir.`,
  );
}

/** One `moim up`'s hold on its data folder, and the temporary folder for its sockets and sandboxes. */
export class DataFolder {
  private constructor(readonly path: string) {}

  /** Also ends whatever an earlier `moim up` that was killed has left running. */
  static async open(given: string): Promise<DataFolder> {
    try {
      await mkdir(join(given, 'logs'), { recursive: true, mode: 0o700 });
      const folder = new DataFolder(await realpath(given));
      await lock(folder.path);
      await folder.clearRun();
      return folder;
    } catch (error) {
      if (!['EACCES', 'EROFS', 'ENOTDIR', 'EEXIST'].some((code) => hasCode(error, code))) throw error;
      throw new CliError(`${given} is not a folder that you can write to. Choose another with --data-dir.`);
    }
  }

  async keys(): Promise<Keys> {
    const stored = await readKeys(this.path);
    if (stored) return stored;
    const random = () => randomBytes(32).toString('hex');
    const keys = {
      adminToken: random(),
      serviceKey: random(),
      sandboxKey: random(),
      encryptionKey: random(),
    };
    await writePrivateJson(keysFileIn(this.path), keys);
    return keys;
  }

  /** Only this user can enter it, and no sandbox sees it. That is what protects the database and Redis. */
  async makeRuntimeDir(): Promise<string> {
    const runtimeDir = await mkdtemp(RUNTIME_PREFIX);
    await writePrivateJson(join(this.path, 'runtime.json'), runtimeDir);
    return runtimeDir;
  }

  async close(): Promise<void> {
    await this.clearRun();
    await rm(join(this.path, 'up.lock'), { force: true });
  }

  private async clearRun(): Promise<void> {
    await removeRunFile(this.path);
    const runtimeDir = await readJson<string>(join(this.path, 'runtime.json'));
    if (!runtimeDir?.startsWith(RUNTIME_PREFIX)) return;
    await killProcessesMentioning(markerOf(runtimeDir));
    // All at once, so that they share each scan of the machine's processes.
    const sandboxes = (await readdir(join(runtimeDir, 'sandboxes')).catch(ifMissing)) ?? [];
    await Promise.all(sandboxes.map((sandbox) => killProcessesMentioning(`--name=${sandbox}`)));
    await rm(runtimeDir, { recursive: true, force: true, maxRetries: 3 }).catch(() => {
      progress(`Warning: a step has left files in ${runtimeDir} that could not be deleted.`);
    });
    await rm(join(this.path, 'runtime.json'));
  }
}
