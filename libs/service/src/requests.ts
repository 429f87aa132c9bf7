import { finished } from 'node:stream/promises';
import { HttpException } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { allowStreamedBodies, STREAMED_TYPE, streamsBody } from './streamed-bodies';

/** A body is JSON whatever its `Content-Type`, unless its route streams it. Each service parses it itself, within its own limits. */
export function readBodiesAsBytes(server: FastifyInstance): void {
  server.removeAllContentTypeParsers();
  server.addContentTypeParser('application/json', { parseAs: 'buffer' }, (_request, body, done) =>
    done(null, body),
  );
  allowStreamedBodies(server);
  server.addHook('onRequest', (request, _reply, done) => {
    if (
      request.method === 'POST' ||
      request.method === 'PUT' ||
      request.headers['content-type'] !== undefined
    ) {
      request.headers['content-type'] = streamsBody(request) ? STREAMED_TYPE : 'application/json';
    }
    done();
  });
  // Fastify hangs up on a body past the limit, and a client that is still sending would never read why.
  server.addHook('onError', async (request, reply) => {
    void reply.removeHeader('connection');
    // One that asked to hang up after the answer is first given a moment to finish.
    if (reply.raw.shouldKeepAlive || request.raw.complete) return;
    await finished(request.raw.resume(), { signal: AbortSignal.timeout(2000) }).catch(() => undefined);
  });
}

export const bytesOf = ({ body }: FastifyRequest): Buffer => (Buffer.isBuffer(body) ? body : Buffer.alloc(0));

/** As it was sent. `headers` has the type by which the body is read. */
export const contentTypeOf = ({ raw }: FastifyRequest): string =>
  raw.headersDistinct['content-type']?.[0] ?? '';

/** Takes a name in lower case. An empty header counts as absent. */
export type HeaderReader = (name: string) => string | undefined;

export function headerOf(request: FastifyRequest, name: string): string | undefined {
  const value = request.headers[name];
  return typeof value === 'string' && value !== '' ? value : undefined;
}

export const bearerIn = (authorization = ''): string | undefined =>
  /^Bearer +(\S+)$/i.exec(authorization)?.[1];

export const bearerOf = (request: FastifyRequest): string | undefined =>
  bearerIn(request.headers.authorization);

/** The status that Nest or Fastify has given to an error of its own. */
export function httpStatusOf(error: unknown): number | undefined {
  if (error instanceof HttpException) return error.getStatus();
  const status = error instanceof Error && 'statusCode' in error ? error.statusCode : undefined;
  return typeof status === 'number' ? status : undefined;
}
