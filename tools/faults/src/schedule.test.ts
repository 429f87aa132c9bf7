import { burstsOf } from './schedule';

const KINDS = [...'abcdefghijklmnopqrst'];

/** The bursts of the first `count` rounds, round by round. */
function roundsOf(seed: number, count: number): string[][][] {
  const bursts = burstsOf(seed, KINDS, ['a']);
  return Array.from({ length: count }, () => {
    const round: string[][] = [];
    while (round.flat().length < KINDS.length) round.push(bursts.next().value);
    return round;
  });
}

test('each round has every kind once, and most faults come with others', () => {
  for (const round of roundsOf(1, 10)) {
    expect(round.flat().sort()).toEqual(KINDS);
    expect(round.filter((burst) => burst.length > 1).flat().length).toBeGreaterThan(KINDS.length / 2);
  }
});

test('a loner strikes alone in every second round, and with others in between', () => {
  const sizes = roundsOf(1, 10).map((round) => round.find((burst) => burst.includes('a')).length);
  expect(sizes.filter((_, round) => round % 2 === 0)).toEqual([1, 1, 1, 1, 1]);
  expect(Math.max(...sizes)).toBeGreaterThan(1);
});

test('the seed decides the bursts', () => {
  expect(roundsOf(1, 2)).toEqual(roundsOf(1, 2));
  expect(roundsOf(1, 2)).not.toEqual(roundsOf(2, 2));
});
