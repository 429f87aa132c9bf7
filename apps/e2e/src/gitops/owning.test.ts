/** What a source may touch, and what becomes of what it no longer declares. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { useSharedPlatform } from '@moim/testing';
import { ECHO } from '@moim/testing/steps';
import { declare, declaring, secret, workflow } from './declaring';

const moim = useSharedPlatform();
const { apply, tryApply, ask, auditLog, workflowNamed } = declaring(moim);

const role = (group: string, spec: object = {}) =>
  declare('TenantRole', group, { group, role: 'viewer', ...spec });
const subjectsIn = async (tenant: string) =>
  (await moim.admin('GET', `tenants/${tenant}/roles`)).roles.map(({ subject }) => subject);

test('pruning takes only what the source owns, by its policy, and spares workflows while a deploy fails', async () => {
  await moim.admin('POST', 'tenants', { name: 'pruned', owner: 'group:by-hand' });
  const flags = ['--tenant', 'pruned'];
  const policies = [
    workflow('stopped'),
    workflow('kept', { deletionPolicy: 'Keep' }),
    workflow('deleted', { deletionPolicy: 'Delete' }),
  ];
  await apply([...policies, role('leaving'), role('staying')], 'own', flags);
  await ask('apply', [role('others')], { source: 'other', tenant: 'pruned' });
  const stopped = await moim.agent((await workflowNamed('stopped')).id);
  const task = await stopped.send('remember me');

  expect(await apply([role('staying')], 'own', flags)).toContain(
    '? Workflow pruned/deleted: no longer declared',
  );
  expect(await subjectsIn('pruned')).toContain('group:leaving');

  const broken = workflow('successor', {
    files: { 'main.py': 'import missing_module' },
    deletionPolicy: 'Delete',
  });
  const failed = await tryApply([role('staying'), broken], 'own', [...flags, '--prune']);
  expect([failed.status, failed.stderr]).toEqual([
    1,
    expect.stringMatching(/missing_module[^]*Not pruned: Workflow pruned\/deleted/),
  ]);
  expect(await subjectsIn('pruned')).toEqual(['group:by-hand', 'group:others', 'group:staying']);
  expect((await workflowNamed('deleted')).state).toBe('serving');

  await apply([role('staying')], 'own', [...flags, '--prune']);
  expect(await Promise.all(['stopped', 'kept', 'deleted', 'successor'].map(workflowNamed))).toMatchObject([
    { state: 'stopped', managedBy: null },
    { state: 'serving', managedBy: null },
    undefined,
    undefined,
  ]);

  await apply([workflow('stopped')], 'own', flags);
  expect(await workflowNamed('stopped')).toMatchObject({
    id: stopped.workflowId,
    state: 'serving',
    managedBy: 'own',
  });
  expect((await moim.admin('GET', `tasks/${task.id}`)).status).toBe(200);
});

test('an empty folder, or no source, prunes nothing', async () => {
  await ask('apply', [declare('Tenant', 'spared', { deletionPolicy: 'Delete' })], { source: 'spared' });
  mkdirSync(join(moim.folder, 'empty'));
  const run = (...flags: string[]) => moim.cli(['apply', '-f', 'empty', '--prune', ...flags]);
  expect((await run('--source', 'spared')).stderr).toContain('There is no declaration in empty');
  expect((await run('--allow-empty')).stderr).toContain('--prune needs --source');
  expect((await moim.admin('GET', 'tenants/spared/quotas')).status).toBe(200);
  expect((await run('--source', 'spared', '--allow-empty')).stdout).toContain('- Tenant spared: DELETE');
  expect((await moim.admin('GET', 'tenants/spared/quotas')).status).toBe(404);
});

test("a source's name in another team's tenant is not pruned, unless the source has declared that tenant", async () => {
  for (const tenant of ['east', 'west']) {
    await moim.admin('POST', 'tenants', { name: tenant });
    await ask('apply', [role('old')], { source: 'prod', tenant });
  }
  await ask('apply', [declare('Tenant', 'north'), role('old', { tenant: 'north' })], { source: 'prod' });
  const tenants = ['east', 'west', 'north'];
  const prune = tenants.map((tenant) => `TenantRole ${tenant}/group:old`);
  await ask('apply', [role('new', { tenant: 'east' })], { source: 'prod', prune });
  expect(await Promise.all(tenants.map(subjectsIn))).toEqual([['group:new'], ['group:old'], []]);
});

test.each([
  ['suspended', { suspend: true }],
  ['refused', { secretsFrom: [{ secretRef: { name: 'absent' } }] }],
])('a milder policy holds although its declaration is %s, but not from a plan', async (state, spec) => {
  const [name, terms] = [`mild-${state}`, { source: state, tenant: 'default' }];
  const id = `Workflow default/${name}`;
  const onRemoval = async () => (await ask('plan', [], terms))[id].action;
  await ask('apply', [workflow(name, { deletionPolicy: 'Delete' })], terms);
  const milder = [workflow(name, { deletionPolicy: 'Keep', ...spec })];
  await ask('plan', milder, terms);
  expect(await onRemoval()).toBe('delete');
  expect([(await ask('apply', milder, terms))[id].state, await onRemoval()]).toEqual([state, 'release']);
  await ask('apply', [workflow(name, { deletionPolicy: 'Delete', ...spec })], terms);
  expect(await onRemoval()).toBe('release');
  const entries = (await auditLog()).filter(
    ({ action, target }) => action === 'declaration.change' && target.endsWith(name),
  );
  expect(entries).toMatchObject([{ details: { deletionPolicy: 'Keep' } }]);
});

test("adopting a role needs its permissions, and only an owner takes another source's object", async () => {
  await moim.admin('POST', 'tenants', { name: 'guarded', owner: 'group:bosses' });
  const [deputy, owner] = [await moim.member('deputy'), await moim.member('chief', { guarded: 'owner' })];
  await moim.admin('PUT', 'tenants/guarded/roles/member:deputy', {
    role: 'developer',
    added: ['member:write'],
  });
  await ask('apply', [role('readers')], { source: 'first', tenant: 'guarded' });
  const input = [role('bosses', { role: 'owner' }), role('readers')];
  const adoptAs = async (token: string) =>
    Object.values(await ask('apply', input, { source: 'second', tenant: 'guarded', adopt: true }, token));
  expect(await adoptAs(deputy)).toMatchObject([
    { state: 'refused', message: expect.stringContaining('workflow:delete') },
    { state: 'refused', message: expect.stringContaining('an owner of guarded') },
  ]);
  expect(await adoptAs(owner)).toMatchObject(Array(2).fill({ action: 'adopt', state: 'ready' }));
});

test('an invalid edit does not pass for a removal', async () => {
  await ask('apply', [role('edited')], { source: 'edit' });
  const prune = ['TenantRole default/group:edited'];
  const outcomes = await ask('apply', [role('edited', { role: 'boss' })], { source: 'edit', prune });
  expect(Object.values(outcomes)).toMatchObject([{ state: 'refused', field: 'spec.role' }]);
  expect(await subjectsIn('default')).toContain('group:edited');
});

test('of two sources that claim one object, the first keeps it until it is taken over on purpose', async () => {
  const id = 'TenantRole default/group:wanted';
  const claims = await Promise.all(
    ['one', 'two'].map((source) => ask('apply', [role('wanted')], { source })),
  );
  expect(claims.map((each) => each[id].state).sort()).toEqual(['ready', 'refused']);
  const [winner, loser] = claims[0][id].state === 'ready' ? ['one', 'two'] : ['two', 'one'];
  const insisting = await ask('apply', [role('wanted', { adopt: true })], { source: loser });
  expect(insisting[id].message).toContain(`The source ${winner} manages it`);

  expect((await ask('apply', [role('wanted')], { source: loser, adopt: true }))[id]).toMatchObject({
    action: 'adopt',
    state: 'ready',
  });
  expect(await ask('apply', [], { source: winner, tenant: 'default', prune: [id] })).toEqual({});
  expect((await auditLog()).find(({ action }) => action === 'declaration.adopt').details).toMatchObject({
    source: loser,
    from: winner,
  });
});

test('what is made by hand under the name of a deleted or refused workflow belongs to no source', async () => {
  await ask('apply', [declare('Tenant', 'names', { quotas: { workflows: 1 } })], { source: 'operator' });
  const terms = { source: 'names', tenant: 'names' };
  const outcomes = await ask('apply', [workflow('first'), workflow('second')], terms);
  expect(outcomes['Workflow names/second']).toMatchObject({
    state: 'refused',
    message: expect.stringContaining('quota of 1'),
  });
  await moim.admin('DELETE', `workflows/${(await workflowNamed('first')).id}`);
  await ask('apply', [declare('Tenant', 'names')], { source: 'operator' });
  for (const name of ['first', 'second'])
    await moim.admin('POST', 'revisions', moim.upload(ECHO, { name, manifest: { tenant: 'names' } }));
  expect(await ask('plan', [], terms)).toEqual({});
});

test('a token declares only what it could do by hand, and only in its tenant', async () => {
  for (const name of ['mine', 'theirs']) await moim.admin('POST', 'tenants', { name });
  await ask('apply', [role('theirs')], { source: 'shared name', tenant: 'theirs' });
  const allowed = { name: 'ci', permissions: ['workflow:read', 'workflow:write'] };
  const { token } = await moim.admin('POST', 'tenants/mine/tokens', allowed);
  const before = await auditLog();
  const input = [
    declare('Tenant', 'mine', { adopt: true }),
    role('self'),
    declare('Grant', 'own', { agent: 'a', caller: 'b' }),
    declare('Grant', 'foreign', { tenant: 'theirs', agent: 'a', caller: 'mine/b' }),
    declare('ExternalAgent', 'far', { cardUrl: 'https://agent.invalid' }),
    workflow('doomed', { deletionPolicy: 'Delete' }),
    workflow('secretive', { secretsFrom: [{ secretRef: { name: 'keys' } }] }),
    secret('keys', { A: 'a' }),
  ];
  const outcomes = await ask(
    'apply',
    input,
    { source: 'shared name', prune: ['TenantRole theirs/group:theirs'] },
    token,
  );
  expect(Object.fromEntries(Object.values(outcomes).map(({ id, message }) => [id, message]))).toEqual({
    'Tenant mine': expect.stringContaining('administrator'),
    'TenantRole mine/group:self': expect.stringContaining('member:write'),
    'Grant mine/a for mine/b': expect.stringContaining('grant:write'),
    'Grant theirs/a for mine/b': expect.stringContaining('no tenant named theirs'),
    'ExternalAgent mine/far': expect.stringContaining('a2a_agent:write'),
    'Workflow mine/doomed': expect.stringContaining('workflow:delete'),
    'Workflow mine/secretive': expect.stringContaining('secret:write'),
  });
  expect(await auditLog()).toEqual(before);
  expect((await moim.as(token)('GET', 'declarations')).objects).toEqual([]);
  const posing = await moim.as(token)('POST', 'declarations/apply', {
    source: 'namespace:mine',
    documents: [],
  });
  expect(posing).toMatchObject({ status: 400, field: 'source' });
});

test('a grant waits for the request of its caller, and ends when it is pruned', async () => {
  await moim.deploy(ECHO, { name: 'callee' });
  const [input, id] = [
    [declare('Grant', 'g', { agent: 'callee', caller: 'caller' })],
    'Grant default/callee for default/caller',
  ];
  const stateNow = async () =>
    (await moim.admin('GET', 'grants')).grants.find(({ callee }) => callee === 'default/callee')?.state;
  expect((await ask('apply', input, { source: 'grants' }))[id].state).toBe('waiting');
  await moim.admin(
    'POST',
    'revisions',
    moim.upload(ECHO, { name: 'caller', manifest: { calls: ['callee'] } }),
  );
  expect([(await ask('apply', input, { source: 'grants' }))[id].state, await stateNow()]).toEqual([
    'ready',
    'granted',
  ]);
  await ask('apply', [], { source: 'grants', tenant: 'default', prune: [id] });
  expect(await stateNow()).toBe('revoked');
  await ask('apply', input, { source: 'grants' });
  expect(await stateNow()).toBe('granted');
});

test('one owner takes the place of another in any order, and the last is not pruned', async () => {
  await moim.admin('POST', 'tenants', { name: 'owned' });
  for (const name of ['first', 'second']) await moim.member(name);
  const member = (name: string, role: string) => declare('TenantRole', name, { member: name, role });
  const terms = { source: 'owners', tenant: 'owned' };
  await ask('apply', [member('first', 'owner')], terms);
  const swapped = await ask(
    'apply',
    [member('first', 'viewer'), member('second', 'owner'), member('later', 'viewer')],
    terms,
  );
  expect(Object.values(swapped).map(({ state }) => state)).toEqual(['ready', 'ready', 'waiting']);
  const id = 'TenantRole owned/member:second';
  expect((await ask('apply', [], { ...terms, prune: [id] }))[id].message).toContain('last owner');
});
