import * as fc from 'fast-check';
import { compact } from './compaction';
import type { StoredEvent, TaskEvent } from './events';
import { TaskRecord } from './task-record';

const part = fc.oneof(fc.record({ text: fc.constantFrom('', 'a', 'b') }), fc.record({ data: fc.nat(3) }));

const event = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      kind: fc.constant('artifact'),
      artifact: fc.record({
        artifactId: fc.constantFrom('response', 'other'),
        name: fc.constantFrom(undefined, 'one', 'two'),
        parts: fc.array(part, { minLength: 1, maxLength: 2 }),
      }),
      append: fc.boolean(),
      lastChunk: fc.boolean(),
      withdrawn: fc.constantFrom(undefined, undefined, undefined, undefined, true),
    }),
  },
  {
    weight: 3,
    arbitrary: fc.record({
      kind: fc.constant('status'),
      state: fc.constantFrom('working', 'working', 'input-required'),
      text: fc.constantFrom(undefined, 'said'),
    }),
  },
  fc.constant({ kind: 'message', message: { messageId: 'm', role: 'ROLE_USER', parts: [{ text: 'hi' }] } }),
) as fc.Arbitrary<TaskEvent>;

const numbered = (events: TaskEvent[]): StoredEvent[] =>
  events.map((event, index) => ({ seq: index + 1, at: String(index), event }));

function fold(events: StoredEvent[]) {
  const { task, seq, open } = new TaskRecord({ taskId: 't', contextId: 'c' }, '1.0', events);
  return { task, seq, open };
}

test('a snapshot and the events after it fold to the same task as all events, and change none of them', () => {
  fc.assert(
    fc.property(
      fc.array(event, { maxLength: 30, size: 'max' }),
      fc.nat(30),
      fc.nat(30),
      (given, one, two) => {
        const [events, untouched] = [numbered(given), JSON.stringify(given)];
        const [first, second] = [Math.min(one, two), Math.max(one, two)];
        const snapshot = compact([...compact(events.slice(0, first)), ...events.slice(first, second)]);
        expect(fold([...snapshot, ...events.slice(second)])).toEqual(fold(events));
        expect(JSON.stringify(given)).toBe(untouched);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test('the chunks and progress reports of a turn become one event each', () => {
  const events = Array.from({ length: 100 }, (_, index): TaskEvent[] => [
    {
      kind: 'artifact',
      artifact: { artifactId: 'a', parts: [{ text: '.' }] },
      append: index > 0,
      lastChunk: false,
    },
    { kind: 'status', state: 'working', text: String(index) },
  ]);
  expect(compact(numbered(events.flat()))).toHaveLength(2);
});
