import { isDatabaseOutage } from '@moim/database';
import {
  type Dialect,
  type DialectName,
  type Dialects,
  errorEnvelope,
  isJsonObject,
  type Operation,
  parseJson,
  ProtocolError,
  type ProtocolErrorKind,
  type RequestId,
  requestIdOf,
  resultEnvelope,
  type RpcCall,
} from '@moim/protocol';
import { bytesOf, headerOf, log } from '@moim/service';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** Refusals at the door keep their HTTP status in every dialect. */
const DOOR_STATUSES: Partial<Record<ProtocolErrorKind, number>> = {
  unauthenticated: 401,
  forbidden: 403,
  'agent-not-found': 404,
  'too-large': 413,
  'rate-limited': 429,
  'backlog-full': 429,
  internal: 500,
  unavailable: 503,
};

/** JSON-RPC answers other errors with 200. A call without an envelope gets these, or else 400. */
const PLAIN_STATUSES: Partial<Record<ProtocolErrorKind, number>> = {
  'task-not-found': 404,
  'method-not-found': 404,
};

/** A caller who was turned away gets no more of the gateway's time than it takes to parse this much. */
const UNADMITTED_BYTES = 64 * 1024;

export function versionOf(request: FastifyRequest): string | undefined {
  const inQuery = isJsonObject(request.query) ? request.query['A2A-Version'] : undefined;
  return headerOf(request, 'a2a-version') ?? (typeof inQuery === 'string' ? inQuery : undefined);
}

/** What a caller may be told of a failure. */
export function refusalOf(error: unknown): ProtocolError {
  if (error instanceof ProtocolError) return error;
  if (isDatabaseOutage(error)) {
    const advice =
      'The database does not answer. A message may have been stored: send it again with the same messageId.';
    return new ProtocolError('unavailable', advice, { retryAfterSeconds: 1 });
  }
  log.error({ error }, 'a call failed');
  return new ProtocolError('internal', 'The gateway could not handle the call.');
}

/** One HTTP call and the dialect that it is answered in. */
export class Exchange {
  dialect: Dialect;
  private readonly call: RpcCall;
  private parsed = false;

  constructor(
    readonly request: FastifyRequest,
    readonly reply: FastifyReply,
    private readonly dialects: Dialects,
    private readonly maxDepth: number,
  ) {
    const bareStream = request.routeOptions.url?.endsWith('/stream') === true;
    this.call = { version: versionOf(request), bareStream, body: undefined };
    this.dialect = dialects.of(this.call);
  }

  get id(): RequestId {
    return this.call.bareStream && !this.call.version ? null : requestIdOf(this.call.body);
  }

  operation(): Operation {
    this.parse();
    return this.dialects.operation(this.call);
  }

  concerns(createdIn: DialectName): void {
    this.dialect = this.dialects.ofTask(this.call, createdIn);
  }

  answer(result: unknown): void {
    void this.reply.code(200).send(resultEnvelope(this.id, result));
  }

  refuse(error: ProtocolError): void {
    try {
      if (!this.parsed && bytesOf(this.request).length <= UNADMITTED_BYTES) this.parse();
    } catch {
      // The refusal stands, in the dialect that the headers and the path suggest.
    }
    const { kind, details } = error;
    const isRpc = this.request.method === 'POST' && !this.request.is404 && !this.call.bareStream;
    const status = DOOR_STATUSES[kind] ?? (isRpc ? 200 : (PLAIN_STATUSES[kind] ?? 400));
    if (status === 401) void this.reply.header('www-authenticate', 'Bearer');
    if (details.retryAfterSeconds) void this.reply.header('retry-after', details.retryAfterSeconds);
    void this.reply.code(status).send(this.errorBody(error));
  }

  errorBody(error: ProtocolError) {
    return errorEnvelope(this.id, this.dialect.error(error));
  }

  private parse(): void {
    this.parsed = true;
    this.call.body = parseJson(bytesOf(this.request), this.maxDepth);
    this.dialect = this.dialects.of(this.call);
  }
}
