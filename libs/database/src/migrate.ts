import { Kysely, PostgresDialect, sql } from 'kysely';
import { Migrator } from 'kysely/migration';
import pg from 'pg';
import registry from './migrations/0001-registry';
import tasks from './migrations/0002-tasks';

/** Forward only. A migration that has been released is never edited. */
const MIGRATIONS = { '0001-registry': registry, '0002-tasks': tasks };

/** Brings the schema up to date. Replicas that start together take turns, and all but one find nothing to do. */
export async function migrate(url: string): Promise<void> {
  const pool = new pg.Pool({ connectionString: url, max: 1, connectionTimeoutMillis: 10_000 });
  const db = new Kysely<object>({ dialect: new PostgresDialect({ pool }) });
  const migrations = Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, text]) => [
      name,
      {
        up: async (transaction: Kysely<object>) => {
          await sql.raw(text).execute(transaction);
        },
      },
    ]),
  );
  try {
    // Kysely locks while it migrates, but not while it creates its own tables. This lock ends with the session.
    await sql`select pg_advisory_lock(hashtext('moim migrations'))`.execute(db);
    const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(migrations) } });
    const { error } = await migrator.migrateToLatest();
    if (error instanceof Error) throw error;
  } finally {
    await db.destroy();
  }
}
