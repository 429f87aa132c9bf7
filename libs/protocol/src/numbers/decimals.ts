/** Arithmetic on numbers as JSON writes them, with no rounding. */

/** The value is `digits` times ten to the `exponent`. The digits have no zero at either end, and zero has none. */
interface Decimal {
  sign: string;
  digits: string;
  exponent: number;
}

function decimalOf(written: string): Decimal {
  const [, sign = '', whole = '', fraction = '', power = '0'] =
    /^(-?)(\d+)(?:\.(\d+))?(?:e(.+))?/i.exec(written) ?? [];
  const all = whole + fraction;
  let [start, end] = [0, all.length];
  while (start < end && all[start] === '0') start++;
  while (start < end && all[end - 1] === '0') end--;
  if (start === end) return { sign: '', digits: '', exponent: 0 };
  return { sign, digits: all.slice(start, end), exponent: Number(power) + whole.length - end };
}

/** The same for every spelling of one number, such as 100, 100.0 and 1e2. */
export function normalFormOf(written: string): string {
  const { sign, digits, exponent } = decimalOf(written);
  return `${sign}${digits || '0'}e${exponent}`;
}

/** How many digits the number has when it is written without an exponent. */
export function lengthInFull(written: string): number {
  const { digits, exponent } = decimalOf(written);
  return Math.max(0, digits.length + exponent) + Math.max(0, -exponent);
}

export const isWhole = (written: string): boolean => decimalOf(written).exponent >= 0;

/** Two integers in the same ratio as the two numbers, which can be compared and divided. */
export function atOneScale(one: string, other: string): [bigint, bigint] {
  const [left, right] = [decimalOf(one), decimalOf(other)];
  const least = Math.min(left.exponent, right.exponent);
  const scaled = ({ sign, digits, exponent }: Decimal) =>
    BigInt(sign + digits) * 10n ** BigInt(exponent - least);
  return [scaled(left), scaled(right)];
}

/** Whether the nearest double, printed again, is the same number. So 0.1 survives. */
export function survivesAsDouble(written: string): boolean {
  const double = Number(written);
  if (!Number.isFinite(double)) return false;
  const printed = String(double);
  return printed === written || normalFormOf(printed) === normalFormOf(written);
}
