/** What is tallied for the console's charts, and how a measure is spelt in its table. */
import type { TaskState } from '@moim/protocol';

/** `wait` is a histogram of how long callers waited for a turn. `backlog` keeps the highest value, and the others add up. */
export type Measure =
  'messages' | 'backlog' | `${'outcome' | 'left' | 'spent'} ${TaskState}` | `wait ${number}`;

export type Sums = Map<Measure, number>;

const BUCKETS_A_DOUBLING = 4;

export const waitMeasureOf = (milliseconds: number): Measure =>
  `wait ${Math.round(BUCKETS_A_DOUBLING * Math.log2(Math.max(1, milliseconds)))}`;

/** The wait that this share of turns kept within, to about 9%. Null when no turn has ended. */
export function waitWithin(sums: Sums, share: number): number | null {
  const buckets = [...sums]
    .filter(([measure]) => measure.startsWith('wait '))
    .map(([measure, turns]) => ({ bucket: Number(measure.slice('wait '.length)), turns }))
    .sort((a, b) => a.bucket - b.bucket);
  let left = share * buckets.reduce((total, { turns }) => total + turns, 0);
  const reached = buckets.find(({ turns }) => (left -= turns) <= 0);
  return reached ? Math.round(2 ** (reached.bucket / BUCKETS_A_DOUBLING)) : null;
}

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** The stretches of time that a chart can show, and the length of their steps, in seconds. */
export const RANGES = {
  '1h': { seconds: HOUR, step: MINUTE },
  '24h': { seconds: DAY, step: HOUR },
  '7d': { seconds: 7 * DAY, step: 6 * HOUR },
  '30d': { seconds: 30 * DAY, step: 6 * HOUR },
} as const;

/** Each step, and how long the longest range that uses it is. */
export const KEPT = new Map<number, number>(
  Object.values(RANGES).map(({ step, seconds }) => [step, seconds]),
);

export type Range = (typeof RANGES)[keyof typeof RANGES];
