/** The span index has a table for each day in UTC, so that a day expires without a row being deleted. */
import type { Database, Executor } from '@moim/database';
import { sql } from 'kysely';

const DAY_MS = 86_400_000;

const dateOf = (time: number) => new Date(time).toISOString().slice(0, 10);
const tableOf = (time: number) => `spans_${dateOf(time).replaceAll('-', '')}`;

async function listDays(executor: Executor): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select relname as name from pg_inherits join pg_class on oid = inhrelid where inhparent = 'spans'::regclass
  `.execute(executor);
  return rows.map(({ name }) => name);
}

/** One replica at a time, and never waiting long, because every write of a span would queue behind it. */
const changingDays = (database: Database, change: (transaction: Executor, days: string[]) => Promise<void>) =>
  database.transaction(async (transaction) => {
    await sql`select pg_advisory_xact_lock(hashtext('moim span days'))`.execute(transaction);
    await sql`set local lock_timeout = '1s'`.execute(transaction);
    await change(transaction, await listDays(transaction));
  });

/** Today's and tomorrow's, by the database's clock. Attaching one needs no lock that a backup holds. */
export const prepareSpanDays = (database: Database): Promise<void> =>
  changingDays(database, async (transaction, days) => {
    const { now } = await transaction.selectNoFrom(sql<Date>`now()`.as('now')).executeTakeFirstOrThrow();
    for (const time of [now.getTime(), now.getTime() + DAY_MS]) {
      if (days.includes(tableOf(time))) continue;
      const table = sql.id(tableOf(time));
      const [from, to] = [time, time + DAY_MS].map((each) => sql.lit(`${dateOf(each)}T00:00Z`));
      await sql`create table ${table} (like spans)`.execute(transaction);
      await sql`alter table spans attach partition ${table} for values from (${from}) to (${to})`.execute(
        transaction,
      );
    }
  });

export const dropDaysBefore = (database: Database, time: number): Promise<void> =>
  changingDays(database, async (transaction, days) => {
    for (const day of days)
      if (day < tableOf(time)) await sql`drop table ${sql.id(day)}`.execute(transaction);
  });
