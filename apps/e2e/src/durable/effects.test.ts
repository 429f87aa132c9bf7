/** Promise 15: a durable run goes on where it stopped, and each effect happens at most once. */
import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { streamedText } from '@moim/testing/steps';
import { durable, keyOf, runsOn, scripted } from './scripted';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;
const { entriesOf, doubtOf, suspended } = runsOn(moim);

const STEPS = scripted(python`
  async def find(name):
      await ledger.note(f"{name} check")
      return f"found {name}"

  async def transfer(name, data):
      yield "Reading. "
      await moim.record("read", ledger.note, f"{name} read")
      await moim.effect("debit", pay, f"{name} debit", undo=refund)
      yield "Debited. "
      await moim.record("between", ledger.hold, f"{name} between")
      if "fails" in name:
          raise ValueError("no such account")
      await moim.effect("credit", pay, f"{name} credit")
      yield "Paid."

  async def checked(name, data):
      return await moim.effect("debit", pay_slowly, name, check=find, undo=refund)

  async def unchecked(name, data):
      return str(await moim.effect("debit", pay_slowly, name))

  async def stubborn(name, data):
      async def refuse(name):
          raise ValueError("the bank is closed")
      await moim.effect("debit", pay, name, undo=refuse)
      raise ValueError("no such account")

  async def garbled(name, data):
      await moim.effect("debit", pay, f"{name} debit", undo=refund)
      await moim.effect("credit", lambda: object() if "unstorable" in name else "receipt")
      return {"text": "Paid.", **({"at": moim.now()} if "date" in name else {"a2a_artifacts": [{"parts": 7}]})}

  async def poison(name, data):
      await moim.effect("debit", pay, f"{name} debit", undo=refund)
      await ledger.note(name)
      os._exit(3)

  async def last(name, data):
      await moim.effect("debit", pay, f"{name} debit", undo=refund)
      await moim.effect("credit", pay_slowly, f"{name} credit", check=find)
      data["memory"]["last"] = name
      return "Paid."

  async def both(name, data):
      return " ".join(each.text for each in await asyncio.gather(*(moim.call("self", f"last {n}") for n in "ab")))

  async def prepared(name, data):
      await moim.record("ready", ledger.hold, f"{name} ready")
      await moim.effect("debit", pay, f"{name} debit")
`);

let agent: Agent;
beforeAll(async () => {
  agent = await moim.deploy(STEPS, durable());
});

const counts = (name: string, ...what: string[]) => what.map((each) => ledger.count(`${name} ${each}`));

test('a run whose sandbox dies between two effects goes on, and its stream repeats nothing', async () => {
  const stream = await agent.stream('SendStreamingMessage', { message: agent.message('transfer killed') });
  await ledger.reached('transfer killed between');
  await until(() => streamedText(stream.events).includes('Debited'));
  await moim.killSandboxes(agent);
  ledger.release('transfer killed between');

  const events = await stream.done;
  const { id } = events[0].data.result.task;
  expect([streamedText(events), stateOf(await agent.get(id))]).toEqual([
    'Reading. Debited. Paid.',
    'completed',
  ]);
  expect(counts('transfer killed', 'read', 'debit', 'between', 'credit', 'debit refund')).toEqual([
    1, 1, 2, 1, 0,
  ]);
  expect(await entriesOf(id)).toEqual([
    'record read: done',
    'effect debit: done',
    'record between: done',
    'effect credit: done',
  ]);
  expect(await moim.sql('select from runs where task_id = $1', [id])).toEqual([]);
});

test('an effect does not run before its start is committed', async () => {
  const { id } = await agent.start('prepared');
  await ledger.reached('prepared ready');
  const lock = await moim.lock('select from turns where task_id = $1 for update', [id]);
  ledger.release('prepared ready');
  await lock.waiters(1, 'with held');
  // Another workflow's whole turn takes longer than the effect would.
  await (await moim.deploy('def run(data): return "done"')).send('go');
  expect(ledger.count('prepared debit')).toBe(0);
  await lock.release();
  expect([stateOf(await agent.settled(id)), ledger.count('prepared debit')]).toEqual(['completed', 1]);
});

test('an effect that was cut off is checked, and not run again', async () => {
  const { id } = await agent.start('checked killed');
  await ledger.reached('checked killed');
  await moim.killSandboxes(agent);

  expect(textOf(await agent.settled(id))).toBe('found checked killed');
  expect([ledger.count('checked killed'), ledger.count('checked killed check')]).toEqual([1, 1]);
});

test('without a check, the task stays working until a person with the permission decides', async () => {
  const { id } = await agent.start('unchecked killed');
  await ledger.reached('unchecked killed');
  await moim.killSandboxes(agent);
  const doubt = await doubtOf(id);
  expect([doubt, stateOf(await agent.get(id))]).toMatchObject([
    { name: 'debit', reason: 'no-check' },
    'working',
  ]);
  expect(doubt).not.toHaveProperty('arguments');
  const { metricsUrls, metricsToken } = moim.run;
  const scrape = (url) =>
    fetch(url, { headers: { authorization: `Bearer ${metricsToken}` } }).then((answer) => answer.text());
  expect((await Promise.all(metricsUrls.map(scrape))).join()).toContain(
    `moim_doubts{moim_workflow="default/${agent.name}"} 1`,
  );

  const path = `tasks/${id}/doubts/${doubt.id}`;
  const developer = moim.as(await moim.member('developer', { default: 'developer' }));
  expect((await developer('POST', `${path}/resolve`, { as: 'done' })).status).toBe(403);
  expect((await moim.admin('POST', `${path}/resolve`, { as: 'done', result: 'not JSON' })).code).toBe(
    'result-not-json',
  );
  expect((await moim.cli(['doubts', 'list'])).stdout).toContain(doubt.effectKey);
  expect((await moim.cli(['doubts', 'get', `${doubt.id}`])).stdout).toContain('["unchecked killed"]');

  await moim.json(['doubts', 'resolve', `${doubt.id}`, '--done', '--result', '{"id": 12345678901234567890}']);
  expect(textOf(await agent.settled(id))).toBe("{'id': 12345678901234567890}");
  expect([
    ledger.count('unchecked killed'),
    (await moim.admin('POST', `${path}/resolve`, { as: 'not-done' })).status,
  ]).toEqual([1, 404]);
  expect((await moim.admin('GET', 'audit?action=doubt.resolve')).entries).toContainEqual(
    expect.objectContaining({
      details: { task: id, doubt: doubt.id, effectKey: doubt.effectKey, as: 'done' },
    }),
  );
  expect((await moim.cli(['trace', id])).stdout).toMatch(/effect debit +done .*settled by admin/);
});

test('a run that fails is undone before its task ends', async () => {
  ledger.release('transfer fails between');
  const task = await agent.send('transfer fails');
  expect([stateOf(task), textOf(task), task.metadata.error.metadata.effects]).toEqual([
    'failed',
    'no such account',
    { undone: 1, standing: 0 },
  ]);
  expect(counts('transfer fails', 'debit', 'debit refund', 'credit')).toEqual([1, 1, 0]);
});

test('a cancel lets the effect that is under way finish, and then undoes it', async () => {
  const { id } = await agent.start('checked canceled');
  await ledger.reached('checked canceled');
  const canceling = agent.cancel(id);
  await until(
    async () => (await moim.sql('select from turns where task_id = $1 and cancel_requested', [id])).length,
  );
  expect(stateOf(await canceling)).toBe('working');
  ledger.release('checked canceled');

  const task = await agent.settled(id);
  expect([stateOf(task), ...counts('checked canceled', 'check', 'refund')]).toEqual(['canceled', 0, 1]);
  expect(textOf(task)).toContain('Effects that were undone: 1');
});

test('an undo that fails goes to the queue, and a further cancel changes nothing', async () => {
  const { id } = await agent.start('stubborn');
  const doubt = await doubtOf(id);
  await suspended(id);
  expect(await moim.admin('GET', `tasks/${id}/doubts/${doubt.id}`)).toMatchObject({
    isUndo: true,
    reason: 'undo-failed',
    arguments: '["stubborn"]',
    error: '"ValueError: the bank is closed"',
  });
  const canceling = agent.rpc('CancelTask', { id });
  await moim.admin('POST', `tasks/${id}/doubts/${doubt.id}/resolve`, { as: 'fail' });
  await canceling;
  const task = await agent.settled(id);
  expect([stateOf(task), task.metadata.error.metadata.effects]).toEqual([
    'failed',
    { undone: 0, standing: 1 },
  ]);
});

test.each([
  ['date', /result's 'at'/],
  ['artifact', /not valid at a2a_artifacts/],
  ['unstorable', /main\.py.*cannot be stored/],
])(
  'after its last effect, a refused value (%s) refunds nothing unless a person says so',
  async (kind, why) => {
    const name = `garbled ${kind}`;
    const { id } = await agent.start(name);
    const doubt = await moim.admin('GET', `tasks/${id}/doubts/${(await doubtOf(id)).id}`);
    expect(doubt).toMatchObject({
      isUndo: true,
      reason: 'may-be-finished',
      arguments: `["${name} debit"]`,
      error: expect.stringMatching(why),
    });
    const refunds = Number(kind === 'artifact');
    await moim.admin('POST', `tasks/${id}/doubts/${doubt.id}/resolve`, { as: refunds ? 'not-done' : 'fail' });
    const task = await agent.settled(id);
    expect([stateOf(task), task.metadata.error.metadata.effects, ...counts(name, 'debit refund')]).toEqual([
      'failed',
      { undone: refunds, standing: 2 - refunds },
      refunds,
    ]);
  },
);

test('a run that kills its process every time stops with that cause, and its neighbour goes on', async () => {
  const neighbour = await agent.start('transfer beside');
  await ledger.reached('transfer beside between');
  const task = await agent.send('poison');
  expect([stateOf(task), textOf(task)]).toEqual([
    'failed',
    expect.stringMatching(/status 3.*lost each time/),
  ]);
  expect(counts('poison', 'debit', 'debit refund')).toEqual([1, 1]);

  ledger.release('transfer beside between');
  expect(stateOf(await agent.settled(neighbour.id))).toBe('completed');
  expect(counts('transfer beside', 'debit', 'credit')).toEqual([1, 1]);
});

test('a run outlives its workers while it waits for a commit', async () => {
  const { id } = await agent.start('transfer orphaned');
  await ledger.reached('transfer orphaned between');
  await moim.whilePaused('task-worker', async () => {
    ledger.release('transfer orphaned between');
    await ledger.abandoned('transfer orphaned between');
    await moim.restart('task-worker');
  });
  expect(stateOf(await agent.settled(id))).toBe('completed');
  expect(counts('transfer orphaned', 'debit', 'between', 'credit')).toEqual([1, 1, 1]);
});

test('an effect that outlasts the timeout is checked, and then undone', async () => {
  const hasty = await moim.deploy(STEPS, durable({ sandbox: { timeout: '1s' } }));
  const task = await hasty.send('checked late');
  expect([
    task.metadata.error.metadata.cause,
    ledger.count('checked late'),
    ...counts('checked late', 'check', 'refund'),
  ]).toEqual(['timeout', 1, 1, 1]);
});

test('a cancel during the last effect, which has no undo, completes the run and refunds nothing', async () => {
  const { id } = await agent.start('last canceled');
  await ledger.reached('last canceled credit');
  const canceling = agent.rpc('CancelTask', { id });
  await until(
    async () => (await moim.sql('select from turns where task_id = $1 and cancel_requested', [id])).length,
  );
  ledger.release('last canceled credit');
  await canceling;
  const task = await agent.settled(id);
  expect([stateOf(task), textOf(task), ...counts('last canceled', 'credit', 'debit refund')]).toEqual([
    'completed',
    'Paid.',
    1,
    0,
  ]);
});

test('a run that has paid is not undone for a conflict in its memory, and says that', async () => {
  const self = await moim.deploy(STEPS, durable({ name: 'self' }));
  await moim.rollOut(STEPS, durable({ name: 'self', secrets: keyOf(self) }));
  const sending = self.send('both');
  for (const name of ['a', 'b']) await ledger.reached(`last ${name} credit`);
  for (const name of ['a', 'b']) ledger.release(`last ${name} credit`);
  expect(
    textOf(await sending)
      .match(/Paid\.|were not saved/g)
      .sort(),
  ).toEqual(['Paid.', 'Paid.', 'were not saved']);
  expect(counts('last', 'a debit refund', 'b debit refund')).toEqual([0, 0]);
});

test('a run does not diverge when a secret in the arguments of its effect is replaced', async () => {
  const code = python`
    import ledger, moim, os

    async def run(data):
        stored = await moim.record("read", lambda: os.environ["TOKEN"])
        await moim.effect("with-stored", ledger.note, f"stored {stored}")
        await moim.effect("with-current", ledger.note, f"current {os.environ['TOKEN']}")
        await moim.ask("Well?")
  `;
  const own = await moim.deploy(code, durable({ name: 'rotated', secrets: { TOKEN: 'first-token' } }));
  const { id } = await own.send('go');
  await moim.rollOut(code, durable({ name: 'rotated', secrets: { TOKEN: 'second-token' } }));
  expect(stateOf(await own.send('yes', { taskId: id }))).toBe('completed');
  const { entries } = await moim.admin('GET', `tasks/${id}/journal/values`);
  expect(entries.flatMap((entry) => entry.arguments ?? [])).toEqual(['["stored ***"]', '["current ***"]']);
});
