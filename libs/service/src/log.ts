import { outageReasonOf } from '@moim/database';
import type { LoggerService } from '@nestjs/common';
import { pino } from 'pino';

/** An error's text may quote a customer's message or a secret, so only its type, code and frames are kept. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };
  const head = error.stack?.indexOf(error.message) ?? -1;
  const frames = error.stack?.slice(head < 0 ? 0 : head + error.message.length).match(/^ {4}at .*$/gm);
  return {
    type: error.constructor.name,
    code: 'code' in error ? error.code : undefined,
    stack: frames?.map((frame) => frame.trim()),
  };
}

/** The platform's own log: JSON lines on stdout. Pass an error as `error`. */
export const log = pino({
  base: undefined,
  timestamp: pino.stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
  serializers: { error: describeError },
});

const QUIET_MS = 10_000;
const lastLogged = new Map<string, number>();

/** For a line that would otherwise be logged many times a second. */
export function isTimeToRepeat(what: string): boolean {
  const now = Date.now();
  if (now - (lastLogged.get(what) ?? 0) < QUIET_MS) return false;
  lastLogged.set(what, now);
  return true;
}

/**
 * Logs a failure that something will retry. An outage repeats it many times a second, so repeats are dropped.
 * `reasonOf` gives the part of the error's text that is safe to log.
 */
export const logRetried =
  (what: string, reasonOf = outageReasonOf) =>
  (error: unknown): void => {
    if (isTimeToRepeat(what)) log.warn({ error, reason: reasonOf(error) }, `${what} failed`);
  };

const fromNest = (level: 'debug' | 'warn' | 'error') => (message: unknown) => {
  if (typeof message === 'string') log[level](message);
  else logRetried('a framework call')(message);
};

export const nestLogger: LoggerService = {
  log: fromNest('debug'),
  warn: fromNest('warn'),
  error: fromNest('error'),
};
