import { Dialects } from '@moim/protocol';
import { SETTINGS } from '@moim/service';
import { Inject, Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { A2aCalls } from '../a2a/calls';
import type { GatewaySettings } from '../settings';
import { JsonRpcExchange } from './json-rpc-exchange';
import { REST_ROUTES, RestExchange } from './rest-exchange';

const JSON_RPC_PATHS = ['/a2a', '/api/admin/a2a'].flatMap((base) => [
  `${base}/:card`,
  `${base}/:card/stream`,
]);

/** The routes of the two bindings on HTTP. They go straight to Fastify: `A2aCalls` needs none of Nest's pipeline. */
@Injectable()
export class HttpRoutes implements OnModuleInit {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly dialects: Dialects,
    private readonly calls: A2aCalls,
    private readonly host: HttpAdapterHost,
  ) {}

  onModuleInit(): void {
    const server = this.host.httpAdapter.getInstance<FastifyInstance>();
    for (const path of JSON_RPC_PATHS) {
      server.post(path, (request, reply) => {
        void this.calls.serve(new JsonRpcExchange(request, reply, this.dialects, this.settings));
      });
    }
    for (const [verb, path, method] of REST_ROUTES) {
      server.route({
        method: verb,
        url: `/a2a/:card/${path}`,
        exposeHeadRoute: false,
        handler: (request, reply) => {
          const exchange = new RestExchange(request, reply, this.dialects, this.settings);
          exchange.methodName = method;
          void this.calls.serve(exchange);
        },
      });
    }
  }
}
