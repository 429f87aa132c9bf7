/** After a failover, the first service to connect decides whether it was a restore. It must know what the others saw. */
import { setTimeout as sleep } from 'node:timers/promises';
import { until, usePlatform } from '@moim/testing';
import { Redis } from 'ioredis';

const moim = usePlatform();
let redis: Redis;

beforeAll(() => void (redis = new Redis(new URL(moim.run.redisUrl).pathname)));
afterAll(() => redis.disconnect());

const lineage = async () => (await moim.sql('select id, beat::float8, timeline, status from lineage'))[0];
const isInRedis = async ({ id, beat }) => Number(await redis.zscore('moim:beats', id)) >= beat;

test('a Redis that has lost its data is told the last beat again, while PostgreSQL gives no new one', async () => {
  const known = await lineage();
  await until(() => isInRedis(known));
  const lock = await moim.lock('lock table lineage');
  await lock.waiters(3, 'check_lineage');
  await redis.flushall();
  await until(() => isInRedis(known), 10_000);
});

test('a failover holds nothing, although the first service to connect had long been paused', async () => {
  moim.signal('task-worker', 'SIGSTOP');
  // The worker misses some beats by its own clock, and a minute of them by the database's.
  await sleep(3000);
  await moim.sql('update lineage set beat = beat + 60000');
  const known = await lineage();
  await until(() => isInRedis(known));

  const failOver = async () => {
    await moim.sql(`select pg_terminate_backend(pid, 10000) from pg_stat_activity
                    where backend_type = 'client backend' and pid <> pg_backend_pid()`);
    await moim.sql(`update lineage set timeline = 'another'`);
    moim.signal('task-worker', 'SIGCONT');
    await until(async () => (await lineage()).timeline !== 'another');
  };
  await moim.whilePaused('gateway', () => moim.whilePaused('admin-api', failOver));
  expect((await lineage()).status).toBe('open');
});
