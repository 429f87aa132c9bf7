/** The manual's own commands, on the usual ports. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { until } from '@moim/testing';
import { webhook } from '@moim/testing/servers';
import { blocksOf, follow, shell } from './manual';
import { openShop } from '../frameworks/shop';

// Inside the checkout, so that npm finds its scripts from there.
const folder = mkdtempSync(resolve('dist/manual-'));
const env = {
  ...process.env,
  XDG_STATE_HOME: join(folder, 'state'),
  PATH: [folder, process.env.PATH].join(delimiter),
};
const [start, ...rest] = blocksOf('README.md').filter(
  ({ language, body }) => language === 'sh' && body.startsWith('npm'),
);
let up: ReturnType<typeof spawn>;
let welcome = '';

const emptyFolder = (name: string) => mkdirSync(join(folder, name), { recursive: true });

beforeAll(async () => {
  writeFileSync(join(folder, 'moim'), `#!/bin/sh\nexec npm --prefix '${resolve()}' run -s moim -- "$@"`, {
    mode: 0o755,
  });
  up = spawn('bash', ['-c', `exec ${start.body}`], {
    cwd: folder,
    env: { ...env, MOIM_OUTBOUND_ALLOW: '127.0.0.1' },
  });
  for (const stream of [up.stdout, up.stderr])
    stream.setEncoding('utf8').on('data', (text) => (welcome += text));
  await until(() => /^curl[^]*\n$/m.test(welcome) || up.exitCode !== null, 110_000);
  if (up.exitCode !== null) throw new Error(welcome);
});

afterAll(async () => {
  if (up.kill('SIGINT')) await once(up, 'close');
  rmSync(folder, { recursive: true });
});

test("the README's commands work, and so does the line that the first one prints", async () => {
  const { output } = await shell(welcome.slice(welcome.search(/^curl/m)), folder, env);
  expect(JSON.parse(output).result.status.state).toBe('completed');
  // This suite is one of those that the test command stands for.
  const commands = rest.filter(({ body }) => !body.startsWith('npm test'));
  expect(commands).not.toEqual([]);
  await follow(commands, folder, env);
});

test('the Korean README has the same commands and code', () => {
  const codeOf = (page: string) => blocksOf(page).map(({ body }) => body.replace(/ +#.*/g, ''));
  expect(codeOf('README.ko.md')).toEqual(codeOf('README.md'));
});

test('the tutorial leads to an agent that a program calls', async () => {
  const cwd = emptyFolder('tutorial');
  await follow(blocksOf('docs/tutorial.md'), cwd, env);
  const { output } = await shell('moim tasks list quotes --json', cwd, env);
  expect(JSON.parse(output).map(({ state }) => state)).toEqual([
    'completed',
    'completed',
    'failed',
    'completed',
  ]);
});

test('the transfer that the second tutorial kills is finished, and posts each entry once', async () => {
  const cwd = emptyFolder('crash-tutorial');
  await follow(blocksOf('docs/crash-tutorial.md'), cwd, env);
  const { output } = await shell('moim logs team-b/ledger', cwd, env);
  expect(output.match(/[+-][123],000 won/g)).toEqual(
    ['-1', '-2', '+2', '-3', '+3'].map((thousands) => `${thousands},000 won`),
  );
});

test("a GenOS client moves over, and its task's end reaches a webhook", async () => {
  const hook = await webhook();
  await follow(blocksOf('docs/genos.md'), emptyFolder('genos'), { ...env, WEBHOOK: hook.url });
  expect((await hook.ended()).at(-1).statusUpdate.status.state).toBe('TASK_STATE_COMPLETED');
  expect(hook.received[0].headers['x-a2a-notification-token']).toBe('a-secret-of-yours');
});

test("the examples' page deploys them all", async () => {
  const cwd = emptyFolder('examples');
  cpSync('examples', cwd, { recursive: true });
  const shop = await openShop();
  writeFileSync(join(cwd, 'model.env'), shop.env);
  await follow(blocksOf('examples/README.md'), cwd, env);
  expect([shop.requests.map(({ model }) => model), shop.paid]).toEqual([
    ['small', 'small', 'small'],
    ['A-1002'],
  ]);
}, 240_000);
