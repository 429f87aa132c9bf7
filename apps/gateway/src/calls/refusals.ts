import { isDatabaseOutage } from '@moim/database';
import { ProtocolError } from '@moim/protocol';
import { log } from '@moim/service';
import type { CallTrace } from '../telemetry/call-trace';

/** What a caller may be told of a failure. */
export function protocolErrorOf(error: unknown, trace?: CallTrace): ProtocolError {
  if (error instanceof ProtocolError) return error;
  if (isDatabaseOutage(error)) {
    const advice =
      'The database does not answer. A message may have been stored: send it again with the same messageId.';
    return new ProtocolError('unavailable', advice, { retryAfterSeconds: 1 });
  }
  log.error({ error, ...trace?.span.ids }, 'a call failed');
  return new ProtocolError('internal', 'The gateway could not handle the call.');
}

/** The same, and the call's trace is told too. */
export function refusalOf(error: unknown, trace: CallTrace): ProtocolError {
  const refusal = protocolErrorOf(error, trace);
  trace.refuses(refusal);
  return refusal;
}
