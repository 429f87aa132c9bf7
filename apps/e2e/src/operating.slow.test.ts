/** What an operator sets and does, on one machine. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, Platform, python, stateOf, textOf, until, usePlatform } from '@moim/testing';
import { webhook } from '@moim/testing/servers';
import { CONFIRM, ECHO, HELD } from '@moim/testing/steps';

const env: Record<string, string> = {
  MOIM_MAX_SANDBOX_REPLICAS: '2',
  MOIM_OUTBOUND_ALLOW: '127.0.0.1',
  MOIM_PUSH_PATIENCE: '1ms',
};
const moim = usePlatform({ env });
const { ledger } = moim;

describe('scale to zero', () => {
  const sandbox = { idleAfter: '300ms' };
  const asleep = (agent) => until(async () => (await moim.sandboxesOf(agent)).length === 0);

  test('an idle sandbox goes, and the answer to its question wakes another', async () => {
    const agent = await moim.deploy(CONFIRM, { sandbox });
    const { id } = await agent.send('pay');
    await asleep(agent);
    expect((await moim.describe(agent)).sandbox.health).toBe('asleep');
    expect([textOf(await agent.send('yes', { taskId: id })), ledger.count(id)]).toEqual([
      'paid after yes',
      1,
    ]);
  });

  test('a sandbox with a running turn stays, while its neighbour falls asleep twice', async () => {
    const [busy, idle] = [await moim.deploy(HELD, { sandbox }), await moim.deploy(ECHO, { sandbox })];
    const { id } = await busy.start('long');
    await ledger.reached('long');
    await asleep(idle);
    await idle.send('again');
    await asleep(idle);
    expect((await moim.describe(busy)).sandbox.health).toBe('healthy');
    ledger.release('long');
    expect(textOf(await busy.settled(id))).toBe('finished long');
  });

  test('a message that comes just as the sandbox is put to sleep runs once', async () => {
    const agent = await moim.deploy(HELD, { sandbox: { idleAfter: '2s' } });
    const row = await moim.lock(`select from deployments where workflow_id = $1 for no key update`, [
      agent.workflowId,
    ]);
    await row.waiters(1, 'asleep');
    const { id } = await agent.start('late');
    await row.release();
    await ledger.reached('late');
    ledger.release('late');
    expect([stateOf(await agent.settled(id)), ledger.count('late')]).toEqual(['completed', 1]);
  });
});

describe("one deployment holds up no other's", () => {
  test('while its keeper is stuck', async () => {
    const stuck = await moim.deploy(ECHO);
    const row = await moim.lock('select from deployments where workflow_id = $1 for no key update', [
      stuck.workflowId,
    ]);
    await moim.killSandboxes(stuck);
    await row.waiters(1, 'ready_sandboxes');

    const other = await moim.deploy(ECHO);
    await moim.admin('POST', `workflows/${other.workflowId}/stop`);
    await until(async () => (await moim.sandboxesOf(other)).length === 0);
    await row.release();
    await until(async () => stateOf(await stuck.send('hi')) === 'completed');
  });

  test('while its sandbox cannot be removed', async () => {
    const [stuck, other] = [await moim.deploy(ECHO), await moim.deploy(ECHO)];
    // The driver moves a sandbox's folder to this name, which fails while a full folder has it.
    const obstacle = join(moim.runtimeDir, 'sandboxes', `${(await moim.sandboxesOf(stuck))[0]}.gone`);
    mkdirSync(join(obstacle, 'full'), { recursive: true });
    try {
      for (const { workflowId } of [stuck, other]) await moim.admin('POST', `workflows/${workflowId}/stop`);
      await until(async () => (await moim.sandboxesOf(other)).length === 0);
    } finally {
      // In one step, because the driver would move its folder into one that is being emptied.
      renameSync(obstacle, join(moim.runtimeDir, 'obstacle'));
    }
    await until(async () => (await moim.sandboxesOf(stuck)).length === 0);
  });

  test('while its switch of traffic waits for a lock', async () => {
    const stuck = await moim.submit(`import ledger\nledger.hold_blocking("switch")\n${ECHO}`);
    const row = await moim.lock('select from workflows where id = $1 for no key update', [stuck.workflowId]);
    ledger.release('switch');
    await row.waiters(1, 'workflows');
    const waiter = `select pid, query_start from pg_stat_activity where wait_event_type = 'Lock'`;
    const before = await moim.sql(waiter);

    await moim.deploy(ECHO);
    expect(await moim.sql(waiter)).toEqual(before);
    await row.release();
    expect((await moim.follow(stuck)).state).toBe('active');
  });
});

test.each([
  [{ cpu: 2.5 }, 'sandbox.cpu: 2500m is more than the 2000m that this installation allows'],
  [{ memory: '5Gi' }, /sandbox\.memory: 5 ?Gi.* is more than the 4 ?Gi/],
  [{ replicas: 3 }, 'sandbox.replicas: 3 is more than the 2'],
])('a workflow that asks for %j is refused at deploy', async (sandbox, cause) => {
  await expect(moim.submit(ECHO, { sandbox })).rejects.toThrow(cause);
});

test('moim examples deploys the bank on a platform that runs', async () => {
  const { url, token } = await moim.json(['examples']);
  const master = (await moim.agent((await moim.json(['status', 'master'])).id)).withToken(token);
  expect([master.url, stateOf(await master.send('What is my balance?'))]).toEqual([url, 'completed']);
});

test("a step cannot read the metrics, which name other tenants' workflows", async () => {
  const { metricsUrls, metricsToken } = moim.run;
  const agent = await moim.deploy(python`
    import httpx
    def run(data):
        guesses = [{}, {"authorization": "Bearer wrong"}]
        answers = [httpx.get(url, headers=each) for url in data["question"].split() for each in guesses]
        return " ".join(f"{each.status_code}:{'moim_' in each.text}" for each in answers)
  `);
  expect(textOf(await agent.send(metricsUrls.join(' '))).split(' ')).toEqual(Array(6).fill('401:False'));
  for (const url of metricsUrls) {
    const answer = await fetch(url, { headers: { authorization: `Bearer ${metricsToken}` } });
    expect(await answer.text()).toContain('moim_service_ready');
  }
});

test("a step's log lines do not outlive its task, through which an erasure finds them", async () => {
  const brief = new Platform({ env: { MOIM_TASK_RETENTION: '2s', MOIM_HOUSEKEEPING_INTERVAL: '200ms' } });
  try {
    await Promise.all([brief.start(), brief.ledger.start()]);
    const agent = await brief.deploy('def run(data):\n    print(data["question"])\n    return "ok"');
    await agent.send('my-card-number');
    await until(async () => (await brief.workflowLogs(agent)).length);
    await until(async () => (await brief.placesOf('my-card-number')).length === 0);
  } finally {
    await brief.dispose();
  }
});

test('the cluster suite does not fall back on the default context', () => {
  const { status, stderr } = spawnSync('npm', ['run', 'test:cluster'], {
    env: { ...process.env, KUBECONFIG: '' },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('set KUBECONFIG')]);
});

test('resealing names what no key opens, and with the previous key moves every secret to the new one', async () => {
  const reads = python`
    import os
    def run(data):
        return os.environ["TOKEN"][::-1]
  `;
  await moim.deploy(reads, { name: 'keeper', secrets: { TOKEN: 'terces' } });
  const file = join(moim.dataDir, 'keys.json');
  const keys = JSON.parse(readFileSync(file, 'utf8'));
  async function restartWith(previous: string) {
    await moim.stop();
    writeFileSync(file, JSON.stringify({ ...keys, encryptionKey: 'n'.repeat(32) }));
    env.MOIM_PREVIOUS_ENCRYPTION_KEY = previous;
    await moim.start();
  }

  await restartWith('');
  await expect(moim.json(['secrets', 'reseal'])).rejects.toThrow('default/keeper');
  await restartWith(keys.encryptionKey);
  expect(await moim.json(['secrets', 'reseal'])).toMatchObject({ unreadable: [] });
  await restartWith('');
  await until(async () => (await moim.json(['status', 'keeper'])).sandbox.health === 'healthy');
  expect((await moim.json(['send', 'keeper', 'hi'])).text).toBe('secret');
});

describe('rotating keys', () => {
  const keysFile = join(moim.dataDir, 'keys.json');
  const readKeys = () => JSON.parse(readFileSync(keysFile, 'utf8'));
  const reseal = () => moim.json(['secrets', 'reseal']);

  async function restartWith(serviceKey: string, previous: string) {
    await moim.stop();
    writeFileSync(keysFile, JSON.stringify({ ...readKeys(), serviceKey }));
    env.MOIM_PREVIOUS_SERVICE_KEY = previous;
    await moim.start();
  }

  test('a reseal before the services have restarted does not say that the previous key can go', async () => {
    await expect(reseal()).rejects.toThrow('admin-api has no previous key');
  });

  test('a webhook waits for the service key that opens it, and after a reseal needs only the new one', async () => {
    const [early, late] = [await webhook(), await webhook()];
    const deployed = await moim.deploy(CONFIRM, { name: 'hooked' });
    // Each start has other ports.
    const current = async () => (await moim.agent(deployed.workflowId)).withToken(deployed.token);
    async function askWith(url: string): Promise<string> {
      const { id } = await deployed.send('pay');
      await deployed.rpc('CreateTaskPushNotificationConfig', { taskId: id, id: 'mine', url });
      return id;
    }
    const [first, second] = [await askWith(early.url), await askWith(late.url)];
    const list = (agent: Agent) => agent.rpc('ListTaskPushNotificationConfigs', { taskId: first });
    const [oldKey, newKey] = [readKeys().serviceKey, 's'.repeat(32)];

    await restartWith(newKey, 'wrong'.repeat(8));
    let agent = await current();
    await agent.send('yes', { taskId: first });
    const held = await until(async () => {
      const [config] = (await moim.admin('GET', `tasks/${first}/pushes`)).webhooks;
      return config.attempts.length >= 2 && config;
    });
    expect(held).toMatchObject({ abandoned: false, nextAttemptAt: expect.any(String) });
    expect(held.attempts[0].problem).toContain('MOIM_PREVIOUS_SERVICE_KEY');
    expect(moim.logs).toContain('MOIM_PREVIOUS_SERVICE_KEY');
    expect((await list(agent)).error.message).toContain('cannot be decrypted');
    const got = await agent.rpc('GetTaskPushNotificationConfig', { taskId: first, id: 'mine' });
    expect(got.error.message).toContain('cannot be decrypted');
    await expect(reseal()).rejects.toThrow('webhooks of default/hooked');

    await restartWith(newKey, oldKey);
    expect((await list(await current())).result.configs).toMatchObject([{ url: early.url }]);
    await early.ended();
    expect(await reseal()).toMatchObject({ unneededKeys: ['MOIM_PREVIOUS_SERVICE_KEY'] });

    await restartWith(newKey, '');
    agent = await current();
    await agent.send('yes', { taskId: second });
    expect(stateOf((await late.ended()).at(-1).statusUpdate)).toBe('completed');
  });

  test.each([
    ['admin-api', 'MOIM_ENCRYPTION_KEY'],
    ['gateway', 'MOIM_SERVICE_KEY'],
  ])('a reseal is refused while an old %s could still write with another %s', async (service, setting) => {
    const { databaseUrl, redisUrl, gatewayUrls, adminToken } = moim.run;
    const { serviceKey, encryptionKey } = readKeys();
    const old = spawn(process.execPath, [`dist/${service}/main.js`], {
      env: {
        MOIM_PORT: '0',
        MOIM_GRPC_PORT: '0',
        MOIM_DATABASE_URL: databaseUrl,
        MOIM_REDIS_URL: redisUrl,
        MOIM_PUBLIC_URL: gatewayUrls[0],
        MOIM_GATEWAY_URL: gatewayUrls[0],
        MOIM_ADMIN_TOKEN: adminToken,
        MOIM_SERVICE_KEY: serviceKey,
        MOIM_ENCRYPTION_KEY: encryptionKey,
        [setting]: 'o'.repeat(32),
      },
    });
    const exited = once(old, 'exit');
    const sealed = () => moim.sql('select sealed from secrets order by sealed');
    const request = () => moim.as(adminToken)('POST', 'secrets/reseal');
    try {
      let output = '';
      old.stdout.on('data', (chunk) => (output += chunk));
      await until(() => output.includes('"ready"'));
      const before = await sealed();
      expect(await request()).toMatchObject({
        status: 409,
        message: expect.stringContaining(`${service} runs with another ${setting}`),
      });
      expect(await sealed()).toEqual(before);
    } finally {
      old.kill('SIGKILL');
      await exited;
    }
    await until(async () => (await request()).status !== 409);
  });
});
