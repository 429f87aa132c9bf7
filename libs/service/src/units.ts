import { z } from 'zod';

const MILLISECONDS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const BYTES = { '': 1, Ki: 1024, Mi: 1024 ** 2, Gi: 1024 ** 3, Ti: 1024 ** 4 };

function quantity(units: Record<string, number>, example: string) {
  const problem = `expected ${example}`;
  return z.string(problem).transform((text, context) => {
    const [, amount, unit = ''] = /^(\d+(?:\.\d+)?)([A-Za-z]*)$/.exec(text) ?? [];
    const value = Math.round(Number(amount) * (units[unit] ?? NaN));
    if (value > 0 && Number.isSafeInteger(value)) return value;
    context.addIssue(problem);
    return z.NEVER;
  });
}

/** `30s` as milliseconds. */
export const duration = quantity(MILLISECONDS, 'a duration such as 500ms, 30s, 5m, 2h or 7d');

/** `16Mi` as bytes. */
export const size = quantity(
  { ...BYTES, k: 1e3, M: 1e6, G: 1e9 },
  'a size such as 1048576, 512Ki, 16Mi or 1Gi',
);

/** `500m` or `2` as thousandths of a core. */
export const cores = quantity({ m: 1, '': 1000 }, 'cores, such as 2 or 500m');

function largestUnit(value: number, units: Record<string, number>): [number, string] {
  const [name, factor] = Object.entries(units).findLast(([, each]) => value % each === 0) ?? ['', 1];
  return [value / factor, name];
}

export const formatDuration = (milliseconds: number): string =>
  largestUnit(milliseconds, MILLISECONDS).join('');
export const formatCores = (milliCpu: number): string =>
  milliCpu % 1000 ? `${milliCpu}m` : `${milliCpu / 1000}`;

/** For an amount that was measured, and so is no round number. */
export function formatRoughSize(bytes: number): string {
  const [name, factor] = Object.entries(BYTES).findLast(([, each]) => bytes >= each) ?? ['', 1];
  return `${Number((bytes / factor).toFixed(2))} ${name}B`;
}

export const formatSize = (bytes: number): string => `${largestUnit(bytes, BYTES).join(' ')}B`;
