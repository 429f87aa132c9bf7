// JSON's numbers have any size and precision, and JavaScript's are doubles. This file keeps the difference from being lost.

declare global {
  interface JSON {
    rawJSON(text: string): ExactNumber;
    isRawJSON(value: unknown): boolean;
  }
}

/** A number that a double might change, kept as it was written. `JSON.stringify` writes it as that number. */
export interface ExactNumber {
  readonly rawJSON: string;
}

/** A caller's own `{"rawJSON": "1"}` is not one: the engine marks the real ones. */
export const isExactNumber = (value: unknown): value is ExactNumber => JSON.isRawJSON(value);

/** A double holds every number of up to 15 digits that has no exponent. This finds the others, and some text in strings. */
const LONG_NUMBERS = /(?:^|[:,[\s])(-?(?=[\d.]{16}|[\d.]{1,15}[eE])\d+(?:\.\d+)?(?:[eE][+-]?\d+)?)/g;

/** The value is `digits` times ten to the `exponent`. The digits have no zero at either end, and zero has none. */
function decimalOf(written: string): { digits: string; exponent: number } {
  const [, whole = '', fraction = '', power = '0'] = /(\d+)(?:\.(\d+))?(?:e(.+))?/i.exec(written) ?? [];
  const all = whole + fraction;
  let [start, end] = [0, all.length];
  while (start < end && all[start] === '0') start++;
  while (start < end && all[end - 1] === '0') end--;
  return { digits: all.slice(start, end), exponent: start === end ? 0 : Number(power) + whole.length - end };
}

/** Whether the nearest double, printed again, is the same number. So 0.1 survives. */
function survivesAsDouble(written: string): boolean {
  const double = Number(written);
  if (!Number.isFinite(double)) return false;
  const printed = String(double);
  if (printed === written) return true;
  const [before, after] = [decimalOf(written), decimalOf(printed)];
  return before.digits === after.digits && before.exponent === after.exponent;
}

/** Beyond 2^53 the spelling counts too: Python reads 1e22 as a float, and the same number in full as an int. */
const mustBeKept = (written: string) =>
  Math.abs(Number(written)) > Number.MAX_SAFE_INTEGER || !survivesAsDouble(written);

function mayHoldExactNumbers(text: string): boolean {
  LONG_NUMBERS.lastIndex = 0;
  for (let found; (found = LONG_NUMBERS.exec(text));) if (mustBeKept(found[1] ?? '')) return true;
  return false;
}

/** `JSON.parse`, except that a number which a double might change becomes an `ExactNumber`. */
export function parseExactJson(text: string): unknown {
  // A reviver makes parsing several times slower, and few texts need one.
  if (!mayHoldExactNumbers(text)) return JSON.parse(text);
  return JSON.parse(text, (_key, value: unknown, { source = '' }: { source?: string } = {}) =>
    typeof value === 'number' && mustBeKept(source) ? JSON.rawJSON(source) : value,
  );
}
