/** What every driver and the runner behind it must do. `npm test` runs it on `local`, and `test:cluster` on `kubernetes`. */
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { addressForPods, kubectl, Ledger, python, renderChart, uniqueName, until } from '@moim/testing';
import { Connection } from './connection';
import type { SandboxDriver } from './driver';
import { KubernetesDriver } from './kubernetes/kubernetes-driver';
import { LocalDriver } from './local/local-driver';
import { localDriverSettings } from '../driver-settings/local';
import { Sandbox } from './sandbox';

const ledger = new Ledger();
afterAll(() => ledger.stop());

function useLocalDriver() {
  const folder = mkdtempSync('/tmp/moim-test-');
  beforeAll(() => ledger.start());
  afterAll(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  const settings = { ...process.env, MOIM_SANDBOX_DIR: folder, MOIM_RUNNER_DIR: resolve('apps/sandbox') };
  const makeDriver = (changes = {}) =>
    LocalDriver.create(localDriverSettings.parse({ ...settings, ...changes }));

  test('it refuses to start with a bubblewrap that cannot confine', async () => {
    await expect(makeDriver({ MOIM_BWRAP: '/bin/false' })).rejects.toThrow('cannot confine');
  });

  test('a sandbox that no worker attends ends by itself, and is then listed as dead', async () => {
    const driver = await makeDriver({ MOIM_SANDBOX_PATIENCE: '300ms' });
    await driver.ensure({ ...SPEC, deploymentId: randomUUID() });
    const dead = await until(async () => (await driver.list()).sandboxes.find(({ death }) => death));
    expect(dead.death).toEqual({ lastWords: '' });
  });

  // A worker never connects to a sandbox that it has once seen dead.
  test.each([
    ['has died', (mark: string) => writeFileSync(mark, String(spawnSync('true').pid))],
    ['never gets on', (mark: string) => utimesSync(mark, 0, 0)],
  ])('one that another worker is starting is not dead, and is removed if that worker %s', async (_, stop) => {
    const [driver, name] = [await makeDriver(), `${randomUUID()}.abcdef`];
    const listed = async () => (await driver.list()).sandboxes.filter((each) => each.name === name);
    const [own, mark] = [resolve(folder, name), resolve(folder, `${name}.starting`)];
    mkdirSync(own);
    writeFileSync(mark, String(process.pid));
    expect(await listed()).toMatchObject([{ death: undefined }]);
    stop(mark);
    expect([await listed(), existsSync(own), existsSync(mark)]).toEqual([[], false, false]);
  });
  return makeDriver;
}

/** With the chart's namespace and pod template, and no NetworkPolicy, since this process plays the workers. */
function useKubernetesDriver() {
  const namespace = uniqueName();
  beforeAll(async () => {
    const objects = await renderChart({ sandbox: { namespace } });
    const items = objects.filter(({ kind }) => kind === 'Namespace' || kind === 'PodTemplate');
    await kubectl(['apply', '--filename=-'], { apiVersion: 'v1', kind: 'List', items });
    await ledger.start(await addressForPods());
  });
  afterAll(() => kubectl(['delete', 'namespace', namespace, '--wait=false']));
  return () =>
    KubernetesDriver.create({
      MOIM_SANDBOX_NAMESPACE: namespace,
      MOIM_SANDBOX_TEMPLATE: 'moim-sandbox',
      MOIM_SANDBOX_IMAGES: [],
    });
}

const credential = 'the credential';
const SPEC = {
  tenant: 'team',
  workflow: 'agent',
  replicas: 1,
  credential,
  milliCpu: 1000,
  memoryBytes: 2 ** 28,
  drainMs: 120_000,
  installs: false,
};

const STEP = python`
  import os, signal, ledger
  async def run(data):
      yield "before"
      if data["question"] == "end the runner":
          os.kill(os.getppid(), signal.SIGTERM)
          return
      await ledger.hold(data["question"])
      yield "after"
`;

const onCluster = process.env.MOIM_TEST_SUITE === 'cluster';

describe(`the ${onCluster ? 'kubernetes' : 'local'} driver`, () => {
  const makeDriver = onCluster ? useKubernetesDriver() : useLocalDriver();
  let driver: SandboxDriver, deploymentId: string, opened: Sandbox[];
  const ensure = (replicas: number) => driver.ensure({ ...SPEC, deploymentId, replicas });
  const instances = async () =>
    (await driver.list()).sandboxes.filter((each) => each.deploymentId === deploymentId);
  const whenThereAre = (count: number) =>
    until(async () => {
      const found = await instances();
      return found.length === count && found;
    });

  beforeEach(async () => {
    [driver, deploymentId, opened] = [await makeDriver(), randomUUID(), []];
  });
  afterEach(async () => {
    for (const sandbox of opened) sandbox.close();
    await driver.remove(deploymentId);
    await driver.close();
  });

  /** A worker of its own. */
  async function connect(onOrphans = (keys: string[]) => void keys) {
    const ignore = () => undefined;
    const sandbox = new Sandbox((await whenThereAre(1))[0], {
      credential,
      maxFrameBytes: 2 ** 20,
      onChange: ignore,
      onLogs: ignore,
      onOrphans,
    });
    opened.push(sandbox);
    await until(() => sandbox.status);
    return sandbox;
  }

  async function launch() {
    await ensure(1);
    const sandbox = await connect();
    const files = Object.entries({ 'main.py': STEP, 'ledger.py': ledger.module }).map(([path, text]) => ({
      path,
      content: btoa(text),
    }));
    sandbox.send(
      { type: 'install', gatewayUrl: '', environment: null, build: null, startTimeoutMs: 60_000 },
      JSON.stringify(files),
    );
    await until(() => sandbox.status.phase === 'installed');
    await driver.closeIndex(sandbox.name);
    const plan = {
      steps: ['main.py'],
      gatewayUrl: 'http://gateway',
      concurrency: 8,
      timeoutMs: 60_000,
      outputBytes: 2 ** 20,
      memoryBytes: 1024,
    };
    sandbox.send({ type: 'launch', env: {}, secrets: [], startTimeoutMs: 60_000, plan });
    await until(() => sandbox.status.phase === 'ready');
    return sandbox;
  }

  /** Returns what the sandbox says about the turn, as it comes. */
  function start(sandbox: Sandbox, key: string, fence: number, options = {}) {
    const heard = [];
    sandbox.listen(fence, {
      onOutput: (_, body) =>
        heard.push(JSON.parse(body.toString()).outcome ?? JSON.parse(body.toString()).text),
      onRefused: (reason) => heard.push(reason),
      onDisconnect: () => undefined,
    });
    const notAfter = sandbox.toRunnerClock(performance.now() + 60_000);
    const request = {
      data: { question: key, chatId: randomUUID(), a2a: { taskId: randomUUID(), turn: 1 } },
      memory: {},
      trace: {},
      pass: '',
    };
    sandbox.send(
      { type: 'start', key, fence, from: 0, cancel: false, notAfter, leaseMs: 60_000, ...options },
      JSON.stringify(request),
    );
    return Object.assign((count = 1) => until(() => heard.length >= count && heard), { heard });
  }

  test('it keeps the number of replicas, and another worker sees the same ones', async () => {
    await ensure(2);
    const first = await whenThereAre(2);
    await driver.close();
    driver = await makeDriver();
    await ensure(2);
    expect([await instances(), (await driver.list()).groups.get(deploymentId).replicas]).toEqual([first, 2]);

    await driver.discard(first[0].name);
    await ensure(2);
    const names = (await whenThereAre(2)).map(({ name }) => name);
    expect([names.includes(first[0].name), names.includes(first[1].name)]).toEqual([false, true]);
  });

  test('a deployment that is removed leaves nothing, even in mid-turn', async () => {
    const sandbox = await launch();
    await start(sandbox, 'removed', 1)();
    await driver.remove(deploymentId);
    // A pod's network goes with it, so nothing closes the connection: only unanswered pings show that it has ended.
    await until(() => (sandbox.tick(), !sandbox.status));
    await until(async () => !(await driver.list()).groups.has(deploymentId));
    expect(await instances()).toEqual([]);
  });

  test('a spare sandbox declines new turns, and ends once its running one has been committed', async () => {
    const sandbox = await launch();
    const running = start(sandbox, 'running', 1);
    await ledger.reached('running');
    await ensure(0);
    await until(async () => sandbox.status.phase === 'draining' && (await instances())[0].leaving);
    expect(await start(sandbox, 'new', 2)()).toEqual(['declined']);

    ledger.release('running');
    expect(await running(3)).toEqual(['before', 'after', 'result']);
    const { bootId } = (await connect()).status;
    for (const key of ['running', 'new']) sandbox.send({ type: 'forget', key });
    await until(async () => !sandbox.status && (await instances()).every(({ death }) => death));
    expect([sandbox.drainedBoot, ledger.count('new')]).toEqual([bootId, 0]);
  });

  test('a leaving sandbox that is given up ends without finishing its turn', async () => {
    const [sandbox, observer] = [await launch(), await connect()];
    await start(sandbox, 'given up', 1)();
    await ensure(0);
    await until(() => sandbox.status.phase === 'draining');
    sandbox.end();
    await until(() => (observer.tick(), !observer.status));
    await until(async () => (await instances()).every(({ death }) => death));
  });

  test('a sandbox whose runner has ended is listed as dead until it is discarded', async () => {
    const sandbox = await launch();
    await start(sandbox, 'end the runner', 1)(2);
    sandbox.send({ type: 'forget', key: 'end the runner' });
    await until(async () => (await instances())[0].death);
    await driver.discard(sandbox.name);
    expect((await instances()).map(({ name }) => name)).not.toContain(sandbox.name);
  });

  test('a worker with another credential gets no connection', async () => {
    const { instance } = await launch();
    const calls = [];
    const note = (name) => () => void calls.push(name);
    new Connection({
      address: instance.address,
      credential: 'other',
      maxFrameBytes: 1024,
      onOpen: note('open'),
      onReport: note('report'),
      onClose: note('close'),
    });
    expect(await until(() => calls.length > 0 && calls)).toEqual(['close']);
  });

  test('a second start attaches from where it asks, and the older fence is refused from then on', async () => {
    const [first, second] = [await launch(), await connect()];
    const original = start(first, 'attach', 1);
    await ledger.reached('attach');
    const taken = start(second, 'attach', 2);
    await taken(1);
    expect(await start(first, 'attach', 1)()).toEqual(['stale']);

    ledger.release('attach');
    expect(await taken(3)).toEqual(['before', 'after', 'result']);
    expect(await start(second, 'attach', 3, { from: 2 })()).toEqual(['result']);
    expect([original.heard.includes('after'), ledger.count('attach')]).toEqual([false, 1]);
  });

  test('a turn past its lease, canceled or forgotten never starts, whoever asks later', async () => {
    const sandbox = await launch();
    expect(
      await start(sandbox, 'late', 1, { notAfter: sandbox.toRunnerClock(performance.now() - 1) })(),
    ).toEqual(['declined']);
    expect(await start(sandbox, 'late', 2)()).toEqual(['declined']);
    expect(await start(sandbox, 'canceled', 3, { cancel: true })()).toEqual(['canceled']);

    ledger.release('once');
    await start(sandbox, 'once', 4)(3);
    sandbox.send({ type: 'forget', key: 'once' });
    expect(await start(sandbox, 'once', 5)()).toEqual(['forgotten']);
    expect(['late', 'canceled', 'once'].map((name) => ledger.count(name))).toEqual([0, 0, 1]);
  });

  test('one that has been idle for a while is pinged less often, until it is sent something', async () => {
    const sandbox = await launch();
    const isPingedByTick = () => (sandbox.tick(), sandbox.silentTicks > 0);
    const untilAnswered = () => until(() => sandbox.silentTicks === 0);
    await until(async () => {
      sandbox.tick();
      await untilAnswered();
      return sandbox.status.idleMs >= 5000;
    });
    expect(isPingedByTick()).toBe(false);
    await until(isPingedByTick);
    await untilAnswered();
    sandbox.send({ type: 'forget', key: 'none' });
    expect(isPingedByTick()).toBe(true);
  });

  test('it holds a finished turn whose worker has left, and tells the next one', async () => {
    const first = await launch();
    await start(first, 'orphan', 1)();
    first.close();
    ledger.release('orphan');
    let orphans;
    const second = await connect((keys) => void (orphans = keys));
    await until(() => (second.tick(), orphans));
    expect([orphans, await start(second, 'orphan', 2)(3)]).toEqual([
      ['orphan'],
      ['before', 'after', 'result'],
    ]);
  });
});
