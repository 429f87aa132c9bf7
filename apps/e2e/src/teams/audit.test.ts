import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, useSharedPlatform } from '@moim/testing';
import { parse } from 'csv-parse/sync';
import { ECHO } from '@moim/testing/steps';

const moim = useSharedPlatform();
const entriesOf = async (query = '') => (await moim.admin('GET', `audit?limit=1000&${query}`)).entries;
let agent: Agent;
let token: string;

beforeAll(async () => {
  token = await moim.member('민지', { default: 'owner' });
  agent = await moim.deploy(`# code-marker\n${ECHO}`, { name: 'audited', secrets: { PIN: 'secret-marker' } });
});

test('an entry says who did what, when and from where, and holds no body and no secret', async () => {
  const { id } = await agent.send('body-marker', { contextId: 'context-marker' });
  const began = Date.now();
  await moim.as(token)('GET', `tasks/${id}`);
  const key = await moim.as(token)('POST', `workflows/${agent.workflowId}/keys`, {});
  await moim.as(token)('POST', 'erasures', { conversation: 'context-marker' });

  const [session] = (await moim.as(token)('GET', 'me/sessions')).sessions;
  const author = { actor: '민지', credential: session.id, address: '127.0.0.1', tenant: 'default' };
  const entries = await entriesOf('actor=민지&tenant=default');
  expect(entries).toMatchObject([
    { ...author, action: 'conversation.erase' },
    { ...author, action: 'key.create', target: 'default/audited', details: { key: key.id } },
    { ...author, action: 'conversation.read', target: 'default/audited', details: { task: id } },
  ]);
  expect(Date.parse(entries[2].at)).toBeGreaterThanOrEqual(began);
  const everything = JSON.stringify(await entriesOf('since=2021-01-01T00:00:00Z'));
  expect(everything).toContain('PIN');
  for (const secret of ['-marker', key.token, token]) expect(everything).not.toContain(secret);
});

test('the database refuses to change or delete an entry', async () => {
  for (const statement of [`update audit_log set actor = 'x'`, 'delete from audit_log', 'truncate audit_log'])
    await expect(moim.sql(statement)).rejects.toThrow('append-only');
});

test('a change whose entry cannot be written does not happen, and nor does a read', async () => {
  const { id } = await agent.send('hi');
  const under = `workflows/${agent.workflowId}`;
  await moim.admin('POST', `${under}/pause`);
  const waiting = await agent.start('hi');
  const [key] = (await moim.admin('GET', `${under}/keys`)).keys;
  const tables =
    'members sessions role_bindings tokens auth_keys secrets revisions workflows cards tasks turns doomed_tasks';
  const snapshot = async () => [
    await moim.sql('select paused from queues'),
    await moim.sql('select id, state from deployments'),
    await moim.sql('select name, quotas from tenants'),
    ...(await Promise.all(tables.split(' ').map((table) => moim.sql(`select * from ${table} order by 1`)))),
  ];
  const before = await snapshot();

  await moim.sql(`create trigger full_disk before insert on audit_log execute function refuse_change()`);
  for (const [method, path, body] of [
    ['POST', 'tenants', { name: 'new' }],
    ['POST', 'members', { name: 'new' }],
    ['POST', 'members/민지/reset'],
    ['PUT', 'tenants/default/roles/group:new', { role: 'viewer' }],
    ['PUT', 'tenants/default/quotas', { quotas: { workflows: 9 } }],
    ['POST', 'tenants/default/tokens', { name: 'new' }],
    ['POST', 'deployments', moim.upload(ECHO, { name: 'audited' })],
    ['PUT', `${under}/test-runs/1`],
    ['POST', `${under}/keys`],
    ['DELETE', `${under}/keys/${key.id}`],
    ['PUT', `${under}/secrets/NEW`, { value: 'new' }],
    ['POST', `${under}/resume`],
    ['POST', `${under}/tasks/cancel-waiting`],
    ['POST', `tasks/${waiting.id}/cancel`],
    ['GET', `tasks/${id}`],
    ['POST', 'erasures', { task: id }],
    ['POST', `${under}/stop`],
    ['DELETE', under],
  ] as const)
    expect([path, (await moim.admin(method, path, body)).status]).toEqual([path, 500]);
  await moim.sql('drop trigger full_disk on audit_log');
  expect(await snapshot()).toEqual(before);
  await moim.admin('POST', `${under}/resume`);
  await agent.settled(waiting.id);
});

test('a change that is refused leaves no entry', async () => {
  const before = await entriesOf();
  expect(
    (await moim.admin('DELETE', `workflows/${agent.workflowId}/keys/${crypto.randomUUID()}`)).status,
  ).toBe(404);
  expect((await moim.admin('POST', `workflows/${agent.workflowId}/rollback`, { revision: 9 })).status).toBe(
    404,
  );
  expect(await entriesOf()).toEqual(before);
});

describe('with 2,500 older entries', () => {
  const FORMULAS = ['=1+1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', '＝1+1'];
  const targets = [...FORMULAS, 'a,"b"\n=c', 'a;=1', '한글'];

  beforeAll(() =>
    moim.sql(
      `insert into audit_log (at, actor, address, action, tenant, target, details)
       select timestamptz '2020-01-01Z' + n * interval '1 minute', 'old', '::1', 'old.deed', 'default', ($1::text[])[n % 10 + 1], '{}'
       from generate_series(0, 2499) n`,
      [targets],
    ),
  );

  test('the log is filtered and paged', async () => {
    const filter = [
      '--action',
      'old',
      '--target',
      '한글',
      '--since',
      '2020-01-01T00:09:00Z',
      '--until',
      '2020-01-01T09:39:00+09:00',
    ];
    const found = await moim.json(['audit', ...filter]);
    expect(found.map(({ at }) => at.slice(11, 16))).toEqual(['00:29', '00:19', '00:09']);
    expect(await moim.json(['audit', ...filter, '--before', String(found[0].id), '--limit', '1'])).toEqual([
      found[1],
    ]);
  });

  test('JSON lines hold every entry once and exactly, and the export is itself an entry', async () => {
    const earlier = await entriesOf('action=audit.export');
    const { stdout } = await moim.cli(['audit', 'export', '--actor', 'old']);
    const entries = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(new Set(entries.map(({ id }) => id)).size).toBe(2500);
    expect(entries.slice(0, 10).map(({ target }) => target)).toEqual(targets.toReversed());
    expect(await entriesOf('action=audit.export')).toMatchObject([
      { actor: 'admin', details: { actor: 'old' } },
      ...earlier,
    ]);
  });

  test('no cell of the CSV is a formula', async () => {
    const file = join(moim.folder, 'audit.csv');
    await moim.json(['audit', 'export', '--actor', 'old', '--format', 'csv', '--output', file]);
    const rows: any[] = parse(readFileSync(file), { bom: true, columns: true });
    expect(rows).toHaveLength(2500);
    expect(rows.slice(0, 10).map(({ target }) => target)).toEqual(
      targets.map((text) => (FORMULAS.includes(text) ? `'${text}` : text)).reverse(),
    );
  });
});
