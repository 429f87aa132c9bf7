import { readFile } from 'node:fs/promises';
import { parseEnv } from 'node:util';
import { CliError } from '../output';
import { decodeText } from '../text-file';

/** What is wrong with a line that the parser would pass over or cut. A secret cannot be read back to notice. */
function faultOf(line: string, values: Record<string, string>): string | undefined {
  const [, name, written = ''] = /^(?:export\s+)?([^\s=#]+)\s*=\s*(.*)$/.exec(line) ?? [];
  if (name === undefined || !(name in values)) {
    const continuesValue = Object.values(values).some(
      (value) => value.includes('\n') && value.includes(line.replace(/["'`].*/, '')),
    );
    return line === '' || line.startsWith('#') || continuesValue ? undefined : 'expected NAME=value';
  }
  if (/^["'`]/.test(written))
    return values[name] === written ? `the quote of ${name} is not closed` : undefined;
  return /^[^#]*\S#/.test(written)
    ? `a "#" would cut the value of ${name} short. Put it in quotes`
    : undefined;
}

export async function readEnvFile(path: string): Promise<Record<string, string>> {
  const bytes = await readFile(path).catch(() => {
    throw new CliError(`The env file ${path} does not exist, or is not a file that you can read.`);
  });
  const text = decodeText(bytes, path);
  const values = Object.fromEntries(
    Object.entries(parseEnv(text)).map(([name, value = '']) => [name, value]),
  );
  text.split('\n').forEach((line, index) => {
    const fault = faultOf(line.trim(), values);
    if (fault)
      throw new CliError(`${path}:${index + 1}: ${fault}.`, { file: path, line: index + 1, message: fault });
  });
  return values;
}
