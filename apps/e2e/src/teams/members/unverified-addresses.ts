import { PASSWORD } from '@moim/testing';
import { entriesOf, isSignedIn, logIn, moim, signIn, visit } from './platform';

const unverified = (email: string) => ({ email, email_verified: false });
const link = (name: string, subject: string) =>
  moim.admin('PUT', `members/${name}/oidc-subject`, { subject });
const accountOf = async (name: string) =>
  (await moim.admin('GET', 'members')).members.find((each) => each.name === name);

describe('an unverified address', () => {
  test("does not lock out an account that is tied by subject, even when it is another's address, or is missing", async () => {
    await moim.member('boss@example.com', { default: 'owner' });
    await signIn('sub-tied', { email: 'tied@example.com', email_verified: true });
    for (const claims of [unverified('tied@example.com'), unverified('boss@example.com'), {}])
      expect(await signIn('sub-tied', claims)).toMatchObject({ name: 'tied@example.com', tenants: [] });
  });

  test.each([
    ['as a boolean', { email_verified: false }],
    ['as a string', { email_verified: 'false' }],
    ['by Entra', { xms_edov: false }],
    ['only in the user info', { email_verified: false, idToken: { email: 'squat@example.com', groups: [] } }],
  ])('that is marked %s gets no account', async (_, claims) => {
    const { error } = await visit('sub-squatter', { email: 'squat@example.com', ...claims });
    expect(error).toContain('"moim members link squat@example.com --subject sub-squatter"');
    expect(await accountOf('squat@example.com')).toBeUndefined();
    expect((await entriesOf('action=session.refuse&target=squat@example.com'))[0].details).toEqual({
      cause: 'link-needs-subject',
      subject: 'sub-squatter',
    });
  });

  test('gets a new account in a trusted domain, and in no domain that only looks like it', async () => {
    expect((await signIn('sub-ldap', unverified('Kim@directory.example'))).name).toBe(
      'kim@directory.example',
    );
    for (const email of ['a@x.directory.example', 'a@directory.example.org', 'a@b@directory.example'])
      expect((await visit('sub-lookalike', unverified(email))).error).toContain('not verified');
  });

  test.each(['example.com', 'directory.example'])(
    'at %s never takes an account that is linked by name',
    async (domain) => {
      const token = await moim.member(`linked@${domain}`);
      await moim.admin('POST', `members/linked@${domain}/oidc-link`);
      expect((await visit('sub-thief', unverified(`linked@${domain}`))).error).toContain('not verified');
      expect(await isSignedIn(token)).toBe(true);
    },
  );

  test('is in a command that a shell reads as it was meant', async () => {
    expect((await visit('auth0|$(id)', unverified("o'hara@example.com"))).error).toContain(
      String.raw`link 'o'\''hara@example.com' --subject 'auth0|$(id)'`,
    );
  });
});

describe('a link by subject', () => {
  test('creates the account, which can get roles at once, and only that subject takes it', async () => {
    const name = 'newcomer@example.com';
    expect(await moim.json(['members', 'link', name, '--subject', ' sub-newcomer\r'])).toMatchObject({
      signsInWith: 'oidc',
      linkable: true,
    });
    await moim.admin('PUT', `tenants/default/roles/member:${name}`, { role: 'viewer' });
    expect((await visit('sub-other', { email: name, email_verified: true })).error).toContain(
      'another account',
    );
    expect(await signIn('sub-newcomer', unverified(name))).toMatchObject({
      name,
      tenants: [{ name: 'default' }],
    });
    expect((await accountOf(name)).linkable).toBe(false);
    expect(await entriesOf(`action=member.link&target=${name}`)).toMatchObject([
      { details: { subject: 'sub-newcomer' } },
    ]);
  });

  test("moves a password's account to the provider, and ends its password and sessions", async () => {
    const old = await moim.member('mover');
    await link('mover', 'sub-mover');
    expect((await signIn('sub-mover', unverified('mover@example.com'))).name).toBe('mover');
    expect([await isSignedIn(old), (await logIn('mover', PASSWORD)).status]).toEqual([false, 401]);
  });

  test('is withdrawn by a reset, as is one by name', async () => {
    const names = ['mislinked@example.com', 'misnamed@example.com'];
    for (const name of names) await moim.admin('POST', 'members', { name });
    await link(names[0], 'sub-wrong');
    await moim.admin('POST', `members/${names[1]}/oidc-link`);
    for (const email of names) {
      await moim.admin('POST', `members/${email}/reset`);
      expect((await visit('sub-wrong', { email, email_verified: true })).error).toContain('another account');
    }
  });

  test("is refused for another account's subject, and ends with a deleted account", async () => {
    await signIn('sub-holder', { email: 'holder@example.com' });
    await link('promised', 'sub-promised');
    expect((await link('third', 'sub-holder')).message).toContain('the account holder@example.com');
    expect((await link('third', 'sub-promised')).message).toContain('the account promised');
    expect(await accountOf('third')).toBeUndefined();

    await moim.admin('DELETE', 'members/promised');
    expect((await visit('sub-promised', unverified('promised'))).code).toBeUndefined();
    expect((await link('third', 'sub-promised')).status).toBe(200);
  });
});
