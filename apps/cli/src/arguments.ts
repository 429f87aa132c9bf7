/** Parsers for the values of arguments and options. */
import { duration } from '@moim/service/units';
import { InvalidArgumentError } from 'commander';
import { z } from 'zod';

export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };

export const positiveNumber = wholeNumber(1, 2 ** 31 - 1);

export const amountOf =
  (unit: typeof duration) =>
  (text: string): number => {
    const { data, error } = unit.safeParse(text);
    if (data !== undefined) return data;
    throw new InvalidArgumentError(`${error.issues[0]?.message.replace(/^e/, 'E')}.`);
  };

const moment = z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]);

const momentFromNow = (direction: 1 | -1) => (text: string) => {
  const date = new Date(
    moment.safeParse(text).data ?? Date.now() + direction * (duration.safeParse(text).data ?? NaN),
  );
  if (!Number.isNaN(date.getTime())) return date.toISOString();
  throw new InvalidArgumentError(
    'Expected a duration such as 30d, or a time such as 2030-01-31T09:00:00+09:00.',
  );
};

/** A date, a time, or a duration from now. */
export const laterMoment = momentFromNow(1);
/** A date, a time, or a duration before now. */
export const earlierMoment = momentFromNow(-1);

/** For an option that may be given several times. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];
