import {
  type PostgresCursor,
  PostgresDialect,
  type PostgresPoolClient,
  type PostgresQueryResult,
} from 'kysely';
import type { Connection } from './connection';
import { isDatabaseOutage } from './errors';
import type { Pool } from './pool';

const COMMANDS = ['UPDATE', 'DELETE', 'INSERT', 'MERGE', 'COMMIT', 'ROLLBACK'] as const;

class KyselyClient implements PostgresPoolClient {
  private isBroken = false;

  constructor(private readonly connection: Connection) {}

  query<Row>(text: string, values: readonly unknown[]): Promise<PostgresQueryResult<Row>>;
  query<Row>(cursor: PostgresCursor<Row>): never;
  async query(text: string | object, values: readonly unknown[] = []): Promise<PostgresQueryResult<object>> {
    if (typeof text !== 'string') throw new Error('This dialect has no cursors.');
    try {
      const { command, rowCount, rows } = await this.connection.query({ text, values: [...values] });
      return {
        command: COMMANDS.find((each) => each === command) ?? 'SELECT',
        rowCount: rowCount ?? 0,
        rows,
      };
    } catch (error) {
      // Kysely would keep the connection, even one to a server that a failover has made read-only.
      this.isBroken ||= isDatabaseOutage(error);
      throw error;
    }
  }

  release(isBroken = false): void {
    this.connection.release(isBroken || this.isBroken);
  }
}

/** Lets Kysely run on a `Pool`, which stays its owner's to end. */
export class PoolDialect extends PostgresDialect {
  constructor(pool: Pool) {
    const connect = async () => new KyselyClient(await pool.connect());
    super({ pool: { options: {}, connect, end: () => Promise.resolve() } });
  }
}
