/** What the gateway lets a page read. `browser/bank-page.spec.ts` has a real browser. */
import { randomUUID } from 'node:crypto';
import { type Agent, Issuer, python, until, useSharedPlatform } from '@moim/testing';

const moim = useSharedPlatform();
const [PAGE, OTHERS_PAGE, UNLISTED] = ['app', 'shop', 'elsewhere'].map((name) => `https://${name}.example`);

const STEP = python`
  def run(data):
      return "Hello"
`;
const withOrigins = (origins: string[], more?: object) => ({
  manifest: { mcp: { tools: [{ name: 'a' }] }, users: { issuers: ['bank'], origins, ...more } },
});

let bank: Issuer;
let [agent, other]: Agent[] = [];
let token: string;

beforeAll(async () => {
  [bank, agent, other] = await Promise.all([
    Issuer.at(moim),
    moim.deploy(STEP, withOrigins([PAGE])),
    moim.deploy(STEP, withOrigins([OTHERS_PAGE], { rateLimit: 1 })),
  ]);
  token = await bank.token('a');
});

interface Call {
  method?: string;
  path: string;
  body?: unknown;
  headers?: Record<string, string>;
}

async function send(origin: string | undefined, { method, path, body, headers }: Call) {
  const response = await fetch(moim.run.gatewayUrls[0] + path, {
    method: method ?? (body ? 'POST' : 'GET'),
    headers: { ...(origin && { origin }), authorization: `Bearer ${token}`, ...headers },
    body: JSON.stringify(body),
  });
  const answer: Record<string, any> = { status: response.status, ...Object.fromEntries(response.headers) };
  expect(answer).not.toHaveProperty('access-control-allow-credentials');
  return Object.assign(answer, {
    reader: answer['access-control-allow-origin'],
    text: await response.text(),
  });
}

const preflight = (origin: string, { method, path, body }: Call) =>
  send(origin, {
    method: 'OPTIONS',
    path,
    headers: {
      authorization: '',
      'access-control-request-method': method ?? (body ? 'POST' : 'GET'),
      'access-control-request-headers': 'a2a-version,authorization,mcp-param-region',
    },
  });

const V1 = { 'a2a-version': '1.0', 'content-type': 'application/json' };
const MCP = { accept: 'application/json, text/event-stream', 'content-type': 'application/json' };
const STREAM = 'text/event-stream';
const base = () => `/a2a/${agent.cardId}`;
const rpc = (method: string, params: object) => ({ jsonrpc: '2.0', id: 1, method, params });
const v1Message = () => ({ message: agent.message('a') });
const olderMessage = () => ({
  message: { messageId: randomUUID(), role: 'user', parts: [{ kind: 'text', type: 'text', text: 'a' }] },
});
const mcpCall = () => ({
  path: `/mcp/${agent.workflowId}`,
  headers: MCP,
  body: rpc('tools/call', { name: 'a' }),
});

async function expectSharedOnlyWithPage(call: Call, expected: object) {
  expect(await preflight(PAGE, call)).toMatchObject({
    status: 204,
    reader: PAGE,
    'access-control-allow-methods': expect.stringContaining(call.method ?? 'POST'),
    'access-control-allow-headers': 'a2a-version,authorization,mcp-param-region',
  });
  expect(await send(PAGE, call)).toMatchObject({
    reader: PAGE,
    'access-control-expose-headers': '*',
    ...expected,
  });
  for (const origin of [OTHERS_PAGE, UNLISTED, 'null'])
    expect(await preflight(origin, call)).toMatchObject({
      status: 403,
      reader: undefined,
      text: expect.stringContaining('users.origins'),
    });
}

test.each<[string, string, () => Call]>([
  ['the card', 'json', () => ({ path: `${base()}/.well-known/agent-card.json` })],
  ["GenOS's card", 'json', () => ({ path: `/a2a/agents/${agent.cardId}/.well-known/agent.json` })],
  [
    'JSON-RPC 1.0',
    'json',
    () => ({ path: `${base()}/`, headers: V1, body: rpc('SendMessage', v1Message()) }),
  ],
  [
    'its stream',
    STREAM,
    () => ({ path: base(), headers: V1, body: rpc('SendStreamingMessage', v1Message()) }),
  ],
  ["0.3's stream", STREAM, () => ({ path: base(), body: rpc('message/stream', olderMessage()) })],
  ['GenOS', 'json', () => ({ path: `/api/admin${base()}`, body: rpc('tasks/send', olderMessage()) })],
  ["GenOS's stream", STREAM, () => ({ path: `${base()}/stream`, body: olderMessage() })],
  ['REST', 'json', () => ({ path: `${base()}/tasks?pageSize=1`, headers: V1 })],
  ["REST's stream", STREAM, () => ({ path: `${base()}/message:stream`, headers: V1, body: v1Message() })],
  ['an upload', 'json', () => ({ path: `${base()}//files?name=a`, body: 'a' })],
])('only a listed page reads %s, and any other caller is served as before', async (_, type, call) => {
  const served = { status: call().path.includes('files') ? 201 : 200 };
  await expectSharedOnlyWithPage(call(), { ...served, 'content-type': expect.stringContaining(type) });
  for (const origin of [OTHERS_PAGE, UNLISTED, undefined])
    expect(await send(origin, call())).toMatchObject({ ...served, reader: undefined });
});

test('only a listed page reads the stream of an MCP call, and its challenge', async () => {
  await expectSharedOnlyWithPage(mcpCall(), { status: 200, text: expect.stringContaining('Hello') });
  const metadataUrl = `${moim.run.gatewayUrls[0]}/.well-known/oauth-protected-resource${mcpCall().path}`;
  await expectSharedOnlyWithPage(
    { ...mcpCall(), headers: { authorization: '' } },
    { status: 401, 'www-authenticate': expect.stringContaining(`resource_metadata="${metadataUrl}"`) },
  );
  await expectSharedOnlyWithPage({ path: new URL(metadataUrl).pathname }, { status: 200 });
});

test("a listed page reads each refusal's cause", async () => {
  const expired = { authorization: `Bearer ${await bank.token('a', { exp: 1 })}` };
  const refusals: [Call, number, string][] = [
    [{ path: base(), headers: expired, body: rpc('tasks/get', {}) }, 401, 'has expired'],
    [{ path: base(), headers: expired, body: 'x'.repeat(100_000) }, 401, 'has expired'],
    [{ path: `${base()}/files?name=a`, headers: expired, body: 'a' }, 401, 'has expired'],
    [{ path: base(), body: 'x'.repeat(17 * 1024 * 1024) }, 413, 'larger than the limit'],
    [
      { method: 'DELETE', path: `${base()}/tasks/a/pushNotificationConfigs/b`, headers: expired },
      401,
      'expired',
    ],
    [{ path: `${base()}/nothing` }, 404, 'no such route'],
  ];
  for (const [call, status, cause] of refusals)
    await expectSharedOnlyWithPage(call, { status, text: expect.stringContaining(cause) });

  const list = { path: `/a2a/${other.cardId}/tasks`, headers: V1 };
  await send(OTHERS_PAGE, list);
  expect(await send(OTHERS_PAGE, list)).toMatchObject({
    status: 429,
    reader: OTHERS_PAGE,
    'retry-after': expect.stringMatching(/^\d+$/),
  });
});

test('a page that some workflow lists is told that an agent does not exist, and reads the signing keys', async () => {
  for (const [path, status] of [
    ['/a2a/999999/tasks', 404],
    ['/.well-known/jwks.json', 200],
  ] as const) {
    expect(await preflight(PAGE, { path })).toMatchObject({ status: 204, reader: PAGE });
    expect(await send(PAGE, { path })).toMatchObject({ status, reader: PAGE });
    expect(await send(UNLISTED, { path })).toMatchObject({ status, reader: undefined });
  }
});

test("no page reads the routes that are not a caller's", async () => {
  for (const path of ['/a2a/agents', '/files/copies', '/callbacks/a', '/sandbox/blobs/a', '/healthz'])
    for (const answer of [await preflight(PAGE, { path }), await send(PAGE, { path })])
      expect(answer.reader).toBeUndefined();
});

test('what may be cached varies by origin, whoever has asked', async () => {
  const card = { path: `${base()}/.well-known/agent-card.json` };
  for (const origin of [PAGE, UNLISTED, undefined])
    for (const call of [card, { path: '/.well-known/jwks.json' }])
      expect((await send(origin, call)).vary).toMatch(/\bOrigin\b/);
  const headers = { 'if-none-match': (await send(undefined, card)).etag };
  expect(await send(PAGE, { ...card, headers })).toMatchObject({
    status: 304,
    reader: PAGE,
    vary: 'A2A-Version, Origin',
  });
});

test("a file is read only by a page that the file's own workflow lists, and a preflight tells nothing of it", async () => {
  const upload = await send(PAGE, { path: `${base()}/files?name=a.txt`, body: 'abc' });
  const file = { path: new URL(JSON.parse(upload.text).url).pathname };
  const missing = { path: `/files/${randomUUID()}` };
  for (const call of [file, missing]) {
    for (const origin of [PAGE, OTHERS_PAGE])
      expect(await preflight(origin, call)).toMatchObject({ status: 204, reader: origin });
    expect(await preflight(UNLISTED, call)).toMatchObject({ status: 403, reader: undefined });
  }

  expect(await send(PAGE, file)).toMatchObject({ status: 200, reader: PAGE, text: '"abc"' });
  expect(await send(PAGE, { ...file, headers: { range: 'bytes=1-2' } })).toMatchObject({
    status: 206,
    reader: PAGE,
  });
  for (const origin of [OTHERS_PAGE, UNLISTED])
    expect(await send(origin, file)).toMatchObject({ status: 200, reader: undefined });

  const as = async (...given: Parameters<Issuer['token']>) => ({
    ...file,
    headers: { authorization: `Bearer ${await bank.token(...given)}` },
  });
  expect(await send(PAGE, await as('b'))).toMatchObject({ status: 404, reader: PAGE });
  expect(await send(PAGE, await as('a', { exp: 1 }))).toMatchObject({ status: 401, reader: PAGE });
  expect(await send(UNLISTED, await as('b'))).toMatchObject({ status: 404, reader: undefined });
});

test('a deploy adds an origin and takes one away', async () => {
  const [before, after] = ['https://before.example', 'https://after.example'];
  const { name, cardId } = await moim.deploy(STEP, withOrigins([before]));
  const statusesAt = (origin: string) =>
    Promise.all(
      [`/a2a/${cardId}`, `/files/${randomUUID()}`].map(
        async (path) => (await preflight(origin, { path })).status,
      ),
    ).then(String);
  await until(async () => (await statusesAt(before)) === '204,204');
  await moim.deploy(STEP, { name, ...withOrigins([after]) });
  await until(
    async () => (await statusesAt(after)) === '204,204' && (await statusesAt(before)) === '403,403',
  );
});
