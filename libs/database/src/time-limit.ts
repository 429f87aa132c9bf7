/** A client that is paused or cut off in the middle of a transaction must not hold its locks for long. */
import { Pool } from './connections/pool';
import type { Server } from './connections/server';

const hasTransactionTimeout = ({ major }: Server) => major >= 17;

/**
 * `statement_timeout` misses a transaction of many statements, and a client that stops while it sends a
 * statement. A role may end its own sessions. Migrations have another name, and no limit.
 */
const END_OVERDUE = /* sql */ `
  select pg_terminate_backend(pid) from pg_stat_activity
  where datname = current_database() and usename = session_user and backend_type = 'client backend'
    and application_name ~ '^moim( |$)' and xact_start < now() - $1::int * interval '1 millisecond'`;

const CHECKS_PER_LIMIT = 15;

/** PostgreSQL 16 cannot enforce the limit itself, so there every service ends the overdue transactions of all. */
export class TimeLimit {
  private watch: { pool: Pool; timer: NodeJS.Timeout } | undefined;
  private hasStopped = false;

  constructor(
    private readonly url: string,
    private readonly limitMs: number,
    private readonly onError: (error: Error) => void,
  ) {}

  /** Returns the settings that a connection to this server needs. */
  enforceOn(server: Server): Record<string, string> {
    const limit = String(this.limitMs);
    const whenIdle = { idle_in_transaction_session_timeout: '10s' };
    if (hasTransactionTimeout(server)) return { ...whenIdle, transaction_timeout: limit };
    if (!this.hasStopped) this.watch ??= this.startWatching();
    return { ...whenIdle, statement_timeout: limit };
  }

  async stop(): Promise<void> {
    this.hasStopped = true;
    clearTimeout(this.watch?.timer);
    await this.watch?.pool.end();
  }

  private startWatching() {
    // A connection of its own, because all the others may be waiting for the overdue transaction's locks.
    const pool = new Pool(this.url, {
      size: 1,
      name: 'moim',
      settings: () => ({ statement_timeout: String(this.limitMs) }),
      queryTimeoutMs: this.limitMs,
      // It never writes, so no error would tell it of a failover.
      maxLifetimeSeconds: 60,
      onIdleError: this.onError,
    });
    const timer = setTimeout(() => {
      void pool
        .query({ text: END_OVERDUE, values: [this.limitMs] })
        .catch(this.onError)
        .then(() => this.hasStopped || timer.refresh());
    }, this.limitMs / CHECKS_PER_LIMIT).unref();
    return { pool, timer };
  }
}
