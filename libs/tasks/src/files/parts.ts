/** How a message or an artifact names a stored file. */
import { hash } from 'node:crypto';
import { isJsonObject, type Part } from '@moim/protocol';
import type { TaskEvent } from '../events';
import { SMALL_BYTES } from '../scope';
import type { StoredFile } from './store';

/** The key in a part's metadata. In a caller's message only Moim sets it. */
const MARK = 'moim/file';

interface FileMark {
  size: number;
  sha256: string;
  /** The caller has sent it as bytes, and a step gets it so. */
  inline?: true;
}

const FILE_URL = /\/files\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;

export const fileUrlOf = (publicUrl: string, id: string): string => `${publicUrl}/files/${id}`;

/** It goes by the path alone, so that a URL outlives a change of the gateway's address. */
export const fileIdIn = (part: Part): string | undefined =>
  'url' in part ? FILE_URL.exec(part.url)?.[1] : undefined;

export function markOf({ metadata }: Part): FileMark | undefined {
  const mark = metadata?.[MARK];
  return isJsonObject(mark) ? (mark as unknown as FileMark) : undefined;
}

export function withoutMark(part: Part): Part {
  if (!part.metadata || !(MARK in part.metadata)) return part;
  const rest = Object.entries(part.metadata).filter(([key]) => key !== MARK);
  return { ...part, metadata: rest.length > 0 ? Object.fromEntries(rest) : undefined };
}

/** Bytes that would make every read of their task large. */
export const isLargeInline = (part: Part): part is Part & { raw: string } =>
  'raw' in part && Buffer.byteLength(part.raw, 'base64') > SMALL_BYTES;

export const mayNameFile = (part: Part): boolean =>
  'url' in part || isLargeInline(part) || part.metadata?.[MARK] !== undefined;

/** What the sender has said of the file wins. */
export function partFor(file: StoredFile, url: string, given?: Part): Part & { url: string } {
  const isInline = given !== undefined && 'raw' in given;
  const mark: FileMark = { size: file.size, sha256: file.sha256, inline: isInline || undefined };
  return {
    url,
    filename: isInline ? given.filename : (given?.filename ?? file.name),
    mediaType: isInline ? given.mediaType : (given?.mediaType ?? file.mediaType),
    metadata: { ...given?.metadata, [MARK]: mark },
  };
}

/** The part as it would be stored if it were a repeat of `stored`, both without their marks. */
export function asRepeatOf(given: Part, stored: Part | undefined): Part {
  const [part, mark] = [withoutMark(given), stored && markOf(stored)];
  if (!stored || !mark || !('url' in stored)) return part;
  const { filename, mediaType, metadata } = part;
  if ('raw' in part && hash('sha256', Buffer.from(part.raw, 'base64')) === mark.sha256)
    return { url: stored.url, filename, mediaType, metadata };
  return { ...part, filename: filename ?? stored.filename, mediaType: mediaType ?? stored.mediaType };
}

/** The files that a turn's events may name. */
export function fileIdsIn(events: TaskEvent[]): string[] {
  const ids: string[] = [];
  for (const event of events) {
    const parts =
      event.kind === 'artifact' ? event.artifact.parts : event.kind === 'status' ? event.parts : [];
    for (const part of parts ?? []) {
      const id = fileIdIn(part);
      if (id) ids.push(id);
    }
  }
  return ids;
}
