/** Each case changes the stored row as a restore or a failover would have changed the server around it. */
import { Database, migrate } from '@moim/database';
import { useSharedPlatform } from '@moim/testing';
import { sql } from 'kysely';
import { checkLineage } from './lineage';

const moim = useSharedPlatform();
let database: Database;

beforeAll(async () => {
  const url = await moim.createDatabase('lineage');
  await migrate(url);
  database = new Database(url, 1, () => undefined);
});
afterAll(() => database.close());

const BEAT = 1_000_000;
const run = (text: string) => sql.raw(text).execute(database.queries);

async function signAfter(change: string, witness: number, restoreId?: string) {
  await checkLineage(database.queries, 0);
  await run(`update lineage set status = 'open', sign = null, restore_ids = '{old}', beat = ${BEAT}`);
  await run(`update lineage set ${change}`);
  const { status, sign } = await checkLineage(database.queries, witness, restoreId);
  expect(status).toBe(sign ? 'holding' : 'open');
  return sign;
}

const [SAME, COPIED, PROMOTED] = ['id = id', `home = 'another'`, `timeline = 'another'`];

test.each([
  ['a start after a long stop', SAME, 0, undefined, null],
  ['a start with a restore id that it has seen', SAME, 0, 'old', null],
  ['a failover under running services', PROMOTED, BEAT, undefined, null],
  ['the same, seen by a service that has missed a beat', PROMOTED, BEAT - 2000, undefined, null],
  ['the first start after an upgrade', 'home = null, timeline = null, beat = 0', 0, undefined, null],
  ['a first install with a restore id', 'home = null, timeline = null, beat = 0', 0, 'new', null],
  ['a recovery with no witness', PROMOTED, 0, undefined, 'recovery'],
  ['a recovery whose witness left long before', PROMOTED, BEAT - 60_000, undefined, 'recovery'],
  ['a failover that has lost a beat', PROMOTED, BEAT + 1, undefined, 'lost-commits'],
  ["a disk's snapshot, with a witness", SAME, BEAT + 1, undefined, 'lost-commits'],
  ["a disk's snapshot, with a new restore id", SAME, 0, 'new', 'declared'],
  ['a dump, even with a witness', COPIED, BEAT, undefined, 'copy'],
])('%s', async (_, change, witness, restoreId, sign) => {
  expect(await signAfter(change, witness, restoreId)).toBe(sign);
});

test('one restore is found once, whichever service asks next', async () => {
  await signAfter(COPIED, BEAT + 5000, 'new');
  const first = await checkLineage(database.queries, 0);
  expect((await checkLineage(database.queries, BEAT + 5000, 'new')).foundAt).toEqual(first.foundAt);
});

test('a held turn has every column of a turn', async () => {
  const columnsOf = async (table: string) =>
    (
      await run(
        `select attname, atttypid from pg_attribute where attrelid = '${table}'::regclass and not attisdropped order by attnum`,
      )
    ).rows;
  expect(await columnsOf('held_turns')).toEqual(await columnsOf('turns'));
});
