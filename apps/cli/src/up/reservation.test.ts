import { reserve } from './reservation';

test('of two that want one port at once, one gets it', async () => {
  let port = 10_000;
  let outcomes: boolean[];
  do outcomes = await Promise.all([reserve(++port), reserve(port)]);
  while (!outcomes.includes(true) && port < 10_100);
  expect(outcomes.sort()).toEqual([false, true]);
});
