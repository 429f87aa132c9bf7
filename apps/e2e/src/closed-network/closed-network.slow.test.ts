/** A platform whose only way to `*.partner.test` is a real Squid: no other program can resolve those names. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { issueEnvironmentPass } from '@moim/registry';
import { Passes } from '@moim/service';
import { type Agent, freePort, Platform, python, stateOf, textOf, until } from '@moim/testing';
import { listen } from '@moim/testing/servers';
import { startSquid } from '@moim/testing/squid';
import { ECHO } from '@moim/testing/steps';
import { issueCertificate, useServers } from '../cluster/mocks';
import { durable, runsOn } from '../durable/scripted';
import { bareMessage, scriptedAgent } from '../external/scripted-agent';
import { expectSum } from '../telemetry/backend';

const NAMES = ['id', 's3', 'hooks', 'agent', 'models', 'rates', 'unlisted'].map(
  (name) => `${name}.partner.test`,
);
const env: Record<string, string> = {};
const moim = new Platform({ env });
const serve = useServers();
const received: string[] = [];
const objects = new Map<string, string>();
let squid: Awaited<ReturnType<typeof startSquid>>;
let egressProxy: ChildProcess;
let ports: { plain: number; tls: number; egress: number };
let ca: string;

const partner: RequestListener = async (request, response) => {
  const [{ host }, body] = [request.headers, await text(request)];
  received.push(`${host}${request.url} ${body}`);
  const path = request.url.split('?')[0];
  if (request.method === 'PUT') objects.set(path, body);
  if (host.startsWith('s3.')) response.end(request.method === 'GET' ? objects.get(path) : '');
  else if (host.startsWith('id.')) {
    const metadata = { issuer: `https://${host}`, authorization_endpoint: `https://${host}/authorize` };
    response.setHeader('content-type', 'application/json').end(JSON.stringify(metadata));
  } else if (request.url === '/lose') request.socket.destroy();
  else response.end(`from ${request.headers.host.split('.')[0]}`);
};

beforeAll(async () => {
  const certificate = issueCertificate(moim.folder, ['DNS:*.partner.test']);
  writeFileSync(join(moim.folder, 'ca.pem'), (ca = certificate.ca));
  squid = await startSquid(NAMES);
  ports = {
    plain: Number(new URL(await listen(partner)).port),
    tls: await serve('127.0.0.1', createTlsServer(certificate, partner)),
    egress: await freePort(),
  };
  const rule = (host: string) => ({ host, ports: [ports.plain, ports.tls] });
  Object.assign(env, {
    NODE_EXTRA_CA_CERTS: join(moim.folder, 'ca.pem'),
    MOIM_OUTBOUND_PROXY: squid.url,
    MOIM_OIDC_ISSUER: `https://id.partner.test:${ports.tls}`,
    MOIM_OIDC_CLIENT_ID: 'moim',
    MOIM_S3_URL: 's3://blobs',
    MOIM_S3_ENDPOINT: `https://s3.partner.test:${ports.tls}`,
    AWS_ACCESS_KEY_ID: 'moim',
    AWS_SECRET_ACCESS_KEY: 'moim',
    MOIM_OUTBOUND_ALLOW: 'hooks.partner.test,agent.partner.test',
    MOIM_EGRESS_RULES: JSON.stringify({
      packageIndex: [{ host: 'index.partner.test' }],
      tenants: {
        default: [rule('models.partner.test'), rule('denied.partner.test')],
        'team-b': [rule('rates.partner.test')],
      },
    }),
  });
  await Promise.all([moim.start(), moim.ledger.start()]);
  egressProxy = spawn(process.execPath, ['dist/egress-proxy/main.js'], {
    env: {
      MOIM_PORT: String(ports.egress),
      MOIM_SANDBOX_GATEWAY_URL: moim.run.gatewayUrls[0],
      MOIM_OUTBOUND_PROXY: squid.url,
    },
  });
  await once(egressProxy.stdout, 'data');
});
afterAll(async () => {
  egressProxy?.kill('SIGKILL');
  await moim.dispose();
  await squid.stop();
});

describe('the services', () => {
  const notify = async (agent: Agent, url: string) =>
    agent.rpc('SendMessage', {
      message: agent.message('hi'),
      configuration: { taskPushNotificationConfig: { url } },
    });

  test('call a webhook through the proxy, with TLS and without', async () => {
    const agent = await moim.deploy(ECHO);
    for (const url of [
      `http://hooks.partner.test:${ports.plain}/a`,
      `https://hooks.partner.test:${ports.tls}/b`,
    ]) {
      await notify(agent, url);
      await until(() =>
        received.some((each) => each.startsWith(url.split('//')[1]) && each.includes('COMPLETED')),
      );
    }
  });

  test('do not hand the proxy a name whose address they could not check', async () => {
    const { result } = await notify(await moim.deploy(ECHO), `https://unlisted.partner.test:${ports.tls}/`);
    await until(async () =>
      (await moim.cli(['tasks', 'pushes', result.task.id])).stdout.includes('cannot be checked'),
    );
    expect(squid.log() + received.join()).not.toContain('unlisted');
  });

  test('find the identity provider', async () => {
    const query = new URLSearchParams({
      returnTo: 'http://127.0.0.1/never-opened',
      challenge: 'a'.repeat(43),
    });
    const { headers } = await fetch(`${moim.run.adminUrl}/api/admin/oidc/begin?${query}`, {
      redirect: 'manual',
    });
    expect(headers.get('location')).toContain(`https://id.partner.test:${ports.tls}/authorize?`);
  });

  test('reach an external agent', async () => {
    const far = await scriptedAgent({ SendMessage: () => bareMessage('from afar') });
    const cardUrl = far.url.replace('127.0.0.1', 'agent.partner.test');
    const { id, message } = await moim.admin('PUT', 'tenants/default/external-agents/far', { cardUrl });
    expect(message).toBeUndefined();
    expect(textOf(await (await moim.agent(id)).send('hi'))).toBe('from afar');
  });

  test('fetch the file that a caller has named, and keep it in S3', async () => {
    const agent = await moim.deploy(python`
      import moim
      def run(data):
          return moim.files(data)[0].read().decode()
    `);
    const message = {
      ...agent.message(''),
      parts: [{ url: `https://hooks.partner.test:${ports.tls}/a.txt` }],
    };
    expect(textOf((await agent.rpc('SendMessage', { message })).result.task)).toBe('from hooks');
    expect([...objects.values()]).toEqual(['from hooks']);
  });
});

describe('a step', () => {
  /** A local sandbox has no egress proxy, so this does what a pod's runner would. */
  const throughProxy = (steps: string) =>
    `${python`
    import os, ssl, httpx, moim
    os.environ["HTTP_PROXY"] = os.environ["HTTPS_PROXY"] = f"http://{os.environ['MOIM_EGRESS_ACCOUNT']}@127.0.0.1:${ports.egress}"
    os.environ["NO_PROXY"] = "127.0.0.1"
    client = httpx.Client(verify=ssl.create_default_context(cafile=os.path.join(os.path.dirname(__file__), "ca.pem")), timeout=60)
  `}\n${steps}`;
  const FETCH = python`
    def run(data):
        if data["question"] == "account":
            print(os.environ["HTTPS_PROXY"])
            return os.environ["MOIM_EGRESS_ACCOUNT"]
        try:
            answer = client.get(data["question"])
            return answer.text or str(answer.status_code)
        except httpx.ProxyError as error:
            return str(error)
  `;
  const files = () => ({ 'ca.pem': ca });

  test("reaches its tenant's host through both proxies, and a refusal is counted and logged", async () => {
    const agent = await moim.deploy(throughProxy(FETCH), { files: files(), name: 'fetcher' });
    const fetchUrl = async (url: string) => textOf(await agent.send(url));
    expect(await fetchUrl(`https://models.partner.test:${ports.tls}`)).toBe('from models');
    expect(await fetchUrl(`http://models.partner.test:${ports.plain}`)).toBe('from models');
    // Squid refuses this one, and its page could quote its own password.
    expect(await fetchUrl(`http://denied.partner.test:${ports.plain}`)).toBe('403');
    for (let times = 0; times < 3; times++)
      expect(await fetchUrl(`https://rates.partner.test:${ports.tls}`)).toBe('403 Forbidden');

    expect(squid.log() + received.join()).not.toContain('rates');
    expect((await moim.workflowLogs(agent)).map(({ text }) => text)).toEqual([
      expect.stringContaining(`did not connect to rates.partner.test:${ports.tls}: no rule`),
    ]);
    await expectSum(moim, 3, 'moim_egress_refusals_total', 'default/fetcher', 'no_rule');
    expect(moim.logs).not.toContain('rates.partner');
  });

  test('has an account that is masked in its log, and ends with its deployment', async () => {
    const agent = await moim.deploy(throughProxy(FETCH), { files: files() });
    const account = textOf(await agent.send('account'));
    const statusFor = async (given: string) =>
      (
        await fetch(`${moim.run.gatewayUrls[0]}/sandbox/egress`, {
          headers: { authorization: `Bearer ${given}` },
        })
      ).status;
    const [id, key] = account.split(':');
    expect(await Promise.all([account, `${id}:`, `${id}:${key}0`, `:${key}`].map(statusFor))).toEqual([
      200, 401, 401, 401,
    ]);
    const { text: printed } = await until(async () => (await moim.workflowLogs(agent))[0]);
    expect([printed.includes(id), printed.includes(key)]).toEqual([true, false]);

    await moim.json(['stop', agent.name]);
    await until(async () => (await statusFor(account)) === 401);
  });

  test("does not reach the package index with the pass of another deployment's build", async () => {
    const agent = await moim.deploy(throughProxy(FETCH), { files: files() });
    const [id] = textOf(await agent.send('account')).split(':');
    const { serviceKey } = JSON.parse(readFileSync(join(moim.dataDir, 'keys.json'), 'utf8'));
    const termsFor = async (builderId: string) => {
      const place = {
        tenantId: 1,
        workflowId: agent.workflowId,
        key: 'never built',
        platform: '',
        builderId,
      };
      const pass = issueEnvironmentPass(new Passes({ MOIM_SERVICE_KEY: serviceKey } as any), place, 60_000);
      const headers = { authorization: `Bearer ${id}:${pass}` };
      return (await fetch(`${moim.run.gatewayUrls[0]}/sandbox/egress`, { headers })).text();
    };
    expect(await termsFor(id)).toContain('index.partner.test');
    expect(await termsFor(crypto.randomUUID())).toContain('not a running sandbox');
  });

  test('knows that a refused effect has not happened, and doubts one whose answer was lost', async () => {
    const steps = python`
      def pay(url):
          client.post(url, content="pay").raise_for_status()

      async def run(data):
          await moim.effect("pay", pay, data["question"])
    `;
    const agent = await moim.deploy(throughProxy(steps), durable({ files: files() }));
    for (const refused of [
      `https://rates.partner.test:${ports.tls}`,
      `http://rates.partner.test:${ports.plain}`,
    ])
      expect(stateOf(await agent.send(refused))).toBe('failed');
    for (const lost of [
      `https://models.partner.test:${ports.tls}/lose`,
      `http://models.partner.test:${ports.plain}/lose`,
    ])
      await runsOn(moim).doubtOf((await agent.start(lost)).id);
    expect(received.filter((each) => each.includes('/lose'))).toHaveLength(2);
  });
});
