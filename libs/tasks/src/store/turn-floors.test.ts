/** A search for turns starts at their workflow's floor. No waiting or leased turn may ever be below it. */
import { randomUUID } from 'node:crypto';
import { Database, migrate } from '@moim/database';
import { until, useSharedPlatform } from '@moim/testing';
import { sql } from 'kysely';
import { pauseQueue } from './queues';
import { IS_LEASED, IS_WAITING, leasedIn, waitingIn } from './turn-phases';
import { raiseFloor } from './turn-upkeep';

const moim = useSharedPlatform();

let database: Database;
let workflow = 0;
const rows = async (text: string, executor = database.queries): Promise<any[]> =>
  (await sql.raw(text).execute(executor)).rows;

beforeAll(async () => {
  const url = await moim.createDatabase(`test_${randomUUID().slice(0, 8)}`);
  await migrate(url);
  database = new Database(url, 4, () => undefined);
});
beforeEach(() => pauseQueue(database.queries, ++workflow, false));
afterAll(() => database.close());

const adding = (age: string, { fence = 'null', suspended = false, count = 1 } = {}) => `
  insert into turns (task_id, workflow_id, request, queued_at, fence, is_suspended)
  select gen_random_uuid(), ${workflow}, '{}', now() - interval '${age}', ${fence}, ${suspended}
  from generate_series(1, ${count})`;
const changing = (columns: string) => `update turns set ${columns} where workflow_id = ${workflow}`;
const raise = () => raiseFloor(database, workflow);

/** In whole hours, or null without a floor. */
const floorsAge = async () =>
  (
    await rows(
      `select round(extract(epoch from now() - max(floor)) / 3600)::int as age from turn_floors where workflow_id = ${workflow}`,
    )
  )[0].age;

const count = async (condition: string) => (await rows(`select from turns where ${condition}`)).length;
const found = async () => (await count(waitingIn(`${workflow}`))) + (await count(leasedIn(`${workflow}`)));

test('a floor rises to the first waiting or leased turn, and passes a suspended one', async () => {
  await rows([adding('9h', { suspended: true }), adding('5h', { fence: '1' }), adding('3h')].join(';'));
  await raise();
  expect([await floorsAge(), await found()]).toEqual([5, 2]);
  await rows(`delete from turns where ${IS_LEASED}`);
  await raise();
  expect([await floorsAge(), await found()]).toEqual([3, 1]);
  await rows(`delete from turns where ${IS_WAITING}`);
  await raise();
  expect(await floorsAge()).toBe(0);
  expect(await rows(`select from turn_floors where workflow_id = ${workflow}`)).toHaveLength(1);
});

test.each([
  ['is added with an old time', 'select', () => adding('1h')],
  [
    'begins to stop after a suspension',
    { suspended: true },
    () => changing('is_suspended = false, fence = 1'),
  ],
  ['is queued again by a clock that was set back', {}, () => changing(`queued_at = now() - interval '2h'`)],
])('a turn that %s is found', async (_, before, change) => {
  if (typeof before === 'object') await rows(adding('1h', before));
  await raise();
  expect(await floorsAge()).not.toBeNull();
  await rows(change());
  expect(await found()).toBe(1);
});

test('no floor is laid over a turn that has not been committed yet', async () => {
  await database.transaction(async (transaction) => {
    await rows(adding('1h'), transaction);
    await raise();
  });
  expect([await floorsAge(), await found()]).toEqual([null, 1]);
});

test('a turn that is added while a floor is being laid waits for it, and takes it away', async () => {
  let added: Promise<unknown>;
  await database.transaction(async (transaction) => {
    await rows(`select raise_floor(${workflow})`, transaction);
    added = rows(adding('1h'));
    const blocked = `select from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`;
    await until(async () => (await rows(blocked)).length);
  });
  await added;
  expect([await floorsAge(), await found()]).toEqual([null, 1]);
});

test('while a snapshot is held, a search does not read the turns that have ended', async () => {
  const pagesRead = async () => {
    const searches = [waitingIn, leasedIn].map(
      (each) => `(select count(*) from turns where ${each(`${workflow}`)})`,
    );
    const text = `explain (analyze, buffers, format json)
      select ${searches.join()}, free_slots(${workflow}, null, '{}'), (select count(*) from begun_turns(${workflow}))`;
    const [row] = await database.run<object, any>({ name: '', text, parameters: [] }, {});
    return row['QUERY PLAN'][0].Plan['Shared Hit Blocks'];
  };
  await database.transaction(async (transaction) => {
    await rows('set transaction isolation level repeatable read; select from turns', transaction);
    await rows([adding('1h', { count: 10_000 }), changing('fence = 1'), adding('1s')].join(';'));
    await rows(`delete from turns where workflow_id = ${workflow} and ${IS_LEASED}`);
    const before = await pagesRead();
    await raise();
    expect(await pagesRead()).toBeLessThan(before / 10);
  });
});
