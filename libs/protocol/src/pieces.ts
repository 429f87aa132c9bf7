/** The official clients drop a stream's event that is larger than 4 MiB, so a large update travels in pieces. */
import { jsonLineOf } from './lines';
import type { Artifact, ArtifactChunk, Part, Task, TaskStatus, TaskUpdate } from './model';

const MOST_BYTES = 3 * 1024 * 1024;
/** A whole number of base64 groups, and below `MOST_BYTES` even if JSON escapes every character. */
const SLICE_LENGTH = 256 * 1024;

const sizeOf = (value: unknown) => Buffer.byteLength(jsonLineOf(value));
const fits = (value: unknown) => sizeOf(value) <= MOST_BYTES;

function slices(text: string): string[] {
  const found: string[] = [];
  for (let start = 0, end; start < text.length; start = end) {
    end = start + SLICE_LENGTH;
    // Not between the halves of a surrogate pair.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    found.push(text.slice(start, end));
  }
  return found;
}

/** A data part cannot be cut, and goes whole. */
function slicesOf(part: Part): Part[] {
  if (fits(part)) return [part];
  if ('text' in part) return slices(part.text).map((text) => ({ ...part, text }));
  return 'raw' in part ? slices(part.raw).map((raw) => ({ ...part, raw })) : [part];
}

function chunksOf({ artifact, append, lastChunk }: ArtifactChunk): ArtifactChunk[] {
  const cut = artifact.parts.flatMap((part) => slicesOf(part).map((slice, index) => ({ slice, index })));
  return cut.map(({ slice, index }, position) => ({
    artifact: { ...artifact, parts: [slice] },
    append: append || position > 0,
    lastChunk: lastChunk && position === cut.length - 1,
    continuesPart: position > 0 ? index > 0 : undefined,
  }));
}

/** The message is also in the task's history, where `GetTask` finds it. */
const slim = (status: TaskStatus): TaskStatus =>
  sizeOf(status) > MOST_BYTES / 2 ? { ...status, message: undefined } : status;

/** The latest messages that fit, and then the artifacts as chunks. */
function snapshotPieces(task: Task, last: boolean, isOpen: (artifact: Artifact) => boolean): TaskUpdate[] {
  const ids = { taskId: task.id, contextId: task.contextId };
  const status = slim(task.status);
  let room = MOST_BYTES - sizeOf(status);
  const tooOld = task.history.findLastIndex((message) => (room -= sizeOf(message)) < 0);
  const bare = { ...task, status, history: task.history.slice(tooOld + 1) };
  if (fits(bare)) return [{ kind: 'snapshot', task: bare }];

  const chunks = task.artifacts.flatMap((artifact) =>
    chunksOf({ artifact, append: false, lastChunk: !isOpen(artifact) }),
  );
  return [
    { kind: 'snapshot', task: { ...bare, artifacts: [] } },
    ...chunks.map((chunk) => ({ kind: 'artifact' as const, ...ids, ...chunk, ofSnapshot: true })),
    ...(last ? [{ kind: 'status' as const, ...ids, status }] : []),
  ];
}

/** Updates that each fit an event, and that together say what this one does. */
export function piecesOf(update: TaskUpdate, last: boolean): TaskUpdate[] {
  if (fits(update)) return [update];
  switch (update.kind) {
    case 'snapshot':
      return snapshotPieces(
        update.task,
        last,
        ({ artifactId }) => update.open?.includes(artifactId) === true,
      );
    case 'status':
      return [{ ...update, status: slim(update.status) }];
    case 'artifact':
      return chunksOf(update).map((chunk) => ({ ...update, ...chunk }));
  }
}

/** An artifact event's `metadata`, the same in both A2A dialects. */
export const chunkMetadata = ({ continuesPart, ofSnapshot }: ArtifactChunk) =>
  (continuesPart ?? ofSnapshot) === undefined ? undefined : { continuesPart, ofSnapshot };
