import { Kysely, PostgresDialect, sql } from 'kysely';
import { Migrator } from 'kysely/migration';
import pg from 'pg';
import { MIGRATIONS } from './migrations';

/** The first with `transaction_timeout`. */
const OLDEST_SERVER = 17;

async function checkServer(db: Kysely<object>): Promise<void> {
  const { rows } = await sql<{ major: number }>`
    select current_setting('server_version_num')::int / 10000 as major`.execute(db);
  const old = rows.find(({ major }) => major < OLDEST_SERVER);
  if (old) throw new Error(`the database is PostgreSQL ${old.major}. Moim needs ${OLDEST_SERVER} or later`);
}

/** True when a later release has migrated the database, in ways that this one can live with. */
async function isAhead(db: Kysely<object>): Promise<boolean> {
  const { rows: tables } =
    await sql`select from pg_class where oid = to_regclass('kysely_migration')`.execute(db);
  if (tables.length === 0) return false;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db);
  const applied = rows.map(({ name }) => name);
  const later = applied.filter((name) => !(name in MIGRATIONS));
  if (later.length === 0) return false;
  if (!Object.keys(MIGRATIONS).every((name) => applied.includes(name)))
    throw new Error(
      `the database has the migration ${later[0]}, which no Moim release has. Use another database`,
    );
  const breaking = later.find((name) => name.endsWith('-breaking'));
  if (breaking) {
    throw new Error(
      `a later Moim has applied the migration ${breaking}. Run that release, or restore a backup`,
    );
  }
  return true;
}

/** Brings the schema up to date. Replicas that start together take turns, and all but one find nothing to do. */
export async function migrate(url: string): Promise<void> {
  // A lost connection is reported to its query too.
  const pool = new pg.Pool({ connectionString: url, max: 1, connectionTimeoutMillis: 10_000 })
    .on('error', () => undefined)
    .on('connect', (client) => client.on('error', () => undefined));
  const db = new Kysely<object>({ dialect: new PostgresDialect({ pool }) });
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, text]) => [
      name,
      {
        up: async (transaction: Kysely<object>) => {
          // While it waits for a table, as behind a backup, every turn would wait behind it.
          await sql`set local lock_timeout = '2s'`.execute(transaction);
          await sql.raw(text).execute(transaction);
        },
      },
    ]),
  );
  try {
    await checkServer(db);
    // Kysely locks while it migrates, but not while it creates its own tables. This lock ends with the session.
    await sql`select pg_advisory_lock(hashtext('moim migrations'))`.execute(db);
    if (await isAhead(db)) return;
    const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(migrations) } });
    const { error } = await migrator.migrateToLatest();
    if (error instanceof Error) throw error;
  } finally {
    await db.destroy();
  }
}
