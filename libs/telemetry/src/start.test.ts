import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { freePort } from '@moim/testing';
import { Span } from './span';
import { startTelemetry } from './start';

test("the backend's credentials go to the backend, and the index's to the index", async () => {
  const seen = {};
  const server = createServer(({ url, headers }, response) => {
    seen[url] = [headers.authorization, headers['x-api-key']];
    response.end('{}');
  });
  await once(server.listen({ host: '127.0.0.1', port: 0 }), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  process.env.OTEL_EXPORTER_OTLP_ENDPOINT = `${url}/backend`;
  process.env.OTEL_EXPORTER_OTLP_HEADERS = 'x-api-key=of-the-backend';

  const stop = await startTelemetry({
    service: 'gateway',
    key: 'k'.repeat(32),
    samplingRatio: 1,
    queue: { size: 1000, delayMs: 1000, onFailure: console.error },
    spans: { protocol: 'http/json' },
    spanIndex: { url: `${url}/index`, token: 'of-the-index' },
  });
  new Span('request', {}).end();
  await stop().finally(() => server.close().closeAllConnections());

  expect(seen).toEqual({
    '/backend/v1/traces': [undefined, 'of-the-backend'],
    '/index/v1/span-packs': ['Bearer of-the-index', undefined],
  });
});

test('with OTEL_SDK_DISABLED, no port is opened for scrapes', async () => {
  const port = await freePort();
  process.env.OTEL_SDK_DISABLED = 'true';
  await startTelemetry({
    service: 'gateway',
    key: 'k'.repeat(32),
    samplingRatio: 1,
    queue: { size: 1000, delayMs: 1000, onFailure: console.error },
    scrape: { host: '127.0.0.1', port, admits: () => true },
  }).finally(() => delete process.env.OTEL_SDK_DISABLED);

  await expect(fetch(`http://127.0.0.1:${port}/metrics`)).rejects.toMatchObject({
    cause: { code: 'ECONNREFUSED' },
  });
});
