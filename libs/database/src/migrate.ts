import { Kysely, PostgresDialect, sql } from 'kysely';
import { Migrator } from 'kysely/migration';
import pg from 'pg';
import registry from './migrations/0001-registry';
import tasks from './migrations/0002-tasks';
import pushes from './migrations/0003-pushes';
import members from './migrations/0004-members';
import grants from './migrations/0005-grants';
import erasure from './migrations/0006-erasure';
import telemetry from './migrations/0007-telemetry';
import forConsole from './migrations/0008-console';
import openings from './migrations/0009-openings';

/**
 * Forward only. A migration that has been released is never edited. The release before it goes on running during an
 * upgrade and after a rollback, so it only adds, unless its name ends in `-breaking`.
 */
const MIGRATIONS = {
  '0001-registry': registry,
  '0002-tasks': tasks,
  '0003-pushes': pushes,
  '0004-members': members,
  '0005-grants': grants,
  '0006-erasure': erasure,
  '0007-telemetry': telemetry,
  '0008-console': forConsole,
  '0009-openings': openings,
};

/** True when a later release has migrated the database, in ways that this one can live with. */
async function isAhead(db: Kysely<object>): Promise<boolean> {
  const { rows: tables } =
    await sql`select from pg_class where oid = to_regclass('kysely_migration')`.execute(db);
  if (tables.length === 0) return false;
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const later = rows.map(({ name }) => name).filter((name) => !(name in MIGRATIONS));
  const breaking = later.find((name) => name.endsWith('-breaking'));
  if (breaking) {
    throw new Error(
      `a later Moim has applied the migration ${breaking}. Run that release, or restore a backup`,
    );
  }
  return later.length > 0;
}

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
    if (await isAhead(db)) return;
    const migrator = new Migrator({ db, provider: { getMigrations: () => Promise.resolve(migrations) } });
    const { error } = await migrator.migrateToLatest();
    if (error instanceof Error) throw error;
  } finally {
    await db.destroy();
  }
}
