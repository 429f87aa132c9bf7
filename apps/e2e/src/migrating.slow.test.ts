/** Databases that a service may meet when it starts. */
import { readdirSync } from 'node:fs';
import { migrate } from '@moim/database';
import { migrateAtStart } from '@moim/service';
import { until, useSharedPlatform } from '@moim/testing';
import pg from 'pg';

const moim = useSharedPlatform();

async function run(connectionString: string, text: string) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return client.query(text).finally(() => client.end());
}

test('replicas that start together apply each migration once', async () => {
  const url = await moim.createDatabase('together');
  await Promise.all(Array.from({ length: 6 }, () => migrate(url)));
  const { rows } = await run(url, 'select name from kysely_migration order by name');
  const files = readdirSync('libs/database/src/migrations').filter((name) => /^\d/.test(name));
  expect(rows.map(({ name }) => `${name}.ts`)).toEqual(files);
});

test('a later release may add to the schema, and one that breaks it is refused', async () => {
  const url = await moim.createDatabase('ahead');
  await migrate(url);
  await run(url, `insert into kysely_migration values ('9998-additive', now())`);
  await migrate(url);
  await run(url, `insert into kysely_migration values ('9999-breaking', now())`);
  await expect(migrateAtStart(url)).rejects.toThrow('a later Moim has applied the migration 9999-breaking');
});

test('a database with migrations that no release has is refused', async () => {
  const url = await moim.createDatabase('foreign_one');
  await run(url, `create table kysely_migration as select '2020-orders' as name`);
  await expect(migrateAtStart(url)).rejects.toThrow('2020-orders, which no Moim release has');
});

test('a server that reports too old a version is refused', async () => {
  const url = await moim.createDatabase('old');
  await run(
    url,
    `create function public.current_setting(text) returns text return '150004';
     alter database old set search_path = public, pg_catalog`,
  );
  await expect(migrateAtStart(url)).rejects.toThrow('the database is PostgreSQL 15. Moim needs 16 or later');
});

test('a migration does not queue for a table that is in use, and is tried again', async () => {
  const url = await moim.createDatabase('busy');
  const table = await moim.lock('create table tasks ()', [], url);
  const migrated = migrateAtStart(url);
  await table.waiters(1);
  await until(async () => (await moim.sql('select from pg_locks where not granted')).length === 0);
  await table.release();
  await migrated;
  expect((await run(url, 'select context_id from tasks')).rows).toEqual([]);
});

test('a service that loses PostgreSQL halfway through its start says so, and starts again without a crash', async () => {
  const before = moim.logs.length;
  const logged = () => moim.logs.slice(before);
  const lineage = await moim.lock('lock table lineage');
  for (const pid of moim.pids('task-worker')) process.kill(pid, 'SIGKILL');
  await until(async () => {
    await moim.sql('select pg_terminate_backend(pid) from pg_locks where not granted');
    return logged().includes('lost PostgreSQL while starting');
  });
  await lineage.release();
  await until(() => /"service":"task-worker".*"msg":"ready"/.test(logged()));
  expect(logged()).not.toContain('"level":"fatal"');
});
