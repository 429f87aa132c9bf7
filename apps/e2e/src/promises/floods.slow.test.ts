/** Too much, too large and too slow, against a gateway whose heap is capped and whose memory is watched. */
import { readFileSync, renameSync } from 'node:fs';
import { connect as connectHttp2 } from 'node:http2';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { A2AService } from '@a2a-js/sdk/server/grpc';
import { status as grpcStatus } from '@grpc/grpc-js';
import { type Agent, python, stateOf, textOf, until, usePlatform } from '@moim/testing';
import { request } from 'undici';
import { HELD } from '@moim/testing/steps';
import { grpcCardUrlOf } from '../a2a/official-client';

const MIB = 1024 * 1024;
/** As the settings page promises: its own, and six times `MOIM_MAX_HELD_CONTENT`. */
const MOST_MEMORY = (300 + 6 * 64) * MIB;

const moim = usePlatform({
  env: {
    NODE_OPTIONS: '--max-old-space-size=256',
    MOIM_MAX_BACKLOG: '200',
    MOIM_MAX_HELD_CONTENT: '64Mi',
    MOIM_SLOW_SENDER_TIMEOUT: '8s',
  },
});
const { ledger } = moim;
let agent: Agent, neighbour: Agent, gateway: number;
const sockets: Socket[] = [];

beforeAll(async () => {
  const step = python`
    def run(data):
        return "x" * 5_000_000 if data["question"] == "large" else str(len(data["question"]))
  `;
  const tools = [
    { name: 'ask', inputSchema: { type: 'object', properties: { question: { type: 'string' } } } },
  ];
  [agent, neighbour] = await Promise.all([
    moim.deploy(step, { manifest: { mcp: { tools } } }),
    moim.deploy(step),
  ]);
  [gateway] = moim.pids('gateway');
});

afterEach(async () => {
  for (const socket of sockets.splice(0)) socket.destroy();
  await until(
    async () => (await agent.rpc('SendMessage', { message: agent.message('x'.repeat(MIB)) })).result,
  );
  expect(moim.pids('gateway')).toEqual([gateway]);
  if (process.platform !== 'linux') return;
  const [, peak] = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${gateway}/status`, 'utf8'));
  expect(Number(peak) * 1024).toBeLessThan(MOST_MEMORY);
});

/** Sends the head of a request and `sent` bytes of its body, and then nothing. */
function stall(token: string, framing: string, ...sent: (string | Buffer)[]) {
  const { hostname, port, pathname } = new URL(agent.url);
  const socket = connect(Number(port), hostname).on('error', () => undefined);
  sockets.push(socket);
  const peer = { answer: '', isClosed: false, socket };
  socket.on('data', (bytes) => (peer.answer += bytes)).on('close', () => (peer.isClosed = true));
  const head = `POST ${pathname} HTTP/1.1\r\nhost: moim\r\nauthorization: Bearer ${token}\r\n${framing}`;
  for (const each of [head, ...sent]) socket.write(each);
  return peer;
}

const statusOf = ({ answer }: { answer: string }) => Number(answer.slice(9, 12));
const countOf = <T>(values: T[]) =>
  Object.fromEntries([...Map.groupBy(values, String)].map(([value, { length }]) => [value, length]));
const times = <T>(length: number, make: (index: number) => T) =>
  Array.from({ length }, (_, index) => make(index));
const FILLER = Buffer.alloc(15 * MIB, ' ');

test('a flood past the backlog is refused with Retry-After, all that was accepted runs once, and service goes on', async () => {
  const held = await moim.deploy(HELD, { sandbox: { concurrency: 20 } });
  await Promise.all(times(20, () => held.start('flood')));
  await ledger.reached('flood', 20);
  const answers = [];
  const keepSending = async () => {
    for (let sent = 0; sent < 15; sent++) {
      const params = { message: held.message('flood'), configuration: { returnImmediately: true } };
      answers.push(await held.rpc('SendMessage', params));
    }
  };
  await Promise.all(times(100, keepSending));
  expect(textOf(await neighbour.send('four'))).toBe('4');

  const outcomes = answers.map(({ status, headers }) => `${status} ${headers.get('retry-after')}`);
  expect(countOf(outcomes)).toEqual({ '200 null': 200, '429 1': 1300 });
  ledger.release('flood');
  await ledger.reached('flood done', 220);
  expect(stateOf(await held.send('flood'))).toBe('completed');
  expect(ledger.count('flood')).toBe(221);
});

test('bodies of ten times the limit are refused, whether or not they declare their length', async () => {
  const piece = Buffer.alloc(16 * MIB, ' ');
  const chunks = times(10, () => [`${piece.length.toString(16)}\r\n`, piece, '\r\n']).flat();
  const peers = [
    ...times(3, () => stall(agent.token, `content-length: ${160 * MIB}\r\n\r\n`, ...times(10, () => piece))),
    stall(agent.token, 'transfer-encoding: chunked\r\n\r\n', ...chunks),
  ];
  await until(() => peers.every(({ answer }) => answer.includes('limit of 16 MiB')));
  expect(peers.map(statusOf)).toEqual([413, 413, 413, 413]);
  await until(() => peers.every(({ socket }) => socket.writableLength === 0));
});

test('a sender of an endless body may hang up at any moment', async () => {
  const piece = [`${MIB.toString(16)}\r\n`, Buffer.alloc(MIB, ' '), '\r\n'];
  for (const mebibytes of [1, 15, 17, 40]) {
    const framing = 'connection: close\r\ntransfer-encoding: chunked\r\n\r\n';
    const { socket } = stall(agent.token, framing, ...times(mebibytes, () => piece).flat());
    await until(() => socket.writableLength === 0);
    socket.resetAndDestroy();
  }
  expect(textOf(await agent.send('four'))).toBe('4');
});

test.each([
  ['depth', { metadata: { a: JSON.parse('['.repeat(640) + ']'.repeat(640)) } }, '64 levels'],
  ['parts', { parts: Array(2560).fill({ text: 'x' }) }, '256 items'],
])('ten times the limit on %s is refused by name', async (_, fields, limit) => {
  const answers = await Promise.all(
    times(50, () => agent.rpc('SendMessage', { message: agent.message('', fields) })),
  );
  for (const { error } of answers) expect(error.message).toContain(limit);
});

test('large bodies without a key are refused unread, and take no room', async () => {
  const peers = times(40, () => stall('no-key', `content-length: ${16 * MIB}\r\n\r\n`, FILLER));
  await until(() => peers.every(statusOf));
  expect(countOf(peers.map(statusOf))).toEqual({ 401: 40 });
  expect(textOf(await agent.send('x'.repeat(MIB)))).toBe(String(MIB));
});

test("slow senders fill only their own agent's half of the room, and are then dropped", async () => {
  const large = times(40, () => stall(agent.token, `content-length: ${16 * MIB}\r\n\r\n`, FILLER));
  const small = times(200, (index) =>
    stall(agent.token, index % 2 ? 'content-length: 100\r\n\r\n{' : 'content-le'),
  );
  await until(() => large.filter(statusOf).length >= 38);
  const [tiny, foreign] = await Promise.all([agent.send('four'), neighbour.send('x'.repeat(MIB))]);
  expect([textOf(tiny), textOf(foreign)]).toEqual(['4', String(MIB)]);

  await until(() => [...large, ...small].every(({ isClosed }) => isClosed));
  expect(countOf(large.map(statusOf))).toEqual({ 408: 2, 429: 38 });
  expect(large.find((peer) => statusOf(peer) === 429).answer).toMatch(/retry-after: 1\b[^]*64 MiB/);
  expect(countOf(small.map(statusOf))).toEqual({ 408: 200 });
});

test('slow senders on gRPC are refused or dropped too', async () => {
  const { url } = (await (await fetch(grpcCardUrlOf(agent))).json()).supportedInterfaces.at(-1);
  const prefix = Buffer.of(0, 0, 0xff, 0, 0);
  const outcomes = times(12, async () => {
    const session = connectHttp2(`http://${url}`, { maxSessionMemory: 64 });
    const headers = {
      ':method': 'POST',
      ':path': A2AService.sendMessage.path,
      'content-type': 'application/grpc',
    };
    const stream = session.request(headers).on('error', () => undefined);
    stream.write(Buffer.concat([prefix, FILLER]));
    const answer = await new Promise((resolve) => stream.on('response', resolve).on('close', resolve));
    session.destroy();
    return answer?.['grpc-status'] ?? 'dropped';
  });
  expect(countOf(await Promise.all(outcomes))).toEqual({ [grpcStatus.RESOURCE_EXHAUSTED]: 10, dropped: 2 });
});

test('answers that nobody reads fill only their half too, and room is back when their readers leave', async () => {
  const { id } = await agent.send('large');
  const { mcpUrl } = await moim.describe(agent);
  const callTool = async (messageId: string) => {
    const params = { name: 'ask', arguments: { question: 'four' }, _meta: { 'moim/messageId': messageId } };
    const answer = await fetch(mcpUrl, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${agent.token}`,
        'content-type': 'application/json',
        accept: 'application/json, text/event-stream',
      },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
    });
    return JSON.parse(/^data: (.*)/m.exec(await answer.text())[1]).result;
  };
  const called = await callTool('earlier');
  const headers = { authorization: `Bearer ${agent.token}`, 'a2a-version': '1.0' };
  const unread = (method: string, params: object) =>
    request(agent.url, {
      method: 'POST',
      headers,
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
    });
  const gets = await Promise.all(times(60, () => unread('GetTask', { id })));
  const statuses = gets.map(({ statusCode, headers }) => `${statusCode} ${headers['retry-after']}`);
  expect(countOf(statuses)).toEqual({ '200 undefined': 3, '429 1': 57 });

  // A result is not withheld from its sender. The next message is refused instead, before it has run.
  const sent = await unread('SendMessage', { message: agent.message('large') });
  const message = agent.message('four');
  const refused = await agent.rpc('SendMessage', { message });
  expect([sent.statusCode, refused.status, refused.headers.get('retry-after')]).toEqual([200, 429, '1']);
  // One who repeats a message must not be told that it has not run.
  expect([(await callTool('new')).isError, await callTool('earlier')]).toEqual([true, called]);
  expect(textOf(await neighbour.send('large'))).toHaveLength(5_000_000);

  for (const { body } of [...gets, sent]) body.on('error', () => undefined).destroy();
  await until(async () => (await agent.rpc('GetTask', { id })).result);
  expect(textOf(await agent.send('four', message))).toBe('4');
});

test('with PostgreSQL away every call gets a 503 that says what to do, and nothing is half accepted', async () => {
  const held = await moim.deploy(HELD);
  ledger.release('outage');
  const { id } = await held.send('outage');
  const messages = times(20, () => held.message('outage'));
  const socket = join(moim.runtimeDir, '.s.PGSQL.5432');

  await moim.sql('select');
  renameSync(socket, `${socket}~`);
  await moim.sql(`select pg_terminate_backend(pid, 5000) from pg_stat_activity
                  where backend_type = 'client backend' and pid <> pg_backend_pid()`);
  const answers = await Promise.all([
    ...messages.map((message, index) =>
      held.rpc(index % 2 ? 'SendMessage' : 'SendStreamingMessage', { message }),
    ),
    ...['GetTask', 'CancelTask', 'SubscribeToTask', 'ListTasks'].map((method) => held.rpc(method, { id })),
  ]).finally(() => renameSync(`${socket}~`, socket));

  for (const { status, headers, error } of answers)
    expect([status, headers.get('retry-after'), error.message]).toEqual([
      503,
      '1',
      expect.stringContaining('The database does not answer'),
    ]);
  expect((await held.rpc('ListTasks', {})).result.totalSize).toBe(1);
  const repeated = await Promise.all(messages.map((message) => held.send('outage', message)));
  expect([countOf(repeated.map(stateOf)), ledger.count('outage')]).toEqual([{ completed: 20 }, 21]);
});
