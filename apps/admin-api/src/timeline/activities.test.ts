import { ATTRIBUTES, type IndexedSpan } from '@moim/telemetry';
import { activitiesOf } from './activities';

const attempt = (startedAt: number, turn: number, state?: string): IndexedSpan => ({
  traceId: 't',
  spanId: String(startedAt),
  parentSpanId: null,
  name: 'invoke_workflow',
  kind: 'CONSUMER',
  startedAt,
  endedAt: startedAt + 1,
  isError: false,
  service: 'task-worker',
  attributes: { [ATTRIBUTES.turn.name]: turn, [ATTRIBUTES.taskState.name]: state },
  events: [],
  links: [],
});

test('a turn does not go on counting the attempts of the one before, whose last span has not arrived', () => {
  const spans = [attempt(10, 1), attempt(30, 2), attempt(40, 2, 'completed')];
  expect(activitiesOf(spans, new Set(), 0).map(({ name }) => name)).toEqual(['1', '1', '2']);
});
