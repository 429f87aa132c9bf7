// Keeps node_modules and dist in step with the checkout.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint, prepare, root } from './shell.js';

function whenChanged(stampFile, stamp, refresh) {
  const path = join(root, stampFile);
  if (existsSync(path) && readFileSync(path, 'utf8') === stamp) return;
  refresh();
  writeFileSync(path, stamp);
}

function sourceFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return sourceFiles(path);
    return /(?<!\.test)\.(tsx?|css|html|svg)$/.test(entry.name) ? [path] : [];
  });
}

export const tool = (name) => join(root, 'node_modules', '.bin', name);

export function provideWorkspace() {
  const lock = fingerprint(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  whenChanged('node_modules/.moim-stamp', lock, () =>
    prepare('installing npm packages', 'npm', ['ci', '--include=dev', '--no-audit', '--loglevel=error']),
  );

  const sources = ['apps', 'libs'].flatMap((folder) => sourceFiles(join(root, folder)));
  const stamp = fingerprint(lock, ...sources.map((path) => `${path} ${statSync(path).mtimeMs}`));
  whenChanged('dist/.moim-stamp', stamp, () =>
    prepare('building', tool('nx'), ['run-many', '--target=build', '--output-style=static-failures-only']),
  );
}
