/** What a step in a pod can and cannot do. Steps dial only this release and this file's own servers. */
import { createServer } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { type Agent, python, Release, renderChart, stateOf, textOf, until } from '@moim/testing';
import { packageIndex } from '../package-index';
import { ECHO } from '@moim/testing/steps';
import { describeIdentities, identityValues } from './identities';
import { issueCertificate, useServers } from './mocks';
import { describeOpenPods } from './open-pods';

const moim = new Release();
const serve = useServers();
const TENANT = '여신-심사팀';
const ports = { forAll: 0, forTenant: 0, forNone: 0, index: 0 };
let probe: Agent;
let published = ['1.0'];

/** Evaluates the message. */
const PROBE = python`
  import errno, json, os, socket
  from concurrent.futures import ThreadPoolExecutor
  import httpx

  def reaches(address):
      try:
          socket.create_connection(tuple(address), timeout=3).close()
          return True
      except (TimeoutError, ConnectionRefusedError):
          return False

  def reachable(places):
      return [name for name, open in zip(places, ThreadPoolExecutor(16).map(reaches, places.values())) if open]

  def writes(folder):
      try:
          with open(folder + "/probe", "w"):
              return "written"
      except OSError as error:
          return errno.errorcode[error.errno]

  def run(data):
      return json.dumps(eval(data["question"]))
`;
const ask = async (agent: Agent, expression: string) => JSON.parse(textOf(await agent.send(expression)));
const reachable = (agent: Agent, places: object) => ask(agent, `reachable(${JSON.stringify(places)})`);
const mocks = () =>
  Object.fromEntries(Object.entries(ports).map(([name, port]) => [name, [moim.host, port]]));

beforeAll(async () => {
  await moim.prepare();
  const { ca, ...identity } = issueCertificate(moim.folder, [`IP:${moim.host}`]);
  ports.index = await serve(
    moim.host,
    createTlsServer(identity, (request, response) => packageIndex(published)(request, response)),
  );
  ports.forAll = await serve(
    moim.host,
    createTlsServer(identity, (_, response) => response.end('core banking')),
  );
  ports.forTenant = await serve(moim.host, createServer());
  ports.forNone = await serve(moim.host, createServer());
  const { image } = (await renderChart()).find(({ kind }) => kind === 'PodTemplate').template.spec
    .containers[0];
  await moim.apply({
    gateway: { replicas: 1 },
    taskWorker: { replicas: 1 },
    caBundle: ca,
    sandbox: { images: { roomy: { image, scratchSize: '3Gi' } }, ...identityValues },
    packageIndex: { url: `https://${moim.host}:${ports.index}` },
    networkPolicy: {
      allow: [moim.rule(ports.forAll)],
      tenants: { [TENANT]: [moim.rule(ports.forTenant)] },
      packageIndex: [moim.rule(ports.index)],
    },
  });
  await moim.connect();
  await moim.json(['tenants', 'create', TENANT]);
  probe = await moim.deploy(PROBE);
});
afterAll(() => moim.dispose());

test("a step finds no service-account token and none of the platform's keys, and is not root", async () => {
  expect(await ask(probe, 'os.path.exists("/var/run/secrets"), os.getuid()')).toEqual([false, 1000]);
  const environments = await ask(probe, 'dict(os.environ), open("/proc/1/environ").read()');
  for (const key of Object.values(await moim.keys())) expect(JSON.stringify(environments)).not.toContain(key);
});

test('a step can write in its scratch folder and nowhere else', async () => {
  const folders = ['/', '/etc', '/opt/moim', '/usr/local/lib', '/var/tmp', '/etc/moim/ca'];
  expect(await ask(probe, `[writes(each) for each in ${JSON.stringify(['/tmp', '.', ...folders])}]`)).toEqual(
    ['written', 'written', ...folders.map(() => 'EROFS')],
  );
});

test("a step reaches what is allowed for all and for its tenant, and trusts the operator's authority", async () => {
  const tenants = await moim.deploy(PROBE, { manifest: { tenant: TENANT } });
  expect(await reachable(probe, mocks())).toEqual(['forAll']);
  expect(await reachable(tenants, mocks())).toEqual(['forAll', 'forTenant']);
  expect(await ask(probe, `httpx.get("https://${moim.host}:${ports.forAll}").text`)).toBe('core banking');
});

test('requirements come from the index, which is closed again to the steps that import them', async () => {
  const step = `import rates\n${PROBE}\nAT_IMPORT = reachable(${JSON.stringify(mocks())})`;
  const agent = await moim.deploy(step, { files: { 'requirements.txt': 'rates' } });
  expect(await ask(agent, 'rates.VERSION, AT_IMPORT')).toEqual(['1.0', ['forAll']]);
});

describeOpenPods(moim);
describeIdentities(moim);

test("with the index empty, an evicted pod returns with its packages, and so does one of the operator's images", async () => {
  const [step, options] = [
    `import rates\n${PROBE}`,
    { name: 'stored', files: { 'requirements.txt': 'rates' } },
  ];
  const agent = await moim.deploy(step, options);
  published = [];
  const [{ metadata }] = await moim.podsOf(agent);
  await moim.evict(metadata.name);
  await moim.inSandboxes(['wait', '--for=delete', `pod/${metadata.name}`]);
  expect(await ask(agent, 'rates.VERSION')).toBe('1.0');

  const { id, state } = await moim.rollOut(step, { ...options, sandbox: { image: 'roomy' } });
  const pod = (await moim.objectsOf(agent, [id])).find(({ kind }) => kind === 'Pod');
  expect([state, pod.spec.volumes[0].emptyDir]).toEqual(['active', { sizeLimit: '3Gi' }]);
  expect(await ask(agent, 'rates.VERSION, os.system("git --version")')).toEqual(['1.0', 0]);
});

test("no name or variable that a tenant chose is in its pod, whose spec is the same as another's", async () => {
  const env = { LD_PRELOAD: '$(MOIM_SANDBOX_CREDENTIAL)', NOTE: '"\nhostNetwork: true' };
  const agent = await moim.deploy(PROBE, {
    name: '이체.hostPID',
    manifest: { tenant: TENANT, env },
    secrets: { TOKEN: 'sesame' },
  });
  expect(await ask(agent, 'os.environ["LD_PRELOAD"], os.environ["NOTE"]')).toEqual(Object.values(env));
  const [[pod], [other]] = [await moim.podsOf(agent), await moim.podsOf(probe)];
  expect(JSON.stringify(pod)).not.toMatch(/이체|여신|LD_PRELOAD|NOTE|TOKEN|sesame/);
  const specOf = ({ metadata, spec }) =>
    JSON.stringify(spec).replaceAll(metadata.labels['moim/deployment'], '');
  expect(specOf(pod)).toBe(specOf(other));
});

test('a step past its memory limit fails with that cause, and the workflow serves again', async () => {
  const agent = await moim.deploy(PROBE, { sandbox: { memory: '128Mi' } });
  const task = await agent.send('len(b"x" * 2**29)');
  expect([stateOf(task), task.metadata.error.reason]).toEqual(['failed', 'SANDBOX_LOST']);
  expect(textOf(task)).toContain('more memory than sandbox.memory allows');
  expect(await ask(agent, 'len(b"x" * 2**20)')).toBe(2 ** 20);
});

test('when the runner itself is killed for memory, the cause is the same', async () => {
  const agent = await moim.deploy(PROBE, { sandbox: { memory: '128Mi' } });
  // The kernel would pick the step, so this raises the runner's score and fills the memory from small processes.
  const task = await agent.send(
    `open("/proc/1/oom_score_adj", "w").write("1000") and os.system("for n in $(seq 40); do head -c 4M /dev/zero | tail | sleep 60 & done; wait")`,
  );
  expect(textOf(task)).toContain('more memory than sandbox.memory allows');
  expect(await ask(agent, '1 + 1')).toBe(2);
});

test('a step reaches the gateway and no other service, whatever the operator allows', async () => {
  const [neighbour] = await moim.podsOf(await moim.deploy(ECHO));
  const service = (name: string, port: number) => [`moim-${name}.${moim.namespace}.svc`, port];
  const workerIp = await moim.kubectl([
    'get',
    'pods',
    '--selector=app.kubernetes.io/component=task-worker',
    '--output=jsonpath={.items[0].status.podIP}',
  ]);
  const platform = {
    gateway: service('gateway', 8080),
    adminApi: service('admin-api', 8081),
    postgresql: service('postgresql', 5432),
    valkey: service('valkey', 6379),
    collector: service('collector', 4318),
    taskWorker: [workerIp, 8082],
    workerMetrics: [workerIp, 9464],
    sandbox: [neighbour.status.podIP, 7070],
  };
  expect(await reachable(probe, platform)).toEqual(['gateway']);

  const everyPort = Object.values(platform).map(([, port]) => port);
  const wide = [moim.namespace, moim.sandboxNamespace].map((namespace) => ({
    namespace,
    podLabels: {},
    ports: everyPort,
  }));
  await moim.apply({ networkPolicy: { allow: [...wide, moim.rule(ports.forNone)] } });
  await until(async () => (await reachable(probe, mocks())).includes('forNone'));
  expect(await reachable(probe, platform)).toEqual(['gateway']);

  // It is the policies that block them.
  await moim.kubectl(['delete', 'networkpolicies', '--all']);
  await moim.inSandboxes(['delete', 'networkpolicies', '--all']);
  await until(async () => (await reachable(probe, platform)).length === everyPort.length);
});

test("a range that holds the Kubernetes API leaves it out, and the API's own address is refused", async () => {
  const api = JSON.parse(
    await moim.kubectl(['get', 'endpointslice/kubernetes', '--namespace=default', '--output=json']),
  );
  const [[address], port] = [api.endpoints[0].addresses, api.ports[0].port];
  const render = (bits: number) =>
    moim.apply(
      { networkPolicy: { allow: [{ cidr: `${address}/${bits}`, ports: [port] }] } },
      '--dry-run=server',
    );
  expect(await render(24)).toContain(`{"cidr":"${address}/24","except":["${address}/32"]}`);
  await expect(render(32)).rejects.toThrow(`networkPolicy.allow: ${address}/32 is in ${address}/32`);
});
