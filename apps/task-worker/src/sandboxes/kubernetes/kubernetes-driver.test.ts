/** The driver and the real client against a stand-in for the API, which does what a cluster will not do at will. */
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from '@moim/testing';
import { GATHER_MS, KubernetesDriver } from './kubernetes-driver';

const podNamed = (name: string, status: object) => ({
  metadata: { name, labels: { 'moim/deployment': 'd' } },
  status,
});
const RUNNING = { podIP: '192.0.2.1', containerStatuses: [{ name: 'runner', state: { running: {} } }] };

const folder = mkdtempSync(join(tmpdir(), 'moim-kubeconfig-'));
const pods = [podNamed('running', RUNNING), podNamed('waiting', { phase: 'Pending' })];
const deployments = [
  { metadata: { labels: { 'moim/deployment': 'd' } }, spec: { replicas: 2, template: {} } },
];
const template = { spec: { containers: [{ name: 'runner', image: 'first' }] } };
const asked = { pods: 0, deployments: 0, events: 0, box: 0 };
const watches: ServerResponse[] = [];
const watchedFrom: string[] = [];
let failsWatches = false;
let driver: KubernetesDriver;

const api = createServer(({ url }, response) => {
  const { pathname, searchParams } = new URL(url, 'http://api');
  const kind = pathname.split('/').at(-1);
  response.setHeader('content-type', 'application/json');
  if (searchParams.has('watch')) {
    watchedFrom.push(searchParams.get('resourceVersion'));
    return void (failsWatches ? response.writeHead(403).end('{}') : watches.push(response));
  }
  asked[kind]++;
  if (kind === 'events') return void response.writeHead(403).end('{}');
  const metadata = { resourceVersion: String(asked[kind]) };
  const list = { metadata, items: kind === 'pods' ? pods : deployments };
  response.end(JSON.stringify(kind === 'box' ? { template } : list));
});

beforeAll(async () => {
  await once(api.listen({ host: '127.0.0.1', port: 0 }), 'listening');
  const server = `http://127.0.0.1:${(api.address() as AddressInfo).port}`;
  const config = {
    clusters: [{ name: 'mock', cluster: { server, 'insecure-skip-tls-verify': true } }],
    users: [{ name: 'mock', user: {} }],
    contexts: [{ name: 'mock', context: { cluster: 'mock', user: 'mock' } }],
    'current-context': 'mock',
  };
  process.env.KUBECONFIG = join(folder, 'config');
  writeFileSync(process.env.KUBECONFIG, JSON.stringify(config));
  driver = await KubernetesDriver.create({
    MOIM_SANDBOX_NAMESPACE: 'boxes',
    MOIM_SANDBOX_TEMPLATE: 'box',
    MOIM_SANDBOX_IMAGES: [],
  });
});

afterAll(async () => {
  await driver.close();
  api.close().closeAllConnections();
  rmSync(folder, { recursive: true });
});

const namesListed = async () => (await driver.list()).sandboxes.map(({ name }) => name);

test('pods are listed though their events cannot be', async () => {
  expect(asked.events).toBeGreaterThan(0);
  expect([await namesListed(), (await driver.list()).outage]).toEqual([['running'], undefined]);
});

test('a burst of changes costs few listings, and the last change is seen', async () => {
  await until(() => watches.length === 2);
  const [startedAt, before] = [performance.now(), asked.pods];
  const burst = setInterval(() => watches[0].write('{"type":"MODIFIED","object":{}}\n'), 2);
  await until(() => asked.pods >= before + 6).finally(() => clearInterval(burst));
  // Two may be the periodic ones. A slow machine only makes this more true.
  expect(performance.now() - startedAt).toBeGreaterThan(3 * GATHER_MS);

  pods.push(podNamed('late', RUNNING));
  watches[0].write('{"type":"ADDED","object":{}}\n');
  await until(async () => (await namesListed()).includes('late'));
});

describe('once every pod runs', () => {
  let isConnected = true;
  /** Lets the driver take its periodic look at once, and says whether it has listed the pods. */
  async function listsAtNextLook(): Promise<boolean> {
    const { looking, relisting } = driver as any;
    const before = asked.pods;
    await looking.once();
    await until(() => !relisting.isRunning);
    return asked.pods > before;
  }

  beforeAll(async () => {
    pods.splice(1, 1);
    await driver.list(() => isConnected);
    await until(async () => !(await listsAtNextLook()));
  });

  test('they are listed again only for a lost connection or a new template', async () => {
    expect(await listsAtNextLook()).toBe(false);
    isConnected = false;
    expect(await listsAtNextLook()).toBe(true);
    isConnected = true;
    await until(async () => !(await listsAtNextLook()));
    template.spec.containers[0].image = 'second';
    expect(await listsAtNextLook()).toBe(true);
    await until(async () => !(await listsAtNextLook()));
  });

  test('a worker that asks hears of a newer listing, though nothing has changed', async () => {
    const askedAt = performance.now();
    driver.lookAgain();
    await once(driver, 'change');
    expect((await driver.list()).asOf).toBeGreaterThan(askedAt);
  });

  test('a new watch goes on from the latest listing, and one that fails brings listings back', async () => {
    const before = asked.pods;
    failsWatches = true;
    watchedFrom.length = 0;
    for (const watch of watches) watch.end();
    await until(() => watchedFrom.length >= 2);
    expect(watchedFrom.slice(0, 2)).toEqual([`${before}`, `${before}`]);
    await until(async () => (await listsAtNextLook()) || asked.pods > before);
  });
});
