/** Two kinds of call, timed side by side. */
import { judge, median, ratios, show } from './figures';

/** How many calls make one figure. */
export const SAMPLES = 40;

export async function timed(call: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await call();
  return performance.now() - startedAt;
}

/** The medians of one round, in milliseconds. */
export interface Comparison {
  base: number;
  long: number;
}

/** The two take turns, so that a machine whose speed changes touches both. */
export async function compare(
  base: () => Promise<unknown>,
  long: () => Promise<unknown>,
): Promise<Comparison> {
  const bases: number[] = [];
  const longs: number[] = [];
  while (bases.length < SAMPLES) {
    bases.push(await timed(base));
    longs.push(await timed(long));
  }
  return { base: median(bases), long: median(longs) };
}

export function report(rounds: Comparison[], [base, long]: [string, string], aim: number): void {
  const [bases, longs] = [rounds.map((round) => round.base), rounds.map((round) => round.long)];
  show(`${base}: p50, in ms`, bases);
  show(`${long}: p50, in ms`, longs);
  judge('The second to the first', ratios(longs, bases), 'at most', aim);
}
