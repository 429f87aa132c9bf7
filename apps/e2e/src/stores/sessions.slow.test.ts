/** What Moim needs of a session, on PostgreSQL 16: directly, and through each of PgBouncer's modes. */
import { Database, isDatabaseOutage, migrate, statement } from '@moim/database';
import { migrateAtStart } from '@moim/service';
import { until } from '@moim/testing';
import { sql } from 'kysely';
import pg from 'pg';
import { Postgres, startPgBouncer } from './postgres';

let postgres: Postgres;
let pooled: Awaited<ReturnType<typeof startPgBouncer>>;
const undo: (() => unknown)[] = [];

const POOLS = {
  session: 'dbname=moim pool_mode=session',
  transaction: 'dbname=moim pool_mode=transaction',
  // Every client gets the same session, so it looks like a direct connection.
  single: 'dbname=moim pool_mode=transaction pool_size=1',
  statement: 'dbname=moim pool_mode=statement',
  fresh: 'pool_mode=transaction pool_size=2',
  locked: 'pool_mode=transaction',
};

beforeAll(async () => {
  postgres = await Postgres.start();
  pooled = await startPgBouncer(postgres, POOLS);
  for (const name of ['fresh', 'locked']) await postgres.createDatabase(name);
  await postgres.sql('create table marks (id int); grant all on marks to moim');
});
afterEach(async () => {
  for (const step of undo.splice(0).reverse()) await step();
});

const urlOf = (way: string) => (way === 'direct' ? postgres.url : pooled(way));

function open(way: string, limitMs?: number): Database {
  const database = new Database(urlOf(way), 2, () => undefined, 'moim test', { transactionLimitMs: limitMs });
  undo.push(() => database.close());
  return database;
}

async function connect(way: string, name?: string): Promise<pg.Client> {
  const client = new pg.Client({ connectionString: urlOf(way), application_name: name });
  await client.on('error', () => undefined).connect();
  undo.push(() => client.connection.stream.destroy());
  return client;
}

const SETTINGS = `select current_setting('statement_timeout') as limit, current_setting('jit') as jit,
  current_setting('enable_seqscan') as scans, current_setting('application_name') as name`;
const READ_SETTINGS = statement('read the settings', SETTINGS);
const MARK = statement<{ id: number }>('add a mark', 'insert into marks values ($id) returning id');

describe.each(['direct', 'session', 'transaction', 'single'])('%s', (way) => {
  test('every kind of query has its settings', async () => {
    const database = open(way);
    const usual = { limit: '30s', jit: 'off', scans: 'on', name: 'moim test' };
    const withValue = sql`${sql.raw(SETTINGS)} where ${1} > 0`;
    for (const query of [sql.raw(SETTINGS), withValue]) {
      expect((await query.execute(database.queries)).rows).toEqual([usual]);
      expect((await database.transaction((each) => query.execute(each))).rows).toEqual([usual]);
    }
    expect(await database.run(READ_SETTINGS, {})).toEqual([{ ...usual, scans: 'off' }]);
    expect(String(await database.readBytes(sql`select current_setting('jit')::bytea`))).toBe('off');
    expect(database.isPooled).toBe(way !== 'direct');
  });

  test('a transaction is undone as a whole, and a vacuum needs none', async () => {
    const database = open(way);
    const failing = database.transaction(async (transaction) => {
      await sql`insert into marks values (${-1})`.execute(transaction);
      await sql`select 1 / 0`.execute(transaction);
    });
    await expect(failing).rejects.toThrow('division by zero');
    await sql`vacuum marks`.execute(database.queries);
    expect((await sql`delete from marks where id = -1`.execute(database.queries)).numAffectedRows).toBe(0n);
  });
});

test("the pooler's next client gets none of the settings", async () => {
  const database = open('single');
  await database.run(READ_SETTINGS, {});
  await database.transaction((transaction) => sql`select`.execute(transaction));
  const { rows } = await (await connect('single', 'next')).query(SETTINGS);
  expect(rows).toEqual([{ limit: '0', jit: 'on', scans: 'on', name: 'next' }]);
});

test('a statement runs once, whether its session has it prepared or not', async () => {
  const [first, second, other] = [open('single'), open('single'), await connect('single')];
  await first.run(MARK, { id: 1 });
  await second.run(MARK, { id: 2 });
  await other.query('deallocate all');
  for (const id of [3, 4]) expect(await first.run(MARK, { id })).toEqual([{ id }]);
  const marks = await postgres.sql('select id from marks where id > 0 order by id');
  expect(marks.map(({ id }) => id)).toEqual([1, 2, 3, 4]);
  const { rows } = await other.query('select generic_plans::int from pg_prepared_statements');
  expect(rows).toEqual([{ generic_plans: 2 }]);
});

test('two releases may give one name to different statements', async () => {
  const [older, newer] = [open('single'), open('single')];
  const ask = (database: Database, release: number) =>
    database.run({ name: 'the same', text: `select ${release} as release`, parameters: [] }, {});
  await ask(older, 1);
  await ask(newer, 2);
  expect([await ask(older, 1), await ask(newer, 2)]).toEqual([[{ release: 1 }], [{ release: 2 }]]);
});

const advisoryLocks = (database: string) =>
  postgres.sql(`select pid from pg_locks where locktype = 'advisory'
    and database = (select oid from pg_database where datname = '${database}')`);

test('replicas migrate together through the pooler, and leave no lock', async () => {
  await Promise.all(Array.from({ length: 5 }, () => migrateAtStart(pooled('fresh'))));
  expect(await postgres.sql('select from tasks', 'fresh')).toEqual([]);
  expect(await advisoryLocks('fresh')).toEqual([]);
});

test('a migration names the session that holds its lock', async () => {
  await (await connect('locked')).query(`select pg_advisory_lock(hashtext('moim migrations'))`);
  const [{ pid }] = await advisoryLocks('locked');
  const holders: number[] = [];
  const migrated = migrate(postgres.url.replace(/moim$/, 'locked'), (holder) => holders.push(holder));
  expect(await until(() => holders[0])).toBe(pid);
  await postgres.sql(`select pg_terminate_backend(${pid})`);
  await migrated;
});

test.each([
  ['statement mode', () => pooled('statement'), /the pooler is in statement mode.*Set pool_mode/],
  ['a wrong password', () => pooled('session', 'moim:wrong'), /authentication failed/],
  ['an unknown database', () => pooled('elsewhere'), /no such database/],
  ['options', () => `${pooled('session')}?options=-c%20jit%3Doff`, /unsupported startup parameter/],
])('at the pooler, %s is refused at once', async (_, url, cause) => {
  await expect(migrateAtStart(url())).rejects.toThrow(cause);
  expect(await advisoryLocks('moim')).toEqual([]);
});

describe.each(['direct', 'transaction'])('without transaction_timeout, %s', (way) => {
  const LIMIT_MS = 500;

  test('a transaction of many short statements is ended', async () => {
    const endless = open(way, LIMIT_MS).transaction(async (transaction) => {
      for (;;) await sql`select pg_sleep(0.02)`.execute(transaction);
    });
    expect(isDatabaseOutage(await endless.catch((error) => error))).toBe(true);
  });

  test("a client that has stopped in mid-statement loses its locks, and other programs' transactions go on", async () => {
    const others = [await connect(way, 'psql'), await connect(way, 'moim-migration')];
    for (const other of others) await other.query('begin');
    // It sends all of a statement but the Sync message. No timeout of PostgreSQL 16 runs in that state.
    const { connection } = await connect(way, 'moim gateway');
    connection.stream.pause();
    connection.parse({ name: '', text: 'select pg_advisory_xact_lock(7)', types: [] }, true);
    connection.bind({}, true);
    connection.execute({}, true);
    await until(async () => (await advisoryLocks('moim')).length === 1);

    await open(way, LIMIT_MS).ping();
    await until(async () => (await advisoryLocks('moim')).length === 0);
    for (const other of others) expect((await other.query('commit')).command).toBe('COMMIT');
  });
});
