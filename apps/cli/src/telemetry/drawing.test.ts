import type { Timeline } from '@moim/admin-client';
import { drawTimeline } from './drawing';

const DAY_MS = 86_400_000;

/** A run that has worked for 10 ms and then slept for the rest of the day, on each of that many days. */
function dailyRun(days: number): Timeline {
  const plain = { name: null, waitsFor: null, depth: 0, error: null, cutOff: false, subTaskId: null };
  const activities = Array.from({ length: days }, (_, day) => [
    { ...plain, kind: 'queue', startMs: day * DAY_MS, durationMs: day === 1 ? 900 : 5 },
    { ...plain, kind: 'attempt', name: String(day + 1), startMs: day * DAY_MS + 900, durationMs: 10 },
    {
      ...plain,
      kind: 'suspension',
      waitsFor: 'sleep',
      startMs: day * DAY_MS + 910,
      durationMs: DAY_MS - 910,
    },
  ]).flat();
  const whole = { startMs: 0, durationMs: days * DAY_MS };
  const states = [{ state: 'working', ...whole }];
  const task = { id: 'a', parentTaskId: null, workflow: 'default/a', state: 'working', states, activities };
  return { taskId: 'a', waitedMs: whole.durationMs, waits: [whole], tasks: [task] } as Timeline;
}

const labelsOf = (days: number) =>
  drawTimeline(dailyRun(days), 100)
    .match(/(?<=^│.*│ +)\d.*(attempt|suspended|queued).*/gm)
    .map((row) => row.replace(/ +/g, ' '));

test('attempts and suspensions take turns, and only a notable time in the queue gets a row', () => {
  expect(labelsOf(2)).toEqual([
    '10 ms attempt 1',
    '24.0 h suspended for a sleep',
    '900 ms queued again',
    '10 ms attempt 2',
    '24.0 h suspended for a sleep',
  ]);
});

test('of many attempts and suspensions, the rest share a row with their sum', () => {
  expect(labelsOf(31)).toEqual([
    '10 ms attempt 1',
    '24.0 h suspended for a sleep',
    '900 ms queued again',
    '300 ms attempt, 30 more times in all',
    '30.0 d suspended for a sleep, 30 more times in all',
  ]);
});

test('of many calls to a model, the rest share a row with the sum of their tokens', () => {
  const timeline = dailyRun(1);
  const [task] = timeline.tasks;
  task.activities = [900, 20, 20, 20, 20].map((durationMs, index) => ({
    ...task.activities[0],
    kind: 'model',
    name: 'small',
    durationMs,
    tokens: { input: 1000, output: 5, estimated: index === 4 },
    firstTokenMs: 12,
  }));
  expect(drawTimeline(timeline, 100).match(/model.*/g)).toEqual([
    'model small: 1,000 tokens in, 5 out, the first after 12 ms',
    'model small, 4 more times in all: about 4,000 tokens in, 20 out',
  ]);
});
