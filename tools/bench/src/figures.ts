/** How figures are summed up and printed. */
import { present } from '@moim/testing/harness';

export const percentile = (values: number[], share: number): number =>
  present(
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))],
    'a measured value',
  );

export const median = (values: number[]): number => percentile(values, 0.5);

const rounded = (value: number) =>
  value.toLocaleString('en', value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

/** The median, and for several values their range. */
export const spread = (values: number[]): string =>
  rounded(median(values)) +
  (values.length > 1 ? ` (${rounded(Math.min(...values))}–${rounded(Math.max(...values))})` : '');

/** Round by round, so that a machine whose speed changes touches both sides of each. */
export const ratios = (values: number[], bases: number[]): number[] =>
  values.map((value, round) => value / present(bases[round], `the base of round ${round}`));

export function show(label: string, values: number[], remark = ''): void {
  console.log(`  ${label.padEnd(58)} ${spread(values).padEnd(24)} ${remark}`.trimEnd());
}

/** The median is held against the aim. A miss sets the exit status. */
export function judge(label: string, values: number[], side: 'at least' | 'at most', aim: number): void {
  const isReached = side === 'at least' ? median(values) >= aim : median(values) <= aim;
  if (!isReached) process.exitCode = 1;
  show(label, values, `${isReached ? 'reached' : 'MISSED'}: ${side} ${aim}`);
}
