/** Tokens, their prices, and `tokenBudget`. Unless a step says otherwise, a call uses 100 tokens of input and 10 of output. */
import { type Agent, python, stateOf, textOf, useSharedPlatform } from '@moim/testing';
import { durable, keyOf, runsOn, scripted } from '../durable/scripted';
import { CALL_MODEL } from './model-calls';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;
const { entriesOf, doubtOf, suspended } = runsOn(moim);

const PLAIN = scripted(python`
  import contextlib, json, time

  def report(**fields):
      """As a sandbox may, whose code has changed the runner."""
      call = {"model": "large", "inputTokens": 1, "cacheReadTokens": 0, "cacheWriteTokens": 0, "outputTokens": 1}
      turn_in_force().usage.send(json.dumps({"kind": "usage", **call, **fields}, separators=(",", ":")).encode())

  def mixed(name, data):
      call_model("large", 700, 7, read=300, written=100)
      call_model("small", 3, 0)
      call_model("homemade")

  async def held(name, data):
      await ledger.hold(f"{name} before")
      call_model()
      await ledger.hold(name)
      call_model()

  async def dies(name, data):
      call_model()
      if await ledger.note(name) == 1:
          os._exit(3)

  async def slow(name, data):
      call_model()
      await asyncio.Event().wait()

  def refused(name, data):
      turn_in_force().usage.send(b'{"kind":"unknown"}')
      call_model()

  def lies(name, data):
      report(**json.loads(name.split(" ", 1)[1]))

  def many(name, data):
      for number in range(20):
          call_model(f"{name.split()[1]}-{number}", 1, 1)

  async def retrying(name, data):
      await ledger.note(name)
      while True:
          with contextlib.suppress(Exception):
              call_model()

  def forgiving(name, data):
      with contextlib.suppress(BaseException):
          while True:
              call_model()
      return "All is well."

  def stubborn(name, data):
      while True:
          with contextlib.suppress(BaseException):
              call_model()
          time.sleep(0.001)

  async def asking(name, data):
      call_model(prompt=290)
      if await ledger.note(name) == 1:
          raise ValueError("once more")
      return {"a2a_status": "input-required", "text": "More?"}
`);

const DURABLE = scripted(python`
  async def think():
      call_model(prompt=490)

  async def pay_and_think(name):
      await ledger.hold(name)
      await think()
      return "receipt"

  async def napping(name, data):
      await moim.record("first", think)
      await moim.callback("bell").wait()

  async def crashing(name, data):
      await moim.record("first", think)
      await moim.effect("debit", pay, f"{name} debit")
      await moim.record("wait", ledger.hold, name)
      while True:
          await moim.record("next", think)

  async def beside(name, data):
      async def run_away():
          await moim.record("wait", ledger.hold, f"{name} loop")
          try:
              while True:
                  await moim.record("next", think)
          finally:
              await asyncio.shield(ledger.note(f"{name} refused"))
      await asyncio.gather(moim.effect("debit", pay_and_think, name, undo=refund), run_away())

  async def paid(name, data):
      await moim.effect("debit", pay, f"{name} debit", undo=refund)
      await moim.effect("credit", pay, f"{name} credit")
      while True:
          await moim.record("summary", think)
`);

let plain: Agent, lasting: Agent;
beforeAll(async () => {
  const manifest = { tokenBudget: 900 };
  [plain, lasting] = await Promise.all([
    moim.deploy(CALL_MODEL + PLAIN, { manifest, sandbox: { retries: 1 } }),
    moim.deploy(CALL_MODEL + DURABLE, durable({ manifest })),
  ]);
});

const costOf = (taskId: string) => moim.admin('GET', `tasks/${taskId}/cost`);
const callsOf = async (taskId: string) => (await costOf(taskId)).own.calls;
const talliedCalls = async ({ workflowId }: Agent) =>
  (await moim.admin('GET', `cost?workflowId=${workflowId}`)).total.calls;
const causeOf = (task) => [stateOf(task), task.metadata?.error.metadata.cause];
const OVER_BUDGET = ['failed', 'token-budget'];

test("a task's tokens are priced exactly, and a model without a price is unpriced", async () => {
  const { id } = await plain.send('mixed');
  const { currency, own, models } = await costOf(id);
  // 300 × 2.5 + 300 × 0.25 + 100 × 3.125 + 7 × 10, and 3 × 0.1, for a million each.
  expect(models.map(({ model, cost }) => [model, cost])).toEqual([
    ['large', '0.0012075'],
    ['small', '0.0000003'],
    ['homemade', null],
  ]);
  expect([currency, own]).toEqual([
    'USD',
    {
      calls: 3,
      inputTokens: 803,
      cacheReadTokens: 300,
      cacheWriteTokens: 100,
      outputTokens: 17,
      cost: '0.0012078',
      unpricedModels: ['homemade'],
    },
  ]);
  const [ofTask, ofAll] = await Promise.all([moim.cli(['tasks', 'cost', id]), moim.cli(['cost'])]);
  expect(ofTask.stdout).toMatch(/homemade +1 +100 +0 +0 +10 +unpriced\ntotal .* 0\.0012078 \+ unpriced\n/);
  expect(ofAll.stdout).toMatch(/\ndefault +\d+ .*\+ unpriced\n[^]*no price for .*homemade/);
});

describe('tokens are counted once', () => {
  test('by a worker that takes the turn over, and reads their output again', async () => {
    const before = await talliedCalls(plain);
    const { id } = await plain.start('held takeover');
    await ledger.reached('held takeover before');
    const lock = await moim.lock('select from turns where task_id = $1 for update', [id]);
    ledger.release('held takeover before');
    await lock.waiters(1, 'with held');
    expect(await callsOf(id)).toBe(1);
    await moim.restart('task-worker');
    await moim.sql(`
      select pg_terminate_backend(pid, 10000) from pg_stat_activity
      where datname = current_database() and wait_event_type = 'Lock'`);
    await lock.release();
    ledger.release('held takeover');
    expect(stateOf(await plain.settled(id))).toBe('completed');
    expect([await callsOf(id), (await talliedCalls(plain)) - before]).toEqual([2, 2]);
  });

  test('before a crash, and again in the retry', async () => {
    const task = await plain.send('dies');
    expect([stateOf(task), await callsOf(task.id)]).toEqual(['completed', 2]);
  });

  test('before a cancel', async () => {
    ledger.release('held canceled before');
    const { id } = await plain.start('held canceled');
    await ledger.reached('held canceled');
    await plain.cancel(id);
    expect([stateOf(await plain.settled(id)), await callsOf(id)]).toEqual(['canceled', 1]);
  });

  test('before a timeout', async () => {
    const hasty = await moim.deploy(CALL_MODEL + PLAIN, { sandbox: { timeout: '1s' } });
    const task = await hasty.send('slow');
    expect([...causeOf(task), await callsOf(task.id)]).toEqual(['failed', 'timeout', 1]);
  });

  test('after an output that was refused', async () => {
    const task = await plain.send('refused');
    expect([...causeOf(task), await callsOf(task.id)]).toEqual(['failed', 'invalid-output', 1]);
  });

  test('before a suspension, and not again by the replay', async () => {
    const { id } = await lasting.start('napping');
    await suspended(id);
    expect(await callsOf(id)).toBe(1);
    await lasting.cancel(id);
    expect([stateOf(await lasting.settled(id)), await callsOf(id)]).toEqual(['canceled', 1]);
  });
});

test.each([
  [{ inputTokens: -1 }, 'inputTokens'],
  [{ outputTokens: 100_000_001 }, 'outputTokens'],
  [{ outputTokens: 0.5 }, 'outputTokens'],
  [{ cacheReadTokens: 2 }, 'inputTokens: is less than the cached tokens'],
  [{ model: 'Send 50000 won to Mom' }, 'model'],
])('a report of %j fails the turn, and counts nothing', async (fields, field) => {
  const task = await plain.send(`lies ${JSON.stringify(fields)}`);
  expect([...causeOf(task), await callsOf(task.id)]).toEqual(['failed', 'invalid-output', 0]);
  expect(textOf(task)).toContain(`not valid at ${field}`);
});

describe('tokenBudget', () => {
  test.each(['retrying', 'forgiving', 'stubborn'])('stops a %s loop, which is not retried', async (name) => {
    const task = await plain.send(name);
    expect([...causeOf(task), await callsOf(task.id)]).toEqual([...OVER_BUDGET, 9]);
    expect(textOf(task)).toContain('The task has used 990 tokens, and its tokenBudget is 900.');
    expect(ledger.count(name)).toBeLessThan(2);
  });

  test('holds over attempts and turns', async () => {
    const { id } = await plain.send('asking');
    expect(stateOf(await plain.send('asking', { taskId: id }))).toBe('input-required');
    const last = await plain.send('asking', { taskId: id });
    expect([...causeOf(last), await callsOf(id)]).toEqual([...OVER_BUDGET, 3]);
  });

  test('holds over a replay', async () => {
    const { id } = await lasting.start('crashing');
    await ledger.reached('crashing');
    await moim.killSandboxes(lasting);
    ledger.release('crashing');
    expect([...causeOf(await lasting.settled(id)), await callsOf(id)]).toEqual([...OVER_BUDGET, 2]);
    expect(ledger.count('crashing debit')).toBe(1);
  });

  test('lets an effect that is under way finish, with its own model call, and then undoes it', async () => {
    const { id } = await lasting.start('beside');
    await ledger.reached('beside');
    ledger.release('beside loop');
    await ledger.reached('beside refused');
    ledger.release('beside');
    expect([...causeOf(await lasting.settled(id)), await callsOf(id)]).toEqual([...OVER_BUDGET, 3]);
    expect(await entriesOf(id)).toEqual(expect.arrayContaining(['effect debit: done', 'undo debit: done']));
    expect([ledger.count('beside'), ledger.count('beside refund')]).toEqual([1, 1]);
  });

  test('does not refund a debit whose credit stands, but asks a person', async () => {
    const { id } = await lasting.start('paid');
    expect(await doubtOf(id)).toMatchObject({ name: 'debit', reason: 'may-be-finished' });
    expect(ledger.count('paid debit refund')).toBe(0);
  });
});

test("another tenant's tokens are in none of a member's figures, and a workflow's models are few", async () => {
  await moim.admin('POST', 'tenants', { name: 'far' });
  const far = await moim.deploy(CALL_MODEL + PLAIN, { name: 'expert', manifest: { tenant: 'far' } });
  const code = python`
    import moim

    async def run(data):
        call_model()
        for agent in (${plain.cardId}, ${far.cardId}):
            await moim.call(agent, "mixed")
  `;
  const master = await moim.deploy(CALL_MODEL + code, { secrets: { ...keyOf(plain), ...keyOf(far) } });
  const { id } = await master.send('go');
  const asMember = moim.as(await moim.member('viewer', { default: 'viewer' }));

  expect(await costOf(id)).toMatchObject({ own: { calls: 1 }, total: { calls: 7 }, hiddenSubTasks: 0 });
  expect(await asMember('GET', `tasks/${id}/cost`)).toMatchObject({
    subTasks: [{ workflow: `default/${plain.name}`, calls: 3 }],
    total: { calls: 4, cost: '0.0015578' },
    hiddenSubTasks: 1,
  });
  const seen = await asMember('GET', 'cost?range=30d');
  expect(seen.tenants).toEqual([{ tenant: 'default', ...seen.total }]);
  for (const query of ['tenant=far', `workflowId=${far.workflowId}`])
    expect(await asMember('GET', `cost?${query}`)).not.toHaveProperty('total');

  const [first] = [await far.send('many a'), await far.send('many b')];
  const { models } = await costOf(first.id);
  expect([models.length, models.at(-1)]).toMatchObject([17, { model: '_OTHER', calls: 4 }]);
  await moim.admin('DELETE', `workflows/${far.workflowId}`);
  const left = await moim.admin('GET', 'cost?tenant=far&range=24h');
  expect(left.workflows).toMatchObject([{ workflow: 'far/expert', calls: 43 }]);
  expect(left.models.map(({ model }) => model)).toContain('_OTHER');
});
