import { isUtf8 } from 'node:buffer';
import type { WorkflowFile } from '@moim/registry';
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

function textOf(file: WorkflowFile | undefined): string | undefined {
  const bytes = Buffer.from(file?.content ?? '', 'base64');
  return bytes.length <= MOST_BYTES && isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
}

function patchOf(
  path: string,
  before: WorkflowFile | undefined,
  after: WorkflowFile | undefined,
  timeout: number,
) {
  const [old, current] = [textOf(before), textOf(after)];
  if (old === undefined || current === undefined || timeout <= 0) return null;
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
export function differencesOf(from: WorkflowFile[], to: WorkflowFile[]): Difference[] {
  const [before, after] = [from, to].map((files) => new Map(files.map((file) => [file.path, file])));
  const deadline = performance.now() + WITHIN_MS;
  return [...new Set([...from, ...to].map(({ path }) => path))].sort().flatMap((path) => {
    const [old, current] = [before?.get(path), after?.get(path)];
    if (old?.content === current?.content && !old?.executable === !current?.executable) return [];
    const change = old && current ? 'changed' : old ? 'removed' : 'added';
    return { path, change, patch: patchOf(path, old, current, deadline - performance.now()) };
  });
}
