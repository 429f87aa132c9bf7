// Starts the CLI on a recent Node, and tells it where the platform's programs are.
import { spawnSync } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { providePrograms, providePythonPackages, surveyPrograms } from './programs.js';
import { cache, foreground, root } from './shell.js';

const VARIABLES = {
  postgres: 'MOIM_POSTGRES',
  redis: 'MOIM_REDIS_SERVER',
  python: 'MOIM_PYTHON',
  uv: 'MOIM_UV',
  ...(process.platform === 'linux' && { bwrap: 'MOIM_BWRAP' }),
};

export function useRecentNode() {
  process.env.PATH = [dirname(providePrograms(['node']).node), process.env.PATH].join(delimiter);
  // It spares each service from compiling its code again.
  process.env.NODE_COMPILE_CACHE ??= join(cache, 'compiled');
}

/** A path that the user has set wins. */
export function providePlatform() {
  const unset = Object.keys(VARIABLES).filter((name) => process.env[VARIABLES[name]] === undefined);
  const programs = providePrograms(unset);
  if (programs.python) {
    const tools = { uv: process.env.MOIM_UV, ...programs };
    programs.python = join(providePythonPackages(tools, 'apps/sandbox/requirements.txt'), 'python');
  }
  for (const name of unset) process.env[VARIABLES[name]] = programs[name];
  // A sandbox cannot write bytecode, so each would compile the runner. If this fails, they only start slower.
  const packages = ['apps/sandbox/moim', 'apps/sandbox/moim_runner'];
  spawnSync(process.env.MOIM_PYTHON, ['-I', '-m', 'compileall', ...packages], { cwd: root });
}

export function runCli(args, cwd) {
  const command = args.find((each) => !each.startsWith('-'));
  const wantsHelp = args.includes('--help') || args.includes('-h');
  if (command === 'up' && !wantsHelp) providePlatform();
  if (command === 'doctor') process.env.MOIM_PROGRAM_SURVEY = JSON.stringify(surveyPrograms(VARIABLES));
  // Without the dashes, Node would take `--env-file` for its own.
  return foreground('node', ['--', join(root, 'dist/cli/main.js'), ...args], cwd);
}
