import type { ServerInterceptingCall, ServerInterceptor } from '@grpc/grpc-js';
import { ProtocolError } from '@moim/protocol';
import type { MemoryBudget } from '../content/memory-budget';
import type { GatewaySettings } from '../settings';
import { failureOf, streamOf } from './grpc-exchange';

/** A message begins with whether it is compressed, and its length. */
const PREFIX_BYTES = 5;
/** Of gzip and deflate. */
const MOST_INFLATION = 1032;

/** grpc-js gathers a whole request before it calls a handler, however long that takes and however many there are. */
export const boundRequests =
  (
    { MOIM_MAX_REQUEST_SIZE: limit, MOIM_SLOW_SENDER_TIMEOUT }: GatewaySettings,
    budget: MemoryBudget,
  ): ServerInterceptor =>
  (_method, call) => {
    const stream = streamOf(call);
    const late = setTimeout(() => stream.destroy(), MOIM_SLOW_SENDER_TIMEOUT);
    let [prefix, received, length] = [Buffer.alloc(0), 0, Infinity];

    function makeRoom(): void {
      length = prefix.readUInt32BE(1);
      // grpc-js refuses one that is too long itself, and keeps none of it.
      if (length > limit) return;
      try {
        budget.take(stream, 'grpc', prefix[0] ? Math.min(limit, length * MOST_INFLATION) : length);
      } catch (refusal) {
        if (!(refusal instanceof ProtocolError)) throw refusal;
        call.sendStatus(failureOf(refusal));
      }
    }

    stream.on('data', (bytes: Buffer) => {
      received += bytes.length;
      if (length === Infinity) {
        prefix = Buffer.concat([prefix, bytes.subarray(0, PREFIX_BYTES)]);
        if (prefix.length >= PREFIX_BYTES) makeRoom();
      }
      // No method takes a second message.
      if (received > PREFIX_BYTES + length) stream.destroy();
    });
    for (const event of ['end', 'close']) stream.once(event, () => clearTimeout(late));
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- a wrapper would hide the stream
    return call as ServerInterceptingCall;
  };
