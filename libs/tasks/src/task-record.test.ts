import * as fc from 'fast-check';
import type { StoredEvent, TaskEvent } from './events';
import { type FoldedTask, TaskRecord } from './task-record';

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

const fold = (events: StoredEvent[], before?: FoldedTask) =>
  new TaskRecord({ taskId: 't', contextId: 'c' }, '1.0', events, before).folded;

test('a record that is stored at any event and restored folds the later ones to the same task', () => {
  fc.assert(
    fc.property(fc.array(event, { maxLength: 30, size: 'max' }), fc.nat(30), (given, cut) => {
      const events = numbered(given);
      const stored = JSON.stringify(fold(events.slice(0, cut)));
      expect(fold(events.slice(cut), JSON.parse(stored))).toEqual(fold(events));
    }),
    { seed: 1, numRuns: 500 },
  );
});
