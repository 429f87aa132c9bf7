import { logRetried } from '../log';

/** Redis repeats a command's arguments in some errors, always in quotes. They may be a password or a message. */
const withoutQuotes = (message: string) => message.replace(/\s*['"`].*/s, ' …');

export const isReply = (error: unknown, code: string): boolean =>
  Error.isError(error) && error.name === 'ReplyError' && error.message.startsWith(`${code} `);

function commandOf(error: Error): string {
  const command = 'command' in error ? error.command : undefined;
  return command instanceof Object && 'name' in command ? ` (${String(command.name)})` : '';
}

/** The cause of an error of a Redis client, without any value. */
export function redisReasonOf(error: unknown): string | undefined {
  if (error instanceof AggregateError) return redisReasonOf(error.errors.at(-1));
  // Nest rejects with a text while it reconnects, and passes on another service's error as an object.
  if (!Error.isError(error)) return undefined;
  if ('lastNodeError' in error && error.lastNodeError) return redisReasonOf(error.lastNodeError);
  if (error.name === 'ReplyError') return withoutQuotes(error.message) + commandOf(error);
  // The client's own errors may end with a reply.
  return error.message.replace(/\b(ERR|NOPERM) .*/s, withoutQuotes);
}

export const logRedisFailure = (what: string) => logRetried(what, redisReasonOf);
