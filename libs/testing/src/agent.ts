import { randomUUID } from 'node:crypto';
import { createParser } from 'eventsource-parser';
import { present } from './present';
import { until } from './until';
import { type Reply, type Results, stateOf, type StreamResponse, type WireTask } from './wire';

export { stateOf, textOf } from './wire';

export interface CallOptions {
  token?: string | null;
  headers?: Record<string, string>;
  gateway?: number;
  path?: string;
  signal?: AbortSignal;
}

const V1 = { 'a2a-version': '1.0' };

/** A hand-written client of one deployed workflow. Unless a method says otherwise, it speaks A2A 1.0. */
export class Agent {
  constructor(
    private readonly gatewayUrls: string[],
    readonly name: string,
    readonly workflowId: number,
    readonly cardId: number,
    readonly token: string,
    /** Sent with every request. */
    readonly headers: Record<string, string> = {},
  ) {}

  get url(): string {
    return `${this.gatewayUrls[0]}/a2a/${this.cardId}/`;
  }

  withToken(token: string): Agent {
    return new Agent(this.gatewayUrls, this.name, this.workflowId, this.cardId, token);
  }

  /** The same key, together with a customer's token. */
  forCustomer(userToken: string): Agent {
    const headers = { 'moim-user-token': userToken };
    return new Agent(this.gatewayUrls, this.name, this.workflowId, this.cardId, this.token, headers);
  }

  /** The same caller, at a proxy's address. */
  through(baseUrl: string): Agent {
    return new Agent([baseUrl], this.name, this.workflowId, this.cardId, this.token, this.headers);
  }

  fetch(body: unknown, { token = this.token, headers, gateway = 0, path, signal }: CallOptions = {}) {
    return fetch(this.gatewayUrls[gateway] + (path ?? `/a2a/${this.cardId}`), {
      method: 'POST',
      headers: {
        ...(token === null ? {} : { authorization: `Bearer ${token}` }),
        ...this.headers,
        ...headers,
      },
      body: typeof body === 'string' || body instanceof Uint8Array ? body : JSON.stringify(body),
      signal,
    });
  }

  async post(body: unknown, options?: CallOptions): Promise<any> {
    const response = await this.fetch(body, options);
    return { status: response.status, headers: response.headers, ...((await response.json()) as object) };
  }

  /** Without a version header: GenOS or A2A 0.3, by the method. */
  call(method: string, params: unknown, options?: CallOptions) {
    return this.post({ jsonrpc: '2.0', id: 1, method, params }, options);
  }

  genosSend(text: string, params: object = {}, options?: CallOptions) {
    return this.call('tasks/send', { message: { parts: [{ type: 'text', text }] }, ...params }, options);
  }

  rpc<Method extends string>(
    method: Method,
    params: unknown,
    options: CallOptions = {},
  ): Promise<Reply<Method extends keyof Results ? Results[Method] : unknown>> {
    return this.call(method, params, { ...options, headers: { ...V1, ...options.headers } });
  }

  message(text: string, fields: object = {}) {
    return { messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text }], ...fields };
  }

  async send(text: string, fields?: object, options?: CallOptions): Promise<WireTask> {
    return (await this.result('SendMessage', { message: this.message(text, fields) }, options)).task;
  }

  /** Sends without waiting for the turn. */
  async start(text: string, fields?: object, options?: CallOptions): Promise<WireTask> {
    const params = { message: this.message(text, fields), configuration: { returnImmediately: true } };
    return (await this.result('SendMessage', params, options)).task;
  }

  get(id: string, options?: CallOptions) {
    return this.result('GetTask', { id }, options);
  }

  cancel(id: string) {
    return this.result('CancelTask', { id });
  }

  settled(id: string, options?: CallOptions) {
    return until(async () => {
      const task = await this.get(id, options);
      return /submitted|working/.test(stateOf(task)) ? undefined : task;
    });
  }

  stream(method: string, params: unknown, options: CallOptions = {}) {
    return this.events(
      { jsonrpc: '2.0', id: 1, method, params },
      { ...options, headers: { ...V1, ...options.headers } },
    );
  }

  /** `events` grows as they arrive. `done` resolves to them when the stream ends, however it does. */
  async events(body: unknown, options?: CallOptions) {
    const response = await this.fetch(body, options);
    if (!response.headers.get('content-type')?.startsWith('text/event-stream'))
      throw new Error(await response.text());
    const events: { id?: string; event?: string; data: Reply<StreamResponse> }[] = [];
    const comments: string[] = [];
    const parser = createParser({
      onEvent: (event) => events.push({ ...event, data: JSON.parse(event.data) }),
      onComment: (comment) => comments.push(comment),
    });
    const read = async () => {
      for await (const text of present(response.body, "the stream's body").pipeThrough(
        new TextDecoderStream(),
      ))
        parser.feed(text);
    };
    const finish = () => events;
    return { events, comments, headers: response.headers, done: read().then(finish, finish) };
  }

  private async result<Method extends keyof Results>(method: Method, params: unknown, options?: CallOptions) {
    const { result, error } = await this.rpc(method, params, options);
    if (error) throw new Error(JSON.stringify(error));
    return present(result, `the result of ${method}`);
  }
}
