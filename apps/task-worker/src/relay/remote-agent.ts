import {
  type Endpoint,
  JsonPastLimit,
  parseJson,
  readRemoteAnswer,
  reasonOfCode,
  type RemoteCall,
  RemoteFault,
  type RemoteRefusal,
  remoteRequest,
  type RemoteUpdate,
} from '@moim/protocol';
import { describeFailure, isUnsent, type Outbound } from '@moim/service';
import { createParser } from 'eventsource-parser';
import type { Dispatcher } from 'undici';

/**
 * `declined`: the agent has certainly not acted on the call. `transient`: the way to it has failed, and the agent may
 * well be at work. `unreachable` is both. `final`: it has answered. `excessive`: its answers have passed a limit.
 */
type FailureKind = 'declined' | 'transient' | 'unreachable' | 'final' | 'excessive';

/** Its message holds nothing of the agent's address or credential, nor of what a caller has said. */
export class RemoteError extends Error {
  override readonly name = 'RemoteError';
  /** For telemetry: an A2A error's reason, or an HTTP status. */
  type = 'REMOTE_FAILED';

  constructor(
    message: string,
    readonly kind: FailureKind,
    /** The fault is the agent's or its registration's, and not this one message's. */
    readonly isUnhealthy = true,
    /** The agent's own, which may quote the caller and so belong in the task alone. */
    private readonly words = '',
  ) {
    super(message);
  }

  ofType(type: string | undefined): this {
    this.type = type ?? this.type;
    return this;
  }

  get forCaller(): string {
    return this.words ? `${this.message} (${this.words})` : this.message;
  }
}

/** Signs a new token for the task's customer. It throws `RemoteError`. */
export type TokenSource = () => Promise<string>;

export interface RemoteOptions {
  endpoint: Endpoint;
  credential: string | undefined;
  credentials: Record<string, string>;
  tokens: TokenSource | undefined;
  extensions: string[] | undefined;
  maxDepth: number;
  /** Bytes have been read, or with a negative count, let go. It throws when there are too many. */
  countBytes(bytes: number): void;
}

/** The codes with which A2A refuses a request as it stands. */
const isDeclining = (code: number) =>
  [-32700, -32600, -32601, -32602, -32001, -32003, -32004, -32005, -32008, -32009].includes(code);

function failureKindOf(status: number): FailureKind {
  if (status === 429) return 'unreachable';
  if (status === 408 || status > 500) return 'transient';
  return status >= 400 && status < 500 ? 'declined' : 'final';
}

/** As at Moim's own gateway: the bearer token, unless a key has that place. */
const tokenHeaderBeside = (credentials: Record<string, string>, token: string) =>
  'authorization' in credentials ? { 'moim-user-token': token } : { authorization: `Bearer ${token}` };

/** Without the token, the message would arrive as nobody's. With 307 and 308, a server says that it has not acted. */
const redirected = (status: number) =>
  new RemoteError(
    "it answered with a redirect, which a call with a customer's token does not follow",
    status === 307 || status === 308 ? 'declined' : 'final',
  ).ofType(String(status));

const JWTS = /eyJ[\w-]+\.[\w-]+\.[\w-]+/g;

/** One turn's HTTP calls to an external agent. */
export class RemoteAgent {
  private lastHeardAt = performance.now();

  constructor(
    private readonly outbound: Outbound,
    private readonly options: RemoteOptions,
  ) {}

  /** Since the last bytes of its stream, heartbeats included. */
  get silenceMs(): number {
    return performance.now() - this.lastHeardAt;
  }

  /** Yields the answer, or each event of a stream. It throws nothing but `RemoteError`. */
  async *call(
    call: RemoteCall,
    headers: object,
    signal: AbortSignal,
    pass?: string,
  ): AsyncGenerator<RemoteUpdate> {
    const { endpoint, credentials, extensions, tokens } = this.options;
    const { url, ...request } = remoteRequest(endpoint, call, extensions);
    let response: Dispatcher.ResponseData | undefined;
    try {
      const token = await tokens?.();
      response = await this.outbound.request(url, {
        ...request,
        headers: { ...request.headers, ...headers, 'user-agent': 'Moim' },
        credentials: {
          ...credentials,
          'moim-turn': pass,
          ...(token && tokenHeaderBeside(credentials, token)),
        },
        staysAtUrl: token !== undefined,
        signal,
      });
      if (token && response.statusCode >= 300 && response.statusCode < 400)
        throw redirected(response.statusCode);
      const isStream =
        response.statusCode === 200 &&
        String(response.headers['content-type']).startsWith('text/event-stream');
      if (isStream) yield* this.readEvents(response.body);
      else yield await this.readAnswer(response);
    } catch (error) {
      if (error instanceof RemoteError) throw error;
      if (error instanceof RemoteFault) throw new RemoteError(`its answer ${error.message}`, 'final');
      throw new RemoteError(describeFailure(error), isUnsent(error) ? 'unreachable' : 'transient').ofType(
        isUnsent(error) ? 'UNREACHABLE' : undefined,
      );
    } finally {
      response?.body.on('error', () => undefined).destroy();
    }
  }

  private async *readEvents(body: AsyncIterable<Buffer>): AsyncGenerator<RemoteUpdate> {
    const [decoder, events]: [InstanceType<typeof TextDecoder>, string[]] = [new TextDecoder(), []];
    const parser = createParser({ onEvent: ({ data }) => events.push(data) });
    for await (const chunk of body) {
      this.lastHeardAt = performance.now();
      this.options.countBytes(chunk.length);
      parser.feed(decoder.decode(chunk, { stream: true }));
      // Servers for language models end a stream so.
      for (const data of events.splice(0).filter((each) => each !== '' && each !== '[DONE]'))
        yield this.interpret(Buffer.from(data), 200);
    }
  }

  private async readAnswer({ statusCode: status, body }: Dispatcher.ResponseData): Promise<RemoteUpdate> {
    const chunks: Buffer[] = [];
    try {
      for await (const chunk of body as AsyncIterable<Buffer>) {
        chunks.push(chunk);
        this.options.countBytes(chunk.length);
      }
      return this.interpret(Buffer.concat(chunks), status);
    } catch (error) {
      if (status < 300 || !(error instanceof RemoteFault)) throw error;
      throw new RemoteError(`it answered with HTTP status ${status}`, failureKindOf(status)).ofType(
        String(status),
      );
    } finally {
      // A task that is polled comes whole each time.
      this.options.countBytes(-chunks.reduce((sum, chunk) => sum + chunk.length, 0));
    }
  }

  private interpret(bytes: Buffer, status: number): RemoteUpdate {
    const answer = readRemoteAnswer(this.options.endpoint, this.parse(bytes));
    if (answer.kind === 'refusal') throw this.errorOf(answer, status);
    return answer;
  }

  private parse(bytes: Buffer): unknown {
    try {
      return parseJson(bytes, this.options.maxDepth);
    } catch (error) {
      throw new RemoteFault(error instanceof JsonPastLimit ? error.problem : 'is not JSON');
    }
  }

  private errorOf({ code, message }: RemoteRefusal, status: number): RemoteError {
    const { credential, tokens } = this.options;
    const masked = credential ? message.replaceAll(credential, '***') : message;
    const words = (tokens ? masked.slice(0, 20_000).replace(JWTS, '***') : masked)
      .slice(0, 500)
      .toWellFormed();
    const kind = status >= 300 ? failureKindOf(status) : isDeclining(code) ? 'declined' : 'final';
    const isUnhealthy = status === 401 || status === 403 || status > 500;
    const type = reasonOfCode(code) ?? (status >= 300 ? String(status) : undefined);
    return new RemoteError(`it answered with the error ${code}`, kind, isUnhealthy, words).ofType(type);
  }
}
