/** Tells the files that are for `moim apply` from a workflow's own YAML and JSON. */
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

export const MOST_BYTES = 16 * 1024 * 1024;

const DECLARATION = /apiVersion["']?\s*:\s*["']?moim\./;
const SECRET = /\bkind["']?\s*:\s*["']?Secret(List)?\b/;
/** A workflow's data may well have something of the kind "Secret". */
const FOR_KUBERNETES = /\bapiVersion["']?\s*:|^kind *:/m;

export const isYamlOrJson = (path: string): boolean => /\.(ya?ml|json)$/i.test(path);

/** It is not parsed, so that a template or a file with a syntax error counts too. */
export async function holdsDeclarationOrSecret(path: string): Promise<boolean> {
  const bytes = await buffer(createReadStream(path, { end: MOST_BYTES }));
  // PowerShell writes UTF-16.
  const text = bytes.toString('latin1').replaceAll('\0', '');
  return DECLARATION.test(text) || (SECRET.test(text) && FOR_KUBERNETES.test(text));
}
