/** Reads JSON without rounding a number. */
import { exactNumber, mustBeKept } from './exact';

/** A double holds every number that has no exponent and at most this many characters. */
const ALWAYS_SAFE_LENGTH = 15;

/** The place of the quote that closes the string which opens at `start`. */
function endOfString(json: string, start: number): number {
  for (let end = json.indexOf('"', start + 1); ; end = json.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (json[end - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end;
  }
}

/** Takes valid JSON, and puts each number that must be kept in quotes. Undefined when there is none. */
function quoteExactNumbers(json: string, check?: (written: string) => void): string | undefined {
  // In here, because the bundler makes a module's constants variables, which the loop would load for each character.
  const [QUOTE, PLUS, MINUS, POINT, ZERO, NINE, CAPITAL_E, SMALL_E] = [34, 43, 45, 46, 48, 57, 69, 101];
  const pieces: string[] = [];
  let copied = 0;
  for (let at = 0; at < json.length; at++) {
    let code = json.charCodeAt(at);
    if (code === QUOTE) at = endOfString(json, at);
    if (code !== MINUS && (code < ZERO || code > NINE)) continue;

    const start = at;
    let hasExponent = false;
    while (++at < json.length) {
      code = json.charCodeAt(at);
      if (code === SMALL_E || code === CAPITAL_E) hasExponent = true;
      else if ((code < ZERO || code > NINE) && code !== POINT && code !== MINUS && code !== PLUS) break;
    }
    if (!hasExponent && at - start <= ALWAYS_SAFE_LENGTH) continue;
    const written = json.slice(start, at);
    if (!mustBeKept(written)) continue;
    check?.(written);
    pieces.push(json.slice(copied, start), written);
    copied = at;
  }
  return pieces.length === 0 ? undefined : [...pieces, json.slice(copied)].join('"');
}

/** Takes two readings of one text. A number in the first that is a string in the second is put in exactly. */
function restore(rounded: unknown, quoted: unknown): unknown {
  if (typeof rounded === 'number') return typeof quoted === 'string' ? exactNumber(quoted) : rounded;
  if (typeof rounded !== 'object' || rounded === null) return rounded;
  const [target, source] = [rounded as Record<string, unknown>, quoted as Record<string, unknown>];
  for (const key of Array.isArray(rounded) ? rounded.keys() : Object.keys(rounded))
    target[key] = restore(target[key], source[key]);
  return target;
}

/**
 * `JSON.parse`, except that a number which a double might change becomes an `ExactNumber`. `check` sees each of those,
 * and may throw. A text that has one is parsed twice, because a reviver is up to sixty times slower.
 */
export function parseExactJson(json: string, check?: (written: string) => void): unknown {
  const rounded: unknown = JSON.parse(json);
  const quoted = quoteExactNumbers(json, check);
  return quoted === undefined ? rounded : restore(rounded, JSON.parse(quoted));
}
