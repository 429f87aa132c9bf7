/** Returns a value that must be there, and otherwise fails with what is missing. */
export function present<T>(value: T | null | undefined, what: string): T {
  if (value === undefined || value === null) throw new Error(`Missing: ${what}.`);
  return value;
}
