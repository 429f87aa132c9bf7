import type { Task } from './model';
import { piecesOf } from './pieces';

const CLIENT_LIMIT = 4 * 1024 * 1024;
const sizeOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

test.each([
  ['emoji', `a${'👋🏽'.repeat(600_000)}`],
  ['characters that JSON escapes', '\0'.repeat(800_000)],
])('a long text of %s is cut between characters, into events that a client takes', (_, text) => {
  const artifact = { artifactId: 'a', parts: [{ text }] };
  const update = {
    kind: 'artifact',
    taskId: 't',
    contextId: 'c',
    artifact,
    append: false,
    lastChunk: true,
  } as const;
  const pieces: any[] = piecesOf(update, false);
  const texts = pieces.map((piece) => piece.artifact.parts[0].text);
  expect(texts.join('') === text && texts.every((each) => each.isWellFormed())).toBe(true);
  expect(Math.max(...pieces.map(sizeOf))).toBeLessThan(CLIENT_LIMIT);
  expect(pieces.map(({ append, lastChunk }) => [append, lastChunk])).toEqual(
    pieces.map((_, index) => [index > 0, index === pieces.length - 1]),
  );
});

test('a large snapshot becomes the task, its artifacts as chunks, and the status that closes the stream', () => {
  const parts = [{ raw: 'AAAA'.repeat(1_200_000) }];
  const task: Task = {
    id: 't',
    contextId: 'c',
    status: { state: 'completed', timestamp: '' },
    history: [
      { messageId: 'large', role: 'ROLE_USER', parts },
      { messageId: 'small', role: 'ROLE_AGENT', parts: [{ text: 'a' }] },
    ],
    artifacts: [{ artifactId: 'a', parts }],
  };
  const [first, ...rest]: any[] = piecesOf({ kind: 'snapshot', task }, true);
  expect(first.task).toMatchObject({ history: [{ messageId: 'small' }], artifacts: [] });
  expect(rest.pop()).toMatchObject({ kind: 'status', status: { state: 'completed' } });
  expect(rest.map(({ artifact }) => artifact.parts[0].raw).join('') === parts[0].raw).toBe(true);
});
