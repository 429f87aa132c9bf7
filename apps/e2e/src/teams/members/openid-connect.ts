import { PASSWORD, until } from '@moim/testing';
import {
  ADMINS,
  anyone,
  begin,
  isSignedIn,
  logIn,
  machineOf,
  moim,
  provider,
  signIn,
  visit,
} from './platform';

describe('OpenID Connect', () => {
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
    expect((await signIn('sub-fay', { ...person, groups: [ADMINS] })).administrator).toBe(true);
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
    await signIn('sub-joe', { email: 'joe@example.com', groups: [ADMINS] });
    const { members } = await moim.admin('GET', 'members');
    expect(members.find(({ name }) => name === 'joe@example.com').administrator).toBe(true);
    expect((await moim.admin('PUT', 'members/joe@example.com', { administrator: false })).message).toContain(
      `by the group ${ADMINS}`,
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
