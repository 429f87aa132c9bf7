// Finds the programs that Moim runs on, and installs the missing ones from conda-forge.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { makeOnce } from './lock.js';
import { cache, fingerprint, LaunchError, prepare, root } from './shell.js';

const PROGRAMS = {
  node: {
    title: 'Node.js',
    commands: ['node'],
    oldest: '24.9',
    conda: 'nodejs',
    from: 'nodejs.org, or "brew install node"',
  },
  postgres: {
    title: 'PostgreSQL',
    commands: ['postgres'],
    beside: 'initdb',
    oldest: '17.0',
    conda: 'postgresql',
    from: '"apt install postgresql" on Debian 13, apt.postgresql.org on an older one, or "brew install postgresql@18"',
  },
  redis: {
    title: 'Valkey or Redis',
    commands: ['valkey-server', 'redis-server'],
    oldest: '7.0',
    conda: 'valkey-server',
    from: '"apt install redis-server", or "brew install valkey"',
  },
  python: {
    title: 'Python',
    commands: ['python3'],
    oldest: '3.12',
    conda: 'python',
    from: '"apt install python3" on Debian 13, or "brew install python"',
  },
  uv: {
    title: 'uv',
    commands: ['uv'],
    oldest: '0.11',
    conda: 'uv',
    from: '"pipx install uv", or "brew install uv"',
  },
  bwrap: {
    title: 'bubblewrap',
    commands: ['bwrap'],
    oldest: '0.8',
    conda: 'bubblewrap',
    from: '"apt install bubblewrap"',
  },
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
  // For the test of a sandbox image that has another Python than the usual one.
  otherPython: {
    title: 'Python 3.14',
    commands: ['python3.14'],
    oldest: '3.14',
    conda: 'python',
    spec: 'python=3.14',
  },
  // For the tests of the oldest server that the services support. PATH's `postgres` may be any later one.
  oldestPostgres: {
    title: 'PostgreSQL 16',
    commands: ['postgres'],
    beside: 'initdb',
    oldest: '16.0',
    newest: '16.99',
    conda: 'postgresql',
    spec: 'postgresql=16',
  },
  seaweedfs: { title: 'SeaweedFS', commands: ['weed'], ask: ['version'], oldest: '4.0', conda: 'seaweedfs' },
  // For the test on Keycloak.
  java: { title: 'Java', commands: ['java'], oldest: '17.0', conda: 'openjdk' },
  maven: { title: 'Maven', commands: ['mvn'], oldest: '3.8', conda: 'maven' },
  traefik: { title: 'Traefik', commands: ['traefik'], ask: ['version'], oldest: '3.7', conda: 'traefik' },
  actionlint: { title: 'actionlint', commands: ['actionlint'], oldest: '1.7', conda: 'actionlint' },
  shellcheck: { title: 'ShellCheck', commands: ['shellcheck'], oldest: '0.9', conda: 'shellcheck' },
};

/** Debian keeps PostgreSQL's server out of PATH. */
const DEBIAN_POSTGRES = '/usr/lib/postgresql';

function pathFolders() {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  return [
    ...(process.env.PATH ?? '').split(delimiter).filter(Boolean),
    ...versions.map((version) => join(DEBIAN_POSTGRES, version, 'bin')),
  ];
}

const candidates = (commands, folders) =>
  folders.flatMap((folder) => commands.map((command) => join(folder, command))).filter(existsSync);

const versionOf = (name, path) =>
  /\d+\.\d+/.exec(
    spawnSync(path, PROGRAMS[name].ask ?? ['--version'], { encoding: 'utf8' }).stdout ?? '',
  )?.[0];

/** What is wrong with the program at this path, if anything is. */
function faultOf(name, path) {
  const { oldest, newest, beside } = PROGRAMS[name];
  if (!existsSync(path)) return `there is no file ${path}`;
  const version = versionOf(name, path);
  if (!version) return `${path} does not run`;
  const compareWith = (other) => version.localeCompare(other, 'en', { numeric: true });
  if (compareWith(oldest) < 0 || (newest && compareWith(newest) > 0)) return `${path} is ${version}`;
  if (beside && !existsSync(join(dirname(realpathSync(path)), beside)))
    return `${path} has no ${beside} beside it`;
  return undefined;
}

const onPath = (name) => candidates(PROGRAMS[name].commands, pathFolders());
const find = (name) => onPath(name).find((path) => !faultOf(name, path));
const findConda = () => candidates(['micromamba', 'mamba', 'conda'], pathFolders())[0];

function explainMissing(name) {
  const { oldest, commands, conda, from = `conda-forge's ${conda}` } = PROGRAMS[name];
  const [unfit] = onPath(name);
  const found = unfit ? faultOf(name, unfit) : `PATH has no ${commands.join(' or ')}`;
  return `${oldest} or later is needed, but ${found}. Get it from ${from}`;
}

function condaSpec(name) {
  const listed = readFileSync(join(root, 'environment.yml'), 'utf8').match(/[\w-]+=[\d.]+/g);
  return PROGRAMS[name].spec ?? listed.find((spec) => spec.startsWith(`${PROGRAMS[name].conda}=`));
}

/** Each program gets its own environment, so one that is installed never changes under a running Moim. */
const prefixOf = (name) => join(cache, `${name}-${fingerprint(condaSpec(name))}`);
const doneMark = (name) => join(prefixOf(name), '.installed');
const findInstalled = (name) =>
  existsSync(doneMark(name))
    ? candidates(PROGRAMS[name].commands, [join(prefixOf(name), 'bin')])[0]
    : undefined;

function install(names) {
  const conda = findConda();
  if (!conda) {
    const lines = names.map((name) => `  ${PROGRAMS[name].title} ${explainMissing(name)}.\n`).join('');
    throw new LaunchError(
      `programs are missing.\n${lines}Or install micromamba, and Moim fetches them itself: "\${SHELL}" <(curl -L micro.mamba.pm/install.sh)`,
    );
  }
  for (const name of names) {
    makeOnce(
      prefixOf(name),
      () => findInstalled(name),
      () => {
        rmSync(prefixOf(name), { recursive: true, force: true });
        const channel = ['--override-channels', '--channel', 'conda-forge'];
        const args = ['create', '--yes', '--quiet', '--prefix', prefixOf(name), ...channel, condaSpec(name)];
        prepare(`installing ${PROGRAMS[name].title} into ${cache}`, conda, args);
        writeFileSync(doneMark(name), '');
      },
    );
  }
}

/** Returns the path of each named program: from PATH when it is recent enough there, else from the cache. */
export function providePrograms(names) {
  const paths = Object.fromEntries(names.map((name) => [name, find(name)]));
  const missing = names.filter((name) => !paths[name] && !findInstalled(name));
  if (missing.length > 0) install(missing);
  return Object.fromEntries(names.map((name) => [name, paths[name] ?? findInstalled(name)]));
}

/** For `moim doctor`, so it installs nothing. `variables` names the one that overrides each program. */
export function surveyPrograms(variables) {
  return Object.entries({ node: '', ...variables }).map(([name, variable]) => {
    const { title, oldest } = PROGRAMS[name];
    const path = process.env[variable] ?? find(name) ?? findInstalled(name);
    const fault = path && faultOf(name, path);
    const check = (status, detail) => ({ name: title, status, detail, path });
    const remedy = process.env[variable] ? `Correct ${variable}, or unset it` : `Delete ${prefixOf(name)}`;
    if (fault) return check('problem', `${oldest} or later is needed, but ${fault}. ${remedy}`);
    if (
      name === 'python' &&
      process.env[variable] &&
      spawnSync(path, ['-I', '-c', 'import httpx, psutil, zstandard']).status !== 0
    )
      return check('problem', `${path} lacks httpx, psutil or zstandard, which sandboxes need. ${remedy}`);
    if (path) return check('ok', `${versionOf(name, path)} at ${path}`);
    if (findConda()) return check('ok', `"moim up" will install it with ${findConda()}`);
    return check('problem', explainMissing(name));
  });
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
export const findPgBouncer = () => findOnPath(['pgbouncer'], 'pgbouncer');
export const findPrometheus = () => findOnPath(['prometheus'], 'prometheus');
export const findSquid = () => findOnPath(['squid'], 'squid');
export const findChromium = () => findOnPath(['chromium', 'google-chrome', 'chromium-browser'], 'chromium');

/** Returns the `bin` folder of a cached virtual environment that holds the packages of a requirements file. */
export function providePythonPackages({ uv, python }, requirements) {
  const file = join(root, requirements);
  const folder = join(cache, `venv-${fingerprint(python, readFileSync(file, 'utf8'))}`);
  const bin = join(folder, 'bin');
  const isInstalled = () => existsSync(join(folder, '.installed')) && existsSync(join(bin, 'python'));
  makeOnce(folder, isInstalled, () => {
    prepare('making a Python environment', uv, ['venv', '--quiet', '--clear', '--python', python, folder]);
    prepare(
      `installing ${requirements}`,
      uv,
      ['pip', 'install', '--quiet', '--compile-bytecode', '--python', folder, '--requirement', file],
      { UV_SYSTEM_CERTS: 'true' },
    );
    writeFileSync(join(folder, '.installed'), '');
  });
  return bin;
}
