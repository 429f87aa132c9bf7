import { Dialects, ProtocolError } from '@moim/protocol';
import { formatSize, httpStatusOf, SETTINGS } from '@moim/service';
import { type ArgumentsHost, Catch, type ExceptionFilter, Inject } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { refusalOf } from '../calls/refusals';
import type { GatewaySettings } from '../settings';
import { JsonRpcExchange } from './json-rpc-exchange';
import { isRestCall, RestExchange } from './rest-exchange';

const exchangeFor = (request: FastifyRequest) => (isRestCall(request) ? RestExchange : JsonRpcExchange);

/** Fastify meets such a URL before any route or filter. */
export function refuseBadUrl(request: FastifyRequest, reply: FastifyReply, settings: GatewaySettings): void {
  const dialects = new Dialects({ maxParts: settings.MOIM_MAX_PARTS });
  new (exchangeFor(request))(request, reply, dialects, settings).refuse(
    new ProtocolError('invalid-request', 'The URL is malformed.'),
  );
}

/** Whatever goes wrong outside an A2A call's own handler still gets a body in the caller's dialect. */
@Catch()
export class RefusalFilter implements ExceptionFilter {
  constructor(
    @Inject(SETTINGS) private readonly settings: GatewaySettings,
    private readonly dialects: Dialects,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    const [request, reply] = [http.getRequest<FastifyRequest>(), http.getResponse<FastifyReply>()];
    new (exchangeFor(request))(request, reply, this.dialects, this.settings).refuse(this.translate(error));
  }

  private translate(error: unknown): ProtocolError {
    const status = httpStatusOf(error) ?? 500;
    if (status === 413) {
      const limit = formatSize(this.settings.MOIM_MAX_REQUEST_SIZE);
      return new ProtocolError('too-large', `The request is larger than the limit of ${limit}.`);
    }
    if (status === 404)
      return new ProtocolError('method-not-found', 'There is no such route. /a2a/agents lists agents.');
    if (status === 503 && error instanceof Error) return new ProtocolError('unavailable', error.message);
    return status < 500
      ? new ProtocolError('invalid-request', 'The HTTP request is malformed.')
      : refusalOf(error);
  }
}
