/** An operator's life with a default installation, in order, by the commands of docs/operations.md. */
import { randomBytes } from 'node:crypto';
import { Agent, kubectl, python, Release, stateOf, textOf, until } from '@moim/testing';
import { download, upload } from '@moim/testing/files';

const moim = new Release();
beforeAll(() => moim.prepare());
afterAll(() => moim.dispose());

const SERVICES = ['gateway', 'admin-api', 'task-worker'].map((name) => `deployment/moim-${name}`);
const inAdminApi = (...command: string[]) =>
  moim.kubectl(['exec', 'deploy/moim-admin-api', '--', ...command]);
const at = (agent: Agent) =>
  new Agent(moim.run.gatewayUrls, agent.name, agent.workflowId, agent.cardId, agent.token);

const READS_SECRET = python`
  import os
  def run(data):
      return os.environ["TOKEN"][::-1]
`;
let master: Agent, keeper: Agent;

test('the chart installs with no values under Pod Security restricted, and its test passes', async () => {
  expect(await moim.apply()).toContain(`helm -n ${moim.namespace} test moim`);
  expect(await moim.helm(['test', 'moim', '--logs'])).toContain('You said: Hello');
  await moim.connect();
});

test("the notes' next command deploys the bank, whose transfer works from outside the cluster", async () => {
  const { url, token } = JSON.parse(await inAdminApi('moim', 'examples', '--json'));
  const { id, cardId } = await moim.json(['status', 'master']);
  expect(url).toBe(`http://localhost:8080/a2a/${cardId}/`);
  master = new Agent(moim.run.gatewayUrls, 'master', id, cardId, token);

  const asked = await master.send('Send 50000 won to Mom');
  expect(stateOf(asked)).toBe('input-required');
  const paid = await master.send('yes', { taskId: asked.id });
  expect([stateOf(paid), textOf(paid)]).toEqual(['completed', expect.stringContaining('50,000')]);
});

test('the image serves the console', async () => {
  const page = await (await fetch(moim.run.adminUrl)).text();
  const script = await fetch(moim.run.adminUrl + /src="(.+?\.js)"/.exec(page)[1]);
  expect([script.status, script.headers.get('content-type')]).toEqual([
    200,
    expect.stringContaining('javascript'),
  ]);
});

test("the worker's account has rights only among the sandboxes, and can enter none", async () => {
  const may = (namespace: string, ...action: string[]) =>
    kubectl([
      'auth',
      'can-i',
      ...action,
      '--namespace',
      namespace,
      `--as=system:serviceaccount:${moim.namespace}:moim-task-worker`,
    ]).then(
      () => true,
      () => false,
    );
  const own = moim.sandboxNamespace;
  expect(await may(own, 'create', 'deployments')).toBe(true);
  const refused = [
    may(own, 'get', 'secrets'),
    may(own, 'create', 'pods', '--subresource=exec'),
    may(own, 'update', 'networkpolicies'),
    may(moim.namespace, 'get', 'secrets'),
    may(moim.namespace, 'create', 'deployments'),
  ];
  expect(await Promise.all(refused)).toEqual(refused.map(() => false));
  expect(await moim.kubectl(['get', 'roles,rolebindings', '--output=name'])).toBe('');
});

test('the encryption key is rotated with no sandbox restarted, and the old one is then not needed', async () => {
  keeper = await moim.deploy(READS_SECRET, {
    secrets: { TOKEN: 'terces' },
    files: { 'requirements.txt': '# An empty environment' },
  });
  const podName = async () => (await moim.podsOf(keeper)).map(({ metadata }) => metadata.name);
  const before = await podName();
  async function restartWith(patch: object) {
    await moim.kubectl(['patch', 'secret/moim-keys', '--patch', JSON.stringify(patch)]);
    const sealers = '--selector=app.kubernetes.io/component in (admin-api,task-worker)';
    const oldPods = (await moim.kubectl(['get', 'pods', sealers, '--output=name'])).trim().split('\n');
    await moim.kubectl(['rollout', 'restart', ...SERVICES.slice(1)]);
    await moim.kubectl(['rollout', 'status', ...SERVICES.slice(1)]);
    await moim.kubectl(['wait', '--for=delete', '--timeout=5m', ...oldPods]);
  }

  const previous = (await moim.keys())['encryption-key'];
  await restartWith({
    stringData: { 'encryption-key': randomBytes(32).toString('hex'), 'previous-encryption-key': previous },
  });
  expect(JSON.parse(await inAdminApi('moim', 'secrets', 'reseal', '--json'))).toEqual({
    resealed: 6,
    unreadable: [],
    unreadableWebhooks: [],
    unreadableSigningKeys: [],
    unneededKeys: ['MOIM_PREVIOUS_ENCRYPTION_KEY'],
  });
  await restartWith({ data: { 'previous-encryption-key': null } });
  expect([textOf(await keeper.send('hi')), await podName()]).toEqual(['secret', before]);

  await moim.inSandboxes(['delete', 'pod', ...before]);
  expect(textOf(await keeper.send('hi'))).toBe('secret');
});

test('a backup of the database and the keys brings back agents, keys, secrets and files, and holds the open transfers', async () => {
  const [asked, confirmed] = [
    await master.send('Send 70000 won to Mom'),
    await master.send('Send 80000 won to Mom'),
  ];
  const content = randomBytes(1_000_000);
  const { pathname } = new URL((await upload(master, 'a', content)).url);
  const postgres = ['exec', '--stdin', 'moim-postgresql-0', '--'];
  const dump = await moim.kubectl([...postgres, 'pg_dump', '--username=moim', '--clean', '--if-exists']);
  const keys = await moim.kubectl(['get', 'secret/moim-keys', '--output=json']);
  expect(stateOf(await master.send('yes', { taskId: confirmed.id }))).toBe('completed');

  await moim.helm(['uninstall', 'moim', '--wait']);
  expect(await kubectl(['get', 'namespaces'])).not.toContain(moim.sandboxNamespace);
  await kubectl(['delete', 'namespace', moim.namespace]);

  await moim.createNamespace();
  await moim.kubectl(['create', '--filename=-'], keys);
  await moim.apply();
  await moim.kubectl(['delete', ...SERVICES, '--cascade=foreground']);
  await moim.kubectl(
    [...postgres, 'psql', '--username=moim', '--single-transaction', '--set=ON_ERROR_STOP=1', '--quiet'],
    dump,
  );
  await moim.apply();
  await moim.connect();

  const confirmAgain = async () =>
    (await at(master).rpc('SendMessage', { message: master.message('yes', { taskId: confirmed.id }) })).error
      .message;
  expect(await confirmAgain()).toContain('takes no calls');
  expect(await moim.json(['restore', 'open'])).toMatchObject({ sign: 'copy', held: 4 });
  await until(async () => (await confirmAgain()).includes('holds this task'));
  expect(await moim.json(['restore', 'discard', confirmed.id])).toEqual({ tasks: 2 });
  expect(await moim.json(['restore', 'release', '--all', '--nothing-lost'])).toEqual({ tasks: 2 });

  expect(textOf(await at(keeper).send('hi'))).toBe('secret');
  expect(content.equals((await download(moim.run.gatewayUrls[0] + pathname, master.token)).bytes)).toBe(true);
  const paid = await at(master).send('yes', { taskId: asked.id });
  expect([stateOf(paid), textOf(paid)]).toEqual(['completed', expect.stringContaining('70,000')]);
});
