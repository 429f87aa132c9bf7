/** No test here can leave the machine: names resolve from a table, and the dialler connects only to the test's server. */
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import type { Network } from './network';
import { Outbound } from './outbound';
import { outboundSettings } from './policy';

const PUBLIC = '8.8.8.8';
let received: { path: string; headers: IncomingHttpHeaders }[];
let dialled: string[][];

const server = createServer(({ url, headers }, response) => {
  received.push({ path: url, headers });
  const location = url === '/loop' ? url : new URL(url, 'http://x').searchParams.get('to');
  response.writeHead(location ? 307 : 204, { connection: 'close', ...(location && { location }) }).end();
});

beforeAll(() => once(server.listen({ host: '127.0.0.1', port: 0 }), 'listening'));
afterAll(() => void server.close());
beforeEach(() => void ([received, dialled] = [[], []]));

/** Each look-up of a name gets its next answer, and the last one from then on. */
function outboundWith(answers: Record<string, string[][]>, MOIM_OUTBOUND_ALLOW?: string) {
  const network: Network = {
    resolve: async (host) => (answers[host].length > 1 ? answers[host].shift() : answers[host][0]),
    async dial(addresses) {
      dialled.push(addresses);
      return connect((server.address() as AddressInfo).port, '127.0.0.1');
    },
  };
  const outbound = new Outbound(outboundSettings.parse({ MOIM_OUTBOUND_ALLOW }), network);
  const options = {
    headers: {},
    credentials: { authorization: 'secret' },
    signal: new AbortController().signal,
  };
  return async (url: string) => (await outbound.request(url, { ...options, method: 'POST' })).statusCode;
}

test.each([
  ...[
    '127.0.0.1',
    '10.1.2.3',
    '172.16.0.1',
    '192.168.0.1',
    '169.254.1.1',
    '100.64.0.1',
    '0.0.0.0',
    '224.0.0.1',
  ],
  ...['::1', '::', 'fe80::1', 'fd00::1', '::ffff:10.0.0.1', '::a00:1', '64:ff9b::a00:1', '2002:a00:1::'],
])('%s is not dialled, whether it is written in the URL or a name leads to it', async (address) => {
  const post = outboundWith({ 'hook.test': [[address]] });
  for (const host of ['hook.test', address.includes(':') ? `[${address}]` : address])
    await expect(post(`http://${host}/`)).rejects.toThrow('MOIM_OUTBOUND_ALLOW');
  expect(dialled).toEqual([]);
});

test("of a name's addresses, only the public ones are dialled", async () => {
  expect(await outboundWith({ 'hook.test': [['10.0.0.1', PUBLIC]] })('http://hook.test/')).toBe(204);
  expect(dialled).toEqual([[PUBLIC]]);
});

test('a name that has turned private is refused at the next connection', async () => {
  const post = outboundWith({ 'hook.test': [[PUBLIC], ['10.0.0.1']] });
  await post('http://hook.test/');
  await expect(post('http://hook.test/')).rejects.toThrow('not public');
  expect(dialled).toEqual([[PUBLIC]]);
});

test.each(['http://10.0.0.1/', 'http://inner.test/'])('a redirect to %s is not followed', async (to) => {
  const post = outboundWith({ 'hook.test': [[PUBLIC]], 'inner.test': [['192.168.0.1']] });
  await expect(post(`http://hook.test/?to=${to}`)).rejects.toThrow('not public');
  expect(dialled).toEqual([[PUBLIC]]);
});

test('credentials follow a redirect only within their origin', async () => {
  const post = outboundWith({ 'hook.test': [[PUBLIC]], 'other.test': [[PUBLIC]] });
  expect(await post('http://hook.test/?to=/moved?to=http://other.test/')).toBe(204);
  expect(received.map(({ headers }) => headers.authorization)).toEqual(['secret', 'secret', undefined]);
});

test('redirects end, and stay on HTTP', async () => {
  const post = outboundWith({ 'hook.test': [[PUBLIC]] });
  await expect(post('http://hook.test/loop')).rejects.toThrow('more than 3 redirects');
  await expect(post('http://hook.test/?to=file:///a')).rejects.toThrow('not to an HTTP URL');
});

test.each([
  ['10.0.0.0/8', true],
  ['10.0.0.7', true],
  ['10.0.0.8, 192.168.0.0/16', false],
  ['Hook.corp.test', true],
  ['*.corp.test', true],
  ['corp.test, *.orp.test', false],
])(
  'with MOIM_OUTBOUND_ALLOW=%s, it is %s that hook.corp.test is dialled at 10.0.0.7',
  async (allowed, isDialled) => {
    await Promise.allSettled([
      outboundWith({ 'hook.corp.test': [['10.0.0.7']] }, allowed)('http://hook.corp.test/'),
    ]);
    expect(dialled).toEqual(isDialled ? [['10.0.0.7']] : []);
  },
);

test.each(['10.0.0.300', 'http://hook.test', '10.0.0.0/33'])(
  'MOIM_OUTBOUND_ALLOW=%s is refused',
  (MOIM_OUTBOUND_ALLOW) => {
    expect(outboundSettings.safeParse({ MOIM_OUTBOUND_ALLOW }).success).toBe(false);
  },
);
