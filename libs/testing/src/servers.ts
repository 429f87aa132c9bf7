/** What stands around the platform in tests. All of it listens on loopback. */
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, request, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Writable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { setImmediate as nextTick } from 'node:timers/promises';
import { present } from './present';
import { until } from './until';

const closers: (() => void)[] = [];

export const closeServers = () => closers.splice(0).forEach((close) => close());

// The browser suite and the programs do not run under Jest, and close them themselves.
globalThis.afterAll?.(closeServers);

export async function listen(listener: RequestListener, host = '127.0.0.1'): Promise<string> {
  const server = createServer(listener);
  // A client may reuse an idle connection just as the server closes it, so only clients close them.
  server.keepAliveTimeout = 0;
  await once(server.listen({ host, port: 0 }), 'listening');
  closers.push(() => server.close().closeAllConnections());
  return `http://${host}:${(server.address() as AddressInfo).port}`;
}

interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: any;
  status?: number;
}

/** `answer` gives the status for a request, from its number and its path. It may take its time. */
export async function webhook(answer: (count: number, path: string) => number | Promise<number> = () => 204) {
  const received: Received[] = [];
  const url = await listen(async (incoming, response) => {
    const each: Received = {
      path: incoming.url ?? '',
      headers: incoming.headers,
      body: await json(incoming),
    };
    each.status = await answer(received.push(each), each.path);
    response.writeHead(each.status).end();
  });
  const taken = () =>
    received.filter(({ status }) => status !== undefined && status < 300).map(({ body }) => body);
  const ended = () => until(() => /completed|canceled/i.test(JSON.stringify(taken().at(-1)))).then(taken);
  return { url, received, taken, ended };
}

interface ProxyOptions {
  /** It serves only under this path, which it strips. */
  prefix?: string;
  /** It cuts an answer that is silent for this long. */
  idleMs?: number;
  /** It passes bodies on one byte at a time, both ways. */
  trickle?: boolean;
}

async function* bytewise(source: AsyncIterable<Buffer>) {
  for await (const chunk of source) for (const byte of chunk) yield await nextTick(Buffer.of(byte));
}

export const proxy = (target: () => string, { prefix = '', idleMs, trickle }: ProxyOptions) =>
  listen(async (incoming, response) => {
    const path = present(incoming.url, "the request's path");
    if (!path.startsWith(`${prefix}/`)) return void response.writeHead(404).end();
    const copy = async (from: AsyncIterable<Buffer>, to: Writable) => {
      for await (const chunk of trickle ? bytewise(from) : from) to.write(chunk);
      to.end();
    };
    try {
      const { method, headers } = incoming;
      const outgoing = request(target() + path.slice(prefix.length), { method, headers });
      const [[answer]] = await Promise.all([once(outgoing, 'response'), copy(incoming, outgoing)]);
      if (idleMs) answer.setTimeout(idleMs, () => answer.destroy(new Error('idle')));
      await copy(answer, response.writeHead(answer.statusCode, answer.headers));
    } catch {
      response.destroy();
    }
  });
