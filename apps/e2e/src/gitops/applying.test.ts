import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { python, story, textOf, useSharedPlatform, writeFolder } from '@moim/testing';
import { CREDENTIAL, sdkAgent } from '@moim/testing/sdk-agent';
import { ECHO } from '@moim/testing/steps';
import { Scrape } from '../telemetry/backend';
import { declare, declaring, secret, workflow, yamlOf } from './declaring';

const moim = useSharedPlatform('brisk');
const { apply, tryApply, ask, auditLog, workflowNamed } = declaring(moim);

describe('the example', () => {
  const chapter = story();
  const run = (...flags: string[]) =>
    moim.cli(['apply', '-f', resolve('examples/gitops'), '--source', 'bank', ...flags]);
  const askDesk = async () =>
    textOf(await (await moim.agent((await workflowNamed('desk')).id)).send('rate?'));
  const state = async () => ({
    audit: (await auditLog()).filter(({ tenant }) => tenant === 'treasury' || tenant === 'support'),
    deployments: [
      (await workflowNamed('desk'))?.latestDeployment.id,
      (await workflowNamed('rates'))?.latestDeployment.id,
    ],
  });

  chapter('is shown by a dry run, which changes nothing and shows no secret', async () => {
    const { status, stdout } = await run('--dry-run');
    expect(status).toBe(0);
    expect(stdout).toContain('+ Tenant support: create\n    + quotas.workflows: 5\n    + quotas.cpu: 2\n');
    expect(stdout).toMatch(
      /\+ Workflow treasury\/rates: create[^]*\+import os[^]*\+ secret WON_PER_DOLLAR: \(hidden\)/,
    );
    expect(stdout).toContain('6 changes, not applied.');
    expect(stdout + (await run('--dry-run', '--json')).stdout).not.toContain('1400');
    expect(await state()).toEqual({ audit: [], deployments: [undefined, undefined] });
  });

  chapter('comes up from one apply, and a second changes nothing', async () => {
    expect(await run()).toMatchObject({ status: 0, stdout: expect.stringContaining('Applied 6 changes.') });
    expect(await askDesk()).toBe('A dollar costs 1400 won.');
    const before = await state();
    expect(await run('--prune')).toMatchObject({ status: 0, stdout: 'Nothing to change.\n' });
    expect(await state()).toEqual(before);
    expect((await moim.cli(['status', 'rates'])).stdout).toContain(
      'treasury/rates: it is managed from Git by bank',
    );
  });

  chapter('has its changes by hand shown, undone and audited', async () => {
    const rates = await workflowNamed('rates');
    await moim.rollOut(ECHO, {
      name: 'rates',
      manifest: { tenant: 'treasury' },
      secrets: { WON_PER_DOLLAR: '1', OWN: 'x' },
    });
    await moim.decide('revoke', 'support/desk', 'treasury/rates');
    await moim.admin('POST', `workflows/${(await workflowNamed('desk')).id}/stop`);
    const corrections = async () => (await Scrape.of(moim)).sum('moim_declarations_total', 'corrected');
    const before = await corrections();
    const { status, stdout } = await run();
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /~ Workflow treasury\/rates: update \(it was changed by hand\)[^]*- file ledger.py[^]*~ secret WON_PER_DOLLAR\n/,
    );
    expect(stdout).toContain('~ state: revoked -> granted');
    expect(await askDesk()).toBe('A dollar costs 1400 won.');
    const { secrets } = await moim.admin('GET', `workflows/${rates.id}/secrets`);
    expect(secrets.map(({ name }) => name)).toEqual(['OWN', 'WON_PER_DOLLAR']);
    expect((await corrections()) - before).toBe(3);
    const corrected = (await auditLog()).filter(({ action }) => action === 'declaration.correct');
    expect(corrected.map(({ target }) => target)).toEqual(
      expect.arrayContaining(['support/desk', 'treasury/rates', 'treasury/rates for support/desk']),
    );
  });
});

test('secrets follow their Secret, and one that the sandbox cannot start with is tried once', async () => {
  const code = python`
    import os
    assert os.environ.get("A") != "bad"

    async def run(data):
        return f"{os.environ.get('A')} {os.environ.get('B')}"
  `;
  const input = (values: object) => [
    workflow('keeper', { files: { 'main.py': code }, secretsFrom: [{ secretRef: { name: 'keys' } }] }),
    secret('keys', values),
  ];
  await apply(input({ A: 'one', B: 'two' }), 'secrets');
  const agent = await moim.agent((await workflowNamed('keeper')).id);
  expect(await apply(input({ A: '셋' }), 'secrets')).toContain('    ~ secret A\n    - secret B: (hidden)\n');
  expect(textOf(await agent.send('hi'))).toBe('셋 None');

  const failed = await tryApply(input({ A: 'bad' }), 'secrets');
  expect([failed.status, failed.stderr]).toEqual([
    1,
    expect.stringMatching(/did not start with the new secrets.*main.py:2/),
  ]);
  const sets = (await auditLog()).filter(
    ({ action, target }) => action === 'secret.set' && target === 'default/keeper',
  );
  expect(sets).toHaveLength(2);
  expect([textOf(await agent.send('hi')), (await moim.describe(agent)).revision]).toEqual(['셋 None', 1]);
});

test('a folder goes up with its large files and without the declarations in it, and spec.manifest is merged', async () => {
  const folder = join(moim.folder, 'sized');
  const large = randomBytes(100_000).toString('hex');
  await writeFolder(folder, {
    'moim.yaml': 'a2a:\n  version: 1.10 # as written\nsandbox: { concurrency: 3 }\n',
    'main.py': python`
      import os, pathlib

      async def run(data):
          here = pathlib.Path(__file__).parent
          return f"{(here / 'large.txt').stat().st_size} {(here / 'declared.yaml').exists()} {os.environ['K']}"
    `,
    'large.txt': large,
    'data.yaml': 'not: a declaration',
    'declared.yaml': `\uFEFF${yamlOf([
      declare('Tenant', 'sizes'),
      declare('Workflow', 'sized', {
        tenant: 'sizes',
        folder: '.',
        manifest: { sandbox: { memory: '256Mi' } },
        secrets: [{ name: 'K', secretKeyRef: { name: 'keys', key: 'tls.key' } }],
      }),
      secret('keys', { 'tls.key': 'hidden' }),
    ])}`.replaceAll('\n', '\r\n'),
  });
  await moim.json(['apply', '-f', 'sized']);
  const agent = await moim.agent((await workflowNamed('sized')).id);
  expect(textOf(await agent.send('hi'))).toBe('200000 False hidden');
  expect((await (await fetch(`${agent.url}.well-known/agent-card.json`)).json()).version).toBe('1.10');
  expect((await moim.admin('GET', 'tenants/sizes/quotas')).use).toMatchObject({ turns: 3, memory: 2 ** 28 });
  expect((await moim.cli(['apply', '-f', 'sized'])).stdout).toBe('Nothing to change.\n');
});

test('a folder leaves out the Secrets and declarations that are not in the input, however they are written', async () => {
  const folder = join(moim.folder, 'staged');
  const keys = secret('keys', { KEY: 'classified' });
  await writeFolder(folder, {
    'main.py': ECHO,
    'cards.json': '[{ "kind": "Secret" }]',
    'prod.yaml': yamlOf([declare('Workflow', 'staged', { folder: '.', manifest: { a2a: {} } })]),
    'staging.yaml': yamlOf([workflow('classified')]),
    'secret.staging.yaml': yamlOf([keys]),
    'quoted.YML': yamlOf([keys]).replace('Secret', '"Secret"'),
    'secret.json': JSON.stringify(keys),
    'list.yaml': yamlOf([{ apiVersion: 'v1', kind: 'List', items: [keys] }]),
  });
  writeFileSync(join(folder, 'powershell.yaml'), `\uFEFF${yamlOf([keys])}`, 'utf16le');
  const { stdout, stderr } = await moim.cli(['apply', '-f', 'staged/prod.yaml', '--dry-run']);
  expect(stdout.match(/(?<=\+ file )[\w.]+/g)?.sort()).toEqual(['cards.json', 'main.py', 'moim.yaml']);
  expect(stdout).not.toContain('classified');
  expect(stderr).toContain('staged/secret.json holds a Secret or a declaration');
});

test('a workflow that was deployed by hand is adopted without a new revision', async () => {
  const files = { 'moim.yaml': 'name: old\na2a:\n', 'main.py': ECHO };
  await writeFolder(join(moim.folder, 'old'), files);
  await moim.json(['deploy', 'old']);
  const { latestDeployment } = await workflowNamed('old');
  const refused = await tryApply([declare('Workflow', 'old', { folder: 'old' })], 'adopting');
  expect(refused.stderr).toContain(
    'stdin:1: Workflow default/old: It exists already, and no source manages it.',
  );
  await apply([declare('Workflow', 'old', { folder: 'old', adopt: true })], 'adopting');
  expect(await workflowNamed('old')).toMatchObject({
    managedBy: 'adopting',
    latestDeployment: { id: latestDeployment.id },
  });
});

test('an external agent gets its credential from a Secret, and is registered once', async () => {
  const far = await sdkAgent({ protocol: 'JSONRPC 1.0', streams: true });
  const credentialFrom = { secretKeyRef: { name: 'far', key: 'token' } };
  const input = [
    declare('ExternalAgent', 'far', { cardUrl: far.url, credentialFrom, timeout: '1m' }),
    secret('far', { token: `${CREDENTIAL}\n` }),
  ];
  expect(await ask('apply', input, { source: 'far' })).toMatchObject({
    'ExternalAgent default/far': { action: 'create', state: 'ready' },
  });
  expect(await ask('apply', input, { source: 'far' })).toMatchObject({
    'ExternalAgent default/far': { action: 'none', state: 'ready' },
  });
  const { id, external } = await workflowNamed('far');
  expect(external).toMatchObject({ timeoutMs: 60_000, health: 'healthy' });
  await (await moim.agent(id)).send('hello');
  expect(far.heard.map(({ text }) => text)).toEqual(['hello']);
});

test('an apply that a later one has overtaken gives way', async () => {
  const quotas = (workflows: number) => [declare('Tenant', 'raced', { quotas: { workflows } })];
  await ask('apply', quotas(1), { source: 'race' });
  await ask('apply', quotas(2), { source: 'race' });
  const late = await ask('apply', quotas(1), { source: 'race', follow: true });
  expect(late['Tenant raced']).toMatchObject({
    state: 'refused',
    message: expect.stringContaining('later apply'),
  });
  expect((await moim.admin('GET', 'tenants/raced/quotas')).quotas).toEqual({ workflows: 2 });
});

test('a suspended declaration shows its difference and changes nothing', async () => {
  await ask('apply', [declare('Tenant', 'held')], { source: 'held' });
  const outcomes = await ask(
    'apply',
    [declare('Tenant', 'held', { suspend: true, quotas: { cpu: '500m' } })],
    { source: 'held' },
  );
  expect(outcomes['Tenant held']).toMatchObject({
    state: 'suspended',
    changes: [{ field: 'quotas.cpu', to: '500m' }],
  });
  expect((await moim.admin('GET', 'tenants/held/quotas')).quotas).toEqual({});
});

test('every fault of an input is named with its line, and nothing is applied', async () => {
  const text = yamlOf([
    declare('Tenant', 'fine'),
    declare('Tenant', 'typo', { quotas: { cpus: 1 } }),
    { ...declare('Tenant', 'group'), apiVersion: 'moim.dv/v1alpha1' },
    workflow('number', { manifest: { env: { RATE: 1.1 } } }),
    workflow('elsewhere', { tenant: 'fine', manifest: { tenant: 'default' } }),
    workflow('lacking', { secretsFrom: [{ secretRef: { name: 'absent' } }] }),
    workflow('binary', { secretsFrom: [{ secretRef: { name: 'tls' } }] }),
    secret('tls', { 'tls.key': 'x' }),
    workflow('twice'),
    workflow('again', { name: 'twice' }),
  ]);
  const { status, stderr } = await moim.cli(['apply', '-f', '-'], { stdin: text });
  const lineOf = (part: string) => text.slice(0, text.indexOf(part)).split('\n').length;
  expect(status).toBe(1);
  for (const fault of [
    `stdin:${lineOf('cpus')}: Tenant typo: spec.quotas.cpus: is not a field that Moim knows`,
    `stdin:${lineOf('moim.dv')}: Tenant group: apiVersion: expected one of moim.dev/v1alpha1`,
    `stdin:${lineOf('RATE')}: Workflow number: spec.manifest.env.RATE: expected a text. Put it between quotes`,
    'tenant: must be fine as in the declaration',
    'The input has no Secret absent',
    'The key tls.key of the Secret tls: expected a variable name',
    'Workflow default/twice: It is declared twice.',
    'Nothing was applied.',
  ])
    expect(stderr).toContain(fault);
  expect((await moim.admin('GET', 'tenants/fine/quotas')).status).toBe(404);
});

test('a diff stays small when many workflows name one large ConfigMap', async () => {
  const data = { 'main.py': '', 'long.txt': `${'x'.repeat(999)}\n`.repeat(1000) };
  const spec = { filesFrom: [{ configMapRef: { name: 'code' } }] };
  const workflows = Array.from({ length: 12 }, (_, index) => declare('Workflow', `copy-${index}`, spec));
  const input = [...workflows, { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'code' }, data }];
  const outcomes = Object.values(await ask('plan', input, { source: 'copies' }));
  const files = outcomes.map(({ changes }) => changes.find(({ field }) => field === 'file long.txt'));
  expect(files.map(({ patch }) => patch !== undefined)).toEqual([
    ...Array(8).fill(true),
    ...Array(4).fill(false),
  ]);
});

test('the manual shows only declarations that are valid', async () => {
  const blocks = [...readFileSync('docs/gitops.md', 'utf8').matchAll(/```yaml\n(apiVersion: moim[^]*?)```/g)];
  expect(blocks).not.toEqual([]);
  const stdin = blocks.map(([, text]) => text).join('---\n');
  const { status, stderr } = await moim.cli(['apply', '-f', '-', '--dry-run'], { stdin });
  expect([status, stderr]).toEqual([0, '']);
});
