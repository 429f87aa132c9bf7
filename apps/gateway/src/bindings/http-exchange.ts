import type { Dialect, Dialects, Operation, Outcome, ProtocolError, StreamEvent } from '@moim/protocol';
import { essenceOf, isJsonObject, jsonLineOf, statusOf } from '@moim/protocol';
import { contentTypeOf, headerOf, log } from '@moim/service';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Exchange, Outlet } from '../calls/exchange';
import type { GatewaySettings } from '../settings';
import { shareRefusal } from './cors-headers';

export const STREAM_HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
};

export const frameOf = (data: unknown, event?: string, id?: number): string =>
  `${event ? `event: ${event}\n` : ''}${id ? `id: ${id}\n` : ''}data: ${jsonLineOf(data)}\n\n`;

export function versionOf(request: FastifyRequest): string | undefined {
  const inQuery = isJsonObject(request.query) ? request.query['A2A-Version'] : undefined;
  return headerOf(request, 'a2a-version') ?? (typeof inQuery === 'string' ? inQuery : undefined);
}

/** The type that a body was sent as, unless that is JSON or was not said. */
export function foreignTypeOf(request: FastifyRequest): string | undefined {
  const type = essenceOf(contentTypeOf(request));
  return /^$|^application\/([\w.-]+\+)?json$/.test(type) ? undefined : type;
}

/** The status and headers of a refusal, on any HTTP route. */
export function refusing(reply: FastifyReply, status: number, { details }: ProtocolError): FastifyReply {
  shareRefusal(reply);
  if (status === 401 && !reply.hasHeader('www-authenticate')) void reply.header('www-authenticate', 'Bearer');
  if (details.retryAfterSeconds) void reply.header('retry-after', details.retryAfterSeconds);
  return reply.code(status);
}

/** For the routes that are no part of a protocol. */
export function refusePlainly(reply: FastifyReply, refusal: ProtocolError): void {
  void refusing(reply, statusOf(refusal).code, refusal).send({ message: refusal.message });
}

/** An answer that nobody reads must not stay in memory. */
export function limitUnreadAnswer({ raw }: FastifyReply, settings: GatewaySettings): void {
  if (raw.writableFinished) return;
  raw.setTimeout(settings.MOIM_SLOW_READER_TIMEOUT, () => {
    if (raw.writableLength === 0) return;
    log.info({}, 'an unread answer was dropped');
    raw.destroy();
  });
}

/** What JSON-RPC and REST share: headers, and streams as server-sent events. */
export abstract class HttpExchange implements Exchange {
  abstract readonly binding: Exchange['binding'];
  abstract readonly dialect: Dialect;
  abstract readonly methodName: Exchange['methodName'];
  readonly header = (name: string) => headerOf(this.request, name);

  constructor(
    protected readonly request: FastifyRequest,
    protected readonly reply: FastifyReply,
    protected readonly dialects: Dialects,
    protected readonly settings: GatewaySettings,
  ) {}

  abstract operation(): Operation;
  abstract answer(outcome: Outcome): void;
  abstract refuse(refusal: ProtocolError): void;
  protected abstract eventBody(event: StreamEvent): unknown;
  protected abstract errorBody(refusal: ProtocolError): unknown;

  cardId(): string {
    return isJsonObject(this.request.params) ? String(this.request.params.card) : '';
  }

  address(): string {
    return this.request.ip;
  }

  get response() {
    return this.reply.raw;
  }

  setHeader(name: string, value: string): void {
    this.reply.raw.setHeader(name, value);
  }

  openStream(): Outlet {
    const response = this.reply.hijack().raw.writeHead(200, STREAM_HEADERS);
    const heartbeat = setInterval(() => {
      if (!response.writableNeedDrain) response.write(this.heartbeat());
    }, this.settings.MOIM_STREAM_HEARTBEAT);
    return {
      writable: response,
      write: (event, id) => response.write(frameOf(this.eventBody(event), event.event, id)),
      drop: () => void response.destroy(),
      end: (refusal) => {
        clearInterval(heartbeat);
        if (refusal) response.write(frameOf(this.errorBody(refusal), 'error'));
        response.end();
        limitUnreadAnswer(this.reply, this.settings);
      },
    };
  }

  protected heartbeat(): string {
    return ':\n\n';
  }

  protected send(body: unknown): void {
    void this.reply.send(body);
    limitUnreadAnswer(this.reply, this.settings);
  }
}
