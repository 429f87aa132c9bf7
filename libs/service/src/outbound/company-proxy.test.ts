/** No test here can leave the machine: names resolve from a table, and the proxy leads only to the test's own server. */
import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { agentsFor } from './connectors';
import { describeFailure } from './errors';
import type { Network } from './network';
import { isUnsent, Outbound } from './outbound';
import { outboundSettings } from './policy';
import { Routes } from './routes';

const PUBLIC = '8.8.8.8';
const NAMES = {
  'public.test': [PUBLIC],
  'inner.test': ['10.0.0.7'],
  'both.test': ['10.0.0.7', PUBLIC],
  web: [PUBLIC],
};
let seen: string[];
let status: number;

const origin = createServer(({ url }, response) => {
  const location = new URL(url, 'http://x').searchParams.get('to');
  response.writeHead(location ? 307 : 204, { connection: 'close', ...(location && { location }) }).end();
});
const toOrigin = () => connect((origin.address() as AddressInfo).port, '127.0.0.1');
const accountOf = (headers) => atob(headers['proxy-authorization'].slice('Basic '.length));
const proxy = createServer(({ url, headers }, response) => {
  seen.push(`whole ${url} for ${headers.host} as ${accountOf(headers)}`);
  response.writeHead(204, { connection: 'close' }).end();
}).on('connect', ({ url, headers }, socket) => {
  seen.push(`tunnel ${url} as ${accountOf(headers)}`);
  socket.on('error', () => undefined).write(`HTTP/1.1 ${status} Said\r\n\r\n`);
  if (status === 200) socket.pipe(toOrigin()).pipe(socket);
  else socket.end();
});

beforeAll(() => Promise.all([origin, proxy].map((each) => once(each.listen(0, '127.0.0.1'), 'listening'))));
afterAll(() => [origin, proxy].forEach((each) => each.close()));
beforeEach(() => void ([seen, status] = [[], 200]));

const network: Network = {
  resolve: async (host) => NAMES[host] ?? Promise.reject(Object.assign(new Error(), { code: 'ENOTFOUND' })),
  async dial(addresses) {
    seen.push(`direct ${addresses}`);
    return toOrigin();
  },
};

const settingsWith = (env: object) =>
  outboundSettings.parse({
    MOIM_OUTBOUND_PROXY: `http://moim:p%40ss%@127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    ...env,
  });

const post = (url: string, env: object = {}) =>
  new Outbound(settingsWith(env), network).request(url, {
    method: 'POST',
    headers: {},
    credentials: {},
    signal: new AbortController().signal,
  });

const GUARDS = { MOIM_OUTBOUND_PROXY_GUARDS: 'true' };
const allow = (MOIM_OUTBOUND_ALLOW: string) => ({ MOIM_OUTBOUND_ALLOW });
const noProxy = (MOIM_OUTBOUND_NO_PROXY: string) => ({ MOIM_OUTBOUND_NO_PROXY });
const PINNED = `tunnel ${PUBLIC}:80 as moim:p@ss%`;

test.each([
  ['public.test', {}, PINNED],
  ['both.test', {}, PINNED],
  ['public.test', GUARDS, 'whole http://public.test/a?b for public.test as moim:p@ss%'],
  ['far.test', GUARDS, 'whole http://far.test/a?b for far.test as moim:p@ss%'],
  ['far.test:81', allow('*.test'), 'whole http://far.test:81/a?b for far.test:81 as moim:p@ss%'],
  ['inner.test', allow('10.0.0.0/8'), 'direct 10.0.0.7'],
  ['web', {}, `direct ${PUBLIC}`],
  ...['test', '.test', '*.test', 'Public.test:80', '8.8.0.0/16', '*'].map((entry) => [
    'public.test',
    noProxy(entry),
    `direct ${PUBLIC}`,
  ]),
  ...['lic.test', 'public.test:443'].map((entry) => ['public.test', noProxy(entry), PINNED]),
])('a request to %s with %j goes: %s', async (host, env: object, way) => {
  expect((await post(`http://${host}/a?b`, env)).statusCode).toBe(204);
  expect(seen).toEqual([way]);
});

test.each([
  ['https://inner.test/', {}, 'not public'],
  ['http://inner.test/', GUARDS, 'not public'],
  ['http://10.0.0.7/', GUARDS, 'not public'],
  ['https://far.test/', {}, 'cannot be checked'],
  ['http://far.test/', {}, 'cannot be checked'],
])('%s with %j never reaches the proxy', async (url, env, cause) => {
  const error = await post(url, env).catch((thrown) => thrown);
  expect([describeFailure(error), isUnsent(error), seen]).toEqual([expect.stringContaining(cause), true, []]);
});

test('a redirect is judged like the first address, and no longer counts as unsent', async () => {
  const error = await post('http://public.test/?to=http://inner.test/').catch((thrown) => thrown);
  expect([error.message, isUnsent(error), seen]).toEqual([
    expect.stringContaining('not public'),
    false,
    [PINNED],
  ]);
});

test.each([
  [407, 'another user or password'],
  [403, 'list the host in MOIM_OUTBOUND_ALLOW'],
  [503, 'answered 503'],
])("the proxy's status %i is explained, and nothing was sent", async (given, cause) => {
  status = given;
  const error = await post('https://public.test/').catch((thrown) => thrown);
  expect([describeFailure(error), isUnsent(error)]).toEqual([expect.stringContaining(cause), true]);
});

test("a client of the operator's own address gives the proxy the name", async () => {
  const { httpAgent: agent } = agentsFor(Routes.from(settingsWith({}), network), {});
  for (const host of ['far.test', 'inner.test'])
    expect((await once(get(`http://${host}/`, { agent }), 'response'))[0].resume().statusCode).toBe(204);
  expect(seen).toEqual(['tunnel far.test:80 as moim:p@ss%', 'direct 10.0.0.7']);
});
