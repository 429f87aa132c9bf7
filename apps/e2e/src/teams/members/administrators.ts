import { moim, setUps } from './platform';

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
