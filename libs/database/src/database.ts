import { CompiledQuery, Kysely, type RawBuilder } from 'kysely';
import { copyValue } from './binary-copy';
import { PoolDialect } from './connections/dialect';
import { Pool } from './connections/pool';
import type { ConnectionCheck } from './connections/route';
import { HangWatch } from './hangs/hang-watch';
import { orderValues, type Statement } from './statements';
import { TimeLimit } from './time-limit';

/** The pool or a transaction. The module that owns a table adds its type with `$extendTables`. */
export type Executor = Kysely<object>;

/** The database itself, or the result of `Database.audited`. */
export type StatementRunner = Pick<Database, 'run'>;

/** Writes an audit entry in the transaction of a change, which has touched this many rows. */
export type AuditHook = (transaction: Executor, rows: number) => Promise<void>;

/**
 * Prepared statements keep their first plan, and one made while a table is tiny would scan it for ever.
 * They all reach their rows by key, so scans are ruled out and each is planned once.
 */
const BY_KEY = { plan_cache_mode: 'force_generic_plan', enable_seqscan: 'off', enable_bitmapscan: 'off' };

/** Runs a statement as one part of a transaction. It is planned anew each time. */
export async function runIn<Values extends object, Row extends object>(
  transaction: Executor,
  statement: Statement<Values, Row>,
  values: NoInfer<Values>,
): Promise<Row[]> {
  const query = CompiledQuery.raw(statement.text, orderValues(statement, values));
  return (await transaction.executeQuery<Row>(query)).rows;
}

interface Patience {
  transactionLimitMs?: number;
  /** Every statement fails while PostgreSQL hangs. That suits a service whose callers wait for an answer. */
  failsOnHang?: boolean;
}

export class Database {
  readonly queries: Executor;
  /** True once a connection has turned out to lead through a pooler, such as PgBouncer. */
  isPooled = false;
  private readonly queryPool: Pool;
  private readonly statements: Pool;
  private readonly timeLimit: TimeLimit;
  private readonly hangWatch: HangWatch;
  private connectionCheck: ConnectionCheck | undefined;

  /**
   * `name` is what `pg_stat_activity` shows for each connection, whatever the URL says. Behind a pooler it shows only
   * during a transaction.
   */
  constructor(
    url: string,
    poolSize: number,
    onIdleError: (error: Error) => void,
    readonly name = 'moim',
    { transactionLimitMs = 30_000, failsOnHang = false }: Patience = {},
  ) {
    this.timeLimit = new TimeLimit(url, transactionLimitMs, onIdleError);
    this.hangWatch = new HangWatch(url, name, failsOnHang);
    const pool = (settings: Record<string, string>, maxLifetimeSeconds?: number) =>
      new Pool(url, {
        size: poolSize,
        name: 'moim',
        settings: (server) => {
          this.isPooled ||= server.isPooled;
          return { ...this.timeLimit.enforceOn(server), jit: 'off', application_name: name, ...settings };
        },
        check: async (query) => this.connectionCheck?.(query),
        watch: this.hangWatch,
        queryTimeoutMs: transactionLimitMs + 5000,
        maxLifetimeSeconds,
        onIdleError,
      });

    // A connection that only reads would never learn that a failover has left it at a standby.
    this.queryPool = pool({}, 60);
    this.queries = new Kysely({ dialect: new PoolDialect(this.queryPool) });
    this.statements = pool(BY_KEY);
  }

  /** Runs one statement as its own transaction: one round trip, and committed when it returns. */
  async run<Values extends object, Row extends object>(
    statement: Statement<Values, Row>,
    values: NoInfer<Values>,
  ): Promise<Row[]> {
    const { name, text } = statement;
    return this.statements.query<Row>({ name, text, values: orderValues(statement, values) });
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
    await this.statements.query({ text: 'select' });
  }

  async close(): Promise<void> {
    await Promise.all([
      this.queryPool.end(),
      this.statements.end(),
      this.timeLimit.stop(),
      this.hangWatch.stop(),
    ]);
  }
}
