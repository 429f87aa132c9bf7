/** The signed document of a task: what it says, what it keeps to itself, and that nobody can change it. */
import { createHash, createPrivateKey, sign } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, Issuer, python, textOf, until, useSharedPlatform } from '@moim/testing';
import canonicalize from 'canonicalize';
import { compactVerify, createLocalJWKSet, exportJWK, exportPKCS8, generateKeyPair } from 'jose';
import { durable, keyOf, runsOn, scripted } from '../durable/scripted';
import { allowAudiences, LEDGER, verifyToken } from './signed-tokens';

const moim = useSharedPlatform('brisk');

const PAYMENTS = scripted(python`
  async def debit(order):
      return "receipt-7731"

  async def lost(*_):
      raise TimeoutError("no answer about 홍길동")

  async def transfer(name, data):
      order = {"to": "홍길동", "amount": 50000, "account": 1002003004005006007}
      await moim.effect("debit", debit, order, undo=lambda order: None)
      await moim.effect("fee", lost, 500, check=lambda amount: "fee-9902")
      await moim.effect("credit", lost, order)

  async def waiting(name, data):
      await moim.effect("debit", debit, 1)
      await moim.ask("Sure?")

  async def token(name, data):
      return await moim.token("${LEDGER}")
`);

const FRONT = python`
  import moim

  async def run(data):
      return (await moim.call("payments", data["question"])).text
`;

let bank: Issuer;
let front: Agent;
let ids: { front: string; payments: string };
let text: string;

const write = (name: string, content: string | object) => {
  writeFileSync(join(moim.folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return name;
};
const read = (name: string) => readFileSync(join(moim.folder, name), 'utf8');

/** The CLI can find neither a platform nor a login. */
const verify = (file: string, ...more: string[]) =>
  moim.cli(['evidence', 'verify', file, '--keys', 'keys.json', ...more], {
    env: { XDG_STATE_HOME: join(moim.folder, 'nowhere') },
  });

const evidenceOf = async (taskId: string, token = moim.run.adminToken) =>
  (await moim.as(token)('POST', `tasks/${taskId}/evidence`)).evidence;

const gapsIn = ({ gaps }) => gaps.map(({ taskId, kind }) => [taskId, kind]);

const subTaskOf = (id: string): Promise<string> =>
  until(async () => (await moim.sql(`select id from tasks where parent_task_id = $1`, [id]))[0]?.id);

beforeAll(async () => {
  bank = await Issuer.at(moim);
  await moim.admin('POST', 'tenants', { name: 'core' });
  await allowAudiences(moim, 'core', [{ audience: LEDGER, issuers: ['bank'] }]);
  const users = { issuers: ['bank'] };
  const payments = await moim.deploy(
    PAYMENTS,
    durable({ name: 'payments', manifest: { users, tenant: 'core' } }),
  );
  const deployed = await moim.deploy(FRONT, { name: 'front', manifest: { users }, secrets: keyOf(payments) });
  front = deployed.forCustomer(await bank.token('customer-4711'));

  const { id } = await front.start('transfer');
  ids = { front: id, payments: await subTaskOf(id) };
  const doubt = await runsOn(moim).doubtOf(ids.payments);
  await moim.json(['doubts', 'resolve', String(doubt.id), '--fail']);
  await front.settled(id);
  await moim.json([
    'tasks',
    'evidence',
    ids.payments,
    '--out',
    'evidence.json',
    '--disclosures',
    'open.json',
  ]);
  write('keys.json', await moim.json(['signing-keys', 'export', 'evidence']));
  text = read('evidence.json');
});

test('it ties together the customer, the agents with their revisions, and each effect with its outcome', async () => {
  const { evidence } = JSON.parse(text);
  const hash = expect.stringMatching(/^sha256:[\da-f]{64}$/);
  const digests = await moim.sql(`select digest from revisions order by workflow_id desc`);
  const ranOn = (index: number) => [{ fromTurn: 1, revision: 1, digest: digests[index].digest }];
  expect(evidence).toMatchObject({
    taskId: ids.payments,
    customers: [{ issuer: bank.url, subject: hash }],
    tasks: [
      {
        id: ids.front,
        relation: 'above',
        workflow: 'default/front',
        details: { customer: 0, revisions: ranOn(0) },
      },
      {
        relation: 'self',
        calledBy: [ids.front],
        state: 'failed',
        details: { customer: 0, revisions: ranOn(1) },
      },
    ],
  });
  const { effects } = evidence.tasks[1].details;
  expect(effects).toMatchObject([
    {
      kind: 'effect',
      name: 'debit',
      outcome: 'done',
      arguments: hash,
      result: hash,
      effectKey: expect.any(String),
    },
    { name: 'fee', outcome: 'done', events: [{ event: 'started' }, { event: 'doubt' }, { isChecked: true }] },
    { name: 'credit', outcome: 'failed' },
    { kind: 'undo', name: 'debit', outcome: 'done' },
  ]);
  expect(effects[2].events).toContainEqual(expect.objectContaining({ member: 'admin', decision: 'fail' }));
  expect(gapsIn(evidence)).toEqual([[ids.front, 'no-journal']]);
  const [, below] = (await evidenceOf(ids.front)).tasks;
  expect(below).toMatchObject({
    relation: 'below',
    details: { effects: effects.map(({ name, outcome }) => ({ name, outcome })) },
  });

  const { status, stdout } = await verify('evidence.json');
  expect([status, stdout]).toEqual([0, expect.stringContaining('effect credit: failed, decided by admin')]);
});

test('it has no content, no salt, and no hash from which a value could be guessed', async () => {
  const { disclosures } = JSON.parse(read('open.json'));
  const bare = disclosures.map(({ value }) => createHash('sha256').update(value).digest('hex').slice(0, 24));
  const stored = await moim.sql(
    `select left(facts->>'digest', 24) as id from journal where facts->>'digest' is not null
     union select customer_id::text from tasks union select evidence_secret::text from tasks where evidence_secret is not null`,
  );
  const salts = disclosures.map(({ salt }) => salt);
  const content = ['홍길동', '1002003004005006007', 'receipt-7731', 'fee-9902', 'customer-4711'];
  for (const hidden of [...content, ...bare, ...salts, ...stored.map(({ id }) => id)])
    expect(text).not.toContain(hidden);
  expect(new Set(salts).size).toBe(disclosures.length);
});

test('an auditor checks their own values with the salts, and a changed disclosure fails', async () => {
  const { disclosures } = JSON.parse(read('open.json'));
  const salts = write('salts.json', { disclosures: disclosures.map(({ hash, salt }) => ({ hash, salt })) });
  const order = (account: string) => `[{"amount": 50000, "account": ${account}, "to": "홍길동"}]`;
  const [right, wrong, whole, changed] = await Promise.all([
    verify('evidence.json', '--disclosures', salts, '--value', order('1002003004005006007'), 'customer-4711'),
    verify('evidence.json', '--disclosures', salts, '--value', order('1002003004005006008')),
    verify('evidence.json', '--disclosures', 'open.json'),
    verify(
      'evidence.json',
      '--disclosures',
      write('changed.json', read('open.json').replace(':50000', ':5000')),
    ),
  ]);
  expect(right.stdout).toMatch(
    /Matches the arguments of the effect debit in core\/payments[^]*Matches the customer of/,
  );
  expect(whole.stdout).toMatch(/Matches the result of the effect fee .*"fee-9902"/);
  expect([wrong.status, wrong.stderr]).toEqual([1, expect.stringContaining('No hash')]);
  expect([changed.status, changed.stderr]).toEqual([1, expect.stringContaining('has been changed')]);
});

test('any edit fails, and a file that was only saved again does not', async () => {
  const { evidence, signature } = JSON.parse(text);
  const spareBits = signature.slice(0, -1) + String.fromCharCode(signature.at(-1).charCodeAt(0) + 1);
  const edits: [string | object, string][] = [
    [text.replace('"outcome": "failed"', '"outcome": "done"'), 'has been changed'],
    [text.replace('"revision": 1', '"revision": 1.00000000000000000001'), 'has been changed'],
    [text.replace('"version"', '"__proto__": {}, "version"'), 'has been changed'],
    [{ evidence: { ...evidence, gaps: [] }, signature }, 'has been changed'],
    [
      text.replace('"outcome": "failed"', '"outcom\\u0065": "done", "outcome": "failed"'),
      '"outcome" is there twice',
    ],
    [{ evidence, signature, note: 'approved' }, '"note", which is not signed'],
    [{ evidence, signature: spareBits }, 'not one of evidence'],
    [`${text}// approved`, 'is not JSON'],
  ];
  const outcomes = await Promise.all(
    edits.map(([edited], index) => verify(write(`edit-${index}.json`, edited))),
  );
  expect(outcomes).toMatchObject(
    edits.map(([, cause]) => ({ status: 1, stderr: expect.stringContaining(cause) })),
  );

  const saved = `\uFEFF${JSON.stringify({ signature, evidence }, null, '\t').replaceAll('\n', '\r\n')}`;
  expect(await verify(write('saved.json', saved))).toEqual(await verify('evidence.json'));
});

test("a forger's own key proves nothing, and tokens and evidence do not pass for each other", async () => {
  const { evidence, signature } = JSON.parse(text);
  const [header, , signed] = signature.split('.');
  const payload = Buffer.from(String(canonicalize(evidence))).toString('base64url');
  const attached = `${header}.${payload}.${signed}`;
  const published = await (await fetch(`${moim.run.gatewayUrls[0]}/evidence/jwks.json`)).json();
  const { protectedHeader } = await compactVerify(attached, createLocalJWKSet(published));
  await expect(verifyToken(moim, attached)).rejects.toThrow('no applicable key');

  const token = textOf(await front.send('token'));
  await verifyToken(moim, token);
  const [tokenHeader, claims, tokenSignature] = token.split('.');
  const asEvidence = {
    evidence: JSON.parse(Buffer.from(claims, 'base64url').toString()),
    signature: `${tokenHeader}..${tokenSignature}`,
  };
  expect((await verify(write('token.json', asEvidence))).stderr).toContain('not one of evidence');

  const { privateKey, publicKey } = await generateKeyPair('EdDSA', { extractable: true });
  const own = Buffer.from(JSON.stringify({ ...protectedHeader, jwk: await exportJWK(publicKey) })).toString(
    'base64url',
  );
  const forged = sign(
    null,
    Buffer.from(`${own}.${payload}`),
    createPrivateKey(await exportPKCS8(privateKey)),
  );
  const file = write('forged.json', { evidence, signature: `${own}..${forged.toString('base64url')}` });
  expect((await verify(file)).stderr).toContain('does not match its signature');
});

test('after a rotation, old evidence verifies with the new key set, and new evidence needs that set', async () => {
  await moim.json(['signing-keys', 'rotate', 'evidence', '--now']);
  const later = write('later.json', (await moim.cli(['tasks', 'evidence', ids.payments])).stdout);
  write('new-keys.json', await moim.json(['signing-keys', 'export', 'evidence']));
  expect((await verify(later)).stderr).toContain('has no key for evidence');
  for (const file of ['evidence.json', later])
    expect((await verify(file, '--keys', 'new-keys.json', '--disclosures', 'open.json')).status).toBe(0);
});

test("a member learns nothing new of another tenant's tasks, and each tenant's audit log has the read", async () => {
  const [ofFront, ofCore] = [
    await moim.member('fay', { default: 'owner' }),
    await moim.member('cor', { core: 'owner' }),
  ];
  const fromAbove = await evidenceOf(ids.front, ofFront);
  expect(fromAbove.tasks[1]).toMatchObject({ workflow: 'core/payments', state: 'failed', details: null });
  expect(gapsIn(fromAbove)).toContainEqual([ids.payments, 'withheld']);
  const { disclosures } = await moim.as(ofFront)('POST', `tasks/${ids.front}/evidence/disclosures`);
  expect(disclosures.map(({ value }) => value)).toEqual(['"customer-4711"']);
  expect((await moim.as(ofFront)('POST', `tasks/${ids.payments}/evidence`)).status).toBe(404);
  expect((await evidenceOf(ids.payments, ofCore)).tasks[0]).toMatchObject({
    workflow: 'default/front',
    state: null,
    details: null,
  });

  const readsOf = async (actor: string) =>
    (await moim.admin('GET', `audit?actor=${actor}`)).entries
      .filter(({ details }) => details.task)
      .map(({ action, target }) => `${action} ${target}`);
  expect(await readsOf('fay')).toEqual(['conversation.read default/front', 'evidence.issue default/front']);
  expect(await readsOf('admin')).toEqual(
    expect.arrayContaining(['evidence.issue core/payments', 'evidence.issue default/front']),
  );
});

test('it says that a task is open, and that a relative has been erased', async () => {
  const { id } = await front.send('waiting');
  const subTask = await subTaskOf(id);
  expect(gapsIn(await evidenceOf(id))).toEqual([
    [id, 'no-journal'],
    [subTask, 'open'],
  ]);
  await moim.json(['erase', '--task', subTask, '--yes']);
  await until(async () => (await evidenceOf(id)).tasks.length === 1);
  expect(gapsIn(await evidenceOf(id))).toContainEqual([id, 'missing-sub-tasks']);
  await moim.json(['erase', '--task', id, '--yes']);
  expect(await moim.sql(`select from lost_sub_tasks where parent_task_id = $1`, [id])).toEqual([]);

  const caller = await front.send('token');
  const orphan = await subTaskOf(caller.id);
  await moim.sql(`delete from tasks where id = $1`, [caller.id]);
  expect(gapsIn(await evidenceOf(orphan))).toEqual([[orphan, 'missing-caller']]);
});

test('it says that there are more sub-tasks or effects than it holds, and cuts no effect in half', async () => {
  const { id } = await front.send('token');
  const subTask = await subTaskOf(id);
  await moim.sql(
    `insert into journal (task_id, run, key, event, facts)
     select $1, 1, 'effect ' || n || ' pay', event, '{}'
     from generate_series(1, 3400) n, unnest('{started,doubt,done}'::text[]) with ordinality step (event, place) order by n, place`,
    [subTask],
  );
  await moim.sql(
    `insert into tasks (id, tenant_id, workflow_id, caller, conversation_id, context_id, dialect, parent_task_id, state, bytes)
     select gen_random_uuid(), tenant_id, workflow_id, caller, conversation_id, context_id, dialect, id, 'completed', 0
     from tasks, generate_series(1, 200) where id = $1`,
    [subTask],
  );
  const evidence = await evidenceOf(subTask);
  expect(gapsIn(evidence).filter(([taskId]) => taskId === subTask)).toEqual([
    [subTask, 'too-many-tasks'],
    [subTask, 'too-many-entries'],
  ]);
  const { effects } = evidence.tasks.find(({ relation }) => relation === 'self').details;
  expect(effects.map(({ outcome }) => outcome)).toEqual(Array(3333).fill('done'));
});
