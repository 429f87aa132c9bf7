// Installs what the benchmark compares durable runs with, and prints where it is. Moim ships none of it.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeOnce } from './lock.js';
import { providePrograms, providePythonPackages } from './programs.js';
import { cache, fingerprint, launch, prepare } from './shell.js';

/** The package with only the program. Its wrapper has an install script that reports to its makers. */
const RESTATE = { name: `@restatedev/restate-server-linux-${process.arch}`, version: '1.8.1' };

function provideRestate() {
  const spec = `${RESTATE.name}@${RESTATE.version}`;
  const folder = join(cache, `restate-${fingerprint(spec)}`);
  const mark = join(folder, '.installed');
  makeOnce(
    folder,
    () => existsSync(mark),
    () => {
      mkdirSync(folder, { recursive: true });
      const flags = ['--ignore-scripts', '--no-audit', '--no-save', '--loglevel=error', `--prefix=${folder}`];
      prepare(`installing Restate into ${cache}`, 'npm', ['install', ...flags, spec]);
      writeFileSync(mark, '');
    },
  );
  return join(folder, 'node_modules', RESTATE.name, 'bin/restate-server');
}

await launch(() => {
  const bin = providePythonPackages(providePrograms(['python', 'uv']), 'tools/bench/peers/requirements.txt');
  console.log(JSON.stringify({ restate: provideRestate(), python: join(bin, 'python') }));
});
