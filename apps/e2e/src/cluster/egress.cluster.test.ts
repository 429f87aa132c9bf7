/** Egress by host name. Each name is a Service that leads to the same server beyond the cluster, so only names tell them apart. */
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { type Agent, python, Release, textOf, until } from '@moim/testing';
import { issueCertificate, useServers } from './mocks';

const moim = new Release();
const serve = useServers();
const hostOf = (name: string) => `${name}.${moim.namespace}`;
let ports: { tls: number; index: number };
let agents: Record<string, Agent>;
const indexRequests: string[] = [];

const FETCH = python`
  import httpx, socket, urllib.request
  def run(data):
      way, url = data["question"].split()
      try:
          if way == "resolve":
              return socket.gethostbyname(url)
          if way == "urllib":
              return urllib.request.urlopen(url, timeout=30).read().decode()
          return httpx.get(url, trust_env=way == "httpx", timeout=30 if way == "httpx" else 2).text
      except Exception as error:
          return f"{type(error).__name__}: {error}"
`;

const nameFor = (name: string) => [
  { apiVersion: 'v1', kind: 'Service', metadata: { name }, spec: { clusterIP: 'None' } },
  {
    apiVersion: 'discovery.k8s.io/v1',
    kind: 'EndpointSlice',
    metadata: { name, labels: { 'kubernetes.io/service-name': name } },
    addressType: 'IPv4',
    endpoints: [{ addresses: [moim.host] }],
    ports: [{ port: 443 }],
  },
];

beforeAll(async () => {
  await moim.prepare();
  const { ca, ...certificate } = issueCertificate(
    moim.folder,
    ['models', 'rates', 'other'].map((name) => `DNS:${hostOf(name)}`),
  );
  ports = {
    tls: await serve(
      moim.host,
      createTlsServer(certificate, ({ headers }, response) =>
        response.end(`from ${headers.host.split('.')[0]}`),
      ),
    ),
    index: await serve(
      moim.host,
      createServer(({ url }, response) => (indexRequests.push(url), response.writeHead(404).end())),
    ),
  };
  const items = ['models', 'rates', 'other', 'index'].flatMap(nameFor);
  await moim.kubectl(['apply', '--filename=-'], { apiVersion: 'v1', kind: 'List', items });
  const rule = (name: string, port = ports.tls) => ({
    host: hostOf(name),
    within: `${moim.host}/32`,
    ports: [port],
  });
  await moim.apply({
    gateway: { replicas: 1 },
    taskWorker: { replicas: 1 },
    egressProxy: { replicas: 1, drainSeconds: 5 },
    collector: { enabled: false },
    caBundle: ca,
    packageIndex: { url: `http://${hostOf('index')}:${ports.index}` },
    networkPolicy: {
      packageIndex: [rule('index', ports.index)],
      tenants: { default: [rule('models')], 'team-b': [rule('rates'), moim.rule(moim.ledger.address.port)] },
    },
  });
  await moim.connect();
  await moim.admin('POST', 'tenants', { name: 'team-b' });
  agents = {
    default: await moim.deploy(FETCH, { manifest: { env: { RES_OPTIONS: 'timeout:1 attempts:1' } } }),
    'team-b': await moim.deploy(FETCH, { manifest: { tenant: 'team-b' } }),
  };
});
afterAll(() => moim.dispose());

const fetchAs = async (tenant: string, way: string, url: string) =>
  textOf(await agents[tenant].send(`${way} ${url}`));
const urlOf = (name: string) => `https://${hostOf(name)}:${ports.tls}`;

test.each([
  ['default', 'models', 'rates'],
  ['team-b', 'rates', 'models'],
])(
  "a step of %s reaches %s, and neither another name nor the other tenant's %s",
  async (tenant, own, others) => {
    for (const way of ['httpx', 'urllib']) {
      expect(await fetchAs(tenant, way, urlOf(own))).toBe(`from ${own}`);
      for (const url of [urlOf(others), urlOf('other'), `https://${moim.host}:${ports.tls}`])
        expect(await fetchAs(tenant, way, url)).toContain('403 Forbidden');
    }
    const logged = (await moim.workflowLogs(agents[tenant])).map(({ text }) => text).join('\n');
    expect(logged).toContain(`did not connect to ${hostOf(others)}:${ports.tls}: no rule`);
    expect(logged).not.toContain(hostOf(own));
  },
);

test('a step cannot go around the proxy, even to its own host', async () => {
  expect(await fetchAs('default', 'directly', `https://${moim.host}:${ports.tls}`)).toMatch(
    /^ConnectTimeout|refused/,
  );
});

test('a tenant that has only host names gets no DNS, and still reaches the gateway', async () => {
  const name = `${hostOf('other')}.svc.cluster.local.`;
  expect(await fetchAs('default', 'resolve', name)).toContain('gaierror');
  expect(await fetchAs('team-b', 'resolve', name)).toBe(moim.host);
  expect(
    await fetchAs('default', 'httpx', `http://moim-gateway.${moim.namespace}.svc:8080/healthz`),
  ).toContain('ok');
});

test('a build reaches the package index by its name, and a step does not', async () => {
  expect(await fetchAs('default', 'httpx', `http://${hostOf('index')}:${ports.index}/from-a-step`)).toContain(
    'no rule',
  );
  const { problem } = await moim.rollOut(FETCH, { files: { 'requirements.txt': 'rates' } });
  expect(JSON.stringify(problem)).toContain('rates was not found');
  expect(indexRequests).toEqual(['/rates/']);
});

test('no call fails while the proxy is replaced', async () => {
  const old = await moim.inSandboxes([
    'get',
    'pods',
    '--selector=app.kubernetes.io/component=egress-proxy',
    '--output=name',
  ]);
  await moim.inSandboxes(['rollout', 'restart', 'deployment/moim-egress-proxy']);
  await until(async () => {
    expect(await fetchAs('default', 'httpx', urlOf('models'))).toBe('from models');
    return !(await moim.inSandboxes(['get', 'pods', '--output=name'])).includes(old);
  }, 120_000);
});
