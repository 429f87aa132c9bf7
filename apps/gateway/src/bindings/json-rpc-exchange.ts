import {
  type Dialect,
  errorEnvelope,
  isJsonObject,
  type Operation,
  type Outcome,
  parseJson,
  ProtocolError,
  type RequestId,
  requestIdOf,
  resultEnvelope,
  type RpcCall,
  statusOf,
  type StreamEvent,
  v1MethodOf,
  hasNoEnvelope,
} from '@moim/protocol';
import { bytesOf } from '@moim/service';
import { type CreatedIn, SMALL_BYTES } from '@moim/tasks';
import { foreignTypeOf, frameOf, HttpExchange, refusing, STREAM_HEADERS, versionOf } from './http-exchange';

/** What `fetch` and `curl -d` send when they are not told a type. */
const DEFAULT_TYPES = ['text/plain', 'application/x-www-form-urlencoded'];

/** A JSON-RPC call in any dialect, or GenOS's bare stream. */
export class JsonRpcExchange extends HttpExchange {
  readonly binding = 'JSONRPC';
  private readonly call: RpcCall = {
    version: versionOf(this.request),
    bareStream: this.request.routeOptions.url?.endsWith('/stream') === true,
    body: undefined,
  };
  dialect: Dialect = this.dialects.of(this.call);
  private parsed = false;

  get methodName() {
    const { body } = this.call;
    if (hasNoEnvelope(this.call)) return 'SendStreamingMessage';
    return isJsonObject(body) && typeof body.method === 'string' ? v1MethodOf(body.method) : undefined;
  }

  operation(): Operation {
    const foreignType = this.dialect.name === '1.0' ? foreignTypeOf(this.request) : undefined;
    const wrongType = () =>
      new ProtocolError('content-type-not-supported', 'Content-Type: send JSON, as application/json', {
        field: 'Content-Type',
      });
    try {
      this.parse();
    } catch (error) {
      throw foreignType && error instanceof ProtocolError && error.kind === 'parse' ? wrongType() : error;
    }
    if (foreignType && !DEFAULT_TYPES.includes(foreignType)) throw wrongType();
    return this.dialects.operation(this.call);
  }

  concerns(createdIn: CreatedIn): void {
    this.dialect = this.dialects.ofTask(this.call, createdIn);
  }

  answer(outcome: Outcome): void {
    void this.reply.code(200);
    this.send(resultEnvelope(this.id, this.dialect.result(outcome)));
  }

  refuse(refusal: ProtocolError): void {
    try {
      // A caller who was turned away gets no more of the gateway's time than a small body takes.
      if (!this.parsed && bytesOf(this.request).length <= SMALL_BYTES) this.parse();
    } catch {
      // The refusal stands, in the dialect that the headers and the path suggest.
    }
    // JSON-RPC answers a fault of the call itself with 200. Refusals at the door keep their status.
    const { code } = statusOf(refusal);
    const isRpc = this.request.method === 'POST' && !this.request.is404 && !hasNoEnvelope(this.call);
    const isOwnFault = (code === 400 || code === 404) && refusal.kind !== 'agent-not-found';
    const status = isRpc && isOwnFault ? 200 : code;
    const [reply, body] = [refusing(this.reply, status, refusal), this.errorBody(refusal)];
    if (this.readsErrorOnlyAsEvent(status)) void reply.headers(STREAM_HEADERS).send(frameOf(body, 'error'));
    else void reply.send(body);
  }

  /** The Python client of 0.3 takes the blank line after a comment for an empty event, and fails when it resubscribes. */
  protected override heartbeat(): string {
    return this.dialect.name === '0.3' && this.methodName === 'SubscribeToTask' ? ':\n' : super.heartbeat();
  }

  protected eventBody({ event, data }: StreamEvent): unknown {
    return event ? data : resultEnvelope(this.id, data);
  }

  protected errorBody(refusal: ProtocolError): unknown {
    return errorEnvelope(this.id, this.dialect.error(refusal));
  }

  /** The Python client of 0.3 takes nothing but events from a stream's method. Only when it sends does it check the status. */
  private readsErrorOnlyAsEvent(status: number): boolean {
    if (this.dialect.name !== '0.3' || !this.header('accept')?.includes('text/event-stream')) return false;
    return (
      this.methodName === 'SubscribeToTask' || (this.methodName === 'SendStreamingMessage' && status === 200)
    );
  }

  private get id(): RequestId {
    return hasNoEnvelope(this.call) ? null : requestIdOf(this.call.body);
  }

  private parse(): void {
    this.parsed = true;
    this.call.body = parseJson(bytesOf(this.request), this.settings.MOIM_MAX_JSON_DEPTH);
    this.dialect = this.dialects.of(this.call);
  }
}
