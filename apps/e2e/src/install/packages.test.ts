/** Moim as a stranger gets it: from a tarball or a git URL, as an ordinary user, far from any checkout. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { python, until, writeFolder } from '@moim/testing';
import { shell } from './manual';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const root = mkdtempSync(join(tmpdir(), 'moim-install-'));
const packages = join(root, 'packages');
const NOBODY = process.getuid() === 0 ? { uid: 65_534, gid: 65_534 } : {};

const inherited = Object.entries(process.env).filter(
  ([name]) => !/^(MOIM_|npm_|XDG_|NODE$|NODE_COMPILE|INIT_CWD)/.test(name),
);
/** Without what the launcher and npm have put in front. */
const ownPath = process.env.PATH.split(delimiter).filter(
  (folder) => !/node_modules|\/moim\/node-/.test(folder),
);
const hasConda = (folder: string) =>
  ['micromamba', 'mamba', 'conda'].some((name) => existsSync(join(folder, name)));

async function succeed(script: string, cwd = root, env = process.env, user = {}): Promise<string> {
  const { status, output } = await shell(script, cwd, env, user);
  if (status !== 0) throw new Error(`${script}\n${output.slice(-4000)}`);
  return output;
}

/** A user with an empty home, and an empty folder to work in. */
async function newUser(name: string, path: string[]) {
  const home = join(root, name);
  const cwd = join(home, '내 작업');
  mkdirSync(cwd, { recursive: true });
  if (NOBODY.uid) await succeed(`chown -R ${NOBODY.uid}:${NOBODY.gid} '${home}'`);
  const PATH = [join(home, '.local/bin'), ...path].join(delimiter);
  const env = { ...Object.fromEntries(inherited), HOME: home, PATH };
  return {
    cwd,
    env,
    run: (script: string) => succeed(script, cwd, env, NOBODY),
    attempt: (script: string) => shell(script, cwd, env, NOBODY),
  };
}

type User = Awaited<ReturnType<typeof newUser>>;

const examine = async (user: User, prefix = '') =>
  JSON.parse((await user.attempt(`${prefix} moim doctor --json 2>/dev/null`)).output);

async function expectBankAndConsole(user: User): Promise<void> {
  const up = spawn('moim', ['up', '--port', '0'], { cwd: user.cwd, env: user.env, ...NOBODY });
  const closed = once(up, 'close');
  let output = '';
  for (const stream of [up.stdout, up.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  try {
    await until(() => /^curl/m.test(output) || up.exitCode !== null, 400_000);
    expect(output).toContain('try "moim chat master"');
    expect(await user.run(`printf 'Send 50000 won to Mom\\nyes\\n' | moim chat master`)).toContain(
      '[receipt]',
    );

    const { adminUrl, isolated } = JSON.parse(readFileSync(join(user.cwd, '.moim/run.json'), 'utf8'));
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(adminUrl)).text());
    const { ok, headers } = await fetch(new URL(script, adminUrl));
    expect([ok, headers.get('content-type'), isolated]).toEqual([
      true,
      expect.stringContaining('javascript'),
      process.platform === 'linux',
    ]);
    expect((await examine(user)).checks.filter(({ status }) => status !== 'ok')).toEqual([]);
  } finally {
    up.kill('SIGINT');
    await closed;
  }
}

beforeAll(() =>
  succeed(`chmod 755 '${root}'; npm run -s package -- '${packages}'; chmod -R a+rX '${packages}'`, resolve()),
);
afterAll(() => rmSync(root, { recursive: true }), 120_000);

describe('an ordinary user', () => {
  let first: User;
  /** Of the programs that the first user's Moim has found or installed. */
  let programs: Record<string, string>;
  const withoutConda = () => ownPath.filter((folder) => !hasConda(folder));

  test('installs the tarball, and "moim up" fetches its programs and runs the bank and the console', async () => {
    first = await newUser('first', ownPath);
    await first.run(`npm install --global --prefix ~/.local '${packages}/moim-${version}.tgz'`);
    // On a machine without Node 24, both want to install it.
    const twoAtOnce =
      'moim --version 2>/dev/null >one & moim --version --json 2>/dev/null >two; wait $!; cat one two; rm one two';
    expect(await first.run(twoAtOnce)).toBe(`${version}\n{"version":"${version}"}\n`);
    await expectBankAndConsole(first);
    programs = Object.fromEntries(
      (await examine(first)).checks.flatMap(({ name, path }) => (path ? [[name, path]] : [])),
    );
  }, 600_000);

  test('installs a git URL, and runs them on programs from PATH with no conda', async () => {
    const user = await newUser('second', [...Object.values(programs).map(dirname), ...withoutConda()]);
    await succeed(
      `git ls-files -z --cached --others --exclude-standard | tar --null -T - --ignore-failed-read -cf '${root}/source.tar'`,
      resolve(),
    );
    await user.run(`
      mkdir ~/source && cd ~/source && tar -xf '${root}/source.tar'
      git init --quiet && git add . && git -c user.name=Test -c user.email=test@example.com commit --quiet --message Source
      cd && npm install --global --prefix ~/.local "git+file://$HOME/source" && rm -rf source`);
    await expectBankAndConsole(user);
  }, 600_000);

  test('is told exactly what to install when there is neither the program nor conda', async () => {
    const bin = join(root, 'few');
    mkdirSync(bin);
    symlinkSync(programs['Node.js'], join(bin, 'node'));
    writeFileSync(join(bin, 'redis-server'), '#!/bin/sh\necho Redis server v=6.2.1', { mode: 0o755 });
    const bare = `env XDG_CACHE_HOME=$HOME/empty PATH=$HOME/.local/bin:'${bin}'`;

    const { status, output } = await first.attempt(`${bare} moim up`);
    expect(status).toBe(1);
    expect(output).toContain(
      `Redis 7.0 or later is needed, but ${bin}/redis-server is 6.2. Get it from "apt install`,
    );
    expect(output).toContain('uv 0.11 or later is needed, but PATH has no uv. Get it from "pipx install uv"');
    expect(await examine(first, bare)).toMatchObject({
      ok: false,
      checks: expect.arrayContaining([
        { name: 'uv', status: 'problem', detail: expect.stringContaining('pipx') },
      ]),
    });
  });

  test.each([
    ['Python', 'MOIM_PYTHON=/nowhere', 'Correct MOIM_PYTHON'],
    ['PostgreSQL', 'MOIM_POSTGRES=postgres', 'there is no file postgres'],
    ['Python', '"$PYTHON" -m venv --without-pip ~/bare; MOIM_PYTHON=~/bare/bin/python', 'lacks httpx'],
    ['Platform', 'MOIM_URL=http://127.0.0.1', 'set MOIM_TOKEN too'],
    ['Data folder', 'echo 16 > .moim/postgres/PG_VERSION;', 'was made by PostgreSQL 16'],
    ['Data folder', 'echo { > .moim/keys.json;', 'keys.json is damaged'],
    ['Data folder', 'rm .moim/keys.json;', 'keys.json is missing'],
  ])('learns from "moim doctor" what is wrong with the %s after %s', async (name, damage, cause) => {
    const { ok, checks } = await examine(first, `PYTHON='${programs.Python}'; ${damage}`);
    expect([ok, checks.filter(({ status }) => status === 'problem')]).toMatchObject([
      false,
      [{ name, detail: expect.stringContaining(cause) }],
    ]);
  });
});

test('the packaged chart stands alone, and names images of the same version', async () => {
  const rendered = await succeed(`"$MOIM_TEST_HELM" template moim '${packages}/chart/moim-${version}.tgz'`);
  for (const image of ['services', 'sandbox']) expect(rendered).toContain(`moim/${image}:${version}`);
  expect(rendered).toContain('a2a.task.id');
  expect(await succeed(`"$MOIM_TEST_HELM" show chart '${packages}/chart/moim-${version}.tgz'`)).toContain(
    `appVersion: ${version}`,
  );
});

test('with the wheel alone, pytest runs a workflow and mypy knows its types', async () => {
  const cwd = await writeFolder(join(root, 'team'), {
    'hello/moim.yml': '\ufeffname: hello\r\n',
    'hello/main.py': python`
      import moim

      async def run(data: dict[str, str]) -> str:
          return (await moim.call("other", data["question"])).text
    `,
    'test_hello.py': python`
      from moim.testing import Workflow

      def test_it():
          assert Workflow("hello", agents={"other": lambda data: data["question"] * 2}).send("ab").text == "abab"
    `,
  });
  const run = `"$MOIM_UV" run --quiet --no-project --python "$MOIM_PYTHON" --with '${packages}/moim-${version}-py3-none-any.whl' --with pytest --with mypy`;
  const output = await succeed(`export UV_SYSTEM_CERTS=true; ${run} pytest; ${run} mypy --strict hello`, cwd);
  expect(output).toMatch(/1 passed[^]*no issues found/);
});
