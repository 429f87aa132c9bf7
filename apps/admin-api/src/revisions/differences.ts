import { isUtf8 } from 'node:buffer';
import { type FileReader, hashOfFile, sizeOfFile, type WorkflowFile } from '@moim/registry';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';

export interface Difference {
  path: string;
  change: 'added' | 'removed' | 'changed';
  /** Null for a file that is no text, or too much to compare. */
  patch: string | null;
}

const MOST_BYTES = 1024 * 1024;
/** Comparing takes the whole process, and two files can be made to take hours. */
const WITHIN_MS = 1000;

async function textOf(file: WorkflowFile | undefined, read: FileReader): Promise<string | undefined> {
  if (!file) return '';
  const bytes = sizeOfFile(file) <= MOST_BYTES && (await read(file));
  return bytes && isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
}

async function patchOf(
  path: string,
  [before, after]: (WorkflowFile | undefined)[],
  read: FileReader,
  timeout: number,
) {
  if (timeout <= 0) return null;
  const [old, current] = [await textOf(before, read), await textOf(after, read)];
  if (old === undefined || current === undefined) return null;
  const [from, to] = [before ? `a/${path}` : '/dev/null', after ? `b/${path}` : '/dev/null'];
  const options = { timeout, context: 3, headerOptions: FILE_HEADERS_ONLY };
  const patch = createTwoFilesPatch(from, to, old, current, undefined, undefined, options);
  const modeOf = (file: WorkflowFile) => (file.executable ? '100755' : '100644');
  const mode =
    before && after && modeOf(before) !== modeOf(after)
      ? `old mode ${modeOf(before)}\nnew mode ${modeOf(after)}\n`
      : '';
  return patch === undefined ? null : mode + patch;
}

/** The files that differ, by path, each with a unified diff. */
export async function differencesOf(
  from: WorkflowFile[],
  to: WorkflowFile[],
  read: FileReader,
): Promise<Difference[]> {
  const [before, after] = [from, to].map((files) => new Map(files.map((file) => [file.path, file])));
  const deadline = performance.now() + WITHIN_MS;
  const differences: Difference[] = [];
  for (const path of [...new Set([...from, ...to].map(({ path }) => path))].sort()) {
    const [old, current] = [before?.get(path), after?.get(path)];
    const isSame =
      old && current && hashOfFile(old) === hashOfFile(current) && !old.executable === !current.executable;
    if (isSame) continue;
    const change = old && current ? 'changed' : old ? 'removed' : 'added';
    differences.push({
      path,
      change,
      patch: await patchOf(path, [old, current], read, deadline - performance.now()),
    });
  }
  return differences;
}
