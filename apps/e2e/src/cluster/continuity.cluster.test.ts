/** Pods come and go, and tasks do not notice. */
import { type Agent, python, Release, stateOf, textOf, until } from '@moim/testing';
import { CONFIRM, ECHO, HELD } from '@moim/testing/steps';
import { durable, scripted } from '../durable/scripted';
import { describeMaintenance, maintenanceValues } from './maintenance';

const moim = new Release();
const { ledger } = moim;
beforeAll(async () => {
  await moim.prepare();
  await moim.apply({
    ...(await maintenanceValues(moim)),
    networkPolicy: { allow: [moim.rule(ledger.address.port)] },
    taskWorker: { drainSeconds: 2 },
  });
  await moim.connect();
});
afterAll(() => moim.dispose());
afterEach(async () => {
  for (const { id } of (await moim.admin('GET', 'workflows')).workflows)
    await moim.admin('DELETE', `workflows/${id}`);
});

const WORKERS = ['pods', '--selector=app.kubernetes.io/component=task-worker'];
const podNames = async (agent: Agent) => (await moim.podsOf(agent)).map(({ metadata }) => metadata.name);

/** Passes each message on with plain httpx on a kept connection, and holds its open sub-tasks only in a global. */
const masterOf = ({ cardId }: Agent) => python`
  import os, httpx

  gateway = httpx.AsyncClient(base_url=os.environ["MOIM_GATEWAY_URL"], timeout=120)
  _pending = {}

  async def run(data):
      params = {"message": {"parts": [{"type": "text", "text": data["question"]}]}}
      if data["a2a"]["turn"] > 1:
          params["id"] = _pending.pop(data["chatId"], None) or data["memory"]["spare"]
      response = await gateway.post(
          "/a2a/${cardId}",
          json={"jsonrpc": "2.0", "id": 1, "method": "tasks/send", "params": params},
          headers={"Authorization": "Bearer " + os.environ["KEY"]},
      )
      task = response.json()["result"]
      _pending[data["chatId"]] = task["id"]
      if os.environ.get("DURABLE"):
          data["memory"]["spare"] = task["id"]
      return {"text": task["id"] + " " + os.uname().nodename, "a2a_status": task["status"]["state"]}
`;

/** Both turns. Resolves to the states, and how often the sub-agent paid. */
async function transfer(master: Agent) {
  const asked = await master.send('pay');
  const paid = await master.send('yes', { taskId: asked.id });
  const [subTask, pod] = textOf(paid).split(' ');
  return {
    outcome: [stateOf(asked), stateOf(paid), ledger.count(subTask)].join(' '),
    pod,
    text: textOf(paid),
  };
}
const PAID_ONCE = 'input-required completed 1';

test.each([
  ['deleted', []],
  ['killed', ['--grace-period=0', '--force']],
])(
  "when the workers' pods are %s in mid-turn, the turn finishes and its step ran once",
  async (name, flags) => {
    const agent = await moim.deploy(HELD);
    const { id } = await agent.start(name);
    await ledger.reached(name);
    await moim.kubectl(['delete', ...WORKERS, ...flags]);
    await moim.kubectl(['rollout', 'status', 'deployment/moim-task-worker']);
    ledger.release(name);
    expect([textOf(await agent.settled(id)), ledger.count(name)]).toEqual([`finished ${name}`, 1]);
  },
);

test('a sandbox that is killed in mid-turn gives SANDBOX_LOST, and another takes its place', async () => {
  const agent = await moim.deploy(HELD);
  const { id } = await agent.start('lost');
  await ledger.reached('lost');
  await moim.inSandboxes(['delete', 'pod', ...(await podNames(agent)), '--grace-period=0', '--force']);
  const task = await agent.settled(id);
  expect([stateOf(task), task.metadata.error.reason]).toEqual(['failed', 'SANDBOX_LOST']);
  ledger.release('after');
  expect([textOf(await agent.send('after')), ledger.count('lost')]).toEqual(['finished after', 1]);
});

test('an evicted sandbox finishes its turn under a new worker, while its successor takes the others', async () => {
  const agent = await moim.deploy(HELD);
  const { id } = await agent.start('evicted');
  await ledger.reached('evicted');
  const [old] = await podNames(agent);
  await moim.evict(old);
  await moim.kubectl(['delete', ...WORKERS]);
  ledger.release('other');
  expect(textOf(await agent.send('other'))).toBe('finished other');

  ledger.release('evicted');
  expect([textOf(await agent.settled(id)), ledger.count('evicted')]).toEqual(['finished evicted', 1]);
  await until(async () => !(await podNames(agent)).includes(old));
});

test('an evicted sandbox that is discarded before it has drained does not run on', async () => {
  const agent = await moim.deploy(HELD);
  const { id } = await agent.start('discarded');
  await ledger.reached('discarded');
  const [old] = await podNames(agent);
  await moim.evict(old);
  await until(async () => (await podNames(agent)).some((name) => name !== old));
  ledger.release('successor');
  await agent.send('successor');

  await moim.inSandboxes(['delete', `pod/${old}`, '--grace-period=1', '--timeout=60s']);
  expect([stateOf(await agent.settled(id)), ledger.count('discarded')]).toEqual(['failed', 1]);
});

const TRANSFER = scripted(python`
  async def debit(name):
      await pay_slowly(name)
      if "memory" in name:
          b"x" * 2**29

  async def transfer(name, data):
      await moim.effect("fee", pay, f"{name} fee", undo=refund)
      await moim.effect("debit", debit, f"{name} debit", check=lambda name: ledger.note(f"{name} check"))
      await moim.effect("credit", pay, f"{name} credit")
      await moim.ask("Anything else?")
      return os.uname().nodename
`);

const effectsOf = (name: string) =>
  ['fee', 'debit', 'debit check', 'credit', 'fee refund'].map((each) => ledger.count(`${name} ${each}`));

test('a durable run goes on in the next pod, whether an eviction cuts its effect off or finds it waiting', async () => {
  const agent = await moim.deploy(TRANSFER, durable());
  const { id } = await agent.start('transfer evicted');
  await ledger.reached('transfer evicted debit');
  const [first] = await podNames(agent);
  await moim.evict(first);
  // A node under pressure does not wait for the pod's own grace period.
  await moim.inSandboxes(['delete', `pod/${first}`, '--grace-period=1', '--timeout=60s']);
  expect(stateOf(await agent.settled(id))).toBe('input-required');

  const [second] = await podNames(agent);
  await moim.evict(second);
  await until(async () => !(await podNames(agent)).includes(second));
  expect([textOf(await agent.send('no', { taskId: id }))]).toEqual(await podNames(agent));
  expect(effectsOf('transfer evicted')).toEqual([1, 1, 1, 1, 0]);
});

test('a durable run that is killed for memory inside an effect goes on, and has each effect once', async () => {
  const agent = await moim.deploy(TRANSFER, durable({ sandbox: { memory: '128Mi' } }));
  ledger.release('transfer past memory debit');
  const { id } = await agent.send('transfer past memory');
  expect(stateOf(await agent.send('no', { taskId: id }))).toBe('completed');
  expect(effectsOf('transfer past memory')).toEqual([1, 1, 1, 1, 0]);
});

test('under steady traffic, an upgrade, a redeploy, a changed secret and an eviction fail no task', async () => {
  const payer = await moim.deploy(CONFIRM, { name: 'payer' });
  const master = await moim.deploy(masterOf(payer), { secrets: { KEY: payer.token, DURABLE: 'true' } });
  const outcomes: string[] = [];
  let running = true;
  const customers = Array.from({ length: 4 }, async () => {
    while (running) {
      const { outcome, text } = await transfer(master).catch((error) => ({
        outcome: 'error',
        text: `${error} ${error.cause}`,
      }));
      outcomes.push(outcome === PAID_ONCE ? outcome : `${outcome}: ${text}`);
    }
  });
  async function replacing(agents: Agent[], change: (pods: string[]) => Promise<unknown>) {
    const old = (await Promise.all(agents.map(podNames))).flat();
    await change(old);
    await until(async () => !(await moim.inSandboxes(['get', 'pods'])).match(old.join('|')), 120_000);
    const done = outcomes.length;
    await until(() => outcomes.length > done + 20);
  }

  try {
    const keys = await moim.keys();
    // It restarts every service, and changes the sandboxes' template as a new runner image does.
    await replacing([payer, master], () =>
      moim.apply({ settings: { MOIM_MAX_PARTS: 255 }, sandbox: { cpuRequest: '40m' } }),
    );
    await until(async () => !(await moim.kubectl(['get', 'pods'])).includes('Terminating'));
    expect(await moim.keys()).toEqual(keys);
    expect((await moim.podsOf(payer))[0].spec.containers[0].resources.requests.cpu).toBe('40m');

    await replacing([payer], () => moim.rollOut(`${CONFIRM}# changed`, { name: 'payer' }));
    await replacing([payer], () => moim.json(['secrets', 'set', 'payer', 'TOKEN'], 'changed'));
    await replacing([payer, master], (pods) => Promise.all(pods.map((pod) => moim.evict(pod))));
  } finally {
    running = false;
    await Promise.all(customers);
  }
  expect(new Set(outcomes)).toEqual(new Set([PAID_ONCE]));
});

describeMaintenance(moim);

test('with two replicas, a master that keeps pending transfers in a global completes twenty', async () => {
  const payer = await moim.deploy(CONFIRM);
  const master = await moim.deploy(masterOf(payer), {
    sandbox: { replicas: 2 },
    secrets: { KEY: payer.token },
  });
  const transfers = await Promise.all(Array.from({ length: 20 }, () => transfer(master)));
  expect(transfers.map(({ outcome }) => outcome)).toEqual(Array(20).fill(PAID_ONCE));
  expect(new Set(transfers.map(({ pod }) => pod))).toEqual(new Set(await podNames(master)));
});

test('a task that waits for input across a redeploy finishes on its old revision, which then goes', async () => {
  const agent = await moim.deploy(CONFIRM, { name: 'asking' });
  const [old] = await podNames(agent);
  const { id } = await agent.send('pay');
  await moim.rollOut(ECHO, { name: 'asking' });
  expect(textOf(await agent.send('new'))).toBe('new');
  expect(textOf(await agent.send('yes', { taskId: id }))).toBe('paid after yes');
  await until(async () => !(await podNames(agent)).includes(old));
});

test('a deleted Deployment returns, and a deleted workflow leaves nothing', async () => {
  const agent = await moim.deploy(ECHO);
  const ids = await moim.deploymentsOf(agent.workflowId);
  const [old] = await podNames(agent);
  await moim.inSandboxes(['delete', `deployment/sandbox-${ids[0]}`]);
  await until(async () => !(await podNames(agent)).includes(old));
  expect(textOf(await agent.send('back'))).toBe('back');
  expect((await moim.objectsOf(agent)).map(({ kind }) => kind)).toEqual([
    'Deployment',
    'ReplicaSet',
    'Pod',
    'Secret',
    'PodDisruptionBudget',
  ]);

  await moim.json(['delete', agent.name]);
  await until(async () => (await moim.objectsOf(agent, ids)).length === 0);
});

test('an idle sandbox goes, and the next message wakes it', async () => {
  const agent = await moim.deploy(ECHO, { sandbox: { idleAfter: '1s' } });
  const seconds = [];
  while (seconds.length < 5) {
    await until(async () => (await podNames(agent)).length === 0);
    expect((await moim.describe(agent)).sandbox.health).toBe('asleep');
    const sentAt = performance.now();
    expect(textOf(await agent.send('wake up'))).toBe('wake up');
    seconds.push(((performance.now() - sentAt) / 1000).toFixed(1));
  }
  process.stderr.write(`Seconds from a message to its answer, at zero: ${seconds.sort().join(', ')}\n`);
});

test('while the Kubernetes API is away, sandboxes serve, also for workers that start meanwhile', async () => {
  const agent = await moim.deploy(HELD);
  const { id } = await agent.start('through the outage');
  await ledger.reached('through the outage');
  const onlyPods = {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'NetworkPolicy',
    metadata: { name: 'no-api' },
    spec: {
      podSelector: { matchLabels: { 'app.kubernetes.io/component': 'task-worker' } },
      policyTypes: ['Egress'],
      egress: [{ to: [{ namespaceSelector: {} }] }],
    },
  };
  await moim.kubectl(['apply', '--filename=-'], onlyPods);
  await until(async () => (await moim.kubectl(['logs', WORKERS[1]])).includes('cannot be listed'));
  ledger.release('served');
  expect(textOf(await agent.send('served'))).toBe('finished served');

  await moim.kubectl(['delete', ...WORKERS]);
  const waiting = await moim.submit(ECHO);
  await moim.follow(waiting, ({ progress }) => progress.includes('the Kubernetes API does not answer'));
  ledger.release('through the outage');
  expect(textOf(await agent.send('served'))).toBe('finished served');
  expect(stateOf(await agent.settled(id))).toBe('completed');

  await moim.kubectl(['delete', 'networkpolicy/no-api']);
  expect((await moim.follow(waiting)).state).toBe('active');
});
