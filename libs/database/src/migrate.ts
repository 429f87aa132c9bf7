import { setTimeout as sleep } from 'node:timers/promises';
import { Kysely, sql } from 'kysely';
import { PoolDialect } from './connections/dialect';
import { Pool } from './connections/pool';
import { MARKS, MIGRATIONS } from './migrations';

/** The table is that of Kysely's migrator, which is not used because it takes a lock that a pooler would keep. */
const CREATE_LIST = sql`
  create table if not exists kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null)`;

const LOCK = sql`hashtext('moim migrations')`;
const RETRY_MS = 100;

async function listApplied(db: Kysely<object>): Promise<string[]> {
  // Unlike `to_regclass` in a transaction, this sees a table that another replica has just committed.
  const { rows: tables } = await sql`
    select from pg_class where relname = 'kysely_migration' and pg_table_is_visible(oid)`.execute(db);
  if (tables.length === 0) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db);
  return rows.map(({ name }) => name);
}

/** A later release may have migrated the database further, in ways that this one can live with. */
async function listPending(db: Kysely<object>): Promise<[name: string, text: string][]> {
  const applied = await listApplied(db);
  const pending = Object.entries(MIGRATIONS).filter(([name]) => !applied.includes(name));
  const later = applied.filter((name) => !(name in MIGRATIONS) && !MARKS.includes(name));
  if (later.length > 0 && pending.length > 0)
    throw new Error(
      `the database has the migration ${later[0]}, which no Moim release has. Use another database`,
    );
  const breaking = later.find((name) => name.endsWith('-breaking'));
  if (breaking) {
    throw new Error(
      `a later Moim has applied the migration ${breaking}. Run that release, or restore a backup`,
    );
  }
  return pending;
}

/** Returns false if another process has the lock. It ends with the transaction, so none is ever left behind. */
async function tryToMigrate(transaction: Kysely<object>): Promise<boolean> {
  // Each statement must see what the lock's last holder has committed.
  await sql`set transaction isolation level read committed`.execute(transaction);
  const { rows } = await sql`select where pg_try_advisory_xact_lock(${LOCK})`.execute(transaction);
  if (rows.length === 0) return false;
  await CREATE_LIST.execute(transaction);
  for (const [name, text] of await listPending(transaction)) {
    await sql.raw(text).execute(transaction);
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(
      transaction,
    );
  }
  return true;
}

async function findLockHolder(db: Kysely<object>): Promise<number | undefined> {
  const { rows } = await sql<{ pid: number }>`
    select pid from pg_locks
    where locktype = 'advisory' and granted and objsubid = 1 and objid::bigint = ${LOCK}::bigint & 4294967295
      and database = (select oid from pg_database where datname = current_database())`.execute(db);
  return rows[0]?.pid;
}

/**
 * Brings the schema up to date, in one transaction. Replicas that start together take turns, and all but one find
 * nothing to do. `onWaiting` is told, again and again, which of PostgreSQL's processes has the turn.
 */
export async function migrate(url: string, onWaiting?: (pid: number) => void): Promise<void> {
  const pool = new Pool(url, {
    size: 1,
    name: 'moim-migration',
    // While it waits for a table, as behind a backup, every turn would wait behind it.
    settings: () => ({ lock_timeout: '2s' }),
    mustWrite: true,
    // The next query makes a new connection.
    onIdleError: () => undefined,
  });
  const db = new Kysely<object>({ dialect: new PoolDialect(pool) });
  try {
    while ((await listPending(db)).length > 0 && !(await db.transaction().execute(tryToMigrate))) {
      const holder = await findLockHolder(db);
      if (holder !== undefined) onWaiting?.(holder);
      await sleep(RETRY_MS);
    }
  } finally {
    await pool.end();
  }
}
