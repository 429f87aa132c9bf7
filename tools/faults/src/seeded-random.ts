import { hash } from 'node:crypto';

/** Numbers that follow from a name alone, so that a seed gives the same run however its parts interleave. */
export class Dice {
  private throws = 0;

  constructor(private readonly name: string) {}

  below(limit: number): number {
    return hash('sha256', `${this.name} ${this.throws++}`, 'buffer').readUInt32BE() % limit;
  }

  between(least: number, most: number): number {
    return least + this.below(most - least + 1);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }
}
