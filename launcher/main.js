// The entry of every npm script. It runs on any Node from 18, with no package installed.
import { spawnSync } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { provideCollector } from './collector.js';
import {
  findChromium,
  findPromtool,
  PLATFORM_PROGRAMS,
  providePrograms,
  providePythonPackages,
} from './programs.js';
import { cache, foreground, LaunchError, root } from './shell.js';
import { provideWorkspace, tool } from './workspace.js';

/** Tells `moim up` where its programs are. A path that the user has set wins. */
function providePlatform() {
  const programs = providePrograms(PLATFORM_PROGRAMS);
  const sandboxBin = providePythonPackages(programs, 'apps/sandbox/requirements.txt');
  process.env.MOIM_POSTGRES ??= programs.postgres;
  process.env.MOIM_REDIS_SERVER ??= programs.redis;
  process.env.MOIM_PYTHON ??= join(sandboxBin, 'python');
  process.env.MOIM_UV ??= programs.uv;
  if (programs.bwrap) process.env.MOIM_BWRAP ??= programs.bwrap;
  // A sandbox cannot write bytecode, so each would compile the runner. If this fails, they only start slower.
  const packages = ['apps/sandbox/moim', 'apps/sandbox/moim_runner'];
  spawnSync(process.env.MOIM_PYTHON, ['-I', '-m', 'compileall', ...packages], { cwd: root });
}

const program = (name) => providePrograms([name])[name];

function jest(args) {
  providePlatform();
  // From a small heap, each worker would collect its garbage many times on the way to the size that it needs.
  const heap = ['--initial-old-space-size=512', '--min-semi-space-size=16'];
  const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
  return foreground('node', [...heap, ...flags, tool('jest'), ...args]);
}

function pythonTool(name, purpose = 'lint') {
  const bin = providePythonPackages(
    providePrograms(['python', 'uv']),
    `apps/sandbox/requirements-${purpose}.txt`,
  );
  return join(bin, name);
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

/** Builds and runs a TypeScript program that starts a platform of its own. */
async function runAgainstPlatform(name, entry, args) {
  providePlatform();
  const built = await foreground('node', ['launcher/bundle.js', name, entry]);
  return built || foreground('node', [`dist/${name}/main.js`, ...args]);
}

const SCRIPTS = {
  moim(args) {
    if (args[0] === 'up') providePlatform();
    // npm moves to the checkout, but paths on the command line mean the folder that the user is in.
    // Without the dashes, Node would take `--env-file` for its own.
    return foreground('node', ['--', join(root, 'dist/cli/main.js'), ...args], process.env.INIT_CWD ?? root);
  },
  test(args) {
    process.env.MOIM_TEST_HELM = program('helm');
    process.env.MOIM_TEST_COMPOSE = program('compose');
    process.env.MOIM_TEST_PYTHON = pythonTool('python', 'test');
    return jest(args);
  },
  'test:monitoring'(args) {
    process.env.MOIM_TEST_PROMTOOL = findPromtool();
    process.env.MOIM_TEST_COLLECTOR = provideCollector();
    process.env.MOIM_TEST_KUBECTL = program('kubectl');
    return jest(args);
  },
  'test:browser'(args) {
    process.env.MOIM_TEST_CHROMIUM = findChromium();
    providePlatform();
    return foreground(tool('playwright'), ['test', ...args]);
  },
  'test:cluster'(args) {
    // The default context may be a cluster that matters.
    if (!process.env.KUBECONFIG) {
      throw new LaunchError(
        'set KUBECONFIG to a cluster that tests may use. They make and delete namespaces there',
      );
    }
    const { helm, kubectl } = providePrograms(['helm', 'kubectl']);
    Object.assign(process.env, {
      MOIM_TEST_CLUSTER: 'true',
      MOIM_TEST_HELM: helm,
      MOIM_TEST_KUBECTL: kubectl,
    });
    return jest(args);
  },
  'test:faults': (args) => runAgainstPlatform('faults', 'apps/e2e/src/faults/main.ts', args),
  bench: (args) => runAgainstPlatform('bench', 'apps/e2e/src/bench/main.ts', args),
  lint: () =>
    runAll([
      // ESLint checks module boundaries only when it finds the project graph that this caches.
      [tool('nx'), 'show', 'projects', '--json'],
      [tool('eslint'), '--max-warnings=0', '.'],
      [tool('prettier'), '--check', '.'],
      [tool('tsc')],
      [tool('tsc'), '--project', 'apps/console'],
      [tool('knip')],
      [program('helm'), 'lint', '--strict', '--quiet', 'charts/moim'],
      [program('shellcheck'), '.ci/run', 'deploy/moim', 'deploy/kind/images.sh', 'deploy/kind/up.sh'],
      [program('actionlint'), '-shellcheck', program('shellcheck'), '.github/workflows/ci.yml'],
      [pythonTool('ruff'), 'check'],
      [pythonTool('ruff'), 'format', '--check'],
      [pythonTool('mypy'), 'apps/sandbox/moim', 'apps/sandbox/moim_runner'],
      ...['advice', 'balance', 'master', 'transfer'].map((agent) => [
        pythonTool('mypy'),
        `examples/bank/${agent}`,
      ]),
    ]),
  format: () =>
    runAll([
      [tool('prettier'), '--write', '--log-level=warn', '.'],
      [pythonTool('ruff'), 'format'],
    ]),
  generate: () => runAgainstPlatform('generate', 'apps/e2e/src/generated/main.ts', []),
};

try {
  const [script, ...args] = process.argv.slice(2);
  process.env.PATH = [dirname(program('node')), process.env.PATH].join(delimiter);
  // It spares each service from compiling its code again.
  process.env.NODE_COMPILE_CACHE ??= join(cache, 'compiled');
  provideWorkspace();
  process.exitCode = await SCRIPTS[script](args);
} catch (error) {
  if (!(error instanceof LaunchError)) throw error;
  console.error(`moim: ${error.message}`);
  process.exitCode = 1;
}
