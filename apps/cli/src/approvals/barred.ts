import stringWidth from 'string-width';

const [BAR, CONTINUED] = ['│ ', '│       ↳ '];

/** One line that others have written, behind a bar. The terminal must not wrap it, or its rest could pass for another line. */
export function barred(line: string, columns: number): string[] {
  const lines: string[] = [];
  let [current, width] = [BAR, BAR.length];
  for (const character of line) {
    const own = stringWidth(character, { ambiguousIsNarrow: false });
    if (width + own >= columns) {
      lines.push(current);
      [current, width] = [CONTINUED, CONTINUED.length + 1];
    }
    current += character;
    width += own;
  }
  return [...lines, line ? current : BAR.trimEnd()];
}
