import { moim } from './platform';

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
