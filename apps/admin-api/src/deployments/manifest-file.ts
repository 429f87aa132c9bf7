import { type Reason, reason, reasonOfIssue } from '@moim/admin-client';
import { hasTooManyDigits, MOST_DIGITS, parseExactJson, withNearestDoubles } from '@moim/protocol';
import { keepNumbersExact } from '@moim/protocol/yaml';
import { invalidWorkflow, type Manifest, manifestSchema, type RegistryError } from '@moim/registry';
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Scalar } from 'yaml';
import { z } from 'zod';

export const MOST_MANIFEST_BYTES = 256 * 1024;

/** Text that YAML would take for a number or a boolean: `version: 1.0` must not become "1". */
const TEXT_FIELDS = [['name'], ['tenant'], ['a2a', 'version'], ['sandbox', 'cpu'], ['sandbox', 'memory']];

/** YAML takes a star for an alias, and reserves the at sign. */
const BARE_CRON = /\bcron: +[*@]/;

/** A parsed `moim.yaml` that can still say on which line something stood. */
export class ManifestFile {
  readonly manifest: Manifest;
  private readonly file: string;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor({ path, content }: { path: string; content: string }) {
    this.file = path;
    const text = this.decode(content);
    this.document = parseDocument(text, { lineCounter: this.lines, prettyErrors: false });
    const [error] = this.document.errors;
    if (error) {
      const { line } = this.lines.linePos(error.pos[0]);
      const written = text.split('\n')[line - 1] ?? '';
      const cause = error.code === 'MULTIPLE_DOCS' ? 'A second YAML document begins' : error.message;
      const remedy = BARE_CRON.test(written)
        ? '. Put a cron line that begins with * or @ between quotes'
        : '';
      throw this.fault(`${cause}, at ${JSON.stringify(written.slice(0, 80))}${remedy}`, line);
    }
    this.keepTextAsWritten();
    keepNumbersExact(this.document, (node, written) => this.checkNumber(node, written));

    const values = this.values();
    // The schema would take an exact number for a mapping, so it first sees plain numbers in their place.
    this.parse(withNearestDoubles(values));
    this.manifest = this.parse(values);
  }

  faultAt(path: PropertyKey[], why: Reason | string): RegistryError {
    const coded = typeof why === 'string' ? reason('invalid', { cause: why }) : why;
    return this.fault({ ...coded, field: z.core.toDotPath(path) }, this.lineOf(path));
  }

  private fault(why: Reason | string, line = 1): RegistryError {
    return invalidWorkflow({ file: this.file, line }, why);
  }

  private decode(content: string): string {
    const bytes = Buffer.from(content, 'base64');
    if (bytes.length > MOST_MANIFEST_BYTES) throw this.fault('the file is larger than the limit of 256 KiB');
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      throw this.fault('the file is not UTF-8. Save it in that encoding');
    }
  }

  private keepTextAsWritten(): void {
    const env = this.document.get('env');
    const variables = isMap(env) ? env.items.map(({ value }) => value) : [];
    for (const node of [...TEXT_FIELDS.map((path) => this.document.getIn(path, true)), ...variables]) {
      if (isScalar(node) && typeof node.value !== 'string') node.value = node.source;
    }
  }

  private checkNumber({ source, range }: Scalar, written: string | undefined): void {
    const { line } = this.lines.linePos(range?.[0] ?? 0);
    if (written === undefined) throw this.fault(`${source} is not a number that JSON has`, line);
    if (hasTooManyDigits(written))
      throw this.fault(`a number is longer than the limit of ${MOST_DIGITS} digits`, line);
  }

  private parse(values: unknown): Manifest {
    const parsed = manifestSchema.safeParse(values);
    if (!parsed.success) throw this.explain(parsed.error);
    return parsed.data;
  }

  private values(): unknown {
    try {
      // Through JSON, which is how it is stored, and which refuses an alias that contains itself.
      return parseExactJson(JSON.stringify(this.document.toJS() ?? {}));
    } catch {
      throw this.fault('its aliases cannot be resolved');
    }
  }

  private explain(error: z.ZodError): RegistryError {
    // A misspelt key also leaves the right one missing, and the spelling is the cause.
    const [unknown] = error.issues
      .filter((issue) => issue.code === 'unrecognized_keys')
      .map(({ path, keys, message }) => ({ path: [...path, ...keys.slice(0, 1)], message }))
      .sort((one, other) => this.lineOf(one.path) - this.lineOf(other.path));
    if (unknown) return this.faultAt(unknown.path, unknown.message);
    const [issue] = error.issues;
    return this.faultAt(issue?.path ?? [], issue ? reasonOfIssue(issue) : error.message);
  }

  /** The line of the deepest part of the path that is in the file. */
  private lineOf(path: PropertyKey[]): number {
    let [node, offset]: [unknown, number] = [this.document.contents, 0];
    for (const key of path) {
      const pair = isMap(node) ? node.items.find((each) => String(each.key) === String(key)) : undefined;
      const item = isSeq(node) ? node.items[Number(key)] : undefined;
      const place = pair?.key ?? item;
      if (!isNode(place)) break;
      [node, offset] = [pair?.value ?? item, place.range?.[0] ?? offset];
    }
    return this.lines.linePos(offset).line;
  }
}
