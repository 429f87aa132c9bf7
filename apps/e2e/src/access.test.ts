import { request } from 'undici';
import { type Agent, stateOf, until, untilRecovered, useSharedPlatform } from '@moim/testing';
import { CONFIRM, ECHO } from '@moim/testing/steps';

const moim = useSharedPlatform();
let agent: Agent;

beforeAll(async () => {
  const a2a = {
    name: '이체처리-에이전트',
    description: 'Moves 100% of it',
    skills: [{ id: 'pay', description: 'Pays bills' }],
  };
  const mcp = { tools: [{ name: 'wire', description: 'Start a wire' }] };
  agent = await moim.deploy(CONFIRM, { manifest: { a2a, mcp } });
});

async function get(path: string, headers = {}) {
  const { statusCode, headers: answered, body } = await request(moim.run.gatewayUrls[0] + path, { headers });
  const text = await body.text();
  return { status: statusCode, headers: answered, body: text && JSON.parse(text) };
}

describe('discovery', () => {
  test("the agent's own URL shows its card, and a malformed one is refused in JSON-RPC", async () => {
    expect((await get(`/a2a/${agent.cardId}/`)).body.name).toBe('이체처리-에이전트');
    expect(await agent.post({}, { path: '/a2a/%zz/' })).toMatchObject({
      status: 400,
      error: { code: -32600 },
    });
  });

  test('a 1.0 client gets a pure card, and can cache it', async () => {
    const path = `/a2a/${agent.cardId}/.well-known/agent-card.json`;
    const { body, headers } = await get(path, { 'a2a-version': '1.0' });
    expect(Object.keys(body)).not.toContain('url');
    expect(headers).toMatchObject({
      vary: 'A2A-Version, Origin',
      'last-modified': expect.stringContaining('GMT'),
    });
    expect((await get(path, { 'a2a-version': '1.0', 'if-none-match': headers.etag })).status).toBe(304);
    expect((await get(path, { 'if-none-match': headers.etag })).status).toBe(200);
  });

  test('the search finds active, listed agents by name, description and skill, in pages', async () => {
    const [other, stopped] = await Promise.all([
      moim.deploy(ECHO),
      moim.deploy(ECHO),
      moim.deploy(ECHO, { manifest: { a2a: { listed: false } } }),
    ]);
    await moim.admin('POST', `workflows/${stopped.workflowId}/stop`);
    const found = async (query) =>
      (await get(`/a2a/agents?${new URLSearchParams(query)}`)).body.agents.map(({ id }) => id);

    for (const q of ['이체', '이체'.normalize('NFD'), 'MOVES', 'bills wire', '%'])
      expect(await found({ q })).toEqual([agent.cardId]);
    for (const q of ['nothing', '_', "'\0"]) expect(await found({ q })).toEqual([]);
    expect(await found({})).toEqual([agent.cardId, other.cardId]);
    const { nextPageToken } = (await get('/a2a/agents?pageSize=1')).body;
    expect(await found({ pageToken: nextPageToken })).toEqual([other.cardId]);
    expect((await get('/a2a/agents?pageToken=x')).status).toBe(400);
  });

  test.each([
    '/a2a/999999/.well-known/agent.json',
    '/a2a/99999999999/.well-known/agent.json',
    '/.well-known/agent.json',
    '/nothing',
  ])('%s is not found', async (path) => {
    expect(await get(path)).toMatchObject({ status: 404, body: { error: { code: expect.any(Number) } } });
  });
});

describe('the key check', () => {
  const refusal = async (client: Agent, options?) => {
    const { status, error } = await client.genosSend('hi', {}, options);
    return [status, error?.data.detail];
  };

  test("an unknown card is 404 before any key is looked at, and a workflow's id is no card id", async () => {
    for (const card of [999_999, 'x', agent.workflowId])
      expect((await refusal(agent, { path: `/a2a/${card}`, token: null }))[0]).toBe(404);
  });

  test("no key, an unknown key, another workflow's key and the admin token are 401", async () => {
    const other = await moim.deploy(ECHO, { manifest: { a2a: { listed: false } } });
    for (const token of [
      null,
      'f'.repeat(64),
      other.token,
      moim.run.adminToken,
      'member.MSBhZG1pbg.99999999999999.x',
    ]) {
      expect((await refusal(agent, { token }))[0]).toBe(401);
    }
  });

  test("a refusal is in the caller's dialect, and comes before any fault of the body", async () => {
    const v1 = await agent.rpc('GetTask', { id: 'x' }, { token: null });
    expect(v1).toMatchObject({ status: 401, id: 1, error: { data: [{ reason: 'UNAUTHENTICATED' }] } });
    expect(v1.headers.get('www-authenticate')).toBe('Bearer');
    expect((await agent.post('{', { token: null })).status).toBe(401);
  });

  test('an expired key is 401, even from a wrong address', async () => {
    const expiresAt = new Date(Date.now() + 3_600_000);
    const key = await moim.agent(agent.workflowId, { expiresAt, allowedIps: ['10.0.0.0/8'] });
    expect((await refusal(key))[0]).toBe(403);
    await moim.sql('update auth_keys set expires_at = now() where expires_at = $1', [expiresAt]);
    await until(async () => (await refusal(key))[0] !== 403);
    expect(await refusal(key)).toEqual([401, 'The Auth Key has expired.']);
  });

  test('a wrong address is 403 before the rate counts, whatever X-Forwarded-For says', async () => {
    const key = await moim.agent(agent.workflowId, {
      allowedIps: ['10.1.2.3', '2001:db8::/32'],
      rateLimit: 1,
    });
    for (let tries = 0; tries < 3; tries++)
      expect((await refusal(key, { headers: { 'x-forwarded-for': '10.1.2.3' } }))[0]).toBe(403);
    expect((await refusal(await moim.agent(agent.workflowId, { allowedIps: ['127.0.0.0/8'] })))[0]).toBe(200);
  });

  test('the rate counts across gateways, and past it comes 429 with Retry-After', async () => {
    const key = await moim.agent(agent.workflowId, { rateLimit: 3 });
    const answers = [];
    for (const gateway of [0, 1, 0, 1]) answers.push(await key.genosSend('hi', {}, { gateway }));
    expect(answers.map(({ status }) => status)).toEqual([200, 200, 200, 429]);
    expect(Number(answers[3].headers.get('retry-after'))).toBeGreaterThan(0);
  });

  test('a revoked key ends its open stream on any gateway, even with Redis away', async () => {
    const { id: keyId, token } = await moim.admin('POST', `workflows/${agent.workflowId}/keys`, {});
    const key = agent.withToken(token);
    const { id } = await key.send('hi');
    const stream = await key.stream('SubscribeToTask', { id }, { gateway: 1 });

    await moim.whilePaused('redis', async () => {
      await moim.json(['keys', 'revoke', agent.name, keyId]);
      expect((await stream.done).at(-1).data.error.data[0].reason).toBe('UNAUTHENTICATED');
      await until(async () => (await key.rpc('GetTask', { id })).status === 401);
    });
    await untilRecovered(moim);
  });

  test("the CLI's flags become the key's limits", async () => {
    const flags = [
      '--caller',
      'app',
      '--expires',
      '2999-01-31T09:00:00+09:00',
      '--allow-ip',
      '10.0.0.0/8',
      '--allow-ip',
      '::1',
      '--rate-limit',
      '5',
    ];
    const { id } = await moim.json(['keys', 'create', agent.name, ...flags]);
    expect((await moim.json(['keys', 'list', agent.name])).find((key) => key.id === id)).toMatchObject({
      caller: 'key:app',
      expiresAt: '2999-01-31T00:00:00.000Z',
      allowedIps: ['10.0.0.0/8', '::1/128'],
      rateLimit: 5,
    });
  });

  test('a token has 64 characters, and is stored only as a hash', async () => {
    expect(agent.token).toHaveLength(64);
    expect(JSON.stringify(await moim.sql('select * from auth_keys'))).not.toContain(agent.token);
    expect(JSON.stringify(await moim.json(['keys', 'list', agent.name]))).not.toContain(agent.token);
  });
});

describe('admin-api', () => {
  test("it passes a member's JSON-RPC on to the gateway, as a caller of its own", async () => {
    const send = (params) =>
      moim.admin('POST', `a2a/${agent.cardId}`, { jsonrpc: '2.0', method: 'tasks/send', params });
    const message = { parts: [{ type: 'text', text: 'yes' }] };
    const { id } = (await send({ message })).result;
    expect((await agent.call('tasks/get', { id })).error.code).toBe(-32001);
    expect((await send({ id, message })).result.status.state).toBe('completed');
    expect(stateOf(await moim.json(['tasks', 'get', id]))).toBe('completed');
    expect((await moim.admin('POST', 'a2a/999999', {})).status).toBe(404);
  });

  test.each([
    ['POST', 'deployments', { files: [{ path: '../x', content: '' }] }, 400, 'files[0].path'],
    ['POST', 'deployments', { files: [] }, 400, 'moim.yaml'],
    ['POST', 'tenants', { name: 'default' }, 409, 'already'],
    ['GET', 'workflows/99999999999', undefined, 404, 'no such workflow'],
    ['GET', 'workflows/ID/logs?after=x', undefined, 400, 'after'],
    ['GET', 'tasks/x', undefined, 400, 'UUID'],
    ['POST', 'workflows/ID/keys', { allowedIps: ['10.0.0.0/33'] }, 400, 'allowedIps[0]'],
    ['POST', 'workflows/ID/keys', { expiresAt: '2001-01-01T00:00:00Z' }, 400, 'in the past'],
    ['POST', 'workflows/ID/keys', { caller: 'a\0' }, 400, 'caller'],
    ['PUT', 'workflows/ID/secrets/A', { value: 'a\0' }, 400, 'value'],
  ])('%s %s refuses %j', async (method, path, body, status, cause) => {
    expect(await moim.admin(method, path.replace('ID', String(agent.workflowId)), body)).toMatchObject({
      status,
      message: expect.stringContaining(cause),
    });
  });
});

test("a key's caller may be named as it is shown", async () => {
  const first = await moim.agent(agent.workflowId, { caller: 'kiosk' });
  const second = await moim.agent(agent.workflowId, { caller: 'key:kiosk' });
  const { id } = await first.send('hi');
  expect((await second.get(id)).id).toBe(id);
  expect((await moim.admin('GET', 'tasks?caller=kiosk')).tasks).toMatchObject([{ id, caller: 'key:kiosk' }]);
});
