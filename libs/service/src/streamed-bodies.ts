/** Request bodies that are too large to hold, and may take longer to arrive than a request otherwise may. */
import type { Duplex } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/** The config of a route that reads its body itself, with `streamOf`. */
export const STREAMS_BODY = { streamsBody: true };

export const STREAMED_TYPE = 'application/octet-stream';

/** A sender that does not get this far within the timeout is dropped. */
const LEAST_PROGRESS = 64 * 1024;
/** How long the rest of a refused body is thrown away, so that its sender gets to read the answer. */
const LINGER_MS = 2000;

const streaming = new WeakSet<Duplex>();

export const streamsBody = ({ routeOptions }: FastifyRequest): boolean =>
  'streamsBody' in routeOptions.config;

export function allowStreamedBodies(server: FastifyInstance): void {
  server.addContentTypeParser(STREAMED_TYPE, (_request, _body, done) => done(null));
  server.addHook('onResponse', (request, _reply, done) => {
    const { raw } = request;
    if (streamsBody(request) && !raw.complete) {
      raw.resume();
      setTimeout(() => raw.complete || raw.socket.destroy(), LINGER_MS).unref();
    }
    done();
  });

  // Node has one deadline for all of a server's requests, and leaves it to these listeners to enforce it.
  const listeners = server.server.listeners('clientError');
  server.server.removeAllListeners('clientError').on('clientError', (error, socket) => {
    if (streaming.has(socket) && 'code' in error && error.code === 'ERR_HTTP_REQUEST_TIMEOUT') return;
    for (const listener of listeners) Reflect.apply(listener, server.server, [error, socket]);
  });
}

/** Only time that is spent waiting for the sender counts against `patienceMs`. */
export async function* streamOf(
  { raw }: FastifyRequest,
  patienceMs: number,
  brokenOff: () => Error,
): AsyncGenerator<Buffer> {
  const { socket } = raw;
  const pieces = (raw.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>)[Symbol.asyncIterator]();
  let [received, waitedMs] = [0, 0];
  streaming.add(socket);
  try {
    for (;;) {
      const [began, timer] = [performance.now(), setTimeout(() => socket.destroy(), patienceMs - waitedMs)];
      const next = await pieces.next().catch(() => undefined);
      clearTimeout(timer);
      if (!next) throw brokenOff();
      if (next.done) return;
      [received, waitedMs] = [received + next.value.length, waitedMs + performance.now() - began];
      if (received >= LEAST_PROGRESS) [received, waitedMs] = [0, 0];
      yield next.value;
    }
  } finally {
    streaming.delete(socket);
    await pieces.return?.();
    // What its reader has left would block the connection's next request.
    raw.resume();
  }
}
