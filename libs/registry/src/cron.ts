import { CronExpressionParser } from 'cron-parser';

export interface Timetable {
  cron: string;
  timezone: string;
}

/** A time that daylight saving skips ticks just after the gap. One that it repeats ticks once. */
export function ticksAfter({ cron, timezone }: Timetable, time: Date, count: number): Date[] {
  const ticks = CronExpressionParser.parse(cron, { tz: timezone, currentDate: time });
  return Array.from({ length: count }, () => ticks.next().toDate());
}

/** The library also takes seconds, fewer fields, and `H` for a random value, which would differ at each tick. */
const FIVE_FIELDS = /^(@(hourly|daily|weekly|monthly|yearly)|\S+( +\S+){4})$/;
const RANDOM_VALUE = /\bH\b/;

/** Why it is not a cron line that ever ticks, if it is not. */
export function cronProblem(cron: string): string | undefined {
  const example = 'Write minute, hour, day, month and weekday, as in "0 9 * * MON-FRI"';
  if (!FIVE_FIELDS.test(cron) || RANDOM_VALUE.test(cron)) return `is not a cron line. ${example}`;
  try {
    ticksAfter({ cron, timezone: 'UTC' }, new Date(0), 1);
    return undefined;
  } catch (error) {
    return `is not a cron line: ${error instanceof Error ? error.message : String(error)}. ${example}`;
  }
}

/** The library takes `CST` for Chicago and `BST` for Dhaka, which someone in China or Britain does not mean. */
const ABBREVIATION = /^(?!UTC|GMT)[a-z]{3}$/i;

export function isTimezone(name: string): boolean {
  if (ABBREVIATION.test(name)) return false;
  try {
    ticksAfter({ cron: '@daily', timezone: name }, new Date(0), 1);
    // The library's other names mean the zone of whichever machine reads them.
    return !/^(local|system|default)$/i.test(name);
  } catch {
    return false;
  }
}
