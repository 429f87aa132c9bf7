/** Who may decide a request, and what the run then gets. */
import { hash } from 'node:crypto';
import { Database } from '@moim/database';
import { readApprovalsOf } from '@moim/tasks';
import { Scrape } from '../../telemetry/backend';
import { stateOf, until } from '@moim/testing';
import { runsOn } from '../../durable/scripted';
import { Decider } from '../asking';
import { bank, dev, endOf, kim, ledger, lee, moim, payer } from './platform';

const ask = (name: string, metadata: object = {}) => payer.send(name, { metadata });
const codeOf = async (answer: Promise<{ code?: string }>) => (await answer).code;

test('two members without any role approve from the command line, and the run pays once', async () => {
  const { id } = await ask('pays by two', { count: 2 });
  const cli = (who: Decider, ...args: string[]) =>
    moim.cli(['approvals', ...args], { env: { MOIM_URL: moim.run.adminUrl, MOIM_TOKEN: who.token } });
  const request = await kim.request('pays by two');
  const [listed, shown, blind] = await Promise.all([
    cli(kim, 'list'),
    cli(kim, 'show', request.id),
    cli(kim, 'approve', request.id),
  ]);
  expect(listed.stdout).toMatch(new RegExp(`${request.id} +default/payer +0 of 2 .* pays by two`));
  expect(shown.stdout).toContain(
    `${request.digest}\n\n│ pays by two\n│\n│ {\n│   "won": 1000000.10,\n│   "account": 1002003004005006007,`,
  );
  expect([blind.status, blind.stderr]).toEqual([1, expect.stringContaining('Give --digest')]);

  const first = await cli(kim, 'approve', request.id, '--digest', request.digest, '--comment', '확인함');
  expect(first.stdout).toContain('1 of 2');
  expect(await codeOf(kim.decide(request))).toBe('approval-decided');
  expect([stateOf(await payer.get(id)), ledger.count('pays by two')]).toEqual(['auth-required', 0]);
  expect((await Scrape.of(moim)).text).toMatch(/^moim_approvals\{.*default\/payer.*\} [1-9]/m);

  await lee.decide(request);
  expect(await endOf(payer, id)).toEqual(['completed', 'Reserved. approved, kim True 확인함, lee True']);
  expect([ledger.count('pays by two'), ledger.count('pays by two reserve')]).toEqual([1, 1]);

  const { entries } = await moim.admin('GET', 'audit?action=approval.approve');
  const audited = entries.filter(({ details }) => details.approval === request.id);
  expect(audited).toMatchObject(
    ['lee', 'kim'].map((actor) => ({ actor, details: { task: id, digest: request.digest } })),
  );
  expect((await moim.admin('GET', `tasks/${id}/journal`)).entries).toMatchObject([
    { name: 'reserve' },
    { kind: 'approval', name: 'group:managers', state: 'done', settledBy: 'kim, lee' },
    { kind: 'wait', waitsFor: { cause: 'approval', name: 'group:managers' } },
    { name: 'pay' },
  ]);
  expect((await moim.cli(['trace', id])).stdout).toContain('suspended for an approval by group:managers');
});

test('one refusal refuses, whoever has approved before', async () => {
  const { id } = await ask('pays refused', { count: 2 });
  const request = await kim.request('pays refused');
  await kim.decide(request);
  expect((await lee.decide(request, 'refuse', 'too much')).outcome).toBe('refused');
  expect(await codeOf(dev.decide(request))).toBe('approval-closed');
  expect(await endOf(payer, id)).toEqual(['completed', 'Reserved. refused, kim True, lee False too much']);
  expect(ledger.count('pays refused')).toBe(0);

  // The facts outlast the run.
  const database = new Database(moim.run.databaseUrl, 1, () => undefined);
  const facts = await readApprovalsOf(database.queries, [id]).finally(() => database.close());
  const { digest, by, count, requestedAt } = request;
  const at = expect.stringMatching(/^20.*Z$/);
  const decisions = [
    { member: 'kim', decision: 'approve', at, comment: '' },
    { member: 'lee', decision: 'refuse', at, comment: 'too much' },
  ];
  expect(facts).toEqual([
    { taskId: id, id: request.id, digest, by, count, requestedAt, outcome: 'refused', decisions },
  ]);
});

test('two people who decide at once give one outcome, which is the one that the run gets', async () => {
  const { id } = await ask('pays in a race');
  const request = await kim.request('pays in a race');
  const lock = await moim.lock('select from tasks where id = $1 for update', [id]);
  const deciding = Promise.all([kim.decide(request), lee.decide(request, 'refuse')]);
  await lock.waiters(2, 'select from tasks');
  await lock.release();

  const answers = await deciding;
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const isApproved = answers[0].status === 200;
  expect((await endOf(payer, id))[1]).toBe(
    `Reserved. ${isApproved ? 'approved, kim True' : 'refused, lee False'}`,
  );
  expect(ledger.count('pays in a race')).toBe(Number(isApproved));
});

test('nobody else sees or decides it: no owner, administrator, token, or member who has left the group', async () => {
  await ask('pays guarded');
  const [boss, leaver] = await Promise.all([
    Decider.named(moim, 'boss', [], { default: 'owner' }),
    Decider.named(moim, 'leaver'),
  ]);
  await moim.admin('PUT', 'members/boss', { administrator: true });
  const request = await leaver.request('pays guarded');
  await moim.json(['members', 'set-groups', 'leaver', '--none']);
  for (const member of [boss, leaver]) {
    expect(await member.listed('pays guarded')).toBeUndefined();
    expect(await codeOf(member.call('GET', `approvals/${request.id}`))).toBe('no-approval');
    expect(await codeOf(member.decide(request))).toBe('no-approval');
  }
  const ci = await moim.admin('POST', 'tenants/default/tokens', { name: 'ci' });
  for (const token of [ci.token, moim.run.adminToken])
    expect(await codeOf(new Decider(moim, token).decide(request))).toBe('approval-needs-member');
  expect(await kim.listed('pays guarded')).toMatchObject({ outcome: 'open', decisions: [] });
});

test('a request by a member is that member’s alone', async () => {
  const { id } = await ask('pays for lee', { by: 'member:Lee' });
  const request = await lee.request('pays for lee');
  expect(await codeOf(kim.decide(request))).toBe('no-approval');
  await lee.decide(request);
  expect((await endOf(payer, id))[1]).toBe('Reserved. approved, lee True');
});

test('a member cannot decide what they have asked for as a customer, or in a test run', async () => {
  const twin = await Decider.named(moim, 'twin');
  await moim.sql(`update members set oidc_identity = $1, groups_read_at = now() where name = 'twin'`, [
    JSON.stringify([bank.url, 'subject-7']),
  ]);
  await payer.withToken(await bank.token('subject-7')).send('pays to oneself');
  await payer.withToken(await bank.token('subject-8')).send('pays to another');
  expect(await twin.listed('pays to oneself')).toBeUndefined();
  expect(await codeOf(twin.decide(await kim.request('pays to oneself')))).toBe('own-approval');
  expect((await twin.approve('pays to another')).outcome).toBe('approved');

  const run = `workflows/${payer.workflowId}/test-runs/1`;
  await dev.call('PUT', run);
  await until(async () => (await dev.call('GET', run)).state === 'active');
  await dev.call('POST', `${run}/messages`, { message: payer.message('pays in a test') });
  const request = await kim.request('pays in a test');
  expect([request.isTest, await codeOf(dev.decide(request))]).toEqual([true, 'own-approval']);
  await kim.decide(request);
  await ledger.reached('pays in a test');
});

test('the details show what a customer’s text would hide, and a decision must name their digest', async () => {
  await ask('pays \u001b[2K\u202eshown\nDigest: 0', {
    memo: 'x",\n  "won": 1\u202e\u200b\u3164\u009b\u{e0041} 엄마\\n',
  });
  const request = await kim.request(String.raw`pays \u001b[2K\u202eshown\u000aDigest: 0`);
  const { title, details, by, count, nonce } = request;
  expect(details.split('\n').slice(3)).toEqual([
    String.raw`  "memo": "x\",\n  \"won\": 1\u202e\u200b\u3164\u009b\udb40\udc41 ` +
      String.raw`${'엄마'}\\n"`,
    '}',
  ]);
  expect(request.digest).toBe(hash('sha256', JSON.stringify([title, details, by, count, nonce])));
  expect(await codeOf(kim.decide({ ...request, digest: hash('sha256', 'other') }))).toBe('other-digest');
  expect((await kim.decide(request, 'approve', 'ok\u0000\u202e')).decisions[0].comment).toBe(
    String.raw`ok\u0000\u202e`,
  );
});

test('a replay that comes to the approval with other details pays nothing', async () => {
  const { id } = await ask('drifts away');
  await kim.approve('drifts away');
  const [state, text] = await endOf(payer, id);
  expect([state, ledger.count('drifts away')]).toEqual(['failed', 0]);
  expect(text).toContain('reached the approval with other arguments');
});

test('a request that nobody decides expires, and the run goes on without paying', async () => {
  const { id } = await ask('pays unheeded', { timeout: 0.3 });
  expect([await endOf(payer, id), ledger.count('pays unheeded')]).toEqual([
    ['completed', 'Reserved. expired'],
    0,
  ]);
  expect(await kim.listed('pays unheeded', 'closed')).toMatchObject({ outcome: 'expired' });
});

test('a request takes no decision after its deadline, although its run has not woken yet', async () => {
  await ask('pays too late');
  const request = await kim.request('pays too late');
  await moim.sql('update approvals set expires_at = now() where id = $1', [request.id]);
  expect(await kim.decide(request)).toMatchObject({
    code: 'approval-closed',
    values: { outcome: 'expired' },
  });
});

test('parallel requests are decided one by one, in any order', async () => {
  const { id } = await ask('both');
  await kim.decide(await kim.request('both b'), 'refuse');
  await until(async () => (await runsOn(moim).entriesOf(id)).includes('approval group:managers: done'));
  expect(stateOf(await payer.settled(id))).toBe('auth-required');
  await lee.approve('both a');
  expect((await endOf(payer, id))[1]).toBe('approved, lee True / refused, kim False');
});

test('a question comes before the wait, and a request that the steps give up is withdrawn', async () => {
  const asked = await ask('races');
  expect([stateOf(asked), asked.status.message.metadata]).toEqual(['input-required', undefined]);
  const request = await kim.request('races');
  await payer.send('yes', { taskId: asked.id });
  expect(await kim.decide(request)).toMatchObject({
    code: 'approval-closed',
    values: { outcome: 'withdrawn' },
  });
});

test('an erasure takes the request, its details and its comments', async () => {
  const { id } = await ask('pays erased-marker', { count: 2, memo: 'erased-marker' });
  const request = await kim.request('pays erased-marker');
  await kim.decide(request, 'approve', 'erased-marker');
  expect(await moim.placesOf('erased-marker')).toContain('approval_decisions');
  await moim.admin('POST', 'erasures', { task: id });
  expect([await moim.placesOf('erased-marker'), await codeOf(lee.decide(request))]).toEqual([
    [],
    'no-approval',
  ]);
});

test('nobody decides for a task that is held after a restore', async () => {
  const { id } = await ask('pays held');
  const request = await kim.request('pays held');
  await moim.sql('insert into holds (task_id, workflow_id) values ($1, $2)', [id, payer.workflowId]);
  expect(await codeOf(kim.decide(request))).toBe('approval-held');
  await moim.sql('delete from holds where task_id = $1', [id]);
  expect((await kim.decide(request)).outcome).toBe('approved');
});
