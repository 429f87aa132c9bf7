/** Line splitters such as Python's `splitlines` also end a line at these. JSON escapes all their other ends itself. */
const UNICODE_LINE_ENDS = /[\u0085\u2028\u2029]/g;

/** For JSON, where they can stand only inside a string. It reads as the same value afterwards. */
export const escapeLineEnds = (json: string): string =>
  json.replace(UNICODE_LINE_ENDS, (end) => `\\u${end.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** As an event of a stream carries it. */
export const jsonLineOf = (value: unknown): string => escapeLineEnds(JSON.stringify(value));
