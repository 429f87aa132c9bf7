/** JSON's numbers have any size and precision, and JavaScript's are doubles. An `ExactNumber` carries the others. */
import { lengthInFull, survivesAsDouble } from './decimals';

/** A number that a double might change, kept as it was written. `JSON.stringify` writes it as that number. */
export interface ExactNumber {
  readonly rawJSON: string;
}

/** An older browser lacks these two. It gets such a number as a string of its digits. */
const { rawJSON, isRawJSON } = JSON as {
  rawJSON?: (text: string) => ExactNumber;
  isRawJSON?: (value: unknown) => boolean;
};

export const exactNumber = (written: string): ExactNumber | string => rawJSON?.(written) ?? written;

/** A caller's own `{"rawJSON": "1"}` is not one: the engine marks the real ones. */
export const isExactNumber = (value: unknown): value is ExactNumber => isRawJSON?.(value) ?? false;

/** Beyond 2^53 the spelling counts too: Python reads 1e22 as a float, and the same number in full as an int. */
export const mustBeKept = (written: string): boolean =>
  Math.abs(Number(written)) > Number.MAX_SAFE_INTEGER || !survivesAsDouble(written);

/** Python refuses to read an integer of a few thousand digits, and arithmetic on 1e999999999 would never end. */
export const MOST_DIGITS = 1000;

export const hasTooManyDigits = (written: string): boolean => lengthInFull(written) > MOST_DIGITS;

/**
 * Replaces the numbers in a JSON value. Only the lists and objects that hold a changed number are copied, and
 * `onCopy` is told of each.
 */
export function mapNumbers(
  value: unknown,
  change: (number: number | ExactNumber) => unknown,
  onCopy?: (copy: object, original: object) => void,
): unknown {
  if (typeof value === 'number') return change(value);
  if (typeof value !== 'object' || value === null) return value;
  if (isExactNumber(value)) return change(value);
  let copy: object | undefined;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const before = (value as Record<string, unknown>)[key];
    const after = mapNumbers(before, change, onCopy);
    if (Object.is(before, after)) continue;
    copy ??= Array.isArray(value) ? Array.from(value) : { ...value };
    (copy as Record<string, unknown>)[key] = after;
  }
  if (copy) onCopy?.(copy, value);
  return copy ?? value;
}

/** The value as `JSON.parse` would have read it: for measurements, and for checks of its shape. */
export const withNearestDoubles = (value: unknown): unknown =>
  mapNumbers(value, (number) => (typeof number === 'number' ? number : Number(number.rawJSON)));

export const holdsExactNumber = (value: unknown): boolean => withNearestDoubles(value) !== value;

function doubleOrDigits(written: string): number | string {
  const double = Number(written);
  // The double that prints as 1e23 is another integer, as a reader finds when it converts it.
  const isSame = survivesAsDouble(written) && (/[.e]/i.test(written) || BigInt(double) === BigInt(written));
  return isSame ? double : written;
}

/** For a format that has only doubles. A number that would change there becomes a string of its digits. */
export const withinDoubles = <Value>(value: Value): Value =>
  mapNumbers(value, (number) =>
    typeof number === 'number' ? number : doubleOrDigits(number.rawJSON),
  ) as Value;
