import { execFile, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

const folder = mkdtempSync(join(tmpdir(), 'moim-lock-'));
const env = { ...process.env, XDG_CACHE_HOME: folder };

afterAll(() => rmSync(folder, { recursive: true }));

const launcherThat = (makes: string) => [
  '--input-type=module',
  '--eval',
  `import { appendFileSync, existsSync, writeFileSync } from 'node:fs';
   import { makeOnce } from './launcher/lock.js';
   const [begun, done] = ['begun', 'done'].map((name) => process.env.XDG_CACHE_HOME + '/' + name);
   makeOnce('place', () => existsSync(done), () => { ${makes} });`,
];

test('of several launchers that find the lock of a killed one, one installs and all go on', async () => {
  spawnSync('node', launcherThat(`process.kill(process.pid, 'SIGKILL')`), { env });
  expect(readdirSync(join(folder, 'moim'))).toHaveLength(1);

  const installs = launcherThat(`
    appendFileSync(begun, 'x');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
    writeFileSync(done, '');`);
  await Promise.all(Array.from({ length: 6 }, () => promisify(execFile)('node', installs, { env })));
  expect([readFileSync(join(folder, 'begun'), 'utf8'), readdirSync(join(folder, 'moim'))]).toEqual(['x', []]);
});
