/** No test here can leave the machine: every name resolves from a table, to the loopback address. */
import { once } from 'node:events';
import { request } from 'node:http';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { connect as connectTls } from 'node:tls';
import { companyProxySettings, type Network, Routes } from '@moim/service';
import { until } from '@moim/testing';
import { listen } from '@moim/testing/servers';
import { EgressProxy } from './egress-proxy';
import { Gateway } from './gateway';

const LOOPBACK = '127.0.0.1';
const ACCOUNT = `${'a'.repeat(36)}:key`;
let rules: object[];
let isGatewayAway: boolean;
let unanswered: number;
let refusals: any[];
let lookedUp: string[];
let proxy: EgressProxy;
let ports: { proxy: number; web: number; raw: number };

/** It greets first, as a mail server does, and then echoes. */
const raw = createServer((socket) => {
  socket.on('error', () => undefined);
  socket.write('hello ');
  socket.pipe(socket);
});
beforeAll(() => once(raw.listen(0, LOOPBACK), 'listening'));
afterAll(() => void raw.close());

const network: Network = {
  resolve: async (host) => (lookedUp.push(host), [LOOPBACK]),
  async dial(_addresses, port) {
    const socket = connect(port === 443 ? ports.raw : port, LOOPBACK);
    await once(socket, 'connect');
    return socket;
  },
};

beforeEach(async () => {
  [refusals, lookedUp, isGatewayAway, unanswered] = [[], [], false, 0];
  const gateway = await listen(async (incoming, response) => {
    if (isGatewayAway) return void (unanswered++, response.writeHead(503).end('{}'));
    if (incoming.headers.authorization !== `Bearer ${ACCOUNT}`) return void response.writeHead(401).end('{}');
    if (incoming.method === 'POST') refusals.push(...((await json(incoming)) as object[]));
    response.end(JSON.stringify({ rules, mostConnections: 2 }));
  });
  const web = await listen(({ headers }, response) => response.end(JSON.stringify(headers)));
  proxy = new EgressProxy(new Gateway(gateway, 1), Routes.from(companyProxySettings.parse({}), network));
  ports = {
    proxy: await proxy.listen(0, LOOPBACK),
    web: Number(new URL(web).port),
    raw: (raw.address() as AddressInfo).port,
  };
  rules = [{ host: '*.bank.test', cidr: '127.0.0.0/8', ports: [ports.web, ports.raw] }];
});
afterEach(() => proxy.drain(0));

const ask = (method: string, path: string, headers: object, account = ACCOUNT) =>
  request({
    host: LOOPBACK,
    port: ports.proxy,
    method,
    path,
    agent: false,
    headers: { 'proxy-authorization': `Basic ${btoa(account)}`, ...headers },
  }).end();

async function get(host: string, headers = { host: `${host}:${ports.web}` }, account?: string) {
  const [response] = await once(ask('GET', `http://${host}:${ports.web}/`, headers, account), 'response');
  return { status: response.statusCode, body: await text(response) };
}

async function tunnel(host: string, port = ports.raw): Promise<{ status: number; socket: Socket }> {
  const [response, socket, head] = await once(ask('CONNECT', `${host}:${port}`, {}), 'connect');
  socket.on('error', () => undefined).unshift(head);
  return { status: response.statusCode, socket };
}

const reasons = () => refusals.map(({ reason }) => reason);

test('an allowed host is reached, and never sees the account', async () => {
  const { status, body } = await get('core.bank.test');
  expect([status, body]).toEqual([200, expect.not.stringContaining('authorization')]);
  const { socket } = await tunnel('Core.Bank.test.');
  expect(await text(socket.end('there'))).toBe('hello there');
  expect(refusals).toEqual([]);
});

test.each(['bank.test', 'evilbank.test', 'core.bank.test.evil.test', LOOPBACK, '[::1]', '2130706433'])(
  '%s is refused without a look-up',
  async (host) => {
    expect([(await get(host)).status, (await tunnel(host)).status]).toEqual([403, 403]);
    expect([reasons(), lookedUp]).toEqual([['no_rule', 'no_rule'], []]);
  },
);

test('another port of an allowed host is refused', async () => {
  expect((await tunnel('core.bank.test', ports.proxy)).status).toBe(403);
  expect(refusals).toMatchObject([{ target: `core.bank.test:${ports.proxy}`, times: 1 }]);
});

test.each([
  [{ host: 'core.bank.test' }, 403, ['private_address']],
  [{ host: '*' }, 403, ['private_address']],
  [{ host: 'core.bank.test', cidr: '127.0.0.0/8', except: [LOOPBACK] }, 403, ['private_address']],
  [{ cidr: '10.0.0.0/8' }, 403, ['no_rule']],
  [{ cidr: LOOPBACK }, 200, []],
])('under %j, a name with a private address gets %i', async (rule, status, expected) => {
  rules = [{ ...rule, ports: [ports.web] }];
  expect([(await get('core.bank.test')).status, reasons()]).toEqual([status, expected]);
});

test('a request cannot ask the allowed address for another site', async () => {
  expect((await get('core.bank.test', { host: 'other.test' })).status).toBe(403);
  for (const servername of ['other.test', '', 'core.bank.test']) {
    const { socket } = await tunnel('core.bank.test', ports.web);
    // The server speaks no TLS, so the last handshake ends too, but by the server's own answer.
    const [error] = await once(connectTls({ socket, servername }), 'error');
    expect(error.code === 'ECONNRESET').toBe(servername !== 'core.bank.test');
  }
  await until(() => refusals.reduce((sum, { times }) => sum + times, 0) === 3);
  expect(new Set(reasons())).toEqual(new Set(['other_host']));
});

test("on HTTPS's port, nothing but a TLS handshake comes first", async () => {
  rules = [{ ...rules[0], ports: [443] }];
  const { socket } = await tunnel('core.bank.test', 443);
  expect(await text(socket.end('\x15an alert')).catch(() => '')).not.toContain('alert');
  await until(() => reasons().includes('other_host'));
});

test.each([
  ['GET', 'a%zz@'],
  ['TRACE', ''],
])('a plain %s with the user "%s" is refused', async (method, user) => {
  const host = `core.bank.test:${ports.web}`;
  const [response] = await once(ask(method, `http://${user}${host}/`, { host }), 'response');
  expect(response.resume().statusCode).toBe(403);
});

test.each([':', 'nobody:secret', `${'b'.repeat(36)}:key`])('the account %s gets 407', async (account) => {
  expect((await get('core.bank.test', undefined, account)).status).toBe(407);
});

test('a host that does not answer is an answer to CONNECT', async () => {
  const closed = createServer().listen(0, LOOPBACK);
  await once(closed, 'listening');
  const { port } = closed.address() as AddressInfo;
  await once(closed.close(), 'close');
  rules = [{ ...rules[0], ports: [port] }];
  expect((await tunnel('core.bank.test', port)).status).toBe(503);
  expect(refusals).toMatchObject([
    { reason: 'unreachable', detail: expect.stringContaining('ECONNREFUSED') },
  ]);
});

test('connections are limited, and a closed one makes room', async () => {
  const [first] = [await tunnel('a.bank.test'), await tunnel('b.bank.test')];
  expect((await tunnel('c.bank.test')).status).toBe(429);
  first.socket.destroy();
  await until(async () => (await tunnel('c.bank.test')).status === 200);
});

test('a flood of refusals is counted in full', async () => {
  await Promise.all(Array.from({ length: 100 }, (_, index) => tunnel(`host-${index}.test`)));
  expect(refusals.reduce((sum, { times }) => sum + times, 0)).toBe(100);
});

test('the rules hold on while the gateway is away, and a tunnel ends with its rule', async () => {
  const { socket } = await tunnel('core.bank.test');
  const closed = once(socket.resume(), 'close');
  isGatewayAway = true;
  while (unanswered === 0) expect((await get('core.bank.test')).status).toBe(200);
  expect((await get('core.bank.test', undefined, `${'b'.repeat(36)}:key`)).status).toBe(503);

  [isGatewayAway, rules] = [false, []];
  await until(async () => (await proxy.closeRevoked(), socket.destroyed));
  await closed;
});

test('a proxy that is leaving serves its open tunnels to their end', async () => {
  const { socket } = await tunnel('core.bank.test');
  const drained = proxy.drain(60_000);
  expect(await text(socket.end('still here'))).toBe('hello still here');
  await drained;
});
