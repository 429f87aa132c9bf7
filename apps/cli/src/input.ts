/** What the CLI asks of a person, or reads from a pipe in their place. */
import { createInterface } from 'node:readline/promises';
import { buffer } from 'node:stream/consumers';
import { CliError } from './output';
import { decodeText } from './text-file';

export const isInteractive = (): boolean => process.stdin.isTTY;

export async function ask(question: string): Promise<string> {
  using terminal = createInterface({ input: process.stdin, output: process.stderr });
  return (await terminal.question(`${question} `)).trim();
}

export const confirms = async (question: string): Promise<boolean> =>
  /^y(es)?$/i.test(await ask(`${question} [y/N]`));

/** Without an output, readline shows nothing of what is typed. */
async function askUnseen(what: string): Promise<string> {
  using terminal = createInterface({ input: process.stdin, terminal: true });
  process.stderr.write(`${what}: `);
  return await terminal.question('').finally(() => process.stderr.write('\n'));
}

/** `echo` and editors end a value with a line break that is no part of it. */
export const readStdin = async (what: string): Promise<string> =>
  decodeText(await buffer(process.stdin), what).replace(/\r?\n$/, '');

let pipedLines: Promise<string[]> | undefined;

/** It never comes as an argument, which other users and the shell's history would see. From a pipe, the next line. */
export async function readSecret(what: string): Promise<string> {
  if (isInteractive()) return askUnseen(what);
  pipedLines ??= readStdin(what).then((text) => text.split(/\r?\n/));
  const line = (await pipedLines).shift();
  if (!line) throw new CliError(`No line came on stdin for: ${what}.`);
  return line;
}

export async function readNewPassword(): Promise<string> {
  const password = await readSecret('New password');
  if (isInteractive() && password !== (await askUnseen('New password, again')))
    throw new CliError('The two passwords differ. Nothing has changed.');
  return password;
}
