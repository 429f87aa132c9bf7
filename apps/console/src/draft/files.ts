/** A workflow's files, as the API carries them and as people edit them. */
import type { Answer } from '@moim/admin-client';
import { Base64 } from 'js-base64';

export interface WorkflowFile {
  path: string;
  /** In base64. For a file that is too large to load, `@<sha256>:<size>`, so that it compares and merges like any other. */
  content: string;
  executable?: boolean;
}

const UNLOADED = /^@(\w+):(\d+)$/;

export const fromApi = ({
  path,
  content,
  sha256,
  size,
  executable,
}: Answer<'getRevision'>['files'][number]): WorkflowFile => ({
  path,
  content: content ?? `@${sha256}:${size}`,
  executable,
});

export function toApi({ content, ...file }: WorkflowFile) {
  const [, sha256, size] = UNLOADED.exec(content) ?? [];
  return sha256 === undefined ? { ...file, content } : { ...file, sha256, size: Number(size) };
}

export const isUnloaded = ({ content }: WorkflowFile): boolean => UNLOADED.test(content);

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

const BYTE_ORDER_MARK = '\ufeff';

function decoded({ content }: WorkflowFile): string | undefined {
  if (UNLOADED.test(content)) return undefined;
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(Base64.toUint8Array(content));
  } catch {
    return undefined;
  }
}

const isCrlf = (text: string) => text.includes('\r\n') && !/(?<!\r)\n/.test(text);

/** As it is edited: without a byte-order mark, and with LF if it has only CRLF. Undefined unless it is UTF-8. */
export function textOf(file: WorkflowFile): string | undefined {
  const text = decoded(file)?.replace(/^\ufeff/, '');
  return text !== undefined && isCrlf(text) ? text.replaceAll('\r\n', '\n') : text;
}

/** The change that gives a file this text, in the form that it was saved in. */
export function rewriting(file: WorkflowFile, text: string): Changes {
  const before = decoded(file) ?? '';
  const mark = before.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : '';
  return [[file.path, Base64.encode(mark + (isCrlf(before) ? text.replaceAll('\n', '\r\n') : text))]];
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
