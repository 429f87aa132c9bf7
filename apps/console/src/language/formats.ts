import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';

const TIME_UNITS = [
  ['day', 86_400_000, 2],
  ['hour', 3_600_000, 2],
  ['minute', 60_000, 2],
  ['second', 1000, 1],
] as const;

const BYTE_UNITS = ['B', 'KiB', 'MiB', 'GiB', 'TiB'];

function formatsIn(language: string) {
  const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
  const moments = (options: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(language, { hourCycle: 'h23', ...options });
    return (at: string) => format.format(new Date(at));
  };
  const inUnit = (amount: number, unit: string) =>
    amount.toLocaleString(language, {
      style: 'unit',
      unit,
      unitDisplay: 'narrow',
      maximumSignificantDigits: 3,
    });
  return {
    number: (value: number) => numbers.format(value),
    percent: (share: number) =>
      share.toLocaleString(language, { style: 'percent', maximumFractionDigits: 1 }),
    /** `amount` is a decimal, and keeps all its digits. */
    money: (amount: string, currency: string) =>
      new Intl.NumberFormat(language, { style: 'currency', currency, maximumFractionDigits: 12 }).format(
        amount as `${number}`,
      ),
    moment: moments({ dateStyle: 'medium', timeStyle: 'medium' }),
    clock: moments({ timeStyle: 'medium' }),
    minute: moments({ timeStyle: 'short' }),
    dayAndMinute: moments({ month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' }),
    /** A whole number of minutes or hours, in words. */
    period: (seconds: number): string => {
      const [unit, length] = seconds < 3600 ? ['minute', 60] : ['hour', 3600];
      return (seconds / length).toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' });
    },
    duration: (milliseconds: number | null): string => {
      if (milliseconds === null) return '–';
      const [unit, length] = TIME_UNITS.find(([, each, least]) => milliseconds >= each * least) ?? [];
      return unit ? inUnit(milliseconds / length, unit) : `${Number(milliseconds.toPrecision(3))}ms`;
    },
    bytes: (bytes: number): string => {
      const power = Math.max(
        0,
        BYTE_UNITS.findLastIndex((_, index) => bytes >= 1024 ** index),
      );
      return `${numbers.format(bytes / 1024 ** power)} ${BYTE_UNITS[power]}`;
    },
  };
}

/** Numbers and times in the reader's language and time zone. */
export function useFormats() {
  const { language } = useTranslation().i18n;
  return useMemo(() => formatsIn(language), [language]);
}
