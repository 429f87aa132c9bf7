import { isIPv6 } from 'node:net';
import { promisify } from 'node:util';
import {
  type sendUnaryData,
  Server,
  ServerCredentials,
  type ServerUnaryCall,
  type ServerWritableStream,
} from '@grpc/grpc-js';
import { Dialects } from '@moim/protocol';
import { GRPC_METHODS, type GrpcMethod } from '@moim/protocol/protobuf';
import { Lifecycle, Proxies, SETTINGS } from '@moim/service';
import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { A2aCalls } from '../a2a/calls';
import { MemoryBudget } from '../content/memory-budget';
import type { GatewaySettings } from '../settings';
import { type GrpcCall, GrpcExchange } from './grpc-exchange';
import { boundRequests } from './grpc-requests';

/** An exchange decodes its request itself, so that a bad one is refused like any other. */
const asBytes = (bytes: Buffer) => bytes;

/** gRPC on its own port, without TLS: like HTTP, it is meant to stand behind a proxy that ends it. */
@Injectable()
export class GrpcServer implements OnApplicationBootstrap, OnApplicationShutdown {
  private readonly server: Server;

  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly dialects: Dialects,
    private readonly calls: A2aCalls,
    private readonly budget: MemoryBudget,
    private readonly proxies: Proxies,
    lifecycle: Lifecycle,
  ) {
    this.server = new Server({
      'grpc.max_receive_message_length': settings.MOIM_MAX_REQUEST_SIZE,
      // Pings are the heartbeat of a silent stream.
      'grpc.keepalive_time_ms': settings.MOIM_STREAM_HEARTBEAT,
      'grpc.keepalive_timeout_ms': settings.MOIM_SLOW_READER_TIMEOUT,
      'grpc.max_concurrent_streams': 1000,
      'grpc.enable_channelz': 0,
      interceptors: [boundRequests(settings, budget)],
    });
    for (const method of GRPC_METHODS) this.register(method);
    // Clients are told to make their next call elsewhere. Open calls drain with those on HTTP.
    lifecycle.onDrain(() => Promise.resolve(this.server.tryShutdown(() => undefined)));
  }

  async onApplicationBootstrap(): Promise<void> {
    const { MOIM_HOST: host, MOIM_GRPC_PORT, MOIM_GRPC_PROXY_PORT } = this.settings;
    const bind = promisify(this.server.bindAsync.bind(this.server));
    for (const port of [MOIM_GRPC_PORT, MOIM_GRPC_PROXY_PORT].filter((each) => each !== undefined))
      await bind(`${isIPv6(host) ? `[${host}]` : host}:${port}`, ServerCredentials.createInsecure());
  }

  onApplicationShutdown(): void {
    this.server.forceShutdown();
  }

  private register(method: GrpcMethod): void {
    const serve = (grpc: GrpcCall) => {
      const exchange = new GrpcExchange(method, grpc, this.dialects, this.settings, this.proxies);
      this.budget.set(exchange.response, 'grpc', grpc.call.request.length);
      void this.calls.serve(exchange);
    };
    const unary = (call: ServerUnaryCall<Buffer, Buffer>, callback: sendUnaryData<Buffer>) =>
      serve({ call, callback });
    const streaming = (call: ServerWritableStream<Buffer, Buffer>) => serve({ call });
    if (method.streams) this.server.register(method.path, streaming, asBytes, asBytes, 'serverStream');
    else this.server.register(method.path, unary, asBytes, asBytes, 'unary');
  }
}
