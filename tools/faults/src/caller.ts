/** A client as a careful team writes one: whatever breaks, it makes the same call again, at either gateway. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Agent, present, type Reply, type Results, type StreamResponse } from '@moim/testing/harness';
import { createParser } from 'eventsource-parser';
import { type Dispatcher, request } from 'undici';
import type { SeededRandom } from './seeded-random';

/** An answer that calling again would not mend. */
export class UnexpectedAnswer extends Error {}

/** What all callers of a run share. */
export class Transport {
  /** Known once the platform has started. */
  gatewayUrls: string[] = [];
  retries = 0;
  isClosed = false;
  readonly attempts = new Set<AbortController>();

  cutConnections(): void {
    for (const attempt of this.attempts) attempt.abort();
  }

  close(): void {
    this.isClosed = true;
    this.cutConnections();
  }
}

/** After this much silence, a call is made again. A caller who waits longer than a recovery may take would show a hang. */
const TIMEOUTS_MS = [4000, 45_000];
const RETRY_MS = 200;

/** Not by `instanceof Error`, which is false under Jest for errors that Node itself has made. */
const hasCode = (error: unknown) =>
  typeof error === 'object' && error !== null && 'code' in error && error.code !== undefined;

interface Call<T> {
  method: string;
  params: object;
  headers?: () => Record<string, string>;
  /** Without one, each attempt goes to the other. */
  gateway?: number;
  /** For a call that has had all its answer when its connection breaks. */
  isDone?: () => T | undefined;
  /** Resolves to undefined if the call must be made again. */
  read: (response: Dispatcher.ResponseData) => Promise<T | undefined>;
}

export class Caller {
  constructor(
    private readonly transport: Transport,
    private readonly agent: Agent,
    private readonly random: SeededRandom,
  ) {}

  call<Method extends keyof Results>(
    method: Method,
    params: object,
    gateway?: number,
  ): Promise<Reply<Results[Method]>> {
    return this.callUntilAnswered({
      method,
      params,
      gateway,
      read: ({ body }) => body.json() as Promise<Reply<Results[Method]>>,
    });
  }

  /** Passes on each event until `onEvent` says that it is the last. A broken stream is resumed from its last id. */
  async stream(params: object, onEvent: (result: StreamResponse, id: number) => boolean): Promise<void> {
    let lastId: string | undefined;
    let isOver: true | undefined;
    await this.callUntilAnswered({
      method: 'SendStreamingMessage',
      params,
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

  private async callUntilAnswered<T>(call: Call<T>): Promise<T> {
    const { transport } = this;
    for (let next = this.random.below(2); !transport.isClosed; next++) {
      const answer = (await this.attempt(call, call.gateway ?? next)) ?? call.isDone?.();
      if (answer) return answer;
      transport.retries++;
      await sleep(RETRY_MS);
    }
    throw new UnexpectedAnswer(`${call.method} was never answered`);
  }

  private async attempt<T>({ method, params, headers, read }: Call<T>, gateway: number) {
    const { attempts, gatewayUrls } = this.transport;
    const attempt = new AbortController();
    const timeoutMs = this.random.pick(TIMEOUTS_MS);
    attempts.add(attempt);
    try {
      const response = await request(
        `${gatewayUrls[gateway % gatewayUrls.length]}/a2a/${this.agent.cardId}`,
        {
          method: 'POST',
          headers: { 'a2a-version': '1.0', authorization: `Bearer ${this.agent.token}`, ...headers?.() },
          body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
          signal: attempt.signal,
          headersTimeout: timeoutMs,
          bodyTimeout: timeoutMs,
        },
      );
      if (response.statusCode === 200) return await read(response);
      const refusal = await response.body.text();
      if (response.statusCode === 503 && response.headers['retry-after']) return undefined;
      throw new UnexpectedAnswer(`${method} was answered with ${response.statusCode}: ${refusal}`);
    } catch (error) {
      // The network's errors have a code. Anything else is a wrong answer, or a fault of this suite.
      if (!hasCode(error)) throw error;
      return undefined;
    } finally {
      attempts.delete(attempt);
    }
  }
}
