// The entry of every npm script. It runs on any Node from 18, with no package installed.
import { mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { provideClusterClients, provideClusterTools } from './cluster-tools.js';
import { provideCollector } from './collector.js';
import { provideKeycloak } from './keycloak.js';
import { providePlatform, runCli, useRecentNode } from './platform.js';
import { findChromium, findPgBouncer, findPromtool, findSquid, providePrograms } from './programs.js';
import { withSharedPlatforms } from './shared-platforms.js';
import { foreground, launch, LaunchError, root } from './shell.js';
import { APPS, mendGlobalInstall, provideBuilds, provideNpmPackages, pythonTool, tool } from './workspace.js';

const program = (name) => providePrograms([name])[name];

function jest(args) {
  provideBuilds([APPS]);
  providePlatform();
  // From a small heap, each worker would collect its garbage many times on the way to the size that it needs.
  const heap = ['--initial-old-space-size=512', '--min-semi-space-size=16'];
  const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
  return withSharedPlatforms(() => foreground('node', [...heap, ...flags, tool('jest'), ...args]));
}

function jestOnCluster(suite, provideTools, args) {
  // The default context may be a cluster that matters.
  if (!process.env.KUBECONFIG) {
    throw new LaunchError(
      'set KUBECONFIG to a cluster that tests may use. They make and delete namespaces there',
    );
  }
  Object.assign(process.env, { MOIM_TEST_SUITE: suite, ...provideTools() });
  return jest(args);
}

/** Runs every command, also after one fails, and resolves to the first failure's status. */
async function runAll(commands) {
  let worst = 0;
  for (const [command, ...args] of commands) {
    const status = await foreground(command, args);
    // An interrupt ends them all.
    if (status > 128) return status;
    worst ||= status;
  }
  return worst;
}

/** Runs one of the programs in `tools`, each of which starts a platform of its own. */
function runTool(project, entry, args = []) {
  provideBuilds([APPS, project]);
  providePlatform();
  return foreground('node', [`dist/${project}/${entry}.js`, ...args]);
}

/** Each has a `main` of its own, so mypy takes them one by one. */
const exampleFolders = () =>
  readdirSync(join(root, 'examples'), { recursive: true })
    .filter((path) => path.endsWith('moim.yaml'))
    .map((path) => join('examples', dirname(path)));

function buildPackages([folder = join(root, 'dist/packages')]) {
  provideBuilds([APPS]);
  mkdirSync(folder, { recursive: true });
  const { helm, uv, python } = providePrograms(['helm', 'uv', 'python']);
  return runAll([
    ['npm', 'pack', '--loglevel=error', '--pack-destination', folder],
    [helm, 'package', 'charts/moim', '--destination', join(folder, 'chart')],
    [uv, 'build', '--wheel', '--no-create-gitignore', '--python', python, '--out-dir', folder],
  ]);
}

const SCRIPTS = {
  // npm moves to the checkout, but paths on the command line mean the folder that the user is in.
  moim(args) {
    provideBuilds([APPS]);
    return runCli(args, process.env.INIT_CWD ?? root);
  },
  // npm runs it before it packs, also for a git URL.
  prepare() {
    provideBuilds([APPS]);
    mendGlobalInstall();
  },
  package: buildPackages,
  'example:page': (args) => foreground('node', ['examples/bank/page/serve.js', ...args]),
  test(args) {
    process.env.MOIM_TEST_HELM = program('helm');
    process.env.MOIM_TEST_COMPOSE = program('compose');
    process.env.MOIM_TEST_PYTHON = pythonTool('python', 'test');
    return jest(args);
  },
  'test:slow'(args) {
    process.env.MOIM_TEST_SUITE = 'slow';
    process.env.MOIM_TEST_SEAWEEDFS = program('seaweedfs');
    process.env.MOIM_TEST_OLDEST_POSTGRES = program('oldestPostgres');
    process.env.MOIM_TEST_PGBOUNCER = findPgBouncer();
    process.env.MOIM_TEST_SQUID = findSquid();
    return SCRIPTS.test(args);
  },
  'test:monitoring'(args) {
    process.env.MOIM_TEST_SUITE = 'monitoring';
    process.env.MOIM_TEST_PROMTOOL = findPromtool();
    process.env.MOIM_TEST_COLLECTOR = provideCollector();
    process.env.MOIM_TEST_KUBECTL = program('kubectl');
    return jest(args);
  },
  'test:browser'(args) {
    process.env.MOIM_TEST_CHROMIUM = findChromium();
    process.env.MOIM_TEST_KEYCLOAK = JSON.stringify(provideKeycloak());
    provideBuilds([APPS]);
    providePlatform();
    return foreground(tool('playwright'), ['test', ...args]);
  },
  'test:cluster': (args) => jestOnCluster('cluster', provideClusterTools, args),
  'test:upgrade'(args) {
    if (!process.env.MOIM_TEST_PREVIOUS)
      throw new LaunchError('set MOIM_TEST_PREVIOUS to a checkout of the release to upgrade from');
    return jestOnCluster('upgrade', provideClusterClients, args);
  },
  'test:install'(args) {
    process.env.MOIM_TEST_SUITE = 'install';
    process.env.MOIM_TEST_OTHER_PYTHON = program('otherPython');
    process.env.MOIM_TEST_HELM = program('helm');
    return jest(args);
  },
  'test:frameworks'(args) {
    process.env.MOIM_TEST_SUITE = 'frameworks';
    process.env.MOIM_TEST_PYTHON = pythonTool('python', 'frameworks');
    process.env.MOIM_TEST_CLIENTS_PYTHON = pythonTool('python', 'clients');
    process.env.MOIM_TEST_CLIENTS_V03_PYTHON = pythonTool('python', 'clients-v03');
    return jest(args);
  },
  'test:faults'(args) {
    process.env.MOIM_TEST_SEAWEEDFS = program('seaweedfs');
    return runTool('faults', 'main', args);
  },
  bench(args) {
    if (args.length === 0 || args.includes('files')) process.env.MOIM_TEST_SEAWEEDFS = program('seaweedfs');
    return runTool('bench', 'main', args);
  },
  lint: () =>
    runAll([
      [tool('nx'), 'run-many', '--targets=lint,typecheck', '--output-style=static-failures-only'],
      // The rest is for files that belong to no project, and for checks that need the whole repository.
      [tool('eslint'), '--max-warnings=0', '--ignore-pattern={apps,libs,tools}/*/**', '.'],
      [tool('prettier'), '--check', '.'],
      [tool('knip')],
      ['node', 'launcher/import-cycles.js'],
      [program('helm'), 'lint', '--strict', '--quiet', 'charts/moim'],
      [
        program('shellcheck'),
        '.ci/run',
        '.ci/upgrade',
        'deploy/moim',
        'deploy/kind/images.sh',
        'deploy/kind/up.sh',
        'deploy/release/publish.sh',
      ],
      [
        program('actionlint'),
        '-shellcheck',
        program('shellcheck'),
        '.github/workflows/ci.yml',
        '.github/workflows/release.yml',
      ],
      [pythonTool('ruff'), 'check'],
      [pythonTool('ruff'), 'format', '--check'],
      ...exampleFolders().map((folder) => [pythonTool('mypy'), folder]),
    ]),
  format: () =>
    runAll([
      [tool('prettier'), '--write', '--log-level=warn', '.'],
      [pythonTool('ruff'), 'format'],
    ]),
  record: () => runTool('generators', 'record'),
  generate: () => runTool('generators', 'generate'),
};

await launch(() => {
  const [script, ...args] = process.argv.slice(2);
  useRecentNode();
  provideNpmPackages();
  return SCRIPTS[script](args);
});
