/** From the files of `moim apply -f` to documents that remember where they stood. */
import { existsSync } from 'node:fs';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isJsonObject } from '@moim/protocol';
import { keepNumbersExact } from '@moim/protocol/yaml';
import { formatSize } from '@moim/service/units';
import { type Document, isMap, isNode, isSeq, LineCounter, parseAllDocuments } from 'yaml';
import { hasManifest } from '../deploy/workflow-folder';
import { CliError } from '../output';
import { decodeText, ifMissing } from '../text-file';
import { holdsDeclarationOrSecret, isYamlOrJson, MOST_BYTES } from './declaration-files';

export interface InputDocument {
  content: Record<string, unknown>;
  /** What `spec.folder` is relative to. */
  folder: string;
  /** As `file:line`, of a field such as `spec.quotas.cpu` or of the whole document. */
  placeOf(field?: string): string;
}

export interface Input {
  documents: InputDocument[];
  /** The kinds of the documents that are for Kubernetes alone. */
  skipped: string[];
  /** The real paths of the files that were read. They may hold Secrets, so no workflow gets them. */
  files: string[];
}

/** Where the deepest part of the path that is in the document begins. */
function offsetOf({ contents }: Document, path: string[]): number {
  let [node, offset]: [unknown, number] = [contents, contents?.range?.[0] ?? 0];
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((each) => String(each.key) === key) : undefined;
    const item = isSeq(node) ? node.items[Number(key)] : undefined;
    const place = pair?.key ?? item;
    if (!isNode(place)) break;
    [node, offset] = [pair?.value ?? item, place.range?.[0] ?? offset];
  }
  return offset;
}

function valueOf(document: Document, place: string): unknown {
  keepNumbersExact(document, ({ source }, written) => {
    if (written === undefined) throw new CliError(`${place}: ${source} is not a number that JSON has.`);
  });
  try {
    const value: unknown = document.toJS();
    JSON.stringify(value);
    return value;
  } catch {
    throw new CliError(`${place}: its aliases cannot be resolved.`);
  }
}

/** A message never quotes the text, which may be a Secret's. */
function parseDocuments(text: string, file: string, folder: string): InputDocument[] {
  const lines = new LineCounter();
  const at = (offset: number) => `${file}:${lines.linePos(offset).line}`;
  // Kubernetes knows YAML's merge key.
  return parseAllDocuments(text, { lineCounter: lines, prettyErrors: false, merge: true }).flatMap(
    (document) => {
      const [error] = document.errors;
      if (error) throw new CliError(`${at(error.pos[0])}: ${error.message.replace(/:.*/s, '')}.`);
      const value = valueOf(document, at(offsetOf(document, [])));
      if (value === null) return [];
      const items =
        isJsonObject(value) && value.kind === 'List' && Array.isArray(value.items) ? value.items : undefined;
      return (items ?? [value]).map((content: unknown, index) => {
        const inside = items ? ['items', String(index)] : [];
        const placeOf = (field = '') => at(offsetOf(document, [...inside, ...field.split(/[.[\]]+/)]));
        if (
          isJsonObject(content) &&
          typeof content.apiVersion === 'string' &&
          typeof content.kind === 'string'
        )
          return { content, folder, placeOf };
        throw new CliError(`${placeOf()}: a declaration needs apiVersion and kind.`);
      });
    },
  );
}

/** A workflow's folder has YAML of its own, so there only a file with a declaration or a Secret counts. */
async function findFiles(folder: string, isInWorkflow: boolean, ancestors: string[]): Promise<string[]> {
  const real = await realpath(folder);
  if (ancestors.includes(real)) return [];
  if (['kustomization.yaml', 'kustomization.yml'].some((name) => existsSync(join(folder, name))))
    throw new CliError(`${folder} is for Kustomize. Pipe "kubectl kustomize" into "moim apply -f -".`);
  isInWorkflow ||= hasManifest(folder);
  const found: string[] = [];
  for (const name of (await readdir(folder)).sort()) {
    if (name.startsWith('.') || name === 'node_modules') continue;
    const path = join(folder, name);
    const entry = await stat(path).catch(ifMissing);
    if (entry?.isDirectory()) found.push(...(await findFiles(path, isInWorkflow, [...ancestors, real])));
    else if (!isYamlOrJson(name)) continue;
    else if (!isInWorkflow) found.push(path);
    else if (entry && entry.size <= MOST_BYTES && (await holdsDeclarationOrSecret(path))) found.push(path);
  }
  return found;
}

/** A misspelt apiVersion is admin-api's to refuse. To skip it would prune its object. */
const isOurs = ({ content: { apiVersion, kind } }: InputDocument) =>
  /moim/i.test(String(apiVersion)) ||
  kind === 'Secret' ||
  kind === 'ConfigMap' ||
  (/^(Tenant|TenantRole|ExternalAgent|Workflow|Grant)$/.test(String(kind)) &&
    !/\.(io|com|sh)\//.test(String(apiVersion)));

const isReference = ({ content: { kind } }: InputDocument) => kind === 'Secret' || kind === 'ConfigMap';

/** A rendered folder may hold other programs' Secrets, which have no business at admin-api. */
function withoutUnnamed(documents: InputDocument[]): InputDocument[] {
  const specs = JSON.stringify(documents.map(({ content }) => content.spec));
  const isNamed = ({ content: { metadata } }: InputDocument) =>
    isJsonObject(metadata) && specs.includes(`"name":${JSON.stringify(metadata.name)}`);
  return documents.filter((each) => !isReference(each) || isNamed(each));
}

export async function readInput(paths: string[]): Promise<Input> {
  const all: InputDocument[] = [];
  const files = new Set<string>();
  let bytes = 0;
  function countBytes(size: number, name: string): void {
    if ((bytes += size) > MOST_BYTES)
      throw new CliError(
        `The input passes the limit of ${formatSize(MOST_BYTES)} at ${name}. Put code in a spec.folder.`,
      );
  }
  const statOf = async (path: string) =>
    (await stat(path).catch(ifMissing)) ?? Promise.reject(new CliError(`${path} does not exist.`));

  for (const path of new Set(paths)) {
    if (path === '-') {
      const piped = await buffer(process.stdin);
      countBytes(piped.length, 'stdin');
      all.push(...parseDocuments(decodeText(piped, 'stdin'), 'stdin', '.'));
      continue;
    }
    for (const file of (await statOf(path)).isDirectory() ? await findFiles(path, false, []) : [path]) {
      const entry = await statOf(file);
      // The shell's <(…) is a pipe, which has no real path.
      const real = entry.isFile() ? await realpath(file) : file;
      if (files.has(real)) continue;
      files.add(real);
      countBytes(entry.size, file);
      all.push(...parseDocuments(decodeText(await readFile(file), file), file, dirname(file)));
    }
  }
  const skipped = all.filter((each) => !isOurs(each)).map(({ content }) => String(content.kind));
  return { documents: withoutUnnamed(all.filter(isOurs)), skipped: [...new Set(skipped)], files: [...files] };
}
