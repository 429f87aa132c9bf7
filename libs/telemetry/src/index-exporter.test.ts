import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { until } from '@moim/testing';
import { IndexExporter } from './index-exporter';

const SPAN: any = {
  traceId: 'a',
  spanId: 'b',
  parentSpanId: null,
  startedAt: 1,
  attributes: {},
  events: [],
  links: [],
};

/** An index that answers only when it is told to. */
async function exporting(size: number, delayMs: number) {
  const packs: { size: number; answer: (status: number) => void }[] = [];
  const server = createServer(async (request, response) => {
    const { spans }: any = await json(request);
    packs.push({ size: spans.length, answer: (status) => response.writeHead(status).end('{}') });
  });
  await once(server.listen({ host: '127.0.0.1', port: 0 }), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const failures: unknown[] = [];
  const exporter = new IndexExporter(
    { url, token: 't' },
    { size, delayMs, onFailure: (error) => failures.push(error) },
  );
  return {
    packs,
    failures,
    add: (count: number) => Array.from({ length: count }, () => exporter.add(SPAN)),
    async stop(expected: number) {
      const [answered, stopping] = [packs.length, exporter.stop()];
      await until(() => packs.length === expected);
      for (const pack of packs.slice(answered - 1)) pack.answer(200);
      await stopping.finally(() => server.close().closeAllConnections());
      return packs.map((pack) => pack.size).sort((a, b) => a - b);
    },
  };
}

test('a full pack goes at once, the rest goes at the end, and past the size of the queue spans are dropped', async () => {
  const { add, packs, stop } = await exporting(600, 3_600_000);
  add(2000);
  await until(() => packs.length === 1);
  expect(await stop(3)).toEqual([88, 512, 512]);
});

test('a pack goes after its delay, one at a time, and a refused one is reported and holds up no other', async () => {
  const { add, packs, failures, stop } = await exporting(600, 1);
  add(1);
  await until(() => packs.length === 1);
  add(3);
  packs[0].answer(400);
  await until(() => packs.length === 2);
  expect([await stop(2), failures.length]).toEqual([[1, 3], 1]);
});
