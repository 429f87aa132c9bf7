/** What a URL means. Where Moim has no reason to differ, `psql` is asked too, and must agree. */
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ConnectionError, Database, isDatabaseOutage, migrate } from '@moim/database';
import { migrateAtStart } from '@moim/service';
import { freePort, until } from '@moim/testing';
import { sql } from 'kysely';
import { certify, type Pair } from './certificates';
import { LOGIN, PASSWORD, Postgres, programOf } from './postgres';
import { folder, run } from './programs';

let [secure, plain, standby]: Postgres[] = [];
let [authority, client]: Pair[] = [];
let closedPort: number;

const RULES = [
  'hostnossl only_tls all all reject',
  'hostssl only_plain all all reject',
  'hostssl by_certificate all all cert',
  'host in_clear all all password',
];

beforeAll(async () => {
  authority = await certify('authority');
  client = await certify('moim', authority);
  const asOnWindows = `\ufeff${readFileSync(authority.cert, 'utf8').replaceAll('\n', '\r\n')}`;
  writeFileSync(join(folder, 'windows.crt'), asOnWindows);
  await run('openssl x509 -in authority.crt -outform der -out binary.crt'.split(' '));
  await certify('moim', await certify('stranger'), 'forged');
  await run(`openssl pkey -in moim.key -aes256 -passout pass:open -out locked.key`.split(' '));
  const tls = { ...(await certify('localhost', authority)), clientsBy: authority };
  [secure, plain] = await Promise.all([Postgres.start({ tls, rules: RULES }), Postgres.start()]);
  for (const rule of RULES) await secure.createDatabase(rule.split(' ')[1]);
  standby = await plain.startStandby();
  closedPort = await freePort();
});

function urlOf(rest: string, login = LOGIN): string {
  const ports = { SECURE: secure.port, PLAIN: plain.port, STANDBY: standby.port, CLOSED: closedPort };
  const filled = rest
    .replace(/SECURE|PLAIN|STANDBY|CLOSED/g, (name) => String(ports[name]))
    .replace(/\w+\.(crt|key)/g, (file) => join(folder, file));
  return `postgres://${login}@${filled}`;
}

const ASK = `select case when ssl then 'tls' else 'plain' end || case when pg_is_in_recovery() then ' standby' else '' end as way
  from pg_stat_ssl where pid = pg_backend_pid()`;

const wayOf = async (database: Database) => (await sql.raw<any>(ASK).execute(database.queries)).rows[0].way;

async function byMoim(url: string): Promise<string> {
  const database = new Database(url, 1, () => undefined);
  return wayOf(database).finally(() => database.close());
}

const byPsql = (url: string) =>
  run([programOf('psql'), '--no-password', '-XAtc', ASK, url], { HOME: folder }).then(
    ({ stdout }) => stdout.trim(),
    () => 'refused',
  );

const TRUSTED = 'sslrootcert=authority.crt';

test.each([
  ['localhost:SECURE/moim', 'tls'],
  ['localhost:PLAIN/moim', 'plain'],
  ['localhost:SECURE/moim?sslmode=disable', 'plain'],
  ['localhost:SECURE/moim?sslmode=allow', 'plain'],
  ['localhost:SECURE/only_tls?sslmode=allow', 'tls'],
  ['localhost:SECURE/only_plain?sslmode=prefer', 'plain'],
  ['localhost:SECURE/moim?sslmode=prefer&sslrootcert=stranger.crt', 'plain'],
  ['127.0.0.1:SECURE/moim?sslmode=require', 'tls'],
  ['127.0.0.1:SECURE/moim?ssl=true', 'tls'],
  [`127.0.0.1:SECURE/moim?sslmode=require&${TRUSTED}`, 'tls'],
  [`127.0.0.1:SECURE/moim?sslmode=verify-ca&${TRUSTED}`, 'tls'],
  [`localhost:SECURE/moim?sslmode=verify-full&${TRUSTED}`, 'tls'],
  [`localhost:SECURE/moim?hostaddr=127.0.0.1&sslmode=verify-full&${TRUSTED}`, 'tls'],
  ['localhost:SECURE/moim?sslmode=verify-full&sslrootcert=windows.crt', 'tls'],
  ['localhost:SECURE/moim?sslmode=require&channel_binding=require', 'tls'],
  ['localhost:SECURE/by_certificate?sslcert=moim.crt&sslkey=moim.key', 'tls'],
  ['localhost:SECURE/by_certificate?sslcert=moim.crt&sslkey=locked.key&sslpassword=open', 'tls'],
  ['localhost:STANDBY/moim', 'plain standby'],
  ['localhost:CLOSED,localhost:SECURE/moim', 'tls'],
  ['localhost:STANDBY,localhost:PLAIN/moim?target_session_attrs=read-write', 'plain'],
  ['/moim?host=localhost,127.0.0.1&port=STANDBY,PLAIN&target_session_attrs=primary', 'plain'],
])('%s connects: %s', async (rest, way) => {
  expect({ moim: await byMoim(urlOf(rest)), psql: await byPsql(urlOf(rest)) }).toEqual({
    moim: way,
    psql: way,
  });
});

const DISTRUSTED =
  /its certificate is refused: (self-signed certificate|unable to verify).* Check sslrootcert/;

test.each([
  ['localhost:PLAIN/moim?sslmode=require', /does not offer TLS/],
  ['localhost:SECURE/only_tls?sslmode=disable', /pg_hba.conf rejects .* no encryption/],
  ['localhost:SECURE/moim?sslmode=require&sslrootcert=stranger.crt', DISTRUSTED],
  ['localhost:SECURE/moim?sslmode=verify-ca&sslrootcert=stranger.crt', DISTRUSTED],
  ['localhost:SECURE/moim?sslmode=verify-full', DISTRUSTED],
  ['localhost:SECURE/moim?sslrootcert=system', DISTRUSTED],
  ['localhost:SECURE/moim?sslrootcert=system&sslmode=require', /needs sslmode=verify-full/],
  [`127.0.0.1:SECURE/moim?sslmode=verify-full&${TRUSTED}`, /does not match .* Check the host/],
  [`db.test:SECURE/moim?hostaddr=127.0.0.1&sslmode=verify-full&${TRUSTED}`, /does not match/],
  ['localhost:SECURE/moim?sslmode=verify-full&sslrootcert=missing.crt', /sslrootcert cannot be read: ENOENT/],
  ['localhost:SECURE/moim?sslmode=verify-full&sslrootcert=binary.crt', /sslrootcert is not a PEM file/],
  ['localhost:SECURE/by_certificate?sslmode=require', /requires a valid client certificate/],
  [
    'localhost:SECURE/by_certificate?sslmode=require&sslcert=moim.crt&sslkey=forged.key',
    /key values mismatch/,
  ],
  ['localhost:SECURE/by_certificate?sslmode=require&sslcert=forged.crt&sslkey=forged.key', /unknown ca/],
  ['localhost:SECURE/in_clear?channel_binding=require', /does not offer channel binding/],
  ['localhost:PLAIN/moim?channel_binding=require', /does not offer channel binding/],
  ['localhost:SECURE/elsewhere', /database "elsewhere" does not exist/],
  ['localhost:SECURE/moim?sslmod=verify-full', /the parameter sslmod is not supported/],
])('%s is refused at once: %s', async (rest, cause) => {
  const error = await migrateAtStart(urlOf(rest)).catch((thrown) => thrown);
  expect(error).toMatchObject({ name: 'SetupError', message: expect.stringMatching(cause) });
  expect(error.message).not.toContain(PASSWORD);
  expect(await byPsql(urlOf(rest))).toBe('refused');
});

test.each([
  ['moim:wrong', /password authentication failed for user "moim"$/],
  ['moim', /asks for a password, and none is given$/],
])('the login %s is refused at once', async (login, cause) => {
  await expect(migrateAtStart(urlOf('localhost:SECURE/moim', login))).rejects.toThrow(cause);
});

test('hosts that are away or standbys are an outage, which names each', async () => {
  const error = await migrate(urlOf('127.0.0.1:CLOSED,127.0.0.1:STANDBY/moim')).catch((thrown) => thrown);
  expect([error instanceof ConnectionError, error.isLasting, isDatabaseOutage(error)]).toEqual([
    true,
    false,
    true,
  ]);
  expect(error.message).toMatch(/ECONNREFUSED.*; 127.0.0.1:\d+: it is a standby$/);
});

test('of several hosts a standby is skipped, even if the URL does not say so', async () => {
  expect(await byMoim(urlOf('localhost:STANDBY,localhost:PLAIN/moim'))).toBe('plain');
});

test('a connection is given up when its server has become read-only', async () => {
  for (const server of [secure, plain]) {
    await server.createDatabase('moving');
    await server.sql('create table marks (); grant all on marks to moim', 'moving');
  }
  const database = new Database(urlOf('localhost:PLAIN,localhost:SECURE/moving'), 1, () => undefined);
  const write = () => sql`insert into marks default values`.execute(database.queries);
  await write();
  await plain.sql('alter system set default_transaction_read_only = on');
  await plain.sql('select pg_reload_conf()');
  try {
    expect(
      isDatabaseOutage(
        await until(() =>
          write().then(
            () => undefined,
            (error) => error,
          ),
        ),
      ),
    ).toBe(true);
    await write();
    expect(await secure.sql('select from marks', 'moving')).toHaveLength(1);
  } finally {
    await database.close();
    await plain.sql('alter system reset default_transaction_read_only');
    await plain.sql('select pg_reload_conf()');
    await until(
      async () => (await plain.sql('show transaction_read_only'))[0].transaction_read_only === 'off',
    );
  }
});

test('a renewed client certificate is used without a restart', async () => {
  const install = (pair: Pair) => {
    copyFileSync(pair.cert, join(folder, 'renewed.crt'));
    copyFileSync(pair.key, join(folder, 'renewed.key'));
  };
  install(await certify('somebody', authority));
  const url = urlOf('localhost:SECURE/by_certificate?sslmode=require&sslcert=renewed.crt&sslkey=renewed.key');
  const database = new Database(url, 1, () => undefined);
  await expect(wayOf(database)).rejects.toThrow('certificate authentication failed');
  install(client);
  expect(await wayOf(database).finally(() => database.close())).toBe('tls');
});
