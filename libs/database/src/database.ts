import { parseExactJson } from '@moim/protocol/numbers';
import { CompiledQuery, Kysely, PostgresDialect, type RawBuilder } from 'kysely';
import pg from 'pg';
import { copyValue } from './binary-copy';
import { orderValues, type Statement } from './statements';

/** The pool or a transaction. The module that owns a table adds its type with `$extendTables`. */
export type Executor = Kysely<object>;

/** The database itself, or the result of `Database.audited`. */
export type StatementRunner = Pick<Database, 'run'>;

/** Writes an audit entry in the transaction of a change, which has touched this many rows. */
export type AuditHook = (transaction: Executor, rows: number) => Promise<void>;

/** A client that is paused in mid-statement must not hold its locks for long. */
const BOUNDED = `set transaction_timeout = '30s'; set idle_in_transaction_session_timeout = '10s'; set jit = off`;

/**
 * Prepared statements keep their first plan, and one made while a table is tiny would scan it for ever.
 * They all reach their rows by key, so scans are ruled out and each is planned once.
 */
const BY_KEY = `${BOUNDED}; set plan_cache_mode = force_generic_plan; set enable_seqscan = off; set enable_bitmapscan = off`;

/** PostgreSQL keeps every digit of a number in JSON, and the driver's own parser would round it. */
const types = new pg.TypeOverrides();
for (const type of [pg.types.builtins.JSON, pg.types.builtins.JSONB])
  types.setTypeParser(type, parseExactJson);

/** Runs a statement as one part of a transaction. It is planned anew each time. */
export async function runIn<Values extends object, Row extends object>(
  transaction: Executor,
  statement: Statement<Values, Row>,
  values: NoInfer<Values>,
): Promise<Row[]> {
  const query = CompiledQuery.raw(statement.text, orderValues(statement, values));
  return (await transaction.executeQuery<Row>(query)).rows;
}

type ConnectionCheck = (query: (text: string) => Promise<Record<string, unknown>[]>) => Promise<void>;

export class Database {
  readonly queries: Executor;
  private readonly statements: pg.Pool;
  private connectionCheck: ConnectionCheck | undefined;

  /** `name` is what `pg_stat_activity` shows for each connection, whatever the URL says. */
  constructor(url: string, poolSize: number, onIdleError: (error: Error) => void, name = 'moim') {
    const pool = (setUp: string, maxLifetimeSeconds?: number) =>
      new pg.Pool({
        connectionString: url,
        types,
        max: poolSize,
        maxLifetimeSeconds,
        connectionTimeoutMillis: 10_000,
        idleTimeoutMillis: 60_000,
        query_timeout: 35_000,
        keepAlive: true,
        // After a failover the old server may be gone without a word, and the system would first ask in two hours.
        keepAliveInitialDelayMillis: 3000,
        // eslint-disable-next-line @typescript-eslint/no-misused-promises -- the pool awaits it, though its types do not say so
        onConnect: async (client) => {
          await client.query(`${setUp}; set application_name = ${pg.escapeLiteral(name)}`);
          await this.connectionCheck?.(
            async (text) => (await client.query<Record<string, unknown>>(text)).rows,
          );
        },
      })
        .on('error', onIdleError)
        // A client that is checked out reports a lost connection to its query too, and must not crash the process.
        .on('connect', (client) => client.on('error', () => undefined));

    // Kysely keeps a connection whose query has failed, even one to a server that a failover has made read-only.
    this.queries = new Kysely({ dialect: new PostgresDialect({ pool: pool(BOUNDED, 60) }) });
    this.statements = pool(BY_KEY);
  }

  /** Runs one statement as its own transaction: one round trip, and committed when it returns. */
  async run<Values extends object, Row extends object>(
    statement: Statement<Values, Row>,
    values: NoInfer<Values>,
  ): Promise<Row[]> {
    const { name, text } = statement;
    return (await this.statements.query<Row>({ name, text, values: orderValues(statement, values) })).rows;
  }

  /** One large `bytea`, by a query that has its values as `sql.lit`. */
  readBytes(query: RawBuilder<unknown>): Promise<Buffer | undefined> {
    return copyValue(this.statements, query.compile(this.queries).sql);
  }

  transaction<T>(work: (transaction: Executor) => Promise<T>): Promise<T> {
    return this.queries.transaction().execute(work);
  }

  /** Runs statements so that one which returns rows commits together with its audit entry. */
  audited(audit: AuditHook | undefined): StatementRunner {
    if (!audit) return this;
    return {
      run: (statement, values) =>
        this.transaction(async (transaction) => {
          const rows = await runIn(transaction, statement, values);
          if (rows.length > 0) await audit(transaction, rows.length);
          return rows;
        }),
    };
  }

  /** From now on, a new connection is used only after the check has passed on it. */
  checkEachConnection(check: ConnectionCheck): void {
    this.connectionCheck = check;
  }

  async ping(): Promise<void> {
    await this.statements.query('select');
  }

  async close(): Promise<void> {
    await Promise.all([this.queries.destroy(), this.statements.end()]);
  }
}

/** SQLSTATE classes: connection, resources, shutdown or timeout, and a server that is read-only after failover. */
const OUTAGE_STATES = /^(08|53|57|25006|25P0[34])/;
/** The drivers' own errors have no code. The last three meet a call that comes while its service shuts down. */
const OUTAGE_MESSAGES = [
  'Connection terminated',
  'timeout exceeded',
  'timeout expired',
  'Query read timeout',
  'Client has encountered',
  'Client was closed',
  'Cannot use a pool after',
  'driver has already been destroyed',
];

/** True when PostgreSQL could not be reached or could not work, as opposed to refusing this statement. */
export function isDatabaseOutage(error: unknown): boolean {
  if (error instanceof pg.DatabaseError) return OUTAGE_STATES.test(error.code ?? '');
  if (error instanceof AggregateError) return error.errors.some(isDatabaseOutage);
  return (
    error instanceof Error &&
    ('syscall' in error || OUTAGE_MESSAGES.some((start) => error.message.startsWith(start)))
  );
}

/** True when PostgreSQL refused the values themselves, and so would refuse them again: data, constraint or limit. */
export const isRefusedData = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && /^(22|23|54)/.test(error.code ?? '');

export const isForeignKeyViolation = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && error.code === '23503';

export const isLockTimeout = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && error.code === '55P03';

export const isDeadlock = (error: unknown): boolean =>
  error instanceof pg.DatabaseError && error.code === '40P01';
