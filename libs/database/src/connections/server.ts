/** Finds out what a new connection leads to. It changes nothing there, because a pooler may share the session. */
import type pg from 'pg';
import { ConnectionError } from './errors';

const OLDEST_SERVER = 16;

export interface Server {
  major: number;
  /** Each transaction may then run in another session. */
  isPooled: boolean;
}

const ASK = /* sql */ `
  select current_setting('server_version_num')::int / 10000 as major, pg_backend_pid() as pid,
    pg_is_in_recovery() as "isStandby", current_setting('transaction_read_only') = 'on' as "isReadOnly"`;

interface Answer {
  major: number;
  pid: number;
  isStandby: boolean;
  isReadOnly: boolean;
}

export async function examine(client: pg.ClientBase, mustWrite: boolean, timeoutMs: number): Promise<Server> {
  const question = { text: ASK, query_timeout: timeoutMs };
  const [answer] = (await client.query<Answer>(question)).rows;
  if (!answer) throw new ConnectionError('the answer is not that of a working PostgreSQL', false);
  const { major, pid, isStandby, isReadOnly } = answer;
  if (major < OLDEST_SERVER)
    throw new ConnectionError(
      `the database is PostgreSQL ${major}. Moim needs ${OLDEST_SERVER} or later`,
      true,
    );
  if (mustWrite && (isStandby || isReadOnly))
    throw new ConnectionError(isStandby ? 'it is a standby' : 'it is read-only', false);

  // PostgreSQL greets a client with its process's id. A pooler has not chosen a process yet, and makes one up.
  // The driver keeps the process id of the server's greeting there, though its types do not say so.
  const isPooled = Reflect.get(client, 'processID') !== pid;
  // In statement mode this is refused.
  if (isPooled) for (const command of ['begin', 'rollback']) await client.query(command);
  return { major, isPooled };
}
