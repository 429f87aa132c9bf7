import { isIPv6 } from 'node:net';
import { promisify } from 'node:util';
import {
  type sendUnaryData,
  Server,
  ServerCredentials,
  type ServerInterceptingCall,
  type ServerInterceptingCallInterface,
  type ServerUnaryCall,
  type ServerWritableStream,
} from '@grpc/grpc-js';
import { Dialects } from '@moim/protocol';
import { GRPC_METHODS, type GrpcMethod } from '@moim/protocol/protobuf';
import { Lifecycle, SETTINGS } from '@moim/service';
import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { Calls } from '../a2a/calls';
import { Room } from '../content/room';
import type { GatewaySettings } from '../settings';
import { failureOf, type GrpcCall, GrpcExchange, streamOf } from './grpc-exchange';

/** An exchange decodes its request itself, so that a bad one is refused like any other. */
const asBytes = (bytes: Buffer) => bytes;

/** gRPC on its own port, without TLS: like HTTP, it is meant to stand behind a proxy that ends it. */
@Injectable()
export class GrpcServer implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly server: Server;

  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly dialects: Dialects,
    private readonly calls: Calls,
    private readonly room: Room,
    lifecycle: Lifecycle,
  ) {
    this.server = new Server({
      'grpc.max_receive_message_length': settings.MOIM_MAX_REQUEST_SIZE,
      // Pings are the heartbeat of a silent stream.
      'grpc.keepalive_time_ms': settings.MOIM_STREAM_HEARTBEAT,
      'grpc.keepalive_timeout_ms': settings.MOIM_SLOW_READER_TIMEOUT,
      'grpc.max_concurrent_streams': 1000,
      'grpc.enable_channelz': 0,
      interceptors: [(_method, call) => this.boundRequest(call)],
    });
    for (const method of GRPC_METHODS) this.register(method);
    // Clients are told to make their next call elsewhere. Open calls drain with those on HTTP.
    lifecycle.onDrain(() => Promise.resolve(this.server.tryShutdown(() => undefined)));
  }

  async onApplicationBootstrap(): Promise<void> {
    const { MOIM_HOST: host, MOIM_GRPC_PORT: port } = this.settings;
    const bind = promisify(this.server.bindAsync.bind(this.server));
    await bind(`${isIPv6(host) ? `[${host}]` : host}:${port}`, ServerCredentials.createInsecure());
  }

  onApplicationShutdown(): void {
    this.server.forceShutdown();
  }

  /** grpc-js gathers a whole request before it calls a handler, however long that takes and however many there are. */
  private boundRequest(call: ServerInterceptingCallInterface): ServerInterceptingCall {
    const stream = streamOf(call);
    const late = setTimeout(() => stream.destroy(), this.settings.MOIM_SLOW_SENDER_TIMEOUT);
    let [declared, received] = [0, 0];
    const count = (bytes: Buffer) => {
      // A message begins with a flag and its length.
      if (received === 0 && bytes.length >= 5) declared = bytes.readUInt32BE(1);
      received += bytes.length;
      // grpc-js refuses one that is too long itself, and keeps none of it.
      if (declared > this.settings.MOIM_MAX_REQUEST_SIZE) return;
      if (this.room.take(stream, 'grpc', Math.max(declared, received))) return;
      stream.off('data', count);
      call.sendStatus(failureOf(this.room.refusal()));
    };
    const stopWaiting = () => clearTimeout(late);
    stream.on('data', count).once('end', stopWaiting).once('close', stopWaiting);
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- a wrapper would hide the stream
    return call as ServerInterceptingCall;
  }

  private register(method: GrpcMethod): void {
    const serve = (call: GrpcCall) =>
      void this.calls.serve(new GrpcExchange(method, call, this.dialects, this.settings));
    const unary = (call: ServerUnaryCall<Buffer, Buffer>, callback: sendUnaryData<Buffer>) =>
      serve({ call, callback });
    const streaming = (call: ServerWritableStream<Buffer, Buffer>) => serve({ call });
    if (method.streams) this.server.register(method.path, streaming, asBytes, asBytes, 'serverStream');
    else this.server.register(method.path, unary, asBytes, asBytes, 'unary');
  }
}
