import { Dialects, ProtocolError } from '@moim/protocol';
import { formatSize, headerOf, HEALTH_ROUTES, httpStatusOf, SETTINGS } from '@moim/service';
import { refusalOfBlob } from '@moim/tasks';
import { type ArgumentsHost, Catch, type ExceptionFilter, Inject } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AccessCheck } from '../access/access-check';
import type { Exchange } from '../calls/exchange';
import { protocolErrorOf, refusalOf } from '../calls/refusals';
import { BodyRefused } from '../content/large-bodies';
import type { GatewaySettings } from '../settings';
import { CallTrace } from '../telemetry/call-trace';
import { CallTraces } from '../telemetry/call-traces';
import { factsOf } from '../calls/exchange-facts';
import { JsonRpcExchange } from './json-rpc-exchange';
import { refusePlainly } from './http-exchange';
import { isRestCall, RestExchange } from './rest-exchange';

/** These are no part of a protocol. */
const PLAIN_ROUTES =
  /^\/(callbacks|files|sandbox|\.well-known\/oauth-protected-resource|a2a\/[^/?]+\/+files)\b/;

const exchangeFor = (request: FastifyRequest) => (isRestCall(request) ? RestExchange : JsonRpcExchange);

function refuse(exchange: Exchange, trace: CallTrace, error: unknown): void {
  exchange.refuse(refusalOf(error, trace));
  trace.span.set(factsOf(exchange));
  trace.end();
}

/** Fastify meets such a URL before any route or filter. */
export function refuseBadUrl(request: FastifyRequest, reply: FastifyReply, settings: GatewaySettings): void {
  const dialects = new Dialects({ maxParts: settings.MOIM_MAX_PARTS });
  const exchange = new (exchangeFor(request))(request, reply, dialects, settings);
  const trace = new CallTrace((name) => headerOf(request, name), {});
  refuse(exchange, trace, new ProtocolError('invalid-request', 'The URL is malformed.'));
}

/** Whatever goes wrong outside an A2A call's own handler still gets a body in the caller's dialect. */
@Catch()
export class RefusalFilter implements ExceptionFilter {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly dialects: Dialects,
    private readonly accessCheck: AccessCheck,
    private readonly traces: CallTraces,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    const [request, reply] = [http.getRequest<FastifyRequest>(), http.getResponse<FastifyReply>()];
    const exchange = new (exchangeFor(request))(request, reply, this.dialects, this.settings);
    if (PLAIN_ROUTES.test(request.url))
      refusePlainly(reply, protocolErrorOf(this.translate(refusalOfBlob(error))));
    // A route that refuses a call has traced it, and a health probe is no call.
    else if (error instanceof ProtocolError) exchange.refuse(error);
    else if (HEALTH_ROUTES.includes(request.routeOptions.url ?? '') && error instanceof Error)
      exchange.refuse(new ProtocolError('unavailable', error.message));
    else
      refuse(
        exchange,
        this.traces.begin(exchange.header, this.accessCheck.credentialsOf(exchange.header), {}),
        this.translate(error),
      );
  }

  private translate(error: unknown): unknown {
    if (error instanceof BodyRefused) return error.cause;
    const status = httpStatusOf(error) ?? 500;
    if (status === 413) {
      const limit = formatSize(this.settings.MOIM_MAX_REQUEST_SIZE);
      return new ProtocolError('too-large', `The request is larger than the limit of ${limit}.`);
    }
    if (status === 404)
      return new ProtocolError('method-not-found', 'There is no such route. /a2a/agents lists agents.');
    return status < 500 ? new ProtocolError('invalid-request', 'The HTTP request is malformed.') : error;
  }
}
