/** The services on PostgreSQL 16 behind PgBouncer in transaction mode, and on a Valkey cluster. */
import { randomBytes } from 'node:crypto';
import { type Agent, python, story, textOf, until } from '@moim/testing';
import { download, upload } from '@moim/testing/files';
import { CONFIRM, ECHO } from '@moim/testing/steps';
import { certify } from './certificates';
import { Postgres, startPgBouncer } from './postgres';
import { untilEachUseWorks } from './redis-uses';
import { Services } from './services';
import { filesOf, REDIS_PASSWORD, startCluster, type Valkey } from './valkey';

const moim = new Services();
const chapter = story();
let postgres: Postgres;
let nodes: Valkey[];
let echo: Agent;

beforeAll(async () => {
  const authority = await certify('authority');
  const certificates = { authority, own: await certify('localhost', authority) };
  [postgres, nodes] = await Promise.all([Postgres.start(), startCluster(certificates)]);
  const urlOf = await startPgBouncer(postgres, { moim: 'pool_mode=transaction pool_size=4' });
  await moim.start({
    MOIM_DATABASE_URL: urlOf('moim'),
    // It names only the node that will fail.
    MOIM_REDIS_URL: `rediss://:${encodeURIComponent(REDIS_PASSWORD)}@localhost:${nodes[0].port}?${filesOf(certificates)}`,
  });
  echo = await moim.deploy(ECHO);
});
afterAll(() => moim.dispose());

chapter('each of many confirmed transfers is paid once, over four shared sessions', async () => {
  const bank = await moim.deploy(CONFIRM);
  const asked = await Promise.all(Array.from({ length: 40 }, () => bank.send('pay')));
  const paid = await Promise.all(asked.map(({ id }) => bank.send('yes', { taskId: id })));
  expect(paid.map(textOf)).toEqual(asked.map(() => 'paid after yes'));
  expect(asked.map(({ id }) => moim.ledger.count(id))).toEqual(asked.map(() => 1));
});

chapter('a durable run sleeps and wakes, and a file comes back as it went', async () => {
  const steps = python`
    import moim

    async def run(data):
        await moim.sleep(0.1)
        return "woken"
  `;
  const sleeper = await moim.deploy(steps, { manifest: { durable: true } });
  expect(textOf(await sleeper.settled((await sleeper.start('go')).id))).toBe('woken');
  const content = randomBytes(3_000_000);
  const { url } = await upload(echo, 'large.bin', content);
  expect((await download(url, echo.token)).bytes.equals(content)).toBe(true);
});

chapter('a reseal is refused while a process with another key is idle behind the pooler', async () => {
  const reseal = () => moim.admin('POST', 'secrets/reseal');
  const refusal = {
    status: 409,
    message: expect.stringContaining('gateway runs with another MOIM_SERVICE_KEY'),
  };
  const startOld = () => moim.add('gateway', { MOIM_SERVICE_KEY: 'o'.repeat(32) }).says(/"ready"/);
  const old = await startOld();
  expect(await reseal()).toMatchObject(refusal);
  await old.stop('SIGTERM');
  expect(await reseal()).toMatchObject({ status: 200 });

  await (await startOld()).stop('SIGKILL');
  expect(await reseal()).toMatchObject(refusal);
  await postgres.sql(`update key_holders set seen_at = seen_at - interval '2 minutes'`);
  await until(async () => (await reseal()).status === 200);
});

chapter('every use of Redis works on the cluster, and no command names keys of two slots', async () => {
  for (const { client } of nodes) await client.config('RESETSTAT');
  await untilEachUseWorks(moim, echo, nodes, '{moim}');
  for (const { client } of nodes) expect(await client.info('errorstats')).not.toContain('CROSSSLOT');
});

chapter(
  'they work again after the node in the URL has gone silent and its replica has taken over',
  async () => {
    const [failed, second, third, replica] = nodes;
    failed.program.child.kill('SIGSTOP');
    await until(async () => (await replica.client.info('replication')).includes('role:master'));
    await untilEachUseWorks(moim, echo, [replica, second, third], '{moim}');
    expect(moim.logs).not.toContain(REDIS_PASSWORD);
  },
);
