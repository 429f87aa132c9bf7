// Keeps node_modules and dist in step with the checkout.
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { makeOnce } from './lock.js';
import { fingerprint, prepare, root } from './shell.js';

/** No dependency needs its install script. The last three undo what an `npm install --global` of a git URL hands down. */
const NPM_FLAGS = [
  ...['--include=dev', '--ignore-scripts', '--no-audit', '--loglevel=error'],
  ...['--global=false', '--location=project', `--prefix=${root}`],
];

function whenChanged(stampFile, stamp, refresh) {
  const path = join(root, stampFile);
  const isCurrent = () => existsSync(path) && readFileSync(path, 'utf8') === stamp;
  makeOnce(root, isCurrent, () => {
    refresh();
    writeFileSync(path, stamp);
  });
}

function sourceFiles(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return sourceFiles(path);
    return /(?<!\.test)\.(tsx?|css|html|svg)$/.test(entry.name) ? [path] : [];
  });
}

export const tool = (name) => join(root, 'node_modules', '.bin', name);

/**
 * For a git URL, `npm install --global` links its temporary clone into the package's place by mistake, and then unpacks through that
 * link and deletes the clone. This runs in between, and gives the place its folder back.
 */
export function mendGlobalInstall() {
  const { npm_config_global_prefix: prefix = '', _PACOTE_NO_PREPARE_: isInnerInstall } = process.env;
  const place = join(prefix, 'lib/node_modules/moim');
  if (isInnerInstall || !basename(root).startsWith('git-clone')) return;
  if (!existsSync(place) || realpathSync(place) !== root) return;
  unlinkSync(place);
  mkdirSync(place);
}

export function provideWorkspace() {
  const lock = fingerprint(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  whenChanged('node_modules/.moim-stamp', lock, () =>
    prepare('installing npm packages', 'npm', ['ci', ...NPM_FLAGS]),
  );

  const sources = ['apps', 'libs'].flatMap((folder) => sourceFiles(join(root, folder)));
  const stamp = fingerprint(lock, ...sources.map((path) => `${path} ${statSync(path).mtimeMs}`));
  whenChanged('dist/.moim-stamp', stamp, () =>
    prepare('building, which takes up to a minute', tool('nx'), [
      'run-many',
      '--target=build',
      '--output-style=static-failures-only',
    ]),
  );
}
