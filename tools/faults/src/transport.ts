/** Calls as a careful team makes them: whatever breaks, the same call is made again. */
import { setTimeout as sleep } from 'node:timers/promises';
import { type Dispatcher, request } from 'undici';
import type { SeededRandom } from './seeded-random';

/** An answer that calling again would not mend. */
export class UnexpectedAnswer extends Error {}

/** After this much silence, a call is made again. A caller who waits longer than a recovery may take would show a hang. */
const TIMEOUTS_MS = [4000, 45_000];
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [200, 800];

/** Not by `instanceof Error`, which is false under Jest for errors that Node itself has made. */
const hasCode = (error: unknown) =>
  typeof error === 'object' && error !== null && 'code' in error && error.code !== undefined;

export type Response = Dispatcher.ResponseData;

export interface Call<T> {
  /** Each attempt goes to the next of these. */
  urls: string[];
  method: string;
  headers: () => Record<string, string>;
  body?: string | Buffer;
  /** For a call that has had all its answer when its connection breaks. */
  isDone?: () => T | undefined;
  /** Resolves to undefined if the call must be made again. */
  read: (response: Response) => Promise<T | undefined>;
}

/** What all clients of a run share. */
export class Transport {
  retries = 0;
  isClosed = false;
  private readonly attempts = new Set<AbortController>();

  cutConnections(): void {
    for (const attempt of this.attempts) attempt.abort();
  }

  close(): void {
    this.isClosed = true;
    this.cutConnections();
  }

  async callUntilAnswered<T>(call: Call<T>, random: SeededRandom): Promise<T> {
    let retryMs = FIRST_RETRY_MS;
    for (let next = random.below(2); !this.isClosed; next++) {
      const url = call.urls[next % call.urls.length] ?? '';
      const answer = (await this.attempt(call, url, random.pick(TIMEOUTS_MS))) ?? call.isDone?.();
      if (answer !== undefined) return answer;
      this.retries++;
      await sleep(retryMs);
      retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
    }
    throw new UnexpectedAnswer(`${call.method} ${call.urls[0]} was never answered`);
  }

  private async attempt<T>({ method, headers, body, read }: Call<T>, url: string, timeoutMs: number) {
    const attempt = new AbortController();
    const limits = { signal: attempt.signal, headersTimeout: timeoutMs, bodyTimeout: timeoutMs };
    this.attempts.add(attempt);
    try {
      return await read(await request(url, { method, headers: headers(), body, ...limits }));
    } catch (error) {
      // The network's errors have a code. Anything else is a wrong answer, or a fault of this suite.
      if (!hasCode(error)) throw error;
      return undefined;
    } finally {
      this.attempts.delete(attempt);
    }
  }
}
