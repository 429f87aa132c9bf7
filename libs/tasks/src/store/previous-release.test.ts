/** What the schema does about release 0.1.0, which runs beside this one during an upgrade and after a rollback. */
import { canceled } from '../final-statuses';
import { commitTurns } from './commit';
import { takeOverTurns } from './leases';
import { claimed, change, database, DAY, rows } from './store.fixture';

const marks = async () =>
  (await rows(`select name from kysely_migration where name like '%-breaking' order by name`)).map(
    ({ name }) => name,
  );

test('it finds a breaking migration once there has been a durable run, or a held task', async () => {
  const [claim] = await claimed();
  await commitTurns(database, [change(claim)], DAY);
  expect(await marks()).toEqual([]);
  const run = { opening: { revision: 1, input: '{}', context: '{}' }, journal: [] };
  await commitTurns(database, [{ ...change({ ...claim, outputs: 1 }), run }], DAY);
  expect(await marks()).toEqual(['0027-runs-in-use-breaking']);
  await rows('insert into holds select id, 1 from tasks');
  expect(await marks()).toEqual(['0027-holds-in-use-breaking', '0027-runs-in-use-breaking']);
});

test('its takeover passes over a stopping turn, however old, until the upgrade is 15 minutes past', async () => {
  const [claim] = await claimed();
  const next = { kind: 'stop', ending: { status: canceled(true), isOpenRemotely: false } };
  await commitTurns(database, [{ ...change(claim), next }], -1);
  await rows(`update turns set queued_at = now() - interval '1 hour'`);
  const takenAsIn010 = async () => (await rows('update turns set fence = fence + 100 returning 1')).length;
  expect(await takenAsIn010()).toBe(0);
  expect(await takeOverTurns(database, 1, DAY)).toMatchObject([{ phase: 'stopping' }]);
  await rows(`update kysely_migration set timestamp = (now() - interval '16 minutes')::text`);
  expect(await takenAsIn010()).toBe(1);
});
