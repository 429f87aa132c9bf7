export type StoreName = 'postgresql' | 's3';

/** Both ends are included, as in HTTP. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Keeps bytes under an id. Which ids there should be is in PostgreSQL, whatever the store. */
export interface BlobStore {
  /** An id is written once. `size` is given if it is known ahead. */
  write(id: string, content: AsyncIterable<Buffer>, size: number | undefined): Promise<void>;

  read(id: string, range: ByteRange): AsyncIterable<Buffer>;

  /** Also what a write that broke off has left. It is no fault if there is nothing. */
  delete(id: string): Promise<void>;

  /** Every id that it has bytes of, in pages and in ascending order. */
  list(): AsyncIterable<string[]>;
}

export const TITLES: Record<StoreName, string> = { postgresql: 'PostgreSQL', s3: 'S3' };

/** Its message holds no address and no content, so anyone may be told it. */
export class StoreError extends Error {
  override readonly name = 'StoreError';

  constructor(store: StoreName, what: string, cause?: unknown) {
    super(`The blob store (${TITLES[store]}) ${what}.`, { cause });
  }

  static of(store: StoreName, error: unknown): StoreError {
    if (error instanceof StoreError) return error;
    const code = error instanceof Error && ('code' in error ? String(error.code) : error.name);
    return new StoreError(store, code && code !== 'Error' ? `has failed with ${code}` : 'has failed', error);
  }
}

/** Content was refused, and nothing of it is kept. */
export class ContentError extends Error {
  override readonly name = 'ContentError';

  constructor(
    readonly kind: 'too-large' | 'invalid' | 'busy' | 'quota',
    message: string,
  ) {
    super(message);
  }
}
