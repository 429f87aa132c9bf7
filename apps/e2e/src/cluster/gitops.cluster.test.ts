/** The example in examples/gitops, and what then happens to it, with nothing but kubectl. */
import { readFileSync } from 'node:fs';
import { type Agent, kubectl, Release, story, textOf, until } from '@moim/testing';

const moim = new Release();
const [treasury, support] = ['treasury', 'support'].map((name) => `${moim.namespace}-${name}`);
const chapter = story();
let desk: Agent;

/** In namespaces of this release's own. */
const EXAMPLE = ['platform', 'treasury', 'support']
  .map((name) => readFileSync(`examples/gitops/${name}.yaml`, 'utf8'))
  .join('---\n')
  .replace(/(?<=namespace: )moim\b/g, moim.namespace)
  .replace(
    /(?<=namespace: |namespaces: \[|Namespace\nmetadata: { name: )(treasury|support)/g,
    `${moim.namespace}-$1`,
  );

const apply = (content: string | object) => kubectl(['apply', '--filename=-'], content);
const inside = (namespace: string, ...args: string[]) => kubectl(['--namespace', namespace, ...args]);
const patch = (namespace: string, name: string, change: object) =>
  inside(namespace, 'patch', name, '--type=merge', `--patch=${JSON.stringify(change)}`);
const resource = (kind: string, namespace: string, name: string, spec: object) => ({
  apiVersion: 'moim.dev/v1alpha1',
  kind,
  metadata: { name, namespace },
  spec,
});

/** Resolves to the status, once it is about the latest spec and its message matches. */
const untilStatus = (namespace: string, name: string, reason: string, words = /./) =>
  until(async () => {
    const { metadata, status } = JSON.parse(await inside(namespace, 'get', name, '--output=json'));
    const [ready] = status.conditions ?? [];
    return (
      status.observedGeneration === metadata.generation &&
      ready.reason === reason &&
      words.test(ready.message) &&
      status
    );
  }, 120_000);

const workflowNamed = async (name: string) =>
  (await moim.admin('GET', `workflows?name=${name}`)).workflows[0];
const auditLog = async () => (await moim.admin('GET', 'audit?limit=1000')).entries;
const untilDeskSays = (text: string) => until(async () => textOf(await desk.send('rate?')) === text, 120_000);

/** Each reading writes a status that is not there, so this resolves after one that began later. */
async function untilRead(namespace: string): Promise<void> {
  for (const name of ['probe-1', 'probe-2']) {
    await apply(resource('Grant', namespace, name, { agent: name, caller: 'nobody' }));
    await untilStatus(namespace, `grant/${name}`, 'Waiting');
  }
  await inside(namespace, 'delete', 'grant', 'probe-1', 'probe-2');
}

beforeAll(async () => {
  await moim.prepare();
  const values = {
    gitops: { enabled: true },
    gateway: { replicas: 1 },
    adminApi: { replicas: 2 },
    taskWorker: { replicas: 1 },
    collector: { enabled: false },
    settings: { MOIM_GITOPS_INTERVAL: '1s', MOIM_GITOPS_PRUNE_DELAY: '1s' },
  };
  // An earlier run in this cluster has left the CRDs.
  await moim.apply(values, '--take-ownership');
  await moim.connect();
  await kubectl(['wait', '--for=condition=Established', 'crd', '--all']);
});
afterAll(async () => {
  await kubectl(['delete', 'namespace', treasury, support, '--ignore-not-found', '--wait=false']);
  await moim.dispose();
});

chapter('two tenants with a grant come up from kubectl apply alone', async () => {
  await apply(EXAMPLE);
  for (const namespace of [moim.namespace, support, treasury])
    await inside(namespace, 'wait', 'moim', '--all', '--for=condition=Ready', '--timeout=3m');
  desk = await moim.agent((await workflowNamed('desk')).id);
  expect(textOf(await desk.send('rate?'))).toBe('A dollar costs 1400 won.');
  expect((await moim.admin('GET', 'tenants/support/quotas')).quotas).toEqual({
    workflows: 5,
    cpu: 2000,
    memory: 4 * 2 ** 30,
  });
  expect(await inside(treasury, 'get', 'workflows.moim.dev')).toMatch(
    /rates +treasury +1 +True +Revision 1 serves\./,
  );
  expect((await workflowNamed('rates')).managedBy).toBe(`namespace:${treasury}`);
  const changes = (await auditLog()).filter(({ action }) =>
    /^(tenant.create|workflow.deploy|grant.approve)/.test(action),
  );
  // One controller has run, although there are two admin-apis. Both tenants have the approval in their log.
  expect(changes.map(({ actor, action }) => `${actor} ${action}`).sort()).toEqual([
    ...Array(2).fill(`namespace:${moim.namespace} tenant.create`),
    `namespace:${support} workflow.deploy`,
    ...Array(2).fill(`namespace:${treasury} grant.approve`),
    `namespace:${treasury} workflow.deploy`,
  ]);
});

chapter('a second apply changes nothing', async () => {
  const state = async () => ({
    audit: await auditLog(),
    deployments: await Promise.all(
      ['desk', 'rates'].map(async (name) => (await workflowNamed(name)).latestDeployment.id),
    ),
    resources: await Promise.all(
      [moim.namespace, treasury, support].map((namespace) =>
        inside(namespace, 'get', 'moim', '--output=jsonpath={.items[*].metadata.resourceVersion}'),
      ),
    ),
  });
  const before = await state();
  // kubectl always takes a Secret's stringData for a change.
  const lines = (await apply(EXAMPLE)).trim().split('\n');
  expect(lines.filter((line) => !/^secret\/| unchanged$/.test(line))).toEqual([]);
  await Promise.all([untilRead(treasury), untilRead(support)]);
  expect(await state()).toEqual(before);
});

chapter('a namespace touches no other tenant, and not its own quotas', async () => {
  const files = { 'main.py': '' };
  const items = [
    resource('Workflow', support, 'by-field', { tenant: 'treasury', files }),
    resource('Workflow', support, 'by-manifest', { manifest: { tenant: 'treasury' }, files }),
    resource('Workflow', support, 'by-secret', { secretsFrom: [{ secretRef: { name: 'rates' } }], files }),
    resource('Grant', support, 'by-grant', { tenant: 'treasury', agent: 'rates', caller: 'support/desk' }),
    resource('Tenant', support, 'support', { quotas: { workflows: 500 }, adopt: true }),
  ];
  const before = await auditLog();
  await apply({ apiVersion: 'v1', kind: 'List', items });
  const refused = await untilStatus(support, 'workflows.moim.dev/by-field', 'Refused', /is bound to support/);
  expect(refused.conditions.map(({ type, status }) => `${type} ${status}`)).toEqual([
    'Ready False',
    'Stalled True',
  ]);
  await untilStatus(support, 'workflows.moim.dev/by-manifest', 'Refused', /tenant: must be support/);
  await untilStatus(support, 'workflows.moim.dev/by-secret', 'Waiting', /no Secret rates/);
  await untilStatus(support, 'grant/by-grant', 'Refused', /is bound to support/);
  expect(await auditLog()).toEqual(before);
  await kubectl(['delete', '--filename=-'], { apiVersion: 'v1', kind: 'List', items });

  const account = `--as=system:serviceaccount:${moim.namespace}:moim-admin-api`;
  const may = (namespace: string, ...what: string[]) =>
    inside(namespace, 'auth', 'can-i', ...what, account).catch(({ stdout }) => stdout);
  expect(
    await Promise.all([
      may(support, 'get', 'secrets'),
      may(support, 'list', 'secrets'),
      may(moim.namespace, 'get', 'secrets'),
    ]),
  ).toEqual(['yes\n', 'no\n', 'no\n']);
});

chapter('a change of the Secret rolls the sandbox', async () => {
  await patch(treasury, 'secret/rates', { stringData: { WON_PER_DOLLAR: '1500' } });
  await untilDeskSays('A dollar costs 1500 won.');
  expect(await workflowNamed('rates')).toMatchObject({
    revision: 1,
    latestDeployment: { reason: 'secrets' },
  });
});

chapter('a change by hand is undone, and the status tells of it', async () => {
  await moim.admin('PUT', 'tenants/support/quotas', {
    quotas: {},
    version: (await moim.admin('GET', 'tenants/support/quotas')).version,
  });
  const drift = await until(
    async () => (await untilStatus(moim.namespace, 'tenant/support', 'Applied')).lastDrift,
  );
  expect(drift.fields).toEqual(['quotas.workflows', 'quotas.cpu', 'quotas.memory']);
  expect((await moim.admin('GET', 'tenants/support/quotas')).quotas.workflows).toBe(5);
});

chapter(
  'code that does not start, and an invalid edit, stall with the cause while the old revision serves',
  async () => {
    const name = 'workflows.moim.dev/rates';
    await patch(treasury, name, { spec: { files: { 'main.py': 'import missing_module\n' } } });
    await untilStatus(
      treasury,
      name,
      'SandboxFailed',
      /Revision 2 was not deployed \(revision 1 still serves\): main.py:1.*missing_module/,
    );
    const before = await auditLog();
    await untilRead(treasury);
    await patch(treasury, name, { spec: { name: 'not a name' } });
    await untilStatus(treasury, name, 'Refused', /^spec\.name/);
    await untilRead(treasury);
    expect(await auditLog()).toEqual(before);
    expect(textOf(await desk.send('rate?'))).toBe('A dollar costs 1500 won.');
  },
);

chapter('a deleted resource is pruned, and a deleted namespace prunes nothing', async () => {
  await inside(support, 'delete', 'workflows.moim.dev/desk');
  await until(async () => (await workflowNamed('desk')).managedBy === null);
  expect((await workflowNamed('desk')).state).toBe('stopped');
  expect((await moim.admin('GET', `tasks?workflowId=${desk.workflowId}`)).tasks).not.toEqual([]);

  await kubectl(['delete', 'namespace', treasury]);
  await untilStatus(moim.namespace, 'tenant/treasury', 'Waiting', /may not read the namespace/);
  await untilRead(support);
  expect(await workflowNamed('rates')).toMatchObject({
    state: 'serving',
    managedBy: `namespace:${treasury}`,
  });
  expect((await moim.admin('GET', 'grants')).grants).toMatchObject([{ state: 'granted' }]);

  await inside(moim.namespace, 'delete', 'tenant/treasury');
  await until(async () => (await workflowNamed('rates')).managedBy === null);
  expect((await workflowNamed('rates')).state).toBe('serving');
});

chapter('helm uninstall leaves the definitions and the resources', async () => {
  await moim.helm(['uninstall', 'moim']);
  expect(await inside(moim.namespace, 'get', 'tenants.moim.dev', '--output=name')).toBe(
    'tenant.moim.dev/support\n',
  );
});
