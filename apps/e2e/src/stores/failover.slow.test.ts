/** The services on a PostgreSQL with a standby and on a Valkey with a sentinel, all over TLS. */
import { type Agent, freePort, story, textOf, until } from '@moim/testing';
import { CONFIRM, ECHO } from '@moim/testing/steps';
import { certify } from './certificates';
import { LOGIN, Postgres } from './postgres';
import { untilEachUseWorks } from './redis-uses';
import { Services } from './services';
import { type Certificates, filesOf, REDIS_PASSWORD, SENTINEL_PASSWORD, startSentinel } from './valkey';

const moim = new Services();
const chapter = story();
let certificates: Certificates;
let primary: Postgres;
let standby: Postgres;
let valkey: Awaited<ReturnType<typeof startSentinel>>;
let echo: Agent;

const login = `:${encodeURIComponent(REDIS_PASSWORD)}`;

beforeAll(async () => {
  const authority = await certify('authority');
  certificates = { authority, own: await certify('localhost', authority) };
  const tls = { ...certificates.own, clientsBy: authority };
  [primary, valkey] = await Promise.all([Postgres.start({ tls }), startSentinel(certificates)]);
  standby = await primary.startStandby();
  const sentinels = `localhost:${await freePort()},localhost:${valkey.sentinel.port}`;
  await moim.start({
    // As the chart's caBundle arrives.
    NODE_EXTRA_CA_CERTS: authority.cert,
    MOIM_DATABASE_URL: `postgres://${LOGIN}@localhost:${standby.port},localhost:${primary.port}/moim?sslrootcert=system&target_session_attrs=read-write`,
    MOIM_REDIS_URL: `rediss+sentinel://${login}@${sentinels}/bank?sentinel_password=${SENTINEL_PASSWORD}&cert=${tls.cert}&key=${tls.key}`,
  });
  echo = await moim.deploy(ECHO);
});
afterAll(() => moim.dispose());

chapter('every use of Redis works through a sentinel, under the keys that earlier releases use', () =>
  untilEachUseWorks(moim, echo, [valkey.primary], 'moim'),
);

chapter('they follow a failover, though the old primary stays up', async () => {
  await until(() => valkey.sentinel.client.call('sentinel', 'failover', 'bank').catch(() => false));
  await valkey.sentinel.program.says(/\+switch-master/);
  await untilEachUseWorks(moim, echo, [valkey.replica], 'moim');
});

chapter('a wrong password ends a service at once, and a Redis that refuses is named in the log', async () => {
  const locked = moim.add('gateway', { MOIM_DATABASE_URL: primary.url.replace(LOGIN, 'moim:not-this-one') });
  const direct = `localhost:${valkey.replica.port}`;
  const [refused, distrusted] = [
    moim.add('task-worker', { MOIM_REDIS_URL: `rediss://:not-this-one@${direct}?${filesOf(certificates)}` }),
    moim.add('gateway', {
      MOIM_REDIS_URL: `rediss://${login}@${direct}`,
      MOIM_DATABASE_URL: primary.url,
      NODE_EXTRA_CA_CERTS: undefined,
    }),
  ];
  expect(await locked.exited).toBe(78);
  await locked.says(/MOIM_DATABASE_URL: 127.0.0.1:\d+: password authentication failed for user/);
  await refused.says(/"reason":"WRONGPASS invalid username-password pair/);
  await distrusted.says(/"reason":"(self-signed certificate|unable to verify)/);
  for (const each of [refused, distrusted]) await (await each.says(/"ready"/)).stop('SIGTERM');
  expect(moim.logs).not.toMatch(/not-this-one|sentinel\+word|pass(\+|%2B)word|w(\+|%2B)rd/);
});

chapter('a question that was open at a failover of PostgreSQL is answered on the new primary', async () => {
  const bank = await moim.deploy(CONFIRM);
  const { id } = await bank.send('pay');
  // A fast shutdown first sends the standby all that it lacks.
  await primary.program.stop('SIGINT');
  await until(() => moim.logs.includes(`localhost:${standby.port}`) && moim.logs.includes('it is a standby'));
  await standby.sql('select pg_promote()');
  expect(textOf(await bank.send('yes', { taskId: id }))).toBe('paid after yes');
  expect(moim.ledger.count(id)).toBe(1);
});
