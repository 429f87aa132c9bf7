/** Everything that the CLI prints. With `--json`, stdout holds one JSON value and nothing else. */
import { CommanderError, program } from 'commander';
import stringWidth from 'string-width';

interface Problem {
  message: string;
  file?: string;
  line?: number;
  detail?: string;
  undoneSecrets?: string[];
}

/** A failure that the user can act on. */
export class CliError extends Error {
  constructor(
    message: string,
    readonly problem?: Problem,
  ) {
    super(message);
  }
}

export const wantsJson = (): boolean => program.opts<{ json?: boolean }>().json === true;

/** Agents and their callers write what is shown here, and must not be able to drive the terminal. */
const inert = (text: string) =>
  text
    .replaceAll('\r\n', '\n')
    .replace(/(?![\n\t])\p{Cc}/gu, (control) => `\\x${Buffer.from(control, 'latin1').toString('hex')}`);

export function progress(line: string): void {
  process.stderr.write(`${inert(line)}\n`);
}

/** For people only. */
export function write(text: string): void {
  if (!wantsJson()) process.stdout.write(inert(text));
}

export function result(value: unknown, forPeople?: string): void {
  if (wantsJson()) process.stdout.write(`${JSON.stringify(value)}\n`);
  else if (forPeople) write(`${forPeople}\n`);
}

type Cell = string | number | null | undefined;

export function table<Row>(
  rows: Row[],
  columns: Record<string, (row: Row) => Cell>,
  whenEmpty: string,
): string {
  if (rows.length === 0) return whenEmpty;
  const cells = rows.map((row) =>
    Object.values(columns).map((cell) => String(cell(row) ?? '-').replace(/\s/g, ' ')),
  );
  const lines = [Object.keys(columns), ...cells];
  const widths = Object.keys(columns).map((_, index) =>
    Math.max(...lines.map((line) => stringWidth(line[index] ?? ''))),
  );
  return lines
    .map((line) =>
      line
        .map((cell, index) => cell + ' '.repeat((widths[index] ?? 0) - stringWidth(cell)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

export const placeOf = ({ file, line, message }: Problem): string =>
  file === undefined ? message : `${[file, line ?? []].flat().join(':')}: ${message}`;

export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError && /^commander\.(help|version)/.test(error.code)) {
    process.exitCode = error.exitCode;
    return;
  }
  // A misspelt subcommand is taken for an argument of the default one.
  const hint =
    error instanceof CommanderError && error.code === 'commander.excessArguments' ? ' See --help.' : '';
  const message = error instanceof Error ? error.message.replace(/^error: /, '') + hint : String(error);
  const problem = error instanceof CliError ? error.problem : undefined;
  if (problem?.detail) progress(problem.detail);
  progress(`moim: ${message}`);
  result({ error: { ...problem, message } });
  process.exitCode = 1;
}
