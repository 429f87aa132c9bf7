/** Serves the built console, and sets what every answer tells a browser. */
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyRequest } from 'fastify';

const FOLDER = join(import.meta.dirname, '..', 'console');
const [ASSETS, PAGES] = ['/assets/', '/*'];

/** Vite writes the assets' addresses as if every page were at the top, and leaves room for the nonce and the prefix. */
async function readPage(nonce: string, prefix: string): Promise<string> {
  const escaped = prefix.replaceAll('&', '&amp;');
  return (await readFile(join(FOLDER, 'index.html'), 'utf8'))
    .replaceAll('{{nonce}}', nonce)
    .replaceAll('{{prefix}}', () => escaped)
    .replaceAll(`".${ASSETS}`, () => `"${escaped}${ASSETS}`);
}

const POLICY = [
  "default-src 'self'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
  // Pictures in replies are shown from memory.
  "img-src 'self' blob:",
].join('; ');

const HEADERS = {
  'content-security-policy': POLICY,
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'no-referrer',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** These need no credential: they hold nothing but the program. */
export const isForConsole = ({ routeOptions: { url: route }, url }: FastifyRequest): boolean =>
  route === `${ASSETS}*` || (route === PAGES && !/^\/(api|v1)(\/|\?|$)/.test(url));

export function serveConsole(server: FastifyInstance, prefix: string): void {
  server.addHook('onRequest', (_request, reply, done) => {
    void reply.headers(HEADERS);
    done();
  });
  // Each file's name holds a hash of its content.
  void server.register(fastifyStatic, {
    root: join(FOLDER, ASSETS),
    prefix: ASSETS,
    index: false,
    immutable: true,
    maxAge: '1y',
    preCompressed: true,
  });
  server.get(PAGES, async (request, reply) => {
    if (!isForConsole(request)) return reply.callNotFound();
    // The theme and the code editor write their own style elements.
    const nonce = randomBytes(16).toString('base64');
    return reply
      .header('content-security-policy', `${POLICY}; style-src 'self' 'nonce-${nonce}'`)
      .type('text/html; charset=utf-8')
      .send(await readPage(nonce, prefix));
  });
}
