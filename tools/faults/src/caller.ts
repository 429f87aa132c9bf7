/** A client as a careful team writes one: whatever breaks, it makes the same call again, at either gateway. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Agent } from '@moim/testing';
import { createParser } from 'eventsource-parser';
import { type Dispatcher, request } from 'undici';
import type { Dice } from './seeded-random';

export interface Reply {
  result?: any;
  error?: { code: number; message: string };
}

/** An answer that calling again would not mend. */
export class Trouble extends Error {}

/** What all callers of a run share. */
export class Switchboard {
  retries = 0;
  isClosed = false;
  readonly attempts = new Set<AbortController>();

  constructor(readonly gatewayUrls: string[]) {}

  cutConnections(): void {
    for (const attempt of this.attempts) attempt.abort();
  }

  close(): void {
    this.isClosed = true;
    this.cutConnections();
  }
}

/** Of silence, after which a call is made again. A caller who waits longer than a recovery may take would show a hang. */
const PATIENCES_MS = [4000, 45_000];
const RETRY_MS = 200;

interface Call<T> {
  method: string;
  params: object;
  headers?: () => Record<string, string>;
  /** Without one, each attempt goes to the other. */
  gateway?: number;
  /** For a call that has had all its answer when its connection breaks. */
  isDone?(): T | undefined;
  /** Resolves to undefined if the call must be made again. */
  read(response: Dispatcher.ResponseData): Promise<T | undefined>;
}

export class Caller {
  constructor(
    private readonly board: Switchboard,
    private readonly agent: Agent,
    private readonly dice: Dice,
  ) {}

  call(method: string, params: object, gateway?: number): Promise<Reply> {
    return this.insist({ method, params, gateway, read: ({ body }) => body.json() as Promise<Reply> });
  }

  /** Hears each event until `onEvent` says that it is the last. A broken stream is resumed from its last id. */
  async stream(params: object, onEvent: (result: any, id: number) => boolean): Promise<void> {
    let lastId: string | undefined;
    let isOver: true | undefined;
    await this.insist({
      method: 'SendStreamingMessage',
      params,
      headers: () => (lastId ? { 'last-event-id': lastId } : {}),
      async read({ headers, body }) {
        if (!headers['content-type'].includes('text/event-stream')) throw new Trouble(await body.text());
        const parser = createParser({
          onEvent({ id, data }) {
            // Without an id, it is an error or the snapshot of a resumed stream.
            if (id === undefined) return;
            lastId = id;
            if (onEvent(JSON.parse(data).result, Number(id))) isOver = true;
          },
        });
        for await (const text of body.setEncoding('utf8')) parser.feed(text);
        return isOver;
      },
      isDone: () => isOver,
    });
  }

  private async insist<T>(call: Call<T>): Promise<T> {
    const { board } = this;
    for (let next = this.dice.below(2); !board.isClosed; next++) {
      const answer = (await this.attempt(call, call.gateway ?? next)) ?? call.isDone?.();
      if (answer) return answer;
      board.retries++;
      await sleep(RETRY_MS);
    }
    throw new Trouble(`${call.method} was never answered`);
  }

  private async attempt<T>({ method, params, headers, read }: Call<T>, gateway: number) {
    const { attempts, gatewayUrls } = this.board;
    const attempt = new AbortController();
    const patienceMs = this.dice.pick(PATIENCES_MS);
    attempts.add(attempt);
    try {
      const response = await request(
        `${gatewayUrls[gateway % gatewayUrls.length]}/a2a/${this.agent.cardId}`,
        {
          method: 'POST',
          headers: { 'a2a-version': '1.0', authorization: `Bearer ${this.agent.token}`, ...headers?.() },
          body: JSON.stringify({ jsonrpc: '2.0', id: 1, method, params }),
          signal: attempt.signal,
          headersTimeout: patienceMs,
          bodyTimeout: patienceMs,
        },
      );
      if (response.statusCode === 200) return await read(response);
      const refusal = await response.body.text();
      if (response.statusCode === 503 && response.headers['retry-after']) return undefined;
      throw new Trouble(`${method} was answered with ${response.statusCode}: ${refusal}`);
    } catch (error) {
      // The network's errors have a code. Anything else is a wrong answer, or a fault of this suite.
      if (error instanceof Trouble || error.code === undefined) throw error;
      return undefined;
    } finally {
      attempts.delete(attempt);
    }
  }
}
