import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { Option } from 'commander';
import { repeated } from '../arguments';
import { CliError } from '../output';
import { ifMissing } from '../text-file';
import { bodyOfFile } from './sending';

export const fileOption = (): Option =>
  new Option('--file <PATH>', 'attach a file; may be repeated').argParser(repeated);

type Upload = (name: string, body: ReturnType<typeof bodyOfFile>) => Promise<object>;

/** A message's parts. Every file is looked at before the first is uploaded. */
export async function partsOf(
  text: string | undefined,
  paths: string[] = [],
  upload: Upload,
): Promise<object[]> {
  const files = [];
  for (const path of paths) {
    const entry = await stat(path).catch(ifMissing);
    if (!entry?.isFile()) throw new CliError(`${path} is not a file.`);
    files.push({ path, name: basename(path).normalize(), size: entry.size });
  }
  const parts: object[] = text === undefined ? [] : [{ text }];
  for (const { path, name, size } of files) parts.push(await upload(name, bodyOfFile(path, name, size)));
  return parts;
}
