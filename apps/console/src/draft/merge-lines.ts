/** A three-way merge of a file's lines. Unlike diff3, it keeps changes that only touch, such as two appended lines. */
import { diffArrays } from 'diff';
import type { Sides } from './merge-values';
import { isSame } from './yaml-nodes';

/** The lines that replace those of the base from `start` up to `end`. */
interface Hunk {
  start: number;
  end: number;
  lines: string[];
}

function hunksOf(base: string[], changed: string[]): Hunk[] {
  const hunks: Hunk[] = [];
  let at = 0;
  for (const { added, removed, value } of diffArrays(base, changed)) {
    const [start, end] = [at, added ? at : (at += value.length)];
    if (!added && !removed) continue;
    const last = hunks.at(-1)?.end === start ? hunks.pop() : undefined;
    hunks.push({
      start: last?.start ?? start,
      end,
      lines: [...(last?.lines ?? []), ...(added ? value : [])],
    });
  }
  return hunks;
}

/** Where both have changed the same lines, mine are taken. */
export function mergeLines({ base, mine, theirs }: Sides<string[]>): { lines: string[]; overlaps: boolean } {
  const own = hunksOf(base, mine);
  const others = hunksOf(base, theirs).filter((hunk) => !own.some((each) => isSame(each, hunk)));
  const kept = others.filter(({ start, end }) => !own.some((each) => start < each.end && each.start < end));
  const pieces: string[][] = [];
  let at = 0;
  for (const { start, end, lines } of [...kept, ...own].sort((a, b) => a.start - b.start || a.end - b.end)) {
    pieces.push(base.slice(at, start), lines);
    at = end;
  }
  return { lines: [...pieces.flat(), ...base.slice(at)], overlaps: kept.length < others.length };
}
