import { ChunkPacer } from './chunk-pacer';

const { jest } = import.meta;

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

const turns = (count: number) => Array.from({ length: count }, () => jest.fn());

test('the chunks of a few turns never wait, however many there are', () => {
  const [pacer, few] = [new ChunkPacer(), turns(31)];
  for (let beat = 0; beat < 3; beat++) {
    expect([...few, ...few, ...few].some((flush) => pacer.holds(1, flush))).toBe(false);
    jest.advanceTimersToNextTimer();
  }
});

test("while many turns stream, their workflow's chunks wait for the next beat, and no other's", () => {
  const [pacer, many] = [new ChunkPacer(), turns(32)];
  expect(many.some((flush) => pacer.holds(1, flush))).toBe(false);
  jest.advanceTimersToNextTimer();
  const [last, other] = turns(2);
  expect([pacer.holds(1, last), pacer.holds(1, last), pacer.holds(2, other)]).toEqual([true, true, false]);
  expect(last).not.toHaveBeenCalled();
  jest.runAllTimers();
  expect([last.mock.calls.length, pacer.holds(1, last)]).toEqual([1, false]);
});

test.each([
  [32, 50],
  [150, 100],
  [5000, 200],
])('after a beat with %i turns, chunks wait at most %i ms', (count, waitMs) => {
  const [pacer, many] = [new ChunkPacer(), turns(count)];
  for (const flush of many) pacer.holds(1, flush);
  jest.advanceTimersToNextTimer();
  pacer.holds(1, many[0]);
  jest.advanceTimersByTime(waitMs - 1);
  expect(many[0]).not.toHaveBeenCalled();
  jest.advanceTimersByTime(1);
  expect(many[0]).toHaveBeenCalled();
});
