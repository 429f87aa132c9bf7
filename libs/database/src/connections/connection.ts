import type pg from 'pg';
import type { LocalSettings } from './pooled';

/** A connection that is taken from a pool until `release`. It runs with the pool's settings, through a pooler too. */
export class Connection {
  constructor(
    readonly client: pg.PoolClient,
    /** PostgreSQL's version. */
    readonly major: number,
    /** Only behind a pooler. A direct connection has them for its whole session. */
    private readonly settings: LocalSettings | undefined,
  ) {}

  query<Row extends object>(query: pg.QueryConfig): Promise<pg.QueryResult<Row>> {
    const { client, settings } = this;
    return settings && client.getTransactionStatus() === 'I'
      ? settings.run<Row>(client, query)
      : client.query<Row>(query);
  }

  /** For a query without parameters that is given to `client` itself. */
  withSettings(text: string): string {
    return this.settings?.before(text) ?? text;
  }

  release(isBroken = false): void {
    this.client.release(isBroken);
  }
}
