/** MCP's authorization, behind a proxy that forwards only a path prefix. */
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Client as OlderClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as OlderTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { type Agent, AUDIENCE, Issuer, python, until, usePlatform } from '@moim/testing';
import { proxy } from '@moim/testing/servers';
import { decodeJwt } from 'jose';
import { request } from 'undici';
import { type DemoPage, signInAtDemo, startDemoPage } from '../customers/demo-page';
import { refusalOf } from '../customers/who';

const PREFIX = '/ai/moim';
const METADATA = '/.well-known/oauth-protected-resource';
const PAGE = 'https://app.example.com';

const env: Record<string, string> = {};
beforeAll(async () => {
  env.MOIM_PUBLIC_URL = (await proxy(() => moim.run.gatewayUrls[0], { prefix: PREFIX })) + PREFIX;
});
const moim = usePlatform({ env });

const STEP = python`
  import moim

  async def run(data):
      subject = (data["a2a"]["user"] or {}).get("subject", "nobody")
      part = await moim.save_file("statement.txt", f"Statement of {subject}")
      return {"text": subject, "a2a_artifacts": [{"parts": [part]}]}
`;

let demo: DemoPage;
let bank: Issuer;
let [tools, other, keysOnly]: Agent[] = [];

beforeAll(async () => {
  const deploy = (users: object) =>
    moim.deploy(STEP, { manifest: { mcp: { tools: [{ name: 'who' }] }, users } });
  [demo, bank, tools, other, keysOnly] = await Promise.all([
    startDemoPage(env.MOIM_PUBLIC_URL),
    Issuer.at(moim),
    deploy({ issuers: ['unregistered', 'demo', 'bank'], origins: [PAGE] }),
    deploy({ issuers: ['demo', 'bank'] }),
    deploy({ issuers: ['bank'], direct: false }),
  ]);
  await moim.admin('PUT', 'issuers/demo', { url: demo.issuer.url, audiences: [demo.issuer.audience] });
  await until(async () => (await (await metadataAt(tools)).json()).authorization_servers?.length === 2);
});
afterAll(() => demo?.stop());

const urlOf = ({ workflowId }: Agent) => `${env.MOIM_PUBLIC_URL}/mcp/${workflowId}`;
const metadataUrlOf = ({ workflowId }: Agent) => `${env.MOIM_PUBLIC_URL}${METADATA}/mcp/${workflowId}`;
const metadataAt = (agent: Agent) => fetch(metadataUrlOf(agent));
const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

/** Calls the tool. `padding` makes the body one that is checked before it is read. */
async function call(agent: Agent, headers: Record<string, string>, padding = 0) {
  const params = { name: 'who', arguments: { padding: 'x'.repeat(padding) } };
  const response = await request(urlOf(agent), {
    method: 'POST',
    headers: {
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      ...headers,
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
  });
  return { status: response.statusCode, headers: response.headers, body: await response.body.text() };
}

const fileOf = async (agent: Agent, headers: Record<string, string>) =>
  /"uri":"([^"]+)"/.exec((await call(agent, headers)).body)[1];

/** What an application gives to its MCP client. It knows nothing of the issuer. */
function credentialStore() {
  const kept: Record<string, any> = {};
  const redirectUrl = 'http://127.0.0.1:1/callback';
  const provider: any = {
    redirectUrl,
    clientMetadata: { redirect_uris: [redirectUrl], token_endpoint_auth_method: 'none' },
    redirectToAuthorization: (url: URL) => (kept.authorizationUrl = url),
  };
  for (const name of ['clientInformation', 'tokens', 'codeVerifier', 'discoveryState']) {
    provider[name] = () => kept[name];
    provider[`save${name[0].toUpperCase()}${name.slice(1)}`] = (value) => (kept[name] = value);
  }
  return { kept, provider };
}

const info = { name: 'test', version: '1' };

test.each<[string, () => any, any, (back: URL) => unknown]>([
  [
    'current',
    () => new Client(info, { versionNegotiation: { mode: { pin: '2026-07-28' } } }),
    StreamableHTTPClientTransport,
    (back) => back.searchParams,
  ],
  ['older', () => new OlderClient(info), OlderTransport, (back) => back.searchParams.get('code')],
])('the %s client signs in from the URL alone', async (customer, newClient, Transport, answerIn) => {
  const { kept, provider } = credentialStore();
  const { mcpUrl } = await moim.describe(tools);
  const [first, second] = [1, 2].map(() => new Transport(new URL(mcpUrl), { authProvider: provider }));
  await expect(newClient().connect(first)).rejects.toThrow(/Unauthorized/);
  await first.finishAuth(answerIn(await signInAtDemo(kept.authorizationUrl, customer)));

  const client = newClient();
  await client.connect(second);
  const [{ text }, { uri }] = (await client.callTool({ name: 'who' })).content;
  await client.close();
  const token = kept.tokens.access_token;
  expect([text, decodeJwt(token).aud]).toEqual([customer, mcpUrl]);
  expect(await (await fetch(uri, { headers: bearer(token) })).text()).toBe(`Statement of ${customer}`);
  expect((await call(other, bearer(token))).status).toBe(401);
});

describe('the metadata', () => {
  test("names the registered issuers in the manifest's order, under the prefix and where RFC 9728 derives it", async () => {
    const derived = `${moim.run.gatewayUrls[0]}${METADATA}${PREFIX}/mcp/${tools.workflowId}`;
    for (const url of [metadataUrlOf(tools), derived]) {
      const response = await fetch(url, { headers: { origin: PAGE } });
      expect(await response.json()).toEqual({
        resource: urlOf(tools),
        resource_name: tools.name,
        authorization_servers: [demo.issuer.url, bank.url],
        bearer_methods_supported: ['header'],
        scopes_supported: ['openid'],
      });
      expect(Object.fromEntries(response.headers)).toMatchObject({
        'access-control-allow-origin': PAGE,
        vary: 'Origin',
      });
    }
  });

  test('is not found for a server without sign-in, or under another path', async () => {
    const refused = await metadataAt(keysOnly);
    expect([refused.status, (await refused.json()).message]).toEqual([
      404,
      expect.stringContaining('users.direct'),
    ]);
    for (const path of ['', '/', '/mcp/999999', `/elsewhere/mcp/${tools.workflowId}`])
      expect((await fetch(env.MOIM_PUBLIC_URL + METADATA + path)).status).toBe(404);
  });
});

describe.each([
  ['small', 0],
  ['large', 100_000],
])('a %s request', (_, padding) => {
  const challengeOf = async (agent: Agent, headers: Record<string, string>) => {
    const answer = await call(agent, headers, padding);
    return `${answer.status} ${answer.headers['www-authenticate']}`;
  };

  test('that gets 401 is told where to sign in, and what was wrong with its token', async () => {
    const where = `resource_metadata="${metadataUrlOf(tools)}", scope="openid"`;
    expect(await challengeOf(tools, {})).toBe(`401 Bearer ${where}`);
    expect(await challengeOf(tools, bearer(await bank.token('a', { exp: undefined })))).toBe(
      `401 Bearer ${where}, error="invalid_token", error_description="The customer's token has no 'exp' claim."`,
    );
    expect(await challengeOf(keysOnly, {})).toBe('401 Bearer');
    expect(await challengeOf(keysOnly, bearer(tools.token))).toMatch(/^401 Bearer error="invalid_token"/);
  });

  test('from a foreign origin gets 403 and makes no task, whatever its credentials', async () => {
    const before = await moim.sql('select id from tasks order by id');
    for (const origin of ['https://elsewhere.example', `${PAGE}:8443`, 'null'])
      for (const credentials of [bearer(tools.token), {}]) {
        const { status, headers, body } = await call(tools, { origin, ...credentials }, padding);
        expect([status, headers['access-control-allow-origin']]).toEqual([403, undefined]);
        expect(body).toContain('users.origins');
      }
    expect((await call(other, { origin: PAGE, ...bearer(other.token) }, padding)).status).toBe(403);
    const rebound = { origin: 'http://rebound.example', host: 'rebound.example', ...bearer(tools.token) };
    expect((await call(tools, rebound, padding)).status).toBe(403);
    expect(await moim.sql('select id from tasks order by id')).toEqual(before);
  });

  test("from a listed origin, or from the gateway's own, is served", async () => {
    const token = await bank.token('a', { aud: urlOf(tools) });
    for (const origin of [PAGE, new URL(env.MOIM_PUBLIC_URL).origin])
      expect((await call(tools, { origin, ...bearer(token) }, padding)).body).toContain('"isError":false');
  });
});

describe("a token's audience", () => {
  const statusWith = async (aud: string | string[], agent = tools) =>
    (await call(agent, bearer(await bank.token('a', { aud })))).status;

  test("may be the server's URL or one that is registered", async () => {
    const url = urlOf(tools);
    for (const aud of [url, `${url}/`, url.replace('http', 'HTTP'), ['elsewhere', url], AUDIENCE])
      expect([aud, await statusWith(aud)]).toEqual([aud, 200]);
    const near = [
      url.replace(PREFIX, ''),
      url.replace('/mcp/', '/mcp/0'),
      `${url}0`,
      `${url}?a`,
      env.MOIM_PUBLIC_URL,
    ];
    for (const aud of [...near, url.replace('127.0.0.1', 'elsewhere.example'), []])
      expect([aud, await statusWith(aud)]).toEqual([aud, 401]);
  });

  test('that names one server opens nothing else, also once the token is known', async () => {
    const token = await bank.token('a', { aud: urlOf(tools) });
    expect((await call(tools, bearer(token))).status).toBe(200);
    for (const headers of [bearer(token), { ...bearer(other.token), 'moim-user-token': token }])
      expect(await call(other, headers)).toMatchObject({
        status: 401,
        body: expect.stringContaining('another audience'),
      });
    for (const agent of [tools, other])
      expect(await refusalOf(agent.withToken(token))).toMatch(/^401 .*another audience/);
  });

  test('that names one server opens nothing else if it is registered, too', async () => {
    const { version } = (await moim.admin('GET', 'issuers')).issuers.find(({ name }) => name === 'bank');
    await moim.admin('PUT', 'issuers/bank', {
      url: bank.url,
      audiences: [AUDIENCE, urlOf(tools), 'new'],
      version,
    });
    await until(async () => (await statusWith('new', other)) === 200);
    expect([await statusWith(urlOf(tools)), await statusWith(urlOf(tools), other)]).toEqual([200, 401]);
  });

  test("that names one server fetches that server's files of that customer, and no others", async () => {
    const [forAll, forTools] = await Promise.all([bank.token('a'), bank.token('a', { aud: urlOf(tools) })]);
    const files = await Promise.all([
      fileOf(tools, bearer(forTools)),
      fileOf(other, bearer(forAll)),
      fileOf(tools, bearer(await bank.token('b'))),
    ]);
    const statusesWith = (token: string) =>
      Promise.all(files.map(async (url) => (await fetch(url, { headers: bearer(token) })).status));
    expect(await statusesWith(forTools)).toEqual([200, 404, 404]);
    expect(await statusesWith(forAll)).toEqual([200, 200, 404]);
    expect(await statusesWith(await bank.token('a', { aud: 'elsewhere' }))).toEqual([401, 401, 401]);
  });
});
