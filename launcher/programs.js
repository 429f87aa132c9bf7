// Finds the programs that Moim runs on, and installs the missing ones from conda-forge.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { cache, fingerprint, LaunchError, prepare, root } from './shell.js';

const PROGRAMS = {
  node: { title: 'Node.js', commands: ['node'], oldest: '24.9', conda: 'nodejs' },
  postgres: {
    title: 'PostgreSQL',
    commands: ['postgres'],
    beside: 'initdb',
    oldest: '17.0',
    conda: 'postgresql',
  },
  redis: {
    title: 'Valkey or Redis',
    commands: ['valkey-server', 'redis-server'],
    oldest: '7.0',
    conda: 'valkey-server',
  },
  python: { title: 'Python', commands: ['python3'], oldest: '3.12', conda: 'python' },
  uv: { title: 'uv', commands: ['uv'], oldest: '0.11', conda: 'uv' },
  bwrap: { title: 'bubblewrap', commands: ['bwrap'], oldest: '0.8', conda: 'bubblewrap' },
  helm: { title: 'Helm', commands: ['helm'], ask: ['version'], oldest: '4.0', conda: 'kubernetes-helm' },
  kubectl: {
    title: 'kubectl',
    commands: ['kubectl'],
    ask: ['version', '--client'],
    oldest: '1.30',
    conda: 'kubernetes-client',
  },
  compose: { title: 'Docker Compose', commands: ['docker-compose'], oldest: '2.24', conda: 'docker-compose' },
  go: { title: 'Go', commands: ['go'], ask: ['version'], oldest: '1.26', conda: 'go-nocgo' },
  actionlint: { title: 'actionlint', commands: ['actionlint'], oldest: '1.7', conda: 'actionlint' },
  shellcheck: { title: 'ShellCheck', commands: ['shellcheck'], oldest: '0.9', conda: 'shellcheck' },
};

export const PLATFORM_PROGRAMS = [
  'postgres',
  'redis',
  'python',
  'uv',
  ...(process.platform === 'linux' ? ['bwrap'] : []),
];

const pathFolders = () => (process.env.PATH ?? '').split(delimiter).filter(Boolean);
const candidates = (commands, folders) =>
  folders.flatMap((folder) => commands.map((command) => join(folder, command))).filter(existsSync);

function isRecent(path, { oldest, ask = ['--version'] }) {
  const version = /\d+\.\d+/.exec(spawnSync(path, ask, { encoding: 'utf8' }).stdout ?? '');
  return version !== null && version[0].localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

function find(name, folders) {
  const { commands, beside } = PROGRAMS[name];
  return candidates(commands, folders).find(
    (path) =>
      (!beside || existsSync(join(dirname(realpathSync(path)), beside))) && isRecent(path, PROGRAMS[name]),
  );
}

function condaSpec(name) {
  const listed = readFileSync(join(root, 'environment.yml'), 'utf8').match(/[\w-]+=[\d.]+/g);
  return listed.find((spec) => spec.startsWith(`${PROGRAMS[name].conda}=`));
}

/** Each program gets its own environment, so one that is installed never changes under a running Moim. */
const prefixOf = (name) => join(cache, `${name}-${fingerprint(condaSpec(name))}`);
const doneMark = (name) => join(prefixOf(name), '.installed');
const findInstalled = (name) =>
  existsSync(doneMark(name))
    ? candidates(PROGRAMS[name].commands, [join(prefixOf(name), 'bin')])[0]
    : undefined;

function install(names) {
  const [conda] = candidates(['micromamba', 'mamba', 'conda'], pathFolders());
  if (!conda) {
    const missing = names.map((name) => `${PROGRAMS[name].title} ${PROGRAMS[name].oldest}+`).join(', ');
    throw new LaunchError(
      `missing from PATH: ${missing}. Install micromamba, and Moim fetches them itself: "\${SHELL}" <(curl -L micro.mamba.pm/install.sh)`,
    );
  }
  for (const name of names) {
    rmSync(prefixOf(name), { recursive: true, force: true });
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    const args = ['create', '--yes', '--quiet', '--prefix', prefixOf(name), ...channel, condaSpec(name)];
    prepare(`installing ${PROGRAMS[name].title} into ${cache}`, conda, args);
    writeFileSync(doneMark(name), '');
  }
}

/** Returns the path of each named program: from PATH when it is recent enough there, else from the cache. */
export function providePrograms(names) {
  const paths = Object.fromEntries(names.map((name) => [name, find(name, pathFolders())]));
  const missing = names.filter((name) => !paths[name] && !findInstalled(name));
  if (missing.length > 0) install(missing);
  return Object.fromEntries(names.map((name) => [name, paths[name] ?? findInstalled(name)]));
}

/** For a program that conda-forge does not have. */
function findOnPath(commands, debianPackage) {
  const [path] = candidates(commands, pathFolders());
  if (path) return path;
  throw new LaunchError(
    `missing from PATH: ${commands[0]}. On Debian it is in the package '${debianPackage}'`,
  );
}

export const findPromtool = () => findOnPath(['promtool'], 'prometheus');
export const findChromium = () => findOnPath(['chromium', 'google-chrome', 'chromium-browser'], 'chromium');

/** Returns the `bin` folder of a cached virtual environment that holds the packages of a requirements file. */
export function providePythonPackages({ uv, python }, requirements) {
  const file = join(root, requirements);
  const folder = join(cache, `venv-${fingerprint(python, readFileSync(file, 'utf8'))}`);
  const bin = join(folder, 'bin');
  if (!existsSync(join(folder, '.installed')) || !existsSync(join(bin, 'python'))) {
    prepare('making a Python environment', uv, ['venv', '--quiet', '--clear', '--python', python, folder]);
    prepare(
      `installing ${requirements}`,
      uv,
      ['pip', 'install', '--quiet', '--compile-bytecode', '--python', folder, '--requirement', file],
      { UV_SYSTEM_CERTS: 'true' },
    );
    writeFileSync(join(folder, '.installed'), '');
  }
  return bin;
}
