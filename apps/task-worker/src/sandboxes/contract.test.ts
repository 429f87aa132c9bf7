/** What every driver and the runner behind it must do. A new driver joins the list below. */
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { Ledger, python, until } from '@moim/testing';
import { Connection } from './connection';
import type { SandboxDriver } from './driver';
import { LocalDriver } from './local/local-driver';
import { localDriverSettings } from './local/settings';
import { Sandbox } from './sandbox';

const folder = mkdtempSync('/tmp/moim-test-');
const ledger = new Ledger();
beforeAll(() => ledger.start());
afterAll(() => {
  ledger.stop();
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

const localDriver = (settings = {}) =>
  LocalDriver.create(
    localDriverSettings.parse({
      ...process.env,
      MOIM_SANDBOX_DIR: folder,
      MOIM_RUNNER_DIR: resolve('apps/sandbox'),
      ...settings,
    }),
  );

const STEP = python`
  import ledger
  async def run(data):
      yield "before"
      await ledger.hold(data["question"])
      yield "after"
`;

describe.each([['local', localDriver]])('the %s driver', (_, makeDriver) => {
  const credential = 'the credential';
  let driver: SandboxDriver, deploymentId: string, opened: Sandbox[];
  const instances = async () => (await driver.list()).filter((each) => each.deploymentId === deploymentId);

  beforeEach(async () => {
    [driver, deploymentId, opened] = [await makeDriver(), randomUUID(), []];
  });
  afterEach(async () => {
    for (const sandbox of opened) sandbox.close();
    for (const { name } of await instances()) await driver.discard(name);
  });

  /** A worker of its own. */
  async function connect(onOrphans = (keys: string[]) => void keys) {
    const ignore = () => undefined;
    const sandbox = new Sandbox((await instances())[0], {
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
    await driver.ensure({ deploymentId, replicas: 1, credential });
    const sandbox = await connect();
    const files = Object.entries({ 'main.py': STEP, 'ledger.py': ledger.module }).map(([path, text]) => ({
      path,
      content: btoa(text),
    }));
    sandbox.send(
      { type: 'install', lock: null, indexUrl: undefined, startTimeoutMs: 60_000 },
      JSON.stringify(files),
    );
    await until(() => sandbox.status.phase === 'installed');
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
      data: { question: key, a2a: { taskId: randomUUID() } },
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
    await driver.ensure({ deploymentId, replicas: 2, credential });
    const first = await instances();
    driver = await makeDriver();
    await driver.ensure({ deploymentId, replicas: 2, credential });
    expect([await instances(), first.length]).toEqual([first, 2]);

    await driver.discard(first[0].name);
    await driver.ensure({ deploymentId, replicas: 2, credential });
    const names = (await instances()).map(({ name }) => name);
    expect([names.length, names.includes(first[0].name)]).toEqual([2, false]);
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

  test('a sandbox that no worker attends ends by itself, and is then listed as dead', async () => {
    driver = await makeDriver({ MOIM_SANDBOX_PATIENCE: '300ms' });
    await driver.ensure({ deploymentId, replicas: 1, credential });
    expect(
      await until(async () => (await instances()).find(({ lastWords }) => lastWords !== undefined)),
    ).toMatchObject({ lastWords: '' });
  });
});
