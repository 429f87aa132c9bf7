import type { Http2Stream } from 'node:http2';
import {
  Metadata,
  type sendUnaryData,
  type ServerInterceptingCallInterface,
  type ServerUnaryCall,
  type ServerWritableStream,
  status as Codes,
} from '@grpc/grpc-js';
import {
  type Dialect,
  type Dialects,
  invalidField,
  type Operation,
  type Outcome,
  type ProtocolError,
  statusOf,
} from '@moim/protocol';
import { encodeStatus, type GrpcMethod } from '@moim/protocol/protobuf';
import { type Proxies, PROXY_KEY_HEADER } from '@moim/service';
import type { Exchange, Outlet } from '../calls/exchange';
import type { GatewaySettings } from '../settings';

export type GrpcCall =
  | { call: ServerUnaryCall<Buffer, Buffer>; callback: sendUnaryData<Buffer> }
  | { call: ServerWritableStream<Buffer, Buffer>; callback?: undefined };

const MOST_UNSENT = 256 * 1024;
/** It travels in trailers, of which clients take about 8 KiB. */
const MOST_MESSAGE_LENGTH = 512;

export function failureOf(refusal: ProtocolError) {
  const { status, message, details } = statusOf(refusal);
  const [code, brief] = [Codes[status], message.slice(0, MOST_MESSAGE_LENGTH).toWellFormed()];
  const metadata = new Metadata();
  metadata.set('grpc-status-details-bin', encodeStatus(code, brief, details));
  return { code, details: brief, metadata };
}

/** grpc-js offers no way to give up on a slow peer, so this reaches for its stream. The slow peers' tests guard that. */
export const streamOf = (call: ServerInterceptingCallInterface) => Reflect.get(call, 'stream') as Http2Stream;

/** A call of A2A 1.0's gRPC binding. Its request's `tenant` holds the card id. */
export class GrpcExchange implements Exchange {
  readonly binding = 'GRPC';
  readonly dialect: Dialect;

  constructor(
    private readonly method: GrpcMethod,
    private readonly grpc: GrpcCall,
    private readonly dialects: Dialects,
    private readonly settings: GatewaySettings,
    private readonly proxies: Proxies,
  ) {
    this.dialect = dialects.v1;
  }

  readonly header = (name: string) => {
    const value = name === 'host' ? this.grpc.call.getHost() : this.grpc.call.metadata.get(name).join(',');
    return value === '' ? undefined : value;
  };

  get methodName() {
    return this.method.name;
  }

  cardId(): string {
    const tenant = this.method.tenantOf(this.grpc.call.request);
    if (tenant === '') throw invalidField('tenant', "is required. The card's GRPC interface gives it");
    return tenant;
  }

  address(): string {
    const { remoteAddress: peer = '', localPort } = this.response.session?.socket ?? {};
    const arrival = { peer, localPort, key: this.header(PROXY_KEY_HEADER) };
    return this.proxies.clientOf(arrival, this.header('x-forwarded-for'));
  }

  operation(): Operation {
    return this.dialects.v1Operation(this.header('a2a-version'), this.method.name, () =>
      this.method.decode(this.grpc.call.request, this.settings.MOIM_MAX_JSON_DEPTH),
    );
  }

  get response(): Http2Stream {
    return streamOf(Reflect.get(this.grpc.call, 'call') as ServerInterceptingCallInterface);
  }

  setHeader(name: string, value: string): void {
    const metadata = new Metadata();
    metadata.set(name, value);
    this.grpc.call.sendMetadata(metadata);
  }

  answer(outcome: Outcome): void {
    this.grpc.callback?.(null, this.method.encode(this.dialect.result(outcome)));
    this.limitUnreadAnswer();
  }

  refuse(refusal: ProtocolError): void {
    if (this.grpc.callback) this.grpc.callback(failureOf(refusal));
    else this.grpc.call.emit('error', failureOf(refusal));
  }

  openStream(): Outlet {
    if (this.grpc.callback) throw new TypeError(`${this.method.name} does not stream`);
    const { call } = this.grpc;
    let unsent = 0;
    return {
      writable: call,
      // The stream counts messages, whatever their size, so it is asked to drain by bytes too.
      write: ({ data }) => {
        const bytes = this.method.encode(data);
        unsent += bytes.length;
        let isBehind = false;
        const flowing = call.write(bytes, () => {
          unsent -= bytes.length;
          if (isBehind && unsent === 0) call.emit('drain');
        });
        isBehind = unsent > MOST_UNSENT;
        return flowing && !isBehind;
      },
      drop: () => this.drop(),
      end: (refusal) => {
        if (refusal) this.refuse(refusal);
        else call.end();
        this.limitUnreadAnswer();
      },
    };
  }

  private limitUnreadAnswer(): void {
    this.response.setTimeout(this.settings.MOIM_SLOW_READER_TIMEOUT, () => this.drop());
  }

  private drop(): void {
    this.response.destroy(new Error('The answer was not read in time.'));
  }
}
