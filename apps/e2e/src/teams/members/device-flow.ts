import { hostname } from 'node:os';
import { until } from '@moim/testing';
import { anyone, entriesOf, isSignedIn, machineOf, moim, PROXY_KEY } from './platform';

async function ask(from = '192.0.2.30') {
  const response = await fetch(`${moim.run.adminUrl}/api/admin/login/device`, {
    method: 'POST',
    headers: { 'x-forwarded-for': from, 'moim-proxy-key': PROXY_KEY },
    body: JSON.stringify({ machine: 'bastion' }),
  });
  return { status: response.status, ...(await response.json()) };
}

const poll = ({ deviceCode }) => anyone('POST', 'login/device/poll', { deviceCode });
const lookUp = (token: string, userCode: string) => moim.as(token)('POST', 'me/device/look-up', { userCode });
const decide = (token: string, { userCode }, approved = true) =>
  moim.as(token)('POST', 'me/device/decision', { userCode, approved });

/** Starts `moim login`, and resolves once it shows a code. */
async function startLogin(flags: string[], env: Record<string, string>) {
  const login = moim.spawn(['login', moim.run.adminUrl, ...flags], env);
  const [userCode] = await until(() => /\b[A-Z]{4}-[A-Z]{4}\b/.exec(login.output.stderr));
  return { ...login, userCode };
}

describe('the device flow', () => {
  const OVER_SSH = { SSH_CONNECTION: '192.0.2.1 50000 192.0.2.2 22' };

  test('"moim login" chooses it over SSH, outlasts a restart of admin-api, and signs in as who approves', async () => {
    const [token, machine] = [await moim.member('remote'), { ...machineOf('remote'), ...OVER_SSH }];
    const login = await startLogin([], machine);
    expect(login.output.stderr).toContain(`\n${moim.run.adminUrl}/device\n`);
    await moim.restart('admin-api');
    expect(await lookUp(token, login.userCode)).toMatchObject({ machine: hostname(), sameAddress: true });
    await decide(token, login);
    expect(await login.exited).toMatchObject({ status: 0, stdout: expect.stringContaining('as remote') });
    await moim.json(['logout'], '', machine);
    expect(await isSignedIn(token)).toBe(true);
  });

  test('"--device" chooses it anywhere and reports a denial, and "--browser" turns it down', async () => {
    const token = await moim.member('denier');
    const login = await startLogin(['--device'], machineOf('denier'));
    await decide(token, login, false);
    expect((await decide(token, login)).code).toBe('bad-user-code');
    expect(await login.exited).toMatchObject({ status: 1, stderr: expect.stringContaining('was denied') });
    expect(await entriesOf('action=device.deny&actor=denier')).toHaveLength(1);

    const forced = moim.spawn(['login', moim.run.adminUrl, '--browser'], OVER_SSH);
    await until(() => forced.output.stderr.includes('/api/admin/oidc/begin?'));
    forced.child.kill();
  });

  test("gives one session, which ends with its approver's, and the audit log has both addresses", async () => {
    const [token, codes] = [await moim.member('once'), await ask('192.0.2.31')];
    await moim.sql(`update sessions set expires_at = expires_at - interval '5 hours'
      where member_id = (select id from members where name = 'once')`);
    const [approver] = (await moim.as(token)('GET', 'me/sessions')).sessions;
    expect(await lookUp(token, codes.userCode)).toMatchObject({
      machine: 'bastion',
      address: '192.0.2.31',
      sameAddress: false,
      signedInUntil: approver.expiresAt,
    });
    expect(await poll(codes)).toEqual({ status: 200, state: 'pending' });
    for (const secret of [codes.deviceCode, codes.userCode.replace('-', '')])
      expect(await moim.placesOf(secret)).toEqual([]);

    await decide(token, codes);
    expect((await poll({ deviceCode: codes.userCode })).status).toBe(401);
    const answers = await Promise.all([poll(codes), poll(codes), poll(codes)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
    const { session } = answers.find(({ status }) => status === 200);
    expect(session).toMatchObject({ name: 'once', expiresAt: approver.expiresAt });
    expect((await entriesOf('actor=once')).slice(0, 2)).toMatchObject([
      {
        action: 'session.create',
        credential: session.id,
        details: { method: 'device', approvedBy: approver.id },
      },
      { action: 'device.approve', address: '127.0.0.1', details: { from: '192.0.2.31' } },
    ]);
  });

  test('the code may be typed in any case and width, with or without its dash', async () => {
    const [token, { userCode }] = [await moim.member('typist'), await ask()];
    const wide = userCode.replace(/./g, (letter: string) =>
      String.fromCharCode(letter.charCodeAt(0) + 0xfee0),
    );
    for (const typed of [
      userCode.toLowerCase(),
      ` ${userCode.replace('-', ' ')}\r\n`,
      userCode.replace('-', ''),
      wide,
    ])
      expect([typed, (await lookUp(token, typed)).status]).toEqual([typed, 200]);
  });

  test('of two members who approve at once, only one does', async () => {
    const [tokens, codes] = [
      await Promise.all([moim.member('rival-0'), moim.member('rival-1')]),
      await ask(),
    ];
    const statuses = (await Promise.all(tokens.map((token) => decide(token, codes)))).map(
      ({ status }) => status,
    );
    expect(statuses.toSorted()).toEqual([200, 404]);
    expect((await poll(codes)).session.name).toBe(`rival-${statuses.indexOf(200)}`);
  });

  test('an approval is void once the member is signed out', async () => {
    const [token, codes] = [await moim.member('regretful'), await ask()];
    await decide(token, codes);
    await moim.admin('DELETE', 'members/regretful/sessions');
    expect((await poll(codes)).code).toBe('bad-code');
  });

  test('revoking a session ends those that it has approved, even through one that has signed out', async () => {
    const approve = async (token: string) => {
      const codes = await ask();
      await decide(token, codes);
      return (await poll(codes)).session;
    };
    const first = await moim.member('ancestor');
    const [revoked, sibling] = [await approve(first), await approve(first)];
    const [child, browser] = [await approve(revoked.token), await approve(revoked.token)];
    const grandchild = await approve(browser.token);
    await moim.sql('delete from sessions where id = $1', [browser.id]);
    expect((await moim.as(first)('DELETE', `me/sessions/${revoked.id}`)).revoked).toBe(3);
    const tokens = [first, sibling.token, child.token, grandchild.token];
    expect(await Promise.all(tokens.map((token) => isSignedIn(token)))).toEqual([true, true, false, false]);
  });

  test('both codes end after ten minutes, approved or not, and are then deleted', async () => {
    const [token, open, approved] = [await moim.member('tardy'), await ask(), await ask()];
    await decide(token, approved);
    await moim.sql(`update device_codes set expires_at = expires_at - interval '10 minutes'`);
    expect((await decide(token, open)).code).toBe('bad-user-code');
    expect([(await poll(open)).code, (await poll(approved)).code]).toEqual(['bad-code', 'bad-code']);
    await ask();
    expect(await moim.sql('select from device_codes')).toHaveLength(1);
  });

  test('a poll that comes too early is told to slow down', async () => {
    const codes = await ask('192.0.2.32');
    await poll(codes);
    const shift = (time: string) =>
      moim.sql(`update device_codes set polled_at = polled_at + $1::interval where address = '192.0.2.32'`, [
        time,
      ]);
    await shift('1 hour');
    expect((await poll(codes)).state).toBe('slow-down');
    await shift('-1 hour -2 seconds');
    expect((await poll(codes)).state).toBe('pending');
  });

  test('no token can approve, and nor can a browser that a link has signed in', async () => {
    const { token } = await moim.admin('POST', 'tenants/default/tokens', { name: 'approver' });
    const { code } = await moim.admin('POST', 'sign-in-links');
    const codes = await ask();
    for (const each of [token, moim.run.adminToken, (await anyone('POST', 'login/link', { code })).token])
      expect((await decide(each, codes)).code).toBe('device-needs-member');
    expect((await poll(codes)).state).toBe('pending');
  });

  test('a member has ten wrong codes, even at once, and right ones cost nothing', async () => {
    const [guesser, other, codes] = [
      await moim.member('guesser'),
      await moim.member('bystander'),
      await ask(),
    ];
    for (let n = 0; n < 11; n++) expect((await lookUp(guesser, codes.userCode)).status).toBe(200);
    const guesses = await Promise.all(
      Array.from({ length: 12 }, () => decide(guesser, { userCode: 'AAAA-AAAA' })),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([...Array(10).fill(404), 429, 429]);
    expect([
      (await lookUp(guesser, codes.userCode)).status,
      (await lookUp(other, codes.userCode)).status,
    ]).toEqual([429, 200]);
    expect(await entriesOf('action=device.refuse&actor=guesser')).toHaveLength(10);
  });

  test('an address gets 60 codes, and at most 10,000 are open', async () => {
    const asked = await Promise.all(Array.from({ length: 61 }, () => ask('192.0.2.33')));
    expect(asked.map(({ status }) => status).sort()).toEqual([...Array(60).fill(201), 429]);
    expect((await ask('192.0.2.34')).status).toBe(201);

    await moim.sql(`insert into device_codes (device_code_hash, user_code_hash, machine, address, expires_at)
      select n, n, 'flood', '', now() + interval '1 hour' from generate_series(1, 10000) n`);
    const { status } = await ask('192.0.2.34');
    await moim.sql('delete from device_codes');
    expect(status).toBe(429);
  });
});
