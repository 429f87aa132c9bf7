import { within } from './time-limits';

const standStill = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);

test('work that has had no CPU in its time runs once more', () => {
  let tries = 0;
  expect(within(250, () => (++tries === 1 ? standStill() : 'done'))).toBe('done');
});

test('work that never ends is cut off, whether it computes or not', () => {
  expect(() => within(20, standStill)).toThrow('timed out');
  expect(() => within(20, () => /^(a+)+$/.test(`${'a'.repeat(100)}!`))).toThrow('timed out');
});
