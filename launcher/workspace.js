// Keeps node_modules and dist in step with the checkout.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { makeOnce } from './lock.js';
import { providePrograms, providePythonPackages } from './programs.js';
import { fingerprint, LaunchError, prepare, root } from './shell.js';

/** No dependency needs its install script. The last three undo what an `npm install --global` of a git URL hands down. */
const NPM_FLAGS = [
  ...['--include=dev', '--ignore-scripts', '--no-audit', '--loglevel=error'],
  ...['--global=false', '--location=project', `--prefix=${root}`],
];

/** A daemon would outlive the launcher, and a process for each of Nx's own plugins takes longer to start than their work. */
const NX_SETTINGS = { NX_DAEMON: 'false', NX_ISOLATE_PLUGINS: 'false' };

/** The Nx projects that make up Moim itself. */
export const APPS = 'tag:type:app';

const holds = (path, text) => existsSync(path) && readFileSync(path, 'utf8').trim() === text;

export const tool = (name) => join(root, 'node_modules', '.bin', name);

export function pythonTool(name, purpose = 'lint') {
  const bin = providePythonPackages(
    providePrograms(['python', 'uv']),
    `apps/sandbox/requirements-${purpose}.txt`,
  );
  return join(bin, name);
}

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

export function provideNpmPackages() {
  const stamp = join(root, 'node_modules/.moim-stamp');
  const lock = fingerprint(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  makeOnce(
    root,
    () => holds(stamp, lock),
    () => {
      prepare('installing npm packages', 'npm', ['ci', ...NPM_FLAGS]);
      writeFileSync(stamp, lock);
    },
  );
}

function hashBuilds(projects) {
  const { status, stdout, stderr } = spawnSync('node', ['launcher/build-hashes.js', ...projects], {
    cwd: root,
    env: { ...process.env, ...NX_SETTINGS },
    encoding: 'utf8',
  });
  if (status !== 0) throw new LaunchError(`Nx could not read the workspace.\n${stdout}${stderr}`);
  // Nx prints its warnings to stdout too.
  return JSON.parse(stdout.trimEnd().split('\n').at(-1));
}

/**
 * Runs the builds whose folder in dist does not hold Nx's present hash, which each build leaves there. The others are not
 * even given to Nx: on a cache hit it deletes the folder and copies it anew, and a running Moim may be reading it.
 */
export function provideBuilds(projects) {
  const builds = hashBuilds(projects);
  const outdated = () =>
    builds.filter(({ project, hash }) => !holds(join(root, 'dist', project, '.nx-hash'), hash));
  makeOnce(
    join(root, 'dist'),
    () => outdated().length === 0,
    () => {
      const due = outdated();
      const what = due.every(({ isCached }) => isCached)
        ? "restoring a build from Nx's cache"
        : 'building, which takes up to a minute';
      const names = due.map(({ project }) => project).join(',');
      const args = [
        'run-many',
        '--target=build',
        `--projects=${names}`,
        '--output-style=static-failures-only',
      ];
      prepare(what, tool('nx'), args, NX_SETTINGS);
    },
  );
}
