/** Nx's cache and the launcher's use of it, in a copy of the checkout that has no `.git`. */
import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  globSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const copy = mkdtempSync(join(tmpdir(), 'moim-build-'));
const inCopy = (path: string) => join(copy, path);
// If Nx has started this test, its variables would point at the real checkout.
const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('NX_'));
const env = { ...Object.fromEntries(inherited), NX_ISOLATE_PLUGINS: 'false' };
const run = (program: string, ...args: string[]) => promisify(execFile)(program, args, { cwd: copy, env });

beforeAll(() => {
  const parts = ['apps', 'libs', 'tools', 'launcher', '*.{js,json,yml}', '.swcrc', '.gitignore'];
  for (const path of globSync(parts)) cpSync(path, inCopy(path), { recursive: true });
  symlinkSync(resolve('node_modules'), inCopy('node_modules'));
});
afterAll(() => rmSync(copy, { recursive: true }));

/** Resolves to what the launcher tells the user. The CLI is the quickest app to build. */
async function launcherBuildsCli(): Promise<string> {
  const script = `import { provideBuilds } from './launcher/workspace.js'; provideBuilds(['cli']);`;
  return (await run('node', '--input-type=module', '--eval', script)).stderr;
}

test('a build with nothing changed is a cache hit, and the launcher leaves its files alone', async () => {
  const writtenAt = () => statSync(inCopy('dist/cli/main.js')).ctimeMs;
  expect(await launcherBuildsCli()).toContain('building');
  const first = writtenAt();
  expect([await launcherBuildsCli(), writtenAt()]).toEqual(['', first]);

  await run('node_modules/.bin/nx', 'build', 'cli');
  expect(JSON.parse(readFileSync(inCopy('.nx/cache/run.json'), 'utf8')).tasks).toMatchObject([
    { taskId: 'cli:build', cacheStatus: 'local-cache-hit' },
  ]);

  rmSync(inCopy('dist'), { recursive: true });
  expect(await launcherBuildsCli()).toBe("moim: restoring a build from Nx's cache\n");
  expect(existsSync(inCopy('dist/cli/main.js'))).toBe(true);
});

describe("the builds' hashes", () => {
  const BUNDLED = ['admin-api', 'cli', 'egress-proxy', 'gateway', 'task-worker'];
  const ALL = [...BUNDLED, 'console'].sort();
  let before: string[];

  const hashes = async () =>
    JSON.parse((await run('node', 'launcher/build-hashes.js', 'tag:type:app')).stdout);
  beforeAll(async () => (before = (await hashes()).map(({ hash }) => hash)));

  test.each([
    ['launcher/bundle.js', BUNDLED],
    ['.swcrc', BUNDLED],
    ['tsconfig.base.json', ALL],
    ['tsconfig.json', ALL],
    ['package-lock.json', ALL],
    ['apps/console/tsconfig.json', ['console']],
    ['apps/console/vite.config.js', ['console']],
    ['libs/protocol/src/model.ts', ALL],
    ['libs/protocol/src/dialects.test.ts', []],
    ['libs/testing/src/until.ts', []],
  ])('after a change to %s, differ for %j', async (path, projects) => {
    const original = readFileSync(inCopy(path), 'utf8');
    writeFileSync(inCopy(path), `${original}\n`);
    const after = await hashes().finally(() => writeFileSync(inCopy(path), original));
    const changed = after.filter(({ hash }) => !before.includes(hash));
    expect(changed.map(({ project }) => project).sort()).toEqual(projects);
  });
});
