import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD } from '@moim/testing';
import { isSignedIn, logIn, machineOf, moim, provider } from './platform';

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
