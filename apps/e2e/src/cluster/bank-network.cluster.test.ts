/** As a bank installs it: rendered and applied by a pipeline, with its own stores over TLS, a proxy and a backend. */
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { kubectl, nodeAddress, python, Release, renderChart, textOf, until } from '@moim/testing';
import { officialClient } from '../a2a/official-client';
import { ECHO } from '@moim/testing/steps';
import { issueCertificate, useServers } from './mocks';

const moim = new Release();
const serve = useServers();
const exported: { authorization: string; body: string }[] = [];
let values: any;
let certificate: { cert: string; key: string };

const list = (items: object[]) => ({ apiVersion: 'v1', kind: 'List', items });
const secret = (name: string, stringData: object) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name },
  stringData,
});

/** A store that speaks only TLS. It borrows the image and the confinement of the chart's own. */
async function store(name: string, port: number, args: string[], env: object[] = []) {
  const bundled = (await renderChart()).find(
    ({ metadata, spec }) => metadata.name === `moim-${name}` && spec.template,
  );
  const { securityContext, containers } = bundled.spec.template.spec;
  const metadata = { name: `our-${name}`, labels: { ours: name } };
  const scratch = ['/var/lib/postgresql', '/var/run/postgresql', '/tmp'];
  const spec = {
    securityContext,
    containers: [
      {
        name,
        image: containers[0].image,
        securityContext: containers[0].securityContext,
        args,
        env,
        volumeMounts: [
          { name: 'tls', mountPath: '/tls' },
          ...scratch.map((mountPath, index) => ({ name: `scratch-${index}`, mountPath })),
        ],
      },
    ],
    volumes: [
      { name: 'tls', secret: { secretName: 'our-tls', defaultMode: 0o640 } },
      ...scratch.map((_, index) => ({ name: `scratch-${index}`, emptyDir: {} })),
    ],
  };
  return [
    { apiVersion: 'v1', kind: 'Pod', metadata, spec },
    { apiVersion: 'v1', kind: 'Service', metadata, spec: { selector: metadata.labels, ports: [{ port }] } },
  ];
}

async function pipeline(): Promise<void> {
  const objects = await renderChart(values, moim.namespace);
  await kubectl(['apply', '--filename=-'], list(objects.filter(({ kind }) => kind !== 'Pod')));
  await moim.kubectl(['wait', '--for=condition=complete', 'jobs', '--all', '--timeout=2m']);
  await moim.kubectl(['rollout', 'status', 'deployments']);
}

beforeAll(async () => {
  await moim.prepare();
  const { ca, cert, key } = issueCertificate(moim.folder, [
    `IP:${moim.host}`,
    'DNS:our-postgresql',
    'DNS:our-valkey',
  ]);
  certificate = { cert, key };
  const backend = createTlsServer(certificate, async (request, response) => {
    exported.push({
      authorization: request.headers.authorization,
      body: gunzipSync(await buffer(request)).toString(),
    });
    response.end();
  });
  const proxy = await serve(
    moim.host,
    createServer((request, response) => response.end(`proxied ${request.url}`)),
  );
  values = {
    gateway: { replicas: 1, maxReplicas: 2, service: { type: 'NodePort' } },
    grpc: { publicAddress: `${await nodeAddress()}:30050`, nodePort: 30050 },
    cardSigning: { existingSecret: 'our-signing' },
    settings: { MOIM_OUTBOUND_ALLOW: moim.host },
    taskWorker: { replicas: 1 },
    caBundle: ca,
    postgresql: { existingSecret: 'our-postgresql' },
    valkey: { existingSecret: 'our-valkey' },
    collector: {
      endpoint: `https://${moim.host}:${await serve(moim.host, backend)}`,
      existingSecret: 'our-backend',
      keepPercent: 100,
      longTaskSeconds: 1,
    },
    proxy: { url: `http://${moim.host}:${proxy}`, noProxy: [`${moim.host}`] },
    networkPolicy: { allow: [moim.rule(proxy)], packageIndex: [] },
    ingress: { gateway: { host: 'agents.bank.example', tlsSecret: 'our-tls' } },
  };
  const ssl = ['ssl=on', 'ssl_cert_file=/tls/cert', 'ssl_key_file=/tls/key'].flatMap((setting) => [
    '-c',
    setting,
  ]);
  const tls = [
    '--port',
    '0',
    '--tls-port',
    '6379',
    '--tls-cert-file',
    '/tls/cert',
    '--tls-key-file',
    '/tls/key',
    '--tls-auth-clients',
    'no',
  ];
  const theirs = [
    secret('our-tls', { cert, key }),
    secret('our-signing', { 'keys.pem': key }),
    secret('our-postgresql', {
      url: 'postgres://postgres:p%40ss@our-postgresql/postgres?sslmode=verify-full',
    }),
    secret('our-valkey', { url: 'rediss://:p%40ss@our-valkey:6379' }),
    secret('our-backend', { authorization: 'Bearer for-the-backend' }),
    ...(await store(
      'postgresql',
      5432,
      ['postgres', ...ssl],
      [{ name: 'POSTGRES_PASSWORD', value: 'p@ss' }],
    )),
    ...(await store('valkey', 6379, ['valkey-server', ...tls, '--requirepass', 'p@ss', '--save', ''])),
  ];
  await moim.kubectl(['apply', '--filename=-'], list(theirs));
  await pipeline();
  await moim.connect();
});
afterAll(() => moim.dispose());

test('it runs on external stores, over TLS, and cards carry the address of the Ingress', async () => {
  const agent = await moim.deploy(ECHO);
  expect(textOf(await agent.send('hello'))).toBe('hello');
  expect((await moim.describe(agent)).url).toBe(`https://agents.bank.example/a2a/${agent.cardId}/`);
  expect(await moim.kubectl(['get', 'pods', '--output=name'])).not.toMatch(/moim-(postgresql|valkey)/);

  const query =
    'select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid) where client_addr is not null';
  expect(await moim.kubectl(['exec', 'our-postgresql', '--', 'psql', '-U', 'postgres', '-Atc', query])).toBe(
    't\n',
  );
  // Tasks would also finish without Redis, so it is asked whether it has been used.
  const countKeys = `
    const { hostname: host, port, password } = new URL(process.env.MOIM_REDIS_URL);
    const socket = require('node:tls').connect({ host, port: Number(port) });
    const commands = ['AUTH ' + decodeURIComponent(password), 'GET moim:announcements:id', 'QUIT', ''];
    socket.write(commands.join('\\r\\n'));
    require('node:stream/consumers').text(socket).then((answers) => console.log(/^\\d+/m.exec(answers)?.[0]));`;
  expect(
    Number(
      await moim.kubectl([
        'exec',
        'deploy/moim-gateway',
        '--',
        'node',
        '--input-type=commonjs',
        '-e',
        countKeys,
      ]),
    ),
  ).toBeGreaterThan(0);
});

test("a signed card leads to gRPC, and a webhook with the bank's own certificate is called", async () => {
  const [agent, pushed] = [await moim.deploy(ECHO), []];
  expect((await (await fetch(agent.url)).json()).signatures).toHaveLength(2);
  const hook = createTlsServer(certificate, async (request, response) => {
    pushed.push((await buffer(request)).toString());
    response.end();
  });
  const configuration = {
    taskPushNotificationConfig: { url: `https://${moim.host}:${await serve(moim.host, hook)}` },
  };
  const client = await officialClient(agent, 'GRPC');
  expect(textOf(await client.send({ message: agent.message('hello'), configuration }))).toBe('hello');
  await until(() => pushed.at(-1)?.includes('TASK_STATE_COMPLETED'));
});

test('the collector forwards spans to the backend, with its credential, and to the span index', async () => {
  const { id } = await (await moim.deploy(ECHO)).send('hello');
  const { authorization } = await until(() =>
    exported.find(({ body }) => body.includes(id) && body.includes('invoke_workflow')),
  );
  expect(authorization).toBe('Bearer for-the-backend');
  await until(async () => (await moim.admin('GET', `tasks/${id}/timeline`)).spans.length === 5);
});

test("a pod that is no sandbox finds every process's metrics by one name", async () => {
  const scrape = `
    const addresses = await require('node:dns/promises').lookup('moim-metrics', { all: true, family: 4 });
    for (const { address } of addresses) console.log(await (await fetch(\`http://\${address}:9464/metrics\`)).text());`;
  const text = await moim.kubectl([
    'exec',
    'deploy/moim-gateway',
    '--',
    'node',
    '-e',
    `(async () => {${scrape}})()`,
  ]);
  expect(text).toContain('otelcol_');
  expect(text.match(/(?<=service_name=")moim-[\w-]+/g).sort()).toEqual([
    'moim-admin-api',
    'moim-gateway',
    'moim-task-worker',
  ]);
});

test('a step goes out through the proxy, and to the gateway directly', async () => {
  const agent = await moim.deploy(python`
    import os, httpx
    def run(data):
        return httpx.get("http://rates.example/today").text + " " + httpx.get(os.environ["MOIM_GATEWAY_URL"] + "/healthz").text
  `);
  expect(textOf(await agent.send('hi'))).toBe('proxied http://rates.example/today {"status":"ok"}');
});

test('rendering and applying again keeps the keys, and adds one that is missing', async () => {
  const { 'valkey-password': unused, ...kept } = await moim.keys();
  await moim.kubectl(['patch', 'secret/moim-keys', '--patch={"data":{"valkey-password":null}}']);
  values.tolerations = [{ key: 'moim', operator: 'Exists' }];
  await pipeline();
  const keys = await moim.keys();
  expect(keys).toEqual({ ...kept, 'valkey-password': expect.stringMatching(/^[\da-f]{64}$/) });
  expect(keys['valkey-password']).not.toBe(unused);
});

test("helm copies a private registry's Secret to the sandboxes' namespace", async () => {
  await moim.kubectl([
    'create',
    'secret',
    'docker-registry',
    'our-registry',
    '--docker-server=registry.example',
    '--docker-username=moim',
    '--docker-password=sesame',
  ]);
  const { data } = JSON.parse(await moim.kubectl(['get', 'secret/our-registry', '--output=json']));
  const rendered = await moim.helm(
    [
      'template',
      'other',
      'charts/moim',
      '--dry-run=server',
      '--show-only=templates/sandboxes/namespace.yaml',
    ],
    {
      images: { pullSecrets: ['our-registry'] },
      sandbox: { namespace: `${moim.namespace}-other` },
    },
  );
  expect(rendered).toMatch(new RegExp(`name: "our-registry"\\s+namespace: "${moim.namespace}-other"`));
  expect(rendered).toContain(data['.dockerconfigjson']);
});
