/** The load generator. */
import { randomUUID } from 'node:crypto';
import { firstText } from '@moim/testing/harness';
import { Connection, type Target } from './connection';

/** One call, which throws unless its answer is right. */
export type Work = (connection: Connection) => Promise<unknown>;

export const messageOf = (text: string) => ({
  messageId: randomUUID(),
  role: 'ROLE_USER',
  parts: [{ text }],
});

export function check(isRight: boolean, answer: unknown): void {
  if (!isRight) throw new Error(`A wrong answer: ${JSON.stringify(answer).slice(0, 1000)}`);
}

/** Without a `contextId`, the message opens a conversation. */
export async function echoing(connection: Connection, contextId?: string): Promise<void> {
  const text = randomUUID();
  const answer = await connection.call('SendMessage', { message: { ...messageOf(text), contextId } });
  const task = answer.result?.task;
  check(task?.status.state === 'TASK_STATE_COMPLETED' && firstText(task.artifacts?.[0]) === text, answer);
}

/** Each conversation gets ten messages. */
export function chatting(): Work {
  const [name, conversations] = [randomUUID(), 1000];
  let sent = 0;
  return (connection) =>
    echoing(connection, `${name} ${Math.floor(sent / (10 * conversations))} ${sent++ % conversations}`);
}

export interface Round {
  /** Of each call, in milliseconds. */
  latencies: number[];
  milliseconds: number;
}

/** Each connection makes its next call as soon as it has the answer to the last. */
export async function drive(target: Target, work: Work, connections: number, forMs: number): Promise<Round> {
  const pool = Array.from({ length: connections }, () => new Connection(target));
  const latencies: number[] = [];
  const startedAt = performance.now();
  async function keepBusy(connection: Connection) {
    for (let sentAt = performance.now(); sentAt < startedAt + forMs; sentAt = performance.now()) {
      await work(connection);
      latencies.push(performance.now() - sentAt);
    }
  }
  try {
    await Promise.all(pool.map(keepBusy));
    return { latencies, milliseconds: performance.now() - startedAt };
  } finally {
    for (const connection of pool) connection.close();
  }
}
