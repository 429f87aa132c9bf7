/** `--since` and `--until`, as people write them. Without an offset they are in this machine's time zone. */
import { duration } from '@moim/service/units';
import type { Command } from 'commander';
import { CliError, progress } from './output';

export interface PeriodOptions {
  since?: string;
  until?: string;
}

const DAY = /(?<day>today|yesterday|(?<year>\d{4})(?<mark>[-/.])(?<month>\d\d?)\k<mark>(?<date>\d\d?))/;
const CLOCK = /(?<hour>\d\d?)(?::(?<minute>\d\d)(?::(?<second>\d\d)(?<fraction>\.\d+)?)?)? ?(?<half>am|pm)?/;
const ZONE = /(?<zone>z|utc|(?<sign>[+-])(?<zoneHours>[01]\d)(?::?(?<zoneMinutes>[0-5]\d))?)/;
const WHEN = new RegExp(`^${DAY.source}?(?:(?:^|(?!^)[ t])${CLOCK.source})?(?: ?${ZONE.source})?$`);

type Parts = Partial<Record<string, string>>;

/** A day, a minute or a second. `end` is the first moment after it. */
interface Span {
  start: number;
  end: number;
}

/** A wall time is a date and a time without a zone, held as if it were UTC. */
interface Zone {
  wallTimeOf: (moment: number) => number;
  momentOf: (wallTime: number) => number;
}

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;

const OWN_ZONE: Zone = {
  wallTimeOf: (moment) => moment - new Date(moment).getTimezoneOffset() * MINUTE_MS,
  momentOf: (wallTime) => Date.parse(new Date(wallTime).toISOString().slice(0, -1)),
};

function zoneOf({ zone, sign = '+', zoneHours = '0', zoneMinutes = '0' }: Parts): Zone {
  if (zone === undefined) return OWN_ZONE;
  const offset = Number(`${sign}1`) * (Number(zoneHours) * 60 + Number(zoneMinutes)) * MINUTE_MS;
  return { wallTimeOf: (moment) => moment + offset, momentOf: (wallTime) => wallTime - offset };
}

/** The wall time of its midnight. */
function dayOf({ day, year, month, date }: Parts, wallTimeNow: number): number | undefined {
  if (year === undefined) return (Math.floor(wallTimeNow / DAY_MS) - (day === 'yesterday' ? 1 : 0)) * DAY_MS;
  const named = new Date(Date.UTC(Number(year), Number(month) - 1, Number(date)));
  const exists = named.getUTCFullYear() === Number(year) && named.getUTCMonth() + 1 === Number(month);
  return exists ? +named : undefined;
}

/** Milliseconds after midnight, and how long the last unit that is named lasts. */
function clockOf({ hour, minute, second, fraction, half }: Parts) {
  if (hour === undefined) return undefined;
  const [hours = 0, minutes = 0, seconds = 0] = [hour, minute, second].map((each) => Number(each ?? 0));
  const isHour = half ? hours >= 1 && hours <= 12 : minute !== undefined && hours < 24;
  if (!isHour || minutes > 59 || seconds > 59) return undefined;
  const ofDay = half ? (hours % 12) + (half === 'pm' ? 12 : 0) : hours;
  const at =
    (ofDay * 60 + minutes) * MINUTE_MS + seconds * 1000 + Number(fraction?.slice(1, 4).padEnd(3, '0') ?? 0);
  return { at, length: fraction ? 1 : second ? 1000 : MINUTE_MS };
}

/** A time without a day is the last one that has passed, or the next if that one ends before `notBefore`. */
function spanOf(text: string, now: number, notBefore = -Infinity): Span | undefined {
  const ago = text === 'now' ? 0 : duration.safeParse(text.replace(/ ago$/i, '')).data;
  if (ago !== undefined) return { start: now - ago, end: now - ago };
  const parts: Parts = WHEN.exec(text.toLowerCase())?.groups ?? {};
  const { momentOf, wallTimeOf } = zoneOf(parts);
  const [day, clock] = [dayOf(parts, wallTimeOf(now)), clockOf(parts)];
  if (day === undefined) return undefined;
  if (parts.day && !parts.hour) return { start: momentOf(day), end: momentOf(day + DAY_MS) };
  if (!clock) return undefined;
  const on = (midnight: number) => {
    const start = momentOf(midnight + clock.at);
    return { start, end: start + clock.length };
  };
  if (parts.day) return on(day);
  const last = on(day).start <= now ? day : day - DAY_MS;
  return on(on(last).end > notBefore ? last : last + DAY_MS);
}

function unreadable(option: string, text: string): never {
  throw new CliError(
    `${option} "${text}" is not a time. Expected a duration such as 12h, or a day, a time or both, such as ` +
      'yesterday, 22:30, "2030-01-31 9pm" or 2030-01-31T21:00:00+09:00.',
  );
}

const LAST_MOMENT = Date.UTC(10_000, 0) - 1;

const isoOf = (moment: number | undefined) =>
  moment === undefined ? undefined : new Date(Math.min(Math.max(0, moment), LAST_MOMENT)).toISOString();

/** As the admin API takes it. People mean the whole of the last day or minute that they name. */
export function periodOf({ since, until }: PeriodOptions, now = Date.now()): PeriodOptions {
  const start =
    since === undefined ? undefined : (spanOf(since.trim(), now) ?? unreadable('--since', since)).start;
  const end =
    until === undefined ? undefined : (spanOf(until.trim(), now, start) ?? unreadable('--until', until)).end;
  if (start !== undefined && end !== undefined && end <= start)
    throw new CliError(`--until (${isoOf(end)}) must be later than --since (${isoOf(start)}).`);
  return { since: isoOf(start), until: isoOf(end) };
}

/** Also says how they were understood, in UTC like every time that the CLI shows. */
export function periodIn(options: PeriodOptions): PeriodOptions {
  const { since, until } = periodOf(options);
  const bounds = [since && `from ${since}`, until && `until ${until}`].filter(Boolean);
  if (bounds.length > 0) progress(`Looking ${bounds.join(' ')}.`);
  return { since, until };
}

export const withPeriodOptions = (command: Command, what: string): Command =>
  command
    .option(
      '--since <WHEN>',
      `only ${what} then or later: 12h, yesterday, 22:30 or "2030-01-31 9pm", in your time zone unless it has an offset`,
    )
    .option('--until <WHEN>', 'likewise. The day or minute that it names is included');
