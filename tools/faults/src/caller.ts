import { sha256 } from '@moim/testing/files';
import { type Agent, present, type Reply, type Results, type StreamResponse } from '@moim/testing/harness';
import { createParser } from 'eventsource-parser';
import type { SeededRandom } from './seeded-random';
import { type Call, type Response, type Transport, UnexpectedAnswer } from './transport';

const TASK_NOT_FOUND = -32001;

export function resultOf<Result>({ result, error }: Reply<Result>): Result {
  if (result === undefined) throw new UnexpectedAnswer(JSON.stringify(error));
  return result;
}

interface GatewayCall<T> extends Omit<Call<T>, 'urls' | 'headers'> {
  path: string;
  headers?: () => Record<string, string>;
  /** Without one, each attempt goes to the other. */
  gateway?: number;
  /** Those that `read` takes. */
  statuses: number[];
}

/** A client of one workflow, for one customer or none. */
export class Caller {
  constructor(
    private readonly transport: Transport,
    private readonly gatewayUrls: string[],
    private readonly agent: Agent,
    private readonly customerToken: Promise<string> | undefined,
    private readonly random: SeededRandom,
  ) {}

  call<Method extends keyof Results>(
    method: Method,
    params: object,
    gateway?: number,
  ): Promise<Reply<Results[Method]>> {
    const read = ({ body }: Response) => body.json() as Promise<Reply<Results[Method]>>;
    return this.callGateway({ ...this.rpc(method, params), gateway, read });
  }

  async hasTask(id: string): Promise<boolean> {
    const reply = await this.call('GetTask', { id });
    return reply.error?.code !== TASK_NOT_FOUND && Boolean(resultOf(reply));
  }

  /** Passes on each event until `onEvent` says that it is the last. A broken stream is resumed from its last id. */
  async stream(params: object, onEvent: (result: StreamResponse, id: number) => boolean): Promise<void> {
    let lastId: string | undefined;
    let isOver: true | undefined;
    await this.callGateway({
      ...this.rpc('SendStreamingMessage', params),
      // The checker compares the last status's text with the stored task's.
      headers: () => ({ 'moim-status-text': 'always', ...(lastId && { 'last-event-id': lastId }) }),
      async read({ headers, body }) {
        if (!headers['content-type']?.includes('text/event-stream'))
          throw new UnexpectedAnswer(await body.text());
        const parser = createParser({
          onEvent({ id, data }) {
            // Without an id, it is an error or the snapshot of a resumed stream.
            if (id === undefined) return;
            lastId = id;
            const { result } = JSON.parse(data) as Reply<StreamResponse>;
            if (onEvent(present(result, `the result in event ${id}`), Number(id))) isOver = true;
          },
        });
        const texts: AsyncIterable<string> = body.setEncoding('utf8');
        for await (const text of texts) parser.feed(text);
        return isOver;
      },
      isDone: () => isOver,
    });
  }

  /** Resolves to the part that names the file. */
  upload(content: Buffer): Promise<{ url: string }> {
    return this.callGateway({
      method: 'POST',
      path: `/a2a/${this.agent.cardId}/files?name=upload`,
      body: content,
      statuses: [201],
      read: ({ body }) => body.json() as Promise<{ url: string }>,
    });
  }

  /** Resolves to the hash of the file's bytes, or to null if it is not found. */
  async download(url: string): Promise<string | null> {
    const { status, bytes } = await this.callGateway({
      method: 'GET',
      path: new URL(url).pathname,
      statuses: [200, 404],
      read: async ({ statusCode, body }) => ({ status: statusCode, bytes: await body.bytes() }),
    });
    return status === 200 ? sha256(bytes) : null;
  }

  private rpc(method: string, params: object) {
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
    return { method: 'POST', path: `/a2a/${this.agent.cardId}`, body, statuses: [200] };
  }

  private async callGateway<T>({ path, gateway, statuses, ...call }: GatewayCall<T>): Promise<T> {
    const usual = {
      'a2a-version': '1.0',
      authorization: `Bearer ${this.agent.token}`,
      ...(this.customerToken && { 'moim-user-token': await this.customerToken }),
    };
    const read = async (response: Response) => {
      if (statuses.includes(response.statusCode)) return call.read(response);
      const refusal = await response.body.text();
      if (response.statusCode === 503 && response.headers['retry-after']) return undefined;
      throw new UnexpectedAnswer(
        `${call.method} ${path} was answered with ${response.statusCode}: ${refusal}`,
      );
    };
    const urls = this.gatewayUrls.filter((_, place) => place === (gateway ?? place)).map((url) => url + path);
    const headers = () => ({ ...usual, ...call.headers?.() });
    return this.transport.callUntilAnswered({ ...call, urls, headers, read }, this.random);
  }
}
