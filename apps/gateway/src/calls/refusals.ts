import { isDatabaseOutage } from '@moim/database';
import { ProtocolError } from '@moim/protocol';
import { log } from '@moim/service';

/** What a caller may be told of a failure. */
export function refusalOf(error: unknown): ProtocolError {
  if (error instanceof ProtocolError) return error;
  if (isDatabaseOutage(error)) {
    const advice =
      'The database does not answer. A message may have been stored: send it again with the same messageId.';
    return new ProtocolError('unavailable', advice, { retryAfterSeconds: 1 });
  }
  log.error({ error }, 'a call failed');
  return new ProtocolError('internal', 'The gateway could not handle the call.');
}
