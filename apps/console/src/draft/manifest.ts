import { EXACT_NUMBER_TAG, keepNumbersExact } from '@moim/protocol/yaml';
import {
  Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  visit,
} from 'yaml';
import { type Changes, fileOf, rewriting, textOf, type WorkflowFile } from './files';
import { updated } from './yaml-nodes';

type Path = (string | number)[];

export const isManifest = (path: string): boolean => /^moim\.ya?ml$/.test(path);

/** Undefined unless it is a mapping. Aliases are spelt out, so that a change to one place changes no other. */
function documentOf(text: string): Document | undefined {
  const document = parseDocument(text, { customTags: [EXACT_NUMBER_TAG] });
  try {
    // It throws on an alias that leads nowhere, or to itself.
    JSON.stringify(document.toJS());
  } catch {
    return undefined;
  }
  visit(document, {
    Alias: (_, alias) => Object.assign(alias.resolve(document)?.clone() as Node, { anchor: undefined }),
  });
  return document.errors.length === 0 && isMap(document.contents) ? document : undefined;
}

/** `moim.yaml` for forms to read and change. A change keeps its comments, its order and all that no form shows. */
export class Manifest {
  readonly path: string;
  readonly isReadable: boolean;
  readonly file: WorkflowFile;
  private readonly document: Document;

  constructor(files: WorkflowFile[]) {
    this.file = files.find(({ path }) => isManifest(path)) ?? fileOf('moim.yaml', '');
    this.path = this.file.path;
    const document = documentOf(textOf(this.file) ?? '');
    this.isReadable = document !== undefined;
    this.document = document ?? new Document({}, { customTags: [EXACT_NUMBER_TAG] });
    // The server reads these as they are written, so 0012 must not be written back as 12.
    for (const path of [
      ['name'],
      ['tenant'],
      ['a2a', 'version'],
      ...this.keysAt(['env']).map((key) => ['env', key]),
    ]) {
      const node = this.document.getIn(path, true);
      if (isScalar(node) && typeof node.value !== 'string') node.value = node.source;
    }
    keepNumbersExact(this.document);
  }

  /** An agent's file stands in their place. */
  get steps(): string[] {
    if (this.has(['agent'])) return [this.textAt(['agent']).replace(/^\.\/|:[^:]*$/g, '')];
    return this.has(['steps'])
      ? this.textsAt(['steps']).map((step) => step.replace(/^\.\//, ''))
      : ['main.py'];
  }

  has(path: Path): boolean {
    return this.document.hasIn(path);
  }

  valueAt(path: Path): unknown {
    const node = this.document.getIn(path, true);
    return isNode(node) ? node.toJS(this.document) : node;
  }

  textAt(path: Path): string {
    const value = this.valueAt(path);
    return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  }

  keysAt(path: Path): string[] {
    const node = this.document.getIn(path);
    return isMap(node) ? node.items.map(({ key }) => String(key)) : [];
  }

  indexesAt(path: Path): number[] {
    const node = this.document.getIn(path);
    return isSeq(node) ? [...node.items.keys()] : [];
  }

  textsAt(path: Path): string[] {
    return this.indexesAt(path).map((index) => this.textAt([...path, index]));
  }

  /** The change to the files that sets a value, or with `undefined` removes it. */
  setting(path: Path, value: unknown): Changes {
    const document = this.document.clone();
    if (value !== undefined) {
      // A key with nothing after it is a section too.
      for (let length = 1; length < path.length; length++) {
        const above = path.slice(0, length);
        const node = document.getIn(above);
        if (!isCollection(node))
          document.setIn(above, document.createNode(typeof path[length] === 'number' ? [] : {}));
        else if (node.items.length === 0) node.flow = false;
      }
      document.setIn(
        path,
        typeof value === 'object' ? updated(document, document.getIn(path, true), value) : value,
      );
    } else if (this.has(path)) document.deleteIn(path);
    return this.writing(document);
  }

  /** The change that brings back a section at the top of an earlier manifest, with its comments. */
  restoring(key: string, earlier: Manifest): Changes {
    const [document, source] = [this.document.clone(), earlier.document.clone().contents];
    if (!isMap(source) || !isMap(document.contents) || !earlier.has([key])) return this.setting([key], {});
    const index = earlier.keysAt([]).indexOf(key);
    document.contents.items.splice(index, 0, ...source.items.slice(index, index + 1));
    return this.writing(document);
  }

  private writing(document: Document): Changes {
    return rewriting(this.file, document.toString({ lineWidth: 0, flowCollectionPadding: false }));
  }
}
