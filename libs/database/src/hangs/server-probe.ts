import { Pool } from '../connections/pool';

export interface ServerActivity {
  /** The process ids of the sessions that run a statement or wait for a lock. */
  working: number[];
  /** Whether one of those may be this service's. Behind a pooler, that is all that can be known. */
  worksForService: boolean;
  /** A mark for each statement that waits for the disk or a standby. It changes once that wait has moved on. */
  flushing: string[];
}

// Behind a pooler, a statement outside a transaction, such as a vacuum, runs under the name `moim`.
const ASK = /* sql */ `
  select coalesce(array_agg(pid), '{}') as working,
    coalesce(bool_or(application_name in ($1, 'moim')), false) as "worksForService",
    coalesce(array_agg(concat_ws(' ', pid, query_start, case when wait_event ~* '^wal' then pg_current_wal_flush_lsn() end))
      filter (where application_name ~ '^moim( |$)' and wait_event ~* '^(syncrep|walsync|walwrite)$'), '{}') as flushing
  from pg_stat_activity
  where datname = current_database() and usename = session_user and pid <> pg_backend_pid() and state not like 'idle%'`;

/** Asks PostgreSQL what it is doing, on a connection of its own. */
export class ServerProbe {
  private readonly pool: Pool;

  constructor(
    url: string,
    private readonly serviceName: string,
  ) {
    this.pool = new Pool(url, {
      size: 1,
      name: 'moim',
      settings: () => ({ statement_timeout: '3s' }),
      queryTimeoutMs: 3000,
      // An older connection might lead to a server that is no longer the primary.
      maxLifetimeSeconds: 2,
      onIdleError: () => undefined,
    });
  }

  /** Undefined if there is no answer. */
  async ask(): Promise<ServerActivity | undefined> {
    const asked = this.pool.query<ServerActivity>({ text: ASK, values: [this.serviceName] });
    return (await asked.catch(() => []))[0];
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}
