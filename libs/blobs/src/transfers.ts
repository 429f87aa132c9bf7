import { pipeline } from 'node:stream/promises';
import { headerOf, logRetried, type ServiceSettings, SETTINGS, streamOf } from '@moim/service';
import { Inject, Injectable } from '@nestjs/common';
import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { parse as parseRange } from 'range-parser';
import { Blobs, type Content } from './blobs';
import type { BlobSettings } from './settings';
import { type ByteRange, ContentError, StoreError } from './store';
import type { Blob } from './tables';

/** Whatever a file holds, a browser neither shows nor runs it. */
const INERT = {
  'x-content-type-options': 'nosniff',
  'content-security-policy': "default-src 'none'; sandbox",
  'cache-control': 'private, no-store, no-transform',
};

const UNSATISFIABLE = 'unsatisfiable';

/** Undefined for the whole, which is also the answer to a request for several ranges. */
function rangeOf({ request }: FastifyReply, { size }: Blob, tag: string) {
  const header = headerOf(request, 'range');
  if (!header?.startsWith('bytes=') || (headerOf(request, 'if-range') ?? tag) !== tag) return undefined;
  const { ranges } = parseRange(size, header);
  return ranges.length > 1 ? undefined : (ranges[0] ?? UNSATISFIABLE);
}

/** Blobs on their way in and out over HTTP. Each holds a few buffers, so their number is limited. */
@Injectable()
export class Transfers {
  private readonly byTenant = new Map<number, number>();
  private open = 0;

  constructor(
    @Inject(SETTINGS) private readonly settings: BlobSettings & ServiceSettings,
    private readonly blobs: Blobs,
  ) {}

  /** Counts a request as a transfer until its answer has closed, or throws. */
  admit({ raw }: FastifyReply, tenantId: number): void {
    const limit = this.settings.MOIM_MAX_TRANSFERS;
    if (this.open >= limit || (this.byTenant.get(tenantId) ?? 0) >= limit / 2) {
      const problem = `Uploads and downloads have reached their limit here: ${limit}, and half of that for one tenant.`;
      throw new ContentError('busy', problem);
    }
    if (raw.destroyed) return;
    const count = (change: number) => {
      this.open += change;
      this.byTenant.set(tenantId, (this.byTenant.get(tenantId) ?? 0) + change);
    };
    count(1);
    raw.once('close', () => count(-1));
  }

  /** The body of a route that has `STREAMS_BODY`. Nothing of it is read before its bytes are asked for. */
  receive(reply: FastifyReply, tenantId: number): Content {
    const { request } = reply;
    if ((headerOf(request, 'content-encoding') ?? 'identity') !== 'identity')
      throw new ContentError('invalid', "Content-Encoding: is not supported. Send the file's own bytes.");
    this.admit(reply, tenantId);
    const length = headerOf(request, 'content-length');
    const brokenOff = () => new ContentError('invalid', 'The upload has broken off.');
    return {
      bytes: streamOf(request, this.settings.MOIM_SLOW_SENDER_TIMEOUT, brokenOff),
      size: length === undefined ? undefined : Number(length),
    };
  }

  /** It throws only before the answer has begun. A later failure ends the connection short of `Content-Length`. */
  async send(reply: FastifyReply, blob: Blob, about: { name: string; mediaType: string }): Promise<void> {
    const etag = `"${blob.sha256}"`;
    const asked = rangeOf(reply, blob, etag);
    if (asked === UNSATISFIABLE)
      return reply.code(416).header('content-range', `bytes */${blob.size}`).send();
    const range: ByteRange = asked ?? { start: 0, end: blob.size - 1 };
    this.admit(reply, blob.tenantId);
    const pieces = this.blobs.read(blob, range);
    const first = reply.request.method === 'HEAD' ? undefined : await pieces.next();

    const response = reply.hijack().raw;
    response.setTimeout(this.settings.MOIM_SLOW_READER_TIMEOUT, () => response.destroy());
    response.writeHead(asked ? 206 : 200, {
      ...INERT,
      etag,
      'accept-ranges': 'bytes',
      'content-type': about.mediaType,
      'content-disposition': contentDisposition(about.name),
      'content-length': range.end + 1 - range.start,
      ...(asked && { 'content-range': `bytes ${range.start}-${range.end}/${blob.size}` }),
    });
    if (!first || first.done) return void response.end();
    response.write(first.value);
    await pipeline(pieces, response).catch((error: unknown) => {
      if (error instanceof StoreError) logRetried('reading from the blob store')(error.cause ?? error);
    });
    await pieces.return(undefined);
  }
}
