import { createHash } from 'node:crypto';
import { formatSize } from '@moim/service';
import { ContentError } from './store';

export const tooLarge = (limit: number): ContentError =>
  new ContentError('too-large', `The file is larger than the limit of ${formatSize(limit)}.`);

/** Counts and hashes content on its way to a store, and tells its own failures from the store's. */
export class Meter {
  size = 0;
  failure: Error | undefined;
  private readonly hash = createHash('sha256');

  constructor(private readonly limit: number) {}

  async *measure(content: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<Buffer> {
    try {
      for await (const piece of content) {
        if ((this.size += piece.length) > this.limit) throw tooLarge(this.limit);
        this.hash.update(piece);
        yield piece;
      }
    } catch (error) {
      if (error instanceof Error) this.failure = error;
      throw error;
    }
  }

  get sha256(): string {
    return this.hash.copy().digest('hex');
  }
}
