/** A workflow's files, as the API carries them and as people edit them. */
import type { Answer } from '@moim/admin-client';
import { Base64 } from 'js-base64';

export type WorkflowFile = Answer<'getRevision'>['files'][number];

/** Contents in base64, by path. Null removes the file. */
export type Changes = [path: string, content: string | null][];

export const FIRST_STEP = `async def run(data):
    return {"text": f"You said: {data['question']}"}
`;

export const LATER_STEP = `async def run(data):
    # data holds what the earlier steps have returned.
    return data
`;

export const fileOf = (path: string, text: string): WorkflowFile => ({ path, content: Base64.encode(text) });

/** Undefined for a file that is not UTF-8 text. */
export function textOf({ content }: WorkflowFile): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(Base64.toUint8Array(content));
  } catch {
    return undefined;
  }
}

export function withChanges(files: WorkflowFile[], changes: Changes): WorkflowFile[] {
  const byPath = new Map(files.map((file) => [file.path, file]));
  for (const [path, content] of changes) {
    if (content === null) byPath.delete(path);
    else byPath.set(path, { ...byPath.get(path), path, content });
  }
  return [...byPath.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}

export function changesBetween(before: WorkflowFile[], after: WorkflowFile[]): Changes {
  const contentsOf = (files: WorkflowFile[]) => new Map(files.map(({ path, content }) => [path, content]));
  const [old, current] = [contentsOf(before), contentsOf(after)];
  return [...new Set([...old.keys(), ...current.keys()])]
    .filter((path) => old.get(path) !== current.get(path))
    .map((path) => [path, current.get(path) ?? null]);
}
