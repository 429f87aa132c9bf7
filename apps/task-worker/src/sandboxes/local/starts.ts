/** A sandbox's folder is made before its process. Between the two, a file beside it names the worker that is at it. */
import { readFile, rm, stat, writeFile } from 'node:fs/promises';
import { commandLineOf } from '@moim/machine';

/** A worker may also be paused, and its process id may have been reused. */
const MOST_START_MS = 5000;

export function unlessAbsent(error: unknown): undefined {
  if (!(Error.isError(error) && 'code' in error && error.code === 'ENOENT')) throw error;
}

const markOf = (folder: string) => `${folder}.starting`;

export async function whileStarting(folder: string, start: () => Promise<void>): Promise<void> {
  await writeFile(markOf(folder), String(process.pid));
  await start().finally(() => forgetStart(folder));
}

export const forgetStart = (folder: string): Promise<void> => rm(markOf(folder), { force: true });

export async function readStart(folder: string): Promise<'under way' | 'abandoned' | 'over'> {
  const mark = markOf(folder);
  const found = await Promise.all([readFile(mark, 'utf8'), stat(mark)]).catch(unlessAbsent);
  if (!found) return 'over';
  const [worker, { mtimeMs }] = found;
  const isRecent = Math.abs(Date.now() - mtimeMs) < MOST_START_MS;
  return isRecent && (await commandLineOf(Number(worker))) !== '' ? 'under way' : 'abandoned';
}
