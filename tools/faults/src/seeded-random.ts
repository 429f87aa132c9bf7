import { hash } from 'node:crypto';
import { present } from '@moim/testing/harness';

/** Numbers that follow from a name alone, so that a seed gives the same run however its parts interleave. */
export class SeededRandom {
  private draws = 0;

  constructor(private readonly name: string) {}

  below(limit: number): number {
    return hash('sha256', `${this.name} ${this.draws++}`, 'buffer').readUInt32BE() % limit;
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  pick<T>(choices: readonly T[]): T {
    return present(choices[this.below(choices.length)], 'something to pick from');
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
