/** Replicas of admin-api that are ended as a rolling restart would. */
import { once } from 'node:events';
import { connect } from 'node:net';
import { until } from '@moim/testing';
import pg from 'pg';
import { Postgres } from './postgres';
import { Services } from './services';
import { startPlainValkey } from './valkey';

const moim = new Services();
let postgres: Postgres;

beforeAll(async () => {
  postgres = await Postgres.start();
  await moim.start({ MOIM_DATABASE_URL: postgres.url, MOIM_REDIS_URL: await startPlainValkey() });
});
afterAll(() => moim.dispose());

let tenants = 0;
async function addTenant(url: string) {
  const response = await fetch(`${url}/api/admin/tenants`, {
    method: 'POST',
    headers: { authorization: `Bearer ${moim.run.adminToken}` },
    body: JSON.stringify({ name: `team-${++tenants}` }),
  });
  await response.json();
  return response;
}

const readinessOf = (url: string) =>
  fetch(`${url}/readyz`).then(
    ({ status }) => status,
    () => 'closed',
  );

/** Starts a request that waits for a lock until `release`. */
async function holdRequest(url: string) {
  const holder = new pg.Client(postgres.url);
  await holder.connect();
  await holder.query('begin; lock table tenants in share mode');
  const answer = addTenant(url).catch(() => undefined);
  const waiting = `select from pg_stat_activity where wait_event_type = 'Lock' and query like 'insert into "tenants"%'`;
  await until(async () => (await postgres.sql(waiting)).length);
  return { answer, release: () => holder.end() };
}

test('it finishes a request that it has, and does not wait for a connection without one', async () => {
  const { url, program } = await moim.addListening('admin-api', { MOIM_DRAIN_TIMEOUT: '1h' });
  const unused = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
  await once(unused, 'connect');
  const { answer, release } = await holdRequest(url);
  const exited = program.stop('SIGTERM');
  await until(async () => (await readinessOf(url)) === 'closed');
  await release();
  expect([(await answer)?.ok, (await answer)?.headers.get('connection'), await exited]).toEqual([
    true,
    'close',
    0,
  ]);
  unused.destroy();
});

test('it gives up on a request that outlasts MOIM_DRAIN_TIMEOUT', async () => {
  const { url, program } = await moim.addListening('admin-api', { MOIM_DRAIN_TIMEOUT: '200ms' });
  const { answer, release } = await holdRequest(url);
  const exited = program.stop('SIGTERM');
  expect(await answer).toBeUndefined();
  await release();
  expect(await exited).toBe(0);
});

test('it turns unready first, and no call fails while a balancer moves them to its successor', async () => {
  const start = () => moim.addListening('admin-api', { MOIM_DRAIN_DELAY: '5s' });
  const [old, successor] = await Promise.all([start(), start()]);
  const answers: { url: string; ok: boolean }[] = [];
  let [target, isOver] = [old.url, false];
  async function keepCalling() {
    while (!isOver) {
      const url = target;
      answers.push({ url, ok: (await addTenant(url).catch(() => undefined))?.ok === true });
    }
  }
  const clients = Array.from({ length: 4 }, keepCalling);
  await until(() => answers.length > 0);

  const exited = old.program.stop('SIGTERM');
  await until(async () => (await readinessOf(old.url)) === 503);
  // A balancer is late.
  const whenUnready = answers.length;
  await until(() => answers.length > whenUnready + 8);
  target = successor.url;
  await until(() => answers.some(({ url }) => url === successor.url));
  await exited;
  isOver = true;
  await Promise.all(clients);
  expect(answers.filter(({ ok }) => !ok)).toEqual([]);
});
