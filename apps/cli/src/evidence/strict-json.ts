import { readFile } from 'node:fs/promises';
import { parseExactJson } from '@moim/protocol/numbers';
// Its default build loads its parts in a way that the bundler cannot follow.
import { visit } from 'jsonc-parser/lib/esm/main.js';
import { CliError } from '../output';
import { decodeText, ifMissing } from '../text-file';

const MOST_DEPTH = 64;

/** `JSON.parse` keeps the last of two equal keys, and a person or another program may believe the first. */
function checkKeys(text: string, path: string): void {
  const open: Set<string>[] = [];
  function enter(): void {
    if (open.push(new Set()) > MOST_DEPTH)
      throw new CliError(`${path} nests deeper than ${MOST_DEPTH} levels.`);
  }
  const leave = () => void open.pop();
  visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty: (key, _offset, _length, line) => {
      if (open.at(-1)?.has(key)) throw new CliError(`${path}:${line + 1}: The key "${key}" is there twice.`);
      open.at(-1)?.add(key);
    },
  });
}

/** Reads a file that can be understood in only one way: no key comes twice, and no number is rounded. */
export async function readStrictJson(path: string): Promise<unknown> {
  const bytes = await readFile(path).catch(ifMissing);
  if (!bytes) throw new CliError(`There is no file ${path}.`);
  const text = decodeText(bytes, path);
  checkKeys(text, path);
  try {
    return parseExactJson(text);
  } catch (error) {
    throw new CliError(`${path} is not JSON: ${error instanceof Error ? error.message : ''}`);
  }
}
