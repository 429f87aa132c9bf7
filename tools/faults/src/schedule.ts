import { SeededRandom } from './seeded-random';

const BURST_SIZES = [1, 2, 3, 4, 4, 5, 5];

/**
 * The faults of a run, burst by burst and without end. In each round every kind comes once, in shuffled order. The
 * `loners` strike alone in the first round and in every second after it.
 */
export function* burstsOf(seed: number, kinds: string[], loners: string[]): Generator<string[], never> {
  const random = new SeededRandom(`${seed} faults`);
  for (let round = 0; ; round++) {
    const alone = round % 2 === 0 ? kinds.filter((kind) => loners.includes(kind)) : [];
    const due = random.shuffled(kinds.filter((kind) => !alone.includes(kind)));
    const bursts = alone.map((kind) => [kind]);
    while (due.length > 0) bursts.push(due.splice(0, random.pick(BURST_SIZES)));
    yield* random.shuffled(bursts);
  }
}
