/** Finds where in the CLI's source each command gets its action. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

/** Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

/** Takes the place of parsing a command line: it prints the call stack of each `action(…)`. */
const PROBE = `
  import { getCallSites } from 'node:util';
  import { Command } from 'commander';

  const nameOf = (command) => (command.parent ? nameOf(command.parent) + ' ' : '') + command.name();
  const stacks = {};
  Command.prototype.action = function () {
    stacks[nameOf(this)] = getCallSites(20, { sourceMap: true });
    return this;
  };
  Command.prototype.parseAsync = async () => console.log(JSON.stringify(stacks));
  await import('./apps/cli/src/main.ts');
`;

/** By command, the calls that were under way then, innermost first. Some commands are made by a shared function. */
export function findActions(checkout: string): Record<string, Place[]> {
  // The CLI looks for package.json two folders above its bundle.
  mkdirSync(resolve(checkout, 'dist'), { recursive: true });
  const folder = mkdtempSync(resolve(checkout, 'dist/probe-'));
  try {
    const outfile = join(folder, 'main.js');
    buildSync({
      stdin: { contents: PROBE, resolveDir: resolve(checkout) },
      outfile,
      bundle: true,
      banner: {
        js: `const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);`,
      },
      format: 'esm',
      platform: 'node',
      sourcemap: true,
      sourcesContent: false,
      tsconfig: resolve(checkout, 'tsconfig.base.json'),
    });
    const printed = execFileSync(process.execPath, ['--enable-source-maps', outfile], { encoding: 'utf8' });
    const stacks = JSON.parse(printed) as Record<
      string,
      { scriptName: string; lineNumber: number; columnNumber: number }[]
    >;
    return Object.fromEntries(
      Object.entries(stacks).map(([command, calls]) => [
        command,
        calls
          .filter(({ scriptName }) => scriptName.endsWith('.ts'))
          .map(({ scriptName, lineNumber: line, columnNumber: column }) => ({
            file: fileURLToPath(scriptName),
            line,
            column,
          })),
      ]),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
