import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Platform, python, stateOf, textOf, until } from '@moim/testing';
import { packageIndex } from './package-index';

const published = ['1.0'];
let isIndexBroken = false;
const index = createServer((request, response) =>
  isIndexBroken ? response.writeHead(400).end() : packageIndex(published)(request, response),
);

let moim: Platform;

beforeAll(async () => {
  await once(index.listen(0, '127.0.0.1'), 'listening');
  moim = new Platform({
    env: {
      MOIM_PYTHON_INDEX_URL: `http://index-user:index-password@127.0.0.1:${(index.address() as AddressInfo).port}`,
    },
  });
  await Promise.all([moim.start(), moim.ledger.start()]);
});

afterAll(async () => {
  index.close();
  await moim.dispose();
});

const CODE = 'import httpx, rates\ndef run(data):\n    return rates.VERSION\n';

test('requirements are installed beside httpx, and locked for every later sandbox of the revision', async () => {
  const options = { name: 'locked', files: { 'requirements.txt': '\ufeff# ours\r\nrates\r\n' } };
  const agent = await moim.deploy(CODE, options);
  expect(textOf(await agent.send('hi'))).toBe('1.0');

  published.push('2.0');
  const [before] = await moim.sandboxesOf(agent);
  await moim.killSandboxes(agent);
  await until(async () => !(await moim.sandboxesOf(agent)).includes(before));
  expect(textOf(await agent.send('hi'))).toBe('1.0');

  await moim.rollOut(`${CODE}# changed`, options);
  expect(textOf(await agent.send('hi'))).toBe('2.0');
});

test("a requirement that cannot be met fails the deploy with the installer's words", async () => {
  const { problem } = await moim.rollOut(CODE, { files: { 'requirements.txt': 'rates==9' } });
  expect(problem).toMatchObject({ file: 'requirements.txt', detail: expect.stringContaining('rates==9') });
});

test('a failed install tells the caller nothing, and the owner the cause', async () => {
  const agent = await moim.deploy(CODE, { files: { 'requirements.txt': 'rates' } });
  isIndexBroken = true;
  try {
    await moim.killSandboxes(agent);
    await until(async () => (await moim.describe(agent)).sandbox.health === 'unhealthy');
    const task = await agent.send('hi');
    expect([stateOf(task), textOf(task)]).toEqual(['failed', expect.stringContaining('cannot start')]);
    expect(JSON.stringify(task)).not.toMatch(/rates|requirements|127\.0\.0\.1|index-/);

    const forOwner = JSON.stringify([(await moim.describe(agent)).sandbox, await moim.workflowLogs(agent)]);
    expect(forOwner).toContain('rates');
    expect(forOwner).not.toContain('index-password');
  } finally {
    await moim.admin('POST', `workflows/${agent.workflowId}/stop`);
    isIndexBroken = false;
  }
});

test('code that runs during the install is confined, and finds no secret', async () => {
  const files = {
    'requirements.txt': './own',
    'own/pyproject.toml': '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    'own/backend.py': python`
      import glob, os
      seen = "".join(open(path).read() for path in glob.glob("/proc/[0-9]*/environ"))
      raise SystemExit(f"secret: {'TOKEN=' in seen}, data: {os.path.exists('${moim.dataDir}')}")
    `,
  };
  const { problem } = await moim.rollOut(CODE, { files, secrets: { TOKEN: 'a-secret' } });
  expect(problem.detail).toContain('secret: False, data: False');
});
