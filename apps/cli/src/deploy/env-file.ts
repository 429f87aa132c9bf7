import { readFile } from 'node:fs/promises';
import { parseEnv } from 'node:util';
import { CliError } from '../output';
import { decodeText, ifMissing } from '../text-file';

export async function readEnvFile(path: string): Promise<Record<string, string>> {
  const bytes = await readFile(path).catch(ifMissing);
  if (!bytes) throw new CliError(`The env file ${path} does not exist.`);
  return Object.fromEntries(
    Object.entries(parseEnv(decodeText(bytes, path))).map(([name, value = '']) => [name, value]),
  );
}
