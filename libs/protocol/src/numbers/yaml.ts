/** Keeps the numbers of a YAML document exact, as `parseExactJson` does for JSON. */
import { type Document, type Scalar, type ScalarTag, visit } from 'yaml';
import { exactNumber, type ExactNumber, isExactNumber, mustBeKept } from './exact';

/** A custom tag, with which a document can write an `ExactNumber`. */
export const EXACT_NUMBER_TAG: ScalarTag = {
  tag: '!exact-number',
  default: true,
  identify: isExactNumber,
  resolve: (written) => written,
  stringify: ({ value }) => (value as ExactNumber).rawJSON,
};

/** YAML also has +1, 007, .5, 5., 0x1f and 0o17. Undefined for what JSON lacks, such as .inf. */
function jsonSpellingOf(source: string): string | undefined {
  if (/^0(x[\da-fA-F]+|o[0-7]+)$/.test(source)) return String(BigInt(source));
  const [all, minus = '', whole = '', fraction, power = ''] =
    /^(?:\+|(-))?(\d*)(?:\.(\d*))?(e[+-]?\d+)?$/i.exec(source) ?? [];
  return all && `${minus}${whole.replace(/^0+/, '') || '0'}${fraction ? `.${fraction}` : ''}${power}`;
}

/** Changes the document. `check` sees each number that is exact or that JSON lacks, and may throw. */
export function keepNumbersExact(
  document: Document,
  check?: (node: Scalar, written: string | undefined) => void,
): void {
  visit(document, {
    Scalar(role, node) {
      if (typeof node.value !== 'number') return;
      const written = jsonSpellingOf(node.source ?? '');
      if (written === undefined) {
        if (!Number.isFinite(node.value)) check?.(node, written);
      } else if (mustBeKept(written)) {
        check?.(node, written);
        node.value = role === 'key' ? written : exactNumber(written);
      }
    },
  });
}
