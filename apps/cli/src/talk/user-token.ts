import { readFile } from 'node:fs/promises';
import { Option } from 'commander';
import { CliError } from '../output';
import { decodeText, ifMissing } from '../text-file';

/** A file and not an argument, which other users and the shell's history would see. */
export const userTokenOption = (): Option =>
  new Option('--user-token-file <FILE>', 'act for the customer whose JWT is in this file');

export async function customerHeadersOf(file: string | undefined): Promise<Record<string, string>> {
  if (file === undefined) return {};
  const bytes = await readFile(file).catch(ifMissing);
  if (!bytes) throw new CliError(`There is no file ${file}.`);
  const token = decodeText(bytes, file)
    .trim()
    .replace(/^Bearer\s+/i, '');
  if (!/^[\w-]+\.[\w-]+\.[\w-]*$/.test(token))
    throw new CliError(`${file} must hold one JWT and nothing else.`);
  return { 'moim-user-token': token };
}
