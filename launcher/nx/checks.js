// The Nx executors behind `lint` and `typecheck`. Nx caches each project's result, but hands over all projects that are due
// as one batch. A process for each project would read and check the same libraries again, at several times the cost.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { foreground, root } from '../shell.js';
import { tool } from '../workspace.js';

const passes = async (name, args) =>
  (await foreground(process.execPath, ['launcher/exec.js', tool(name), ...args])) === 0;

const eslint = (targets) => passes('eslint', ['--max-warnings=0', ...targets.map(({ folder }) => folder)]);

/** The targets share one tsconfig. tsc takes no list of files beside a tsconfig, so this writes one that extends it. */
async function tsc(targets) {
  // Inside the workspace, because tsc looks for `@types` from the tsconfig's folder upwards.
  const folder = mkdtempSync(join(root, '.nx', 'tsc-'));
  const include = targets.flatMap((target) => target.include).map((path) => join(root, path));
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: join(root, targets[0].tsconfig), include }),
  );
  return passes('tsc', ['--project', folder]).finally(() => rmSync(folder, { recursive: true }));
}

/** Tasks that are checked together fail together: after one error, a tool may not have looked at the other files. */
async function checkTogether(check, tasks) {
  const success = await check(tasks.map(([, options]) => options));
  return tasks.map(([id]) => [id, { success, terminalOutput: '' }]);
}

export const lint = async (options) => ({ success: await eslint([options]) });

export const lintBatch = async (_taskGraph, optionsByTask) =>
  Object.fromEntries(await checkTogether(eslint, Object.entries(optionsByTask)));

export const typecheck = async (options) => ({ success: await tsc([options]) });

export async function typecheckBatch(_taskGraph, optionsByTask) {
  const tasks = Object.entries(optionsByTask);
  const results = [];
  for (const tsconfig of new Set(tasks.map(([, options]) => options.tsconfig)))
    results.push(
      ...(await checkTogether(
        tsc,
        tasks.filter(([, options]) => options.tsconfig === tsconfig),
      )),
    );
  return Object.fromEntries(results);
}
