const MOST_COLUMNS = 19;

/** A drawing does not wrap its text. A Korean letter is as wide as two Latin ones. */
export function clipped(name = ''): string {
  let columns = 0;
  const fitting = Array.from(name).filter((letter) => (columns += letter > '\u10ff' ? 2 : 1) <= MOST_COLUMNS);
  return columns > MOST_COLUMNS ? `${fitting.slice(0, -1).join('')}…` : name;
}
