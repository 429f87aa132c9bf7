import { hash, randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD, until, untilRecovered, usePlatform } from '@moim/testing';
import { request } from 'undici';
import { CONFIRM } from '@moim/testing/steps';
import { CLIENT, identityProvider } from './identity-provider';

const PROXY_KEY = 'p'.repeat(32);
const PUBLIC_URL = 'https://agents.example/moim';
const provider = await identityProvider(() => `${moim.run.adminUrl}/api/admin/oidc/callback`);
const moim = usePlatform({
  env: {
    MOIM_OIDC_ISSUER: provider.issuer,
    MOIM_OIDC_CLIENT_ID: CLIENT.id,
    MOIM_OIDC_CLIENT_SECRET: CLIENT.secret,
    MOIM_OIDC_ADMIN_GROUP: 'platform',
    MOIM_PROXY_KEY: PROXY_KEY,
    MOIM_PUBLIC_URL: `${PUBLIC_URL}/`,
  },
});

const anyone = (method: string, path: string, body?: unknown) => moim.as(null)(method, path, body);
const isSignedIn = async (token: string) => (await moim.as(token)('GET', 'me')).status === 200;
/** The CLI's environment on somebody's own machine. */
const machineOf = (name: string) => ({ XDG_STATE_HOME: join(moim.folder, name) });

async function logIn(name: string, password: string, from = '192.0.2.1', cookie = '') {
  const response = await fetch(`${moim.run.adminUrl}/api/admin/login`, {
    method: 'POST',
    headers: { 'x-forwarded-for': from, 'moim-proxy-key': PROXY_KEY, cookie },
    body: JSON.stringify({ name, password }),
  });
  return {
    status: response.status,
    retryAfter: response.headers.get('retry-after'),
    cookie: response.headers.get('set-cookie')?.split(';')[0],
    ...(await response.json()),
  };
}

/** The answers to a stranger's attempt, and to two at once with the admin token. They need a platform without members. */
let setUps: number[];

beforeAll(async () => {
  const stranger = await anyone('POST', 'setup', { name: 'first', password: PASSWORD });
  const both = ['first', 'second'].map((name) => moim.admin('POST', 'setup', { name, password: PASSWORD }));
  setUps = [stranger.status, ...(await Promise.all(both)).map(({ status }) => status).sort()];
  await moim.member('bo');
});

describe('the first administrator', () => {
  async function makeOnlyAdministrator(name: string): Promise<string> {
    await moim.member(name);
    await moim.sql(`update members set administrator = (name = $1), groups = '{}'`, [name]);
    return name;
  }

  test('takes the admin token to create, and is created once, also by two at the same moment', () => {
    expect(setUps).toEqual([401, 201, 409]);
  });

  test('cannot be demoted or deleted, and of two who demote each other one stays', async () => {
    const name = await makeOnlyAdministrator('chief');
    await moim.admin('POST', 'members', { name: 'only-invited', administrator: true });
    const refusal = { status: 409, message: expect.stringContaining('last administrator') };
    expect(await moim.admin('PUT', `members/${name}`, { administrator: false })).toMatchObject(refusal);
    expect(await moim.admin('DELETE', `members/${name}`)).toMatchObject(refusal);

    await moim.member('deputy');
    await moim.json(['members', 'promote', 'deputy']);
    const both = [name, 'deputy'].map((each) =>
      moim.admin('PUT', `members/${each}`, { administrator: false }),
    );
    expect((await Promise.all(both)).map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  test('cannot be demoted by way of a reset either', async () => {
    const name = await makeOnlyAdministrator('forgetful');
    await moim.admin('POST', `members/${name}/reset`);
    expect((await moim.admin('PUT', `members/${name}`, { administrator: false })).status).toBe(409);
  });
});

describe('passwords', () => {
  test('an invitation works once, and the password is kept only as an Argon2id hash', async () => {
    const { code } = await moim.admin('POST', 'members', { name: 'Amy@Example.com' });
    const accept = (password: string) => anyone('POST', 'login/invitation', { code, password });
    expect((await accept('short')).message).toContain('at least 12 characters');
    const { token } = await accept(PASSWORD);
    expect((await accept(PASSWORD)).status).toBe(401);

    expect(await logIn(' AMY@example.com', PASSWORD.normalize('NFD'))).toMatchObject({
      name: 'amy@example.com',
    });
    const [{ password_hash }] = await moim.sql(`select password_hash from members where name like 'amy@%'`);
    expect(password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
    for (const secret of [PASSWORD, token, code]) expect(await moim.placesOf(secret)).toEqual([]);
  });

  test('a wrong name answers as a wrong password, and a password typed as a name is stored nowhere', async () => {
    expect(await logIn('my-password-1234', PASSWORD)).toEqual(await logIn('bo', 'wrong'));
    expect(await moim.placesOf('my-password-1234')).toEqual([]);
  });

  test('after five wrong guesses, even at once, that address must wait, and the member at another need not', async () => {
    await moim.member('cy');
    const guesses = await Promise.all(
      Array.from({ length: 8 }, (_, n) => logIn('cy', `guess ${n}`, '192.0.2.66')),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429, 429]);
    const late = await logIn('cy', PASSWORD, '192.0.2.66');
    expect([late.status, Number(late.retryAfter) > 60]).toEqual([429, true]);
    expect((await logIn('cy', PASSWORD, '192.0.2.7')).status).toBe(200);
    expect((await moim.admin('GET', 'audit?action=session.refuse&target=cy')).entries).toMatchObject(
      Array(5).fill({ address: '192.0.2.66' }),
    );
  });

  test("a stranger's guesses do not lock out a browser that has signed in before, even at the same address", async () => {
    const shared = '192.0.2.80';
    await Promise.all([moim.member('eve'), moim.member('mallory')]);
    const { cookie } = await logIn('eve', PASSWORD, shared);
    const { cookie: theirs = '' } = await logIn('mallory', PASSWORD, shared);
    for (let n = 0; n < 5; n++) await logIn('eve', `guess ${n}`, shared);

    const renamed = `${cookie?.split('=')[0]}=${theirs.split('=')[1]}`;
    for (const each of ['', theirs, renamed])
      expect((await logIn('eve', PASSWORD, shared, each)).status).toBe(429);
    expect((await logIn('eve', PASSWORD, shared, cookie)).status).toBe(200);
    // The member's success has given the stranger no new guesses.
    expect((await logIn('eve', 'guess', shared)).status).toBe(429);

    const guesses = await Promise.all(Array.from({ length: 6 }, () => logIn('eve', 'wrong', shared, cookie)));
    expect(guesses.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429]);
  });

  test('a browser that knew only an earlier password is a stranger again', async () => {
    const [shared, token] = ['192.0.2.82', await moim.member('hal')];
    const { cookie } = await logIn('hal', PASSWORD, shared);
    await moim.as(token)('PUT', 'me/password', { current: PASSWORD, password: 'another long password' });
    for (let n = 0; n < 5; n++) await logIn('hal', `guess ${n}`, shared);
    expect((await logIn('hal', 'guess', shared, cookie)).status).toBe(429);
  });

  test("a stranger's guesses do not stop the member's CLI, their change of password, or an invitation", async () => {
    const [machine, url] = [machineOf('fay'), moim.run.adminUrl];
    const invite = async (name: string) => (await moim.admin('POST', 'members', { name })).code;
    await moim.json(['login', url, '--invitation', await invite('fay')], `${PASSWORD}\n`, machine);
    await moim.json(['logout'], '', machine);
    for (let n = 0; n < 5; n++) await anyone('POST', 'login', { name: 'fay', password: `guess ${n}` });
    await moim.json(['login', url, '--name', 'fay'], `${PASSWORD}\n`, machine);
    await moim.json(['password'], `${PASSWORD}\nanother long password\n`, machine);

    const shared = '192.0.2.81';
    await Promise.all(Array.from({ length: 50 }, (_, n) => logIn(`nobody-${n}`, 'guess', shared)));
    expect((await logIn('somebody', 'guess', shared)).status).toBe(429);
    const accepted = await fetch(`${url}/api/admin/login/invitation`, {
      method: 'POST',
      headers: { 'x-forwarded-for': shared, 'moim-proxy-key': PROXY_KEY },
      body: JSON.stringify({ code: await invite('gus'), password: PASSWORD }),
    });
    expect(accepted.status).toBe(200);
  });

  test('guesses are counted while Redis is away, too', async () => {
    const statuses = await moim.whilePaused('redis', () =>
      Promise.all(Array.from({ length: 6 }, async () => (await logIn('bo', 'wrong', '192.0.2.99')).status)),
    );
    await untilRecovered(moim);
    expect(statuses.sort()).toEqual([401, 401, 401, 401, 401, 429]);
  });
});

describe('sessions', () => {
  test('the CLI signs in, keeps the session to itself, changes the password, and signs out', async () => {
    const [elsewhere, machine] = [await moim.member('dee'), machineOf('dee')];
    await moim.json(['login', `${moim.run.adminUrl}/`, '--name', 'dee'], `${PASSWORD}\r\n`, machine);
    expect(statSync(join(machine.XDG_STATE_HOME, 'moim', 'login.json')).mode & 0o777).toBe(0o600);
    expect(await moim.json(['sessions'], '', machine)).toMatchObject([{ current: false }, { current: true }]);

    await moim.json(['password'], `${PASSWORD}\nanother long password\n`, machine);
    expect(await isSignedIn(elsewhere)).toBe(false);
    expect((await logIn('dee', PASSWORD)).status).toBe(401);

    const other = await moim.cli(['whoami'], { env: { ...machine, MOIM_URL: provider.issuer } });
    expect(other.stderr).toContain('set MOIM_TOKEN too');
    await moim.json(['logout'], '', machine);
    expect(
      await moim.sql(`select from sessions join members on members.id = member_id where name = 'dee'`),
    ).toEqual([]);
  });

  test.each([
    ['DELETE', '/sessions', 200],
    ['POST', '/reset', 401],
    ['DELETE', '', 401],
  ])('%s members/NAME%s ends them at once, and signing in again is then %i', async (method, path, status) => {
    const name = `leaver-${randomBytes(4).toString('hex')}`;
    const token = await moim.member(name);
    await moim.admin(method, `members/${name}${path}`);
    expect([await isSignedIn(token), (await logIn(name, PASSWORD)).status]).toEqual([false, status]);
    expect((await moim.admin('POST', 'members', { name })).status).toBe(409);
  });

  test('one ends by itself after twelve hours', async () => {
    const { id, token } = await logIn('bo', PASSWORD);
    const age = (time: string) =>
      moim.sql('update sessions set expires_at = expires_at - $2::interval where id = $1', [id, time]);
    await age('11 hours 50 minutes');
    expect(await isSignedIn(token)).toBe(true);
    await age('10 minutes');
    expect(await isSignedIn(token)).toBe(false);
  });
});

describe('roles', () => {
  const roles = 'tenants/shop/roles';
  beforeAll(async () => {
    for (const name of ['olga', 'pat']) await moim.member(name);
    await moim.admin('POST', 'tenants', { name: 'shop', owner: 'member:olga' });
  });
  beforeEach(async () => {
    await moim.sql(
      `delete from role_bindings where tenant_id = (select id from tenants where name = 'shop')`,
    );
    await moim.admin('PUT', `${roles}/member:olga`, { role: 'owner' });
  });

  test('the last owner cannot be removed, demoted or deleted, and an owner who is nobody does not count', async () => {
    const [{ version }] = (await moim.admin('GET', roles)).roles;
    for (const nobody of ['group:misspelt', 'member:only-invited'])
      await moim.admin('PUT', `${roles}/${nobody}`, { role: 'owner' });
    for (const attempt of [
      moim.admin('DELETE', `${roles}/member:olga`),
      moim.admin('PUT', `${roles}/member:olga`, { role: 'viewer', version }),
      moim.admin('DELETE', 'members/olga'),
    ])
      expect(await attempt).toMatchObject({
        status: 409,
        message: expect.stringContaining('last owner of shop'),
      });
  });

  test('of two who edit one role at once, one gets a conflict', async () => {
    const { version } = await moim.json(['members', 'add', 'Pat', '--tenant', 'shop', '--deny', 'key:read']);
    const edits = ['developer', 'owner'].map((role) =>
      moim.admin('PUT', `${roles}/member:pat`, { role, version }),
    );
    expect((await Promise.all(edits)).map(({ status }) => status).sort()).toEqual([200, 409]);
    const stale = await moim.cli([
      'members',
      'change',
      'pat',
      '--tenant=shop',
      '--role=viewer',
      `--if-version=${version}`,
    ]);
    expect(stale.stderr).toContain('changed by someone else');
  });

  test("being added to another tenant does not bring a member's deploy there, and they can leave it", async () => {
    const quinn = moim.as(await moim.member('quinn', { shop: 'viewer', default: 'developer' }));
    const deploy = async () =>
      (await quinn('POST', 'deployments', moim.upload('', { secrets: { A: 'b' } }))).message;
    expect(await deploy()).toContain('tenant: is required, because you are in several: default, shop');
    await quinn('POST', 'me/leave', { tenant: 'default' });
    expect(await deploy()).toContain('needs the permission workflow:write');
  });

  test('of two owners who remove each other at once, one stays', async () => {
    await moim.admin('PUT', `${roles}/member:pat`, { role: 'viewer' });
    await moim.json(['members', 'change', 'pat', '--tenant', 'shop', '--role', 'owner']);
    const both = ['olga', 'pat'].map((name) => moim.admin('DELETE', `${roles}/member:${name}`));
    expect((await Promise.all(both)).map(({ status }) => status).sort()).toEqual([200, 409]);
  });
});

describe('OpenID Connect', () => {
  const RETURN_TO = 'http://127.0.0.1/never-opened';
  const begin = (returnTo: string, verifier: string) =>
    `oidc/begin?${new URLSearchParams({ returnTo, challenge: hash('sha256', verifier, 'base64url') })}`;

  async function visit(sub: string | undefined, claims?: object) {
    const verifier = randomBytes(32).toString('base64url');
    const start = `${moim.run.adminUrl}/api/admin/${begin(RETURN_TO, verifier)}`;
    const visited = await provider.browse(start, sub, claims, /^http:\/\/127.0.0.1\/never-opened/);
    return { ...Object.fromEntries(new URL(visited.at(-1)).searchParams), verifier, visited } as any;
  }

  async function signIn(sub: string, claims: object) {
    const { code, verifier } = await visit(sub, claims);
    return moim.as((await anyone('POST', 'oidc/finish', { code, verifier })).token)('GET', 'me');
  }

  beforeAll(async () => {
    await moim.json(['tenants', 'create', 'cards', '--owner-group', '카드팀/리더']);
    await moim.admin('PUT', 'tenants/cards/roles/group:everyone', { role: 'viewer' });
    await moim.member('ann@example.com');
  });

  test('"moim login" goes through the browser, and the groups give the roles', async () => {
    const { output, exited } = moim.spawn(['login', moim.run.adminUrl], machineOf('eve'));
    const [url] = await until(() => /http\S+(?=\n)/.exec(output.stderr));
    const visited = await provider.browse(url, 'sub-eve', {
      email: 'eve@example.com',
      groups: ['카드팀/리더', 'other'],
    });
    expect(new URL(visited[1]).searchParams.get('code_challenge_method')).toBe('S256');
    expect(await exited).toMatchObject({ status: 0, stdout: expect.stringContaining('as eve@example.com') });
    expect(await moim.json(['whoami'], '', machineOf('eve'))).toMatchObject({
      administrator: false,
      tenants: [{ name: 'cards', permissions: expect.arrayContaining(['member:write']) }],
    });
  });

  test('a change of groups holds from the next sign-in, and a change of address keeps the account', async () => {
    const person = { email: 'fay@example.com' };
    expect((await signIn('sub-fay', { ...person, groups: ['platform'] })).administrator).toBe(true);
    const viewer = await signIn('sub-fay', { email: 'fay.new@example.com', groups: 'everyone' });
    expect(viewer).toMatchObject({
      name: 'fay@example.com',
      administrator: false,
      tenants: [{ name: 'cards' }],
    });
    expect(viewer.tenants[0].permissions).not.toContain('workflow:write');
    expect((await signIn('sub-fay', person)).tenants).toEqual([]);
  });

  test.each([
    [undefined, {}, 'access_denied'],
    ['sub-1', {}, 'no usable email claim'],
    ['sub-2', { email: 'new@example.com', email_verified: false }, 'not verified'],
    ['sub-3', { email: 'ann@example.com' }, 'moim members link ann@example.com'],
    ['sub-4', { email: 'admin' }, 'admin token'],
  ])('%s with %j is refused', async (sub, claims, cause) => {
    const { code, error } = await visit(sub, claims);
    expect([code, error]).toEqual([undefined, expect.stringContaining(cause)]);
  });

  test("an account goes to the provider's person of its name once an administrator has linked it, and only once", async () => {
    const [old, claims] = [
      await moim.member('ivy@example.com', { cards: 'developer' }),
      { email: 'ivy@example.com' },
    ];
    await visit('sub-ivy', claims);
    expect(
      (await moim.admin('GET', 'audit?action=session.refuse&target=ivy@example.com')).entries,
    ).toHaveLength(1);

    await moim.json(['members', 'link', 'ivy@example.com']);
    expect(await signIn('sub-ivy', claims)).toMatchObject({
      name: 'ivy@example.com',
      tenants: [{ name: 'cards' }],
    });
    expect([await isSignedIn(old), (await logIn('ivy@example.com', PASSWORD)).status]).toEqual([false, 401]);
    expect((await visit('sub-impostor', claims)).error).toContain('another account');
  });

  test('an administrator by group is shown as one, and is not said to be demoted', async () => {
    await signIn('sub-joe', { email: 'joe@example.com', groups: ['platform'] });
    const { members } = await moim.admin('GET', 'members');
    expect(members.find(({ name }) => name === 'joe@example.com').administrator).toBe(true);
    expect((await moim.admin('PUT', 'members/joe@example.com', { administrator: false })).message).toContain(
      'by the group platform',
    );
  });

  test('a deleted member cannot come back', async () => {
    await signIn('sub-gus', { email: 'gus@example.com' });
    await moim.json(['members', 'delete', 'gus@example.com']);
    expect((await visit('sub-gus', { email: 'gus@example.com' })).error).toContain('removed your account');
  });

  test('the code is good once and only with its verifier, and the way back cannot be replayed or forged', async () => {
    const { code, verifier, visited } = await visit('sub-hal', { email: 'hal@example.com' });
    const finish = async (given: string) =>
      (await anyone('POST', 'oidc/finish', { code, verifier: given })).status;
    expect([await finish('x'.repeat(43)), await finish(verifier), await finish(verifier)]).toEqual([
      401, 200, 401,
    ]);

    const callback = visited.at(-2);
    expect((await fetch(callback, { redirect: 'manual' })).headers.get('location')).toContain(
      'invalid_grant',
    );
    expect((await fetch(callback.replace('state=', 'state=x'), { redirect: 'manual' })).status).toBe(400);
    expect((await anyone('GET', begin('https://elsewhere.example/', verifier))).message).toContain(
      'returnTo',
    );
  });
});

test('a deleted tenant ends its roles and tokens, keeps its audit log, and gives its name to nobody', async () => {
  await moim.admin('POST', 'tenants', { name: 'Passing' });
  const { token } = await moim.admin('POST', 'tenants/Passing/tokens', { name: 'ci' });
  const owner = moim.as(await moim.member('passer', { Passing: 'owner' }));
  const { workflowId } = await moim.admin(
    'POST',
    'revisions',
    moim.upload('', { manifest: { tenant: 'Passing' } }),
  );
  const refusalOf = async (...request: Parameters<typeof moim.admin>) => (await moim.admin(...request)).code;
  expect(await moim.admin('POST', 'tenants', { name: 'PASSING' })).toEqual({
    status: 409,
    message: 'There is already a tenant named Passing.',
    code: 'tenant-taken',
    values: { name: 'Passing' },
  });
  expect(await refusalOf('DELETE', 'tenants/Passing')).toBe('tenant-in-use');
  expect(await refusalOf('DELETE', 'tenants/default')).toBe('default-tenant-stays');

  await moim.admin('DELETE', `workflows/${workflowId}`);
  await moim.json(['tenants', 'delete', 'Passing']);
  expect([(await owner('GET', 'me')).tenants, (await moim.as(token)('GET', 'me')).status]).toEqual([[], 401]);
  expect(
    (await moim.admin('GET', 'audit?action=tenant&tenant=Passing')).entries.map(({ action }) => action),
  ).toEqual(['tenant.delete', 'tenant.create']);
  expect(await refusalOf('POST', 'tenants', { name: 'Passing' })).toBe('tenant-was-deleted');
  expect((await moim.admin('POST', 'tenants', { name: 'passing' })).status).toBe(201);
});

// It needs a public URL that no client can follow. No other test here reads a card, so it spares a platform's start.
describe('discovery', () => {
  test('every card route serves the union card, at the public URL whatever the Host', async () => {
    const a2a = { name: '이체처리-에이전트', skills: [{ id: 'pay', description: 'Pays bills' }] };
    const mcp = { tools: [{ name: 'wire', description: 'Start a wire' }] };
    const agent = await moim.deploy(CONFIRM, { manifest: { a2a, mcp } });
    const paths = [
      `agents/${agent.cardId}/.well-known/agent.json`,
      `${agent.cardId}/.well-known/agent.json`,
      `${agent.cardId}/.well-known/agent-card.json`,
    ];
    for (const path of paths) {
      const { body } = await request(`${moim.run.gatewayUrls[0]}/a2a/${path}`, {
        headers: { host: 'other.example' },
      });
      expect(await body.json()).toMatchObject({
        name: '이체처리-에이전트',
        url: `${PUBLIC_URL}/a2a/${agent.cardId}`,
        version: '1.0',
        protocolVersion: '0.3.0',
        provider: { organization: 'default' },
        capabilities: { streaming: true, pushNotifications: true },
        skills: [{ id: 'pay' }, { id: 'wire', name: 'wire', description: 'Start a wire' }],
        securitySchemes: {
          bearer: { type: 'http', scheme: 'bearer', httpAuthSecurityScheme: { scheme: 'bearer' } },
        },
        security: [{ bearer: [] }],
        supportedInterfaces: [
          { url: `${PUBLIC_URL}/a2a/${agent.cardId}/`, protocolVersion: '1.0' },
          { protocolVersion: '0.3' },
          { url: `${PUBLIC_URL}/a2a/${agent.cardId}`, protocolBinding: 'HTTP+JSON' },
        ],
      });
    }
  });
});
