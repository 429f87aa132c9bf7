/** The load generator. */
import { randomUUID } from 'node:crypto';
import { Line, type Target } from './connection';

/** One call, which throws unless its answer is right. */
export type Work = (line: Line) => Promise<unknown>;

export const messageOf = (text: string) => ({
  messageId: randomUUID(),
  role: 'ROLE_USER',
  parts: [{ text }],
});

export function check(isRight: boolean, answer: unknown): void {
  if (!isRight) throw new Error(`A wrong answer: ${JSON.stringify(answer).slice(0, 1000)}`);
}

/** Without a `contextId`, the message opens a conversation. */
export async function echoing(line: Line, contextId?: string): Promise<void> {
  const text = randomUUID();
  const answer = await line.call('SendMessage', { message: { ...messageOf(text), contextId } });
  const task = answer.result?.task;
  check(task?.status.state === 'TASK_STATE_COMPLETED' && task.artifacts[0].parts[0].text === text, answer);
}

/** Each conversation gets ten messages. */
export function chatting(): Work {
  const [name, conversations] = [randomUUID(), 1000];
  let sent = 0;
  return (line) =>
    echoing(line, `${name} ${Math.floor(sent / (10 * conversations))} ${sent++ % conversations}`);
}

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
    for (const line of lines) line.close();
  }
}
