/** A file as a request's body. It is streamed, and shows how far it has got. */
import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { formatRoughSize } from '@moim/service/units';
import { progress } from '../output';

const PROGRESS_MS = 1000;

/** Passes the pieces on. `doing` is such as "Uploading model.bin". */
export async function* withProgress<Piece extends Uint8Array>(
  pieces: AsyncIterable<Piece>,
  doing: string,
  size: number,
  report = progress,
): AsyncGenerator<Piece> {
  let [done, reportedAt] = [0, performance.now()];
  report(`${doing} (${formatRoughSize(size)})`);
  for await (const piece of pieces) {
    yield piece;
    done += piece.length;
    if (performance.now() - reportedAt < PROGRESS_MS) continue;
    reportedAt = performance.now();
    report(`${doing}: ${Math.floor((100 * done) / size)}%`);
  }
}

/** The options of a call to a route that takes bytes. */
export function bodyOfFile(path: string, name: string, size: number, report?: (line: string) => void) {
  const pieces = withProgress<Buffer>(createReadStream(path), `Uploading ${name}`, size, report);
  return {
    body: '',
    bodySerializer: () => Readable.toWeb(Readable.from(pieces, { objectMode: false, highWaterMark: 1 })),
    headers: { 'content-type': 'application/octet-stream', 'content-length': String(size) },
    duplex: 'half',
    // To follow a redirect, fetch would keep a copy of the whole body.
    redirect: 'error',
  } as const;
}
