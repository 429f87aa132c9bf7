/** Registering an issuer, and keeping up with its keys. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, AUDIENCE, freePort, Issuer, newKey, until, useSharedPlatform } from '@moim/testing';
import { MIRROR } from '@moim/testing/files';
import { listen } from '@moim/testing/servers';
import { HELD } from '@moim/testing/steps';
import { refusalOf, WHO } from './who';

const moim = useSharedPlatform();
const NAMES = ['rotating', 'flooded', 'away', 'removed'];
const issuers: Record<string, Issuer> = {};
let agent: Agent;

beforeAll(async () => {
  for (const name of NAMES) issuers[name] = await Issuer.at(moim, name);
  agent = await moim.deploy(HELD, { manifest: { users: { issuers: NAMES } } });
});

const atBothGateways = (token: string) =>
  Promise.all([0, 1].map((gateway) => refusalOf(agent.withToken(token), { gateway })));
const UNKNOWN_KEY = "401 The customer's token names a key that its issuer is not known to have.";

test('a new key works at once on every gateway, and a withdrawn one stops, also for a token that was accepted', async () => {
  const { rotating } = issuers;
  const old = await rotating.token('a');
  expect(await atBothGateways(old)).toEqual(['200', '200']);
  rotating.keys.unshift(await newKey());
  const fresh = await rotating.token('a');
  expect([...(await atBothGateways(fresh)), ...(await atBothGateways(old))]).toEqual(Array(4).fill('200'));

  rotating.keys.pop();
  await moim.sql(`update issuers set check_after = now() where name = 'rotating'`);
  await until(async () => (await atBothGateways(old)).every((answer) => answer === UNKNOWN_KEY));
  expect(await atBothGateways(fresh)).toEqual(['200', '200']);
});

test('a flood of bad tokens makes a gateway ask the issuer once in five seconds at most', async () => {
  const { flooded } = issuers;
  const stranger = await newKey();
  const tokens = await Promise.all(
    Array.from({ length: 200 }, (_, kid) =>
      flooded.token('a', {}, { ...stranger, header: { alg: 'ES256', kid: `${kid}` } }),
    ),
  );
  const [before, startedAt] = [flooded.reads, performance.now()];
  const answers = await Promise.all(tokens.slice(100).map((token) => refusalOf(agent.withToken(token))));
  for (const token of tokens.slice(0, 100)) answers.push(await refusalOf(agent.withToken(token)));
  expect(new Set(answers)).toEqual(new Set([UNKNOWN_KEY]));
  expect(flooded.reads - before).toBeGreaterThan(0);
  expect(flooded.reads - before).toBeLessThanOrEqual(1 + (performance.now() - startedAt) / 5000);
});

test('while an issuer is away its known keys work, even on a gateway that has just started', async () => {
  const { away } = issuers;
  away.isAway = true;
  const refresh = await moim.cli(['issuers', 'refresh', 'away']);
  expect(refresh).toMatchObject({ status: 1, stderr: expect.stringContaining('the status is 503') });
  await moim.restart('gateway');
  expect(await atBothGateways(await away.token('a', {}, await newKey()))).toEqual([UNKNOWN_KEY, UNKNOWN_KEY]);
  expect(await atBothGateways(await away.token('a'))).toEqual(['200', '200']);

  await moim.json(['issuers', 'set', 'away', '--audience', 'new']);
  await until(async () =>
    (await refusalOf(agent.withToken(await away.token('a')))).includes('another audience'),
  );
  expect(await refusalOf(agent.withToken(await away.token('a', { aud: ['x', 'new'] })))).toBe('200');
});

test('removing an issuer cuts its customers off, and another one under its name does not get their tasks', async () => {
  const customer = agent.withToken(await issuers.removed.token('a'));
  const stream = await customer.stream('SendStreamingMessage', { message: customer.message('open') });
  await moim.json(['issuers', 'remove', 'removed']);
  const events = await stream.done;
  expect(events.at(-1).data.error.message).toContain('an issuer that this agent does not accept');
  moim.ledger.release('open');

  const successor = agent.withToken(await (await Issuer.at(moim, 'removed')).token('a'));
  await until(async () => (await refusalOf(successor)) === '200');
  expect((await successor.rpc('GetTask', { id: events[0].data.result.task.id })).error.code).toBe(-32001);
  const { entries } = await moim.admin('GET', 'audit?target=removed');
  expect(entries.map(({ action }) => action)).toEqual(['issuer.set', 'issuer.remove', 'issuer.set']);
});

test('once there is an issuer, the release before finds a breaking migration and does not start', async () => {
  expect(await moim.sql(`select from kysely_migration where name like '%issuers%-breaking'`)).toHaveLength(1);
});

test('an issuer that Moim cannot use is refused with the cause', async () => {
  const serving = (document: (url: string) => object | string) => {
    const started = listen(async (_, response) => {
      const body = document(await started);
      response.end(typeof body === 'string' ? body : JSON.stringify(body));
    });
    return started;
  };
  const cases: [url: string, cause: string][] = [
    ['http://bank.invalid', 'expected an https URL'],
    [`http://127.0.0.1:${await freePort()}`, 'could not be read: connect ECONNREFUSED'],
    [`${issuers.rotating.url}/realm`, 'there is no metadata at'],
    [issuers.rotating.url, 'is registered already, as rotating'],
    [await serving(() => '<html>'), 'is not metadata with an issuer and a jwks_uri'],
    [await serving(() => ' '.repeat(300_000)), 'larger than 256 KiB'],
    [await serving((url) => ({ issuer: 'https://bank.invalid', jwks_uri: url })), 'names another issuer'],
    [
      await serving((issuer) => ({ issuer, jwks_uri: 'http://bank.invalid' })),
      'jwks_uri is not an https URL',
    ],
    [
      await serving((issuer) => ({ issuer, jwks_uri: issuer, keys: [{ kty: 'oct', k: 'AA' }] })),
      'publishes no key',
    ],
  ];
  for (const [url, cause] of cases)
    expect((await moim.admin('PUT', 'issuers/new', { url, audiences: ['a'] })).message).toContain(cause);
});

test('a member tries an agent as a customer, once its issuer is registered', async () => {
  const users = { issuers: ['late'] };
  const strict = await moim.admin(
    'POST',
    'deployments',
    moim.upload(WHO, { manifest: { users: { ...users, required: true } } }),
  );
  expect(strict.message).toMatch(/users.issuers: names no issuer that is registered.* Registered: away, /);
  const saved = await moim.admin('POST', 'revisions', moim.upload(WHO, { manifest: { users } }));
  expect(saved.warnings).toEqual([expect.stringContaining('moim issuers add late')]);

  const late = await Issuer.start();
  const pasted = `${late.url}/.well-known/openid-configuration`;
  expect(await moim.json(['issuers', 'add', 'late', pasted, '--audience', AUDIENCE])).toMatchObject({
    url: late.url,
    keys: 1,
  });
  const mirror = await moim.deploy(MIRROR, { manifest: { users: { ...users, required: true } } });
  writeFileSync(join(moim.folder, 'token'), `\uFEFF${await late.token('a')}\r\n`);
  writeFileSync(join(moim.folder, 'a.txt'), 'abc');
  expect((await moim.cli(['send', mirror.name, 'hi'])).stderr).toContain('only for a verified customer');
  const sent = await moim.cli([
    'send',
    mirror.name,
    '--user-token-file',
    'token',
    '--file',
    'a.txt',
    '--save',
    'out',
  ]);
  expect(sent).toMatchObject({ status: 0, stdout: expect.stringContaining('a.txt text/plain 3') });
});
