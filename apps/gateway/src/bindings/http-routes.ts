import { Dialects } from '@moim/protocol';
import { SETTINGS } from '@moim/service';
import { Controller, Inject, type OnModuleInit, Post, Req, Res } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Calls } from '../a2a/calls';
import type { GatewaySettings } from '../settings';
import { JsonRpcExchange } from './json-rpc-exchange';
import { REST_ROUTES, RestExchange } from './rest-exchange';

/** The routes of the two bindings on HTTP. */
@Controller(['a2a', 'api/admin/a2a'])
export class HttpRoutes implements OnModuleInit {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly dialects: Dialects,
    private readonly calls: Calls,
    private readonly host: HttpAdapterHost,
  ) {}

  @Post([':card', ':card/stream'])
  jsonRpc(@Req() request: FastifyRequest, @Res() reply: FastifyReply) {
    return this.calls.serve(new JsonRpcExchange(request, reply, this.dialects, this.settings));
  }

  onModuleInit(): void {
    for (const [verb, path, method] of REST_ROUTES) {
      this.host.httpAdapter.getInstance<FastifyInstance>().route({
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
