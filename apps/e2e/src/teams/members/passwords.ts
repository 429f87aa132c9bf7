import { PASSWORD, untilRecovered } from '@moim/testing';
import { anyone, logIn, machineOf, moim, PROXY_KEY } from './platform';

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
