/** Holds a chosen commit of a durable run inside PostgreSQL, so that a death can be aimed at it. */
import { until } from '@moim/testing/harness';
import type { PostgresServer } from './postgres-server';

/** Stands for the commit that ends a run. Any other is named by its journal's key and event. */
export const LAST_COMMIT = 'last';

/** Each commit passes an advisory lock of its name. The numbers in a key are left out of that. */
export const setCommitTraps = (server: PostgresServer): Promise<unknown> =>
  server.sql(`
    create function pass_trap() returns trigger language plpgsql as $$
    begin
      if tg_op = 'DELETE' then
        perform pg_advisory_xact_lock_shared(1, hashtext('${LAST_COMMIT}'));
      else
        perform pg_advisory_xact_lock_shared(1, hashtext(regexp_replace(new.key, ' \\d+ ', ' ') || ': ' || new.event));
      end if;
      return null;
    end $$;
    create trigger pass_trap after insert on journal for each row execute function pass_trap();
    create trigger pass_trap after delete on runs for each row execute function pass_trap()`);

/** Runs `strike` while such a commit is under way. That commit then goes on, if PostgreSQL still lives. */
export async function duringCommit(server: PostgresServer, name: string, strike: () => Promise<unknown>) {
  const client = await server.connect();
  try {
    await client.query('select pg_advisory_lock(1, hashtext($1))', [name]);
    const held = `select from pg_locks where locktype = 'advisory' and classid = 1 and objsubid = 2 and not granted`;
    await until(async () => (await client.query(held)).rows.length > 0);
    await strike();
  } finally {
    await client.end();
  }
}
