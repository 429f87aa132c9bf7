/** A pod that cannot start tells its owner why, and whatever served before goes on serving. */
import { type Agent, kubectl, Release, stateOf, textOf, until } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';

const moim = new Release();
let serving: Agent, sleeper: Agent, image: string;

beforeAll(async () => {
  await moim.prepare();
  await moim.apply({
    gateway: { replicas: 1 },
    taskWorker: { replicas: 1 },
    settings: { MOIM_MAX_SANDBOX_MEMORY: '100000Gi', MOIM_SANDBOX_SCHEDULE_TIMEOUT: '15s' },
  });
  await moim.connect();
  image = JSON.parse(await moim.helm(['get', 'values', 'moim', '--all', '--output=json'])).images.sandbox;
  serving = await moim.deploy(ECHO, { name: 'serving' });
  sleeper = await moim.deploy(ECHO, { name: 'sleeper', sandbox: { idleAfter: '1s' } });
});
afterAll(async () => {
  await kubectl(['delete', 'runtimeclass', moim.namespace, '--ignore-not-found']);
  await moim.dispose();
});
afterEach(async () => expect(textOf(await serving.send('still here'))).toBe('still here'));

const waitsBecause = async (words: RegExp) =>
  (
    await moim.follow(
      await moim.submit(ECHO),
      ({ progress, state }) => words.test(progress) || state !== 'pending',
    )
  ).progress;

test('a pod that fits on no node fails the deploy with the scheduler’s words, and leaves nothing', async () => {
  const failed = await moim.rollOut(ECHO, { name: 'serving', sandbox: { memory: '90000Gi' } });
  expect(failed.problem).toEqual({
    message: "the sandbox's pod cannot be scheduled",
    detail: expect.stringMatching(/Insufficient memory[^]*sandbox\.memory/),
  });
  await until(async () => (await moim.objectsOf(serving, [failed.id])).length === 0);
});

test('a pod that admission refuses is reported with the rule', async () => {
  await moim.apply({ sandbox: { runtimeClassName: moim.namespace } });
  const cause = /pod cannot be created.*RuntimeClass .* not found/;
  expect(await waitsBecause(cause)).toMatch(cause);
});

test("a pod whose runtime is missing on the node is reported with the kubelet's words", async () => {
  const runtime = {
    apiVersion: 'node.k8s.io/v1',
    kind: 'RuntimeClass',
    metadata: { name: moim.namespace },
    handler: 'absent',
  };
  await kubectl(['apply', '--filename=-'], runtime);
  const cause = /pod cannot be started.*absent/;
  expect(await waitsBecause(cause)).toMatch(cause);
});

test('an image that cannot be pulled shows in the status, and callers are told without its name', async () => {
  await moim.apply({ sandbox: { runtimeClassName: '' }, images: { sandbox: 'localhost/moim/missing:0' } });
  const task = await sleeper.send('wake up');
  expect([stateOf(task), textOf(task)]).toEqual(['failed', expect.stringContaining('sandbox cannot start')]);
  expect(textOf(task)).not.toMatch(/localhost|image/);
  expect((await moim.cli(['status', 'sleeper'])).stdout).toMatch(
    /unhealthy[^]*image cannot be pulled[^]*moim\/missing:0[^]*images\.pullSecrets/,
  );
});

test('when the operator has mended the image, the workflow recovers by itself', async () => {
  await moim.apply({ images: { sandbox: image } });
  await until(async () => (await moim.describe(sleeper)).sandbox.health !== 'unhealthy', 120_000);
  expect(textOf(await sleeper.send('wake up'))).toBe('wake up');
});

test('an image whose runner does not start fails the deploy with its last words', async () => {
  const { images } = JSON.parse(await moim.helm(['get', 'values', 'moim', '--all', '--output=json']));
  await moim.apply({ images: { sandbox: images.collector } });
  const { problem } = await moim.rollOut(ECHO);
  expect(problem).toEqual({
    message: 'the sandbox stopped',
    detail: expect.stringContaining('unknown flag: --port'),
  });
});
