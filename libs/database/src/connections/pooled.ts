/**
 * Queries through a pooler such as PgBouncer. There each transaction may get another session, and others share it.
 * So a transaction brings its own settings, which end with it. They travel with its first query, in one round trip.
 */
import { createHash } from 'node:crypto';
import pg from 'pg';

declare module 'pg' {
  interface Connection {
    /** The texts of the statements that the driver will not prepare again, by name. */
    parsedStatements: Record<string, string | undefined>;
  }
}

/** The session lacks the prepared statement, or has it from before its tables changed. Nothing has run. */
const NEEDS_PREPARING = ['26000', '0A000'];

/** It cannot be part of a transaction. */
const VACUUM = /^\s*vacuum\b/i;

const hashedNames = new Map<string, string>();

/** Another release may have prepared a statement in the same session. Under this name it can only be the same one. */
function hashedNameOf(text: string): string {
  let name = hashedNames.get(text);
  if (!name)
    hashedNames.set(text, (name = `moim_${createHash('sha256').update(text).digest('hex').slice(0, 32)}`));
  return name;
}

export class LocalSettings {
  private readonly asCommands: string;
  /** The extended protocol takes one command at a time. This one returns no row. */
  private readonly asQuery: string;

  constructor(settings: Record<string, string>) {
    const pairs = Object.entries(settings).map(([name, value]) => [name, pg.escapeLiteral(value)]);
    this.asCommands = pairs.map(([name, value]) => `set local ${name} = ${value}; `).join('');
    this.asQuery = `select where concat(${pairs.map(([name, value]) => `set_config('${name}', ${value}, true)`).join()}) = ''`;
  }

  /** For a query without parameters. The commands of one such query form a transaction, which `begin` extends. */
  before(text: string): string {
    return VACUUM.test(text) ? text : this.asCommands + text;
  }

  /** Runs a query that starts a transaction, or is one. */
  async run<Row extends object>(client: pg.ClientBase, query: pg.QueryConfig): Promise<pg.QueryResult<Row>> {
    const { name, text, values } = query;
    if (!name && !values?.length) return lastOf(await client.query<Row>(this.before(text)));
    if (!name) return this.send(client, query);
    const named = { name: hashedNameOf(text), text, values };
    try {
      return await this.send(client, named);
    } catch (error) {
      if (!(error instanceof pg.DatabaseError && NEEDS_PREPARING.includes(error.code ?? ''))) throw error;
      return this.send(client, named, true);
    }
  }

  private send<Row extends object>(client: pg.ClientBase, config: pg.QueryConfig, preparesAgain = false) {
    return new Promise<pg.QueryResult<Row>>((resolve, reject) => {
      const { name } = config;
      const query = new pg.Query<Row>(config, (error, results) =>
        error ? reject(error) : resolve(lastOf(results)),
      );
      const submit = query.submit.bind(query);
      // All that comes before the query's own Sync message is one transaction.
      query.submit = (connection) => {
        connection.stream.cork();
        if (name && (preparesAgain || connection.parsedStatements[name] === undefined)) {
          connection.parsedStatements[name] = undefined;
          // The session may have it from another client. To close one that it lacks is no error.
          connection.close({ type: 'S', name }, true);
        }
        connection.parse({ name: '', text: this.asQuery, types: [] }, true);
        connection.bind({}, true);
        connection.execute({}, true);
        submit(connection);
        connection.stream.uncork();
      };
      client.query(query);
    });
  }
}

/** For several commands the driver gives a list of results, whatever its types say. */
function lastOf<Result>(results: Result | [Result, ...Result[]]): Result {
  return Array.isArray(results) ? (results.at(-1) ?? results[0]) : results;
}
