/** The load generator. It shares the machine with what it measures, so it does as little as it can. */
import { randomUUID } from 'node:crypto';
import { Client } from 'undici';

/** An agent's JSON-RPC address. Moim's have a key. */
export interface Target {
  url: string;
  token?: string;
}

export interface Answer {
  status: number;
  retryAfter: string | undefined;
  result?: any;
  error?: any;
}

/** One connection, with one call on it at a time. */
export class Line {
  private readonly client: Client;
  private readonly request: { path: string; method: 'POST'; headers: string[] };

  constructor({ url, token }: Target) {
    const { origin, pathname: path } = new URL(url);
    const headers = ['content-type', 'application/json', 'a2a-version', '1.0'];
    this.request = { path, method: 'POST', headers: [...headers, 'authorization', `Bearer ${token}`] };
    this.client = new Client(origin, { headersTimeout: 60_000, bodyTimeout: 0 });
  }

  /** `onData` gets the body as it arrives. */
  stream(method: string, params: object, onData: (chunk: Buffer) => void): Promise<Answer> {
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
    return new Promise((resolve, reject) => {
      let head: Answer;
      this.client.dispatch(
        { ...this.request, body },
        {
          onRequestStart: () => undefined,
          onResponseStart: (_, status, headers) => (head = { status, retryAfter: headers['retry-after'] as string }),
          onResponseData: (_, chunk) => onData(chunk),
          onResponseEnd: () => resolve(head),
          onResponseError: (_, error) => reject(error),
        },
      );
    });
  }

  async call(method: string, params: object): Promise<Answer> {
    const chunks: Buffer[] = [];
    const head = await this.stream(method, params, (chunk) => chunks.push(chunk));
    return Object.assign(head, JSON.parse(Buffer.concat(chunks).toString()));
  }

  close(): Promise<void> {
    return this.client.destroy();
  }
}

/** One call, which throws unless its answer is right. */
export type Work = (line: Line) => Promise<unknown>;

export const messageOf = (text: string) => ({ messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text }] });

export function check(isRight: boolean, answer: unknown): void {
  if (!isRight) throw new Error(`A wrong answer: ${JSON.stringify(answer).slice(0, 1000)}`);
}

export const echoing: Work = async (line) => {
  const text = randomUUID();
  const answer = await line.call('SendMessage', { message: messageOf(text) });
  const task = answer.result?.task;
  check(task?.status.state === 'TASK_STATE_COMPLETED' && task.artifacts[0].parts[0].text === text, answer);
};

export interface Round {
  /** Of each call, in milliseconds. */
  latencies: number[];
  milliseconds: number;
}

/** Each connection makes its next call as soon as it has the answer to the last. */
export async function drive(target: Target, work: Work, connections: number, forMs: number): Promise<Round> {
  const lines = Array.from({ length: connections }, () => new Line(target));
  const latencies: number[] = [];
  const startedAt = performance.now();
  async function keepBusy(line: Line) {
    for (let sentAt = performance.now(); sentAt < startedAt + forMs; sentAt = performance.now()) {
      await work(line);
      latencies.push(performance.now() - sentAt);
    }
  }
  try {
    await Promise.all(lines.map(keepBusy));
    return { latencies, milliseconds: performance.now() - startedAt };
  } finally {
    await Promise.all(lines.map((line) => line.close()));
  }
}
