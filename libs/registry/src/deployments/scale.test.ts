import { replicasFor, slotsWith } from './scale';

test('a workflow without maxReplicas has all its slots, however many of its sandboxes are ready', () => {
  const limits = { replicas: 3, concurrency: 10 };
  expect([0, 1, 3, 4].map((ready) => slotsWith(limits, ready))).toEqual([10, 10, 10, 10]);
  expect([0, 1000].map((turns) => replicasFor(limits, turns))).toEqual([3, 3]);
});

test('each sandbox brings its share of the slots, and the fewest that hold the turns are wanted', () => {
  const limits = { replicas: 2, maxReplicas: 4, concurrency: 10 };
  expect([0, 2, 3, 4, 5].map((ready) => slotsWith(limits, ready))).toEqual([5, 5, 7, 10, 10]);
  expect([0, 5, 6, 7, 8, 1000].map((turns) => replicasFor(limits, turns))).toEqual([2, 2, 3, 3, 4, 4]);
});
