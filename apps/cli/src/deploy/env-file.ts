import { readFile } from 'node:fs/promises';
import { parseEnv } from 'node:util';
import { CliError } from '../output';
import { decodeText } from '../text-file';

/** An assignment, whose quotes may span lines, or else any one line. */
const ENTRY = /[ \t]*(?:export[ \t]+)?([^\s=#]+)[ \t]*=(?:[ \t]*("[^"]*"|'[^']*'|`[^`]*`))?([^\n]*)|[^\n]+/g;

/** What is wrong with an entry that Node's parser would pass over or cut. A secret cannot be read back to notice. */
function faultOf([entry, name, quoted, rest = '']: RegExpExecArray): string | undefined {
  if (name === undefined) return /^\s*(#|$)/.test(entry) ? undefined : 'expected NAME=value';
  const unclosed = `the quote of ${name} is not closed`;
  if (quoted === undefined) {
    if (/^\s*["'`]/.test(rest)) return unclosed;
    return /^([^#]*[^\s#])?#/.test(rest)
      ? `a "#" would cut the value of ${name} short. Put it in quotes`
      : undefined;
  }
  const isCommented = /^\s+#/.test(rest) && quoted.at(-2) !== '\\';
  if (isCommented || rest.trim() === '') return undefined;
  return quoted.includes('\n')
    ? unclosed
    : `a quote would cut the value of ${name} short. Put another kind of quote around it, with no backslashes`;
}

/** Each entry is parsed by itself, because Node takes the next line for the value of a "NAME= " with a space. */
export function parseEnvFile(saved: string, file: string): Record<string, string> {
  const text = saved.replace(/\r\n?/g, '\n');
  const entries = [...text.matchAll(ENTRY)].flatMap((entry) => {
    const message = faultOf(entry);
    if (message) {
      const line = text.slice(0, entry.index).split('\n').length;
      throw new CliError(`${file}:${line}: ${message}.`, { file, line, message });
    }
    const [, name, quoted, rest = ''] = entry;
    return name === undefined
      ? []
      : [[name, parseEnv(`VALUE=${quoted ?? rest.trim()}`).VALUE ?? ''] as const];
  });
  return Object.fromEntries(entries);
}

export async function readEnvFile(path: string): Promise<Record<string, string>> {
  const bytes = await readFile(path).catch(() => {
    throw new CliError(`The env file ${path} does not exist, or is not a file that you can read.`);
  });
  return parseEnvFile(decodeText(bytes, path), path);
}
