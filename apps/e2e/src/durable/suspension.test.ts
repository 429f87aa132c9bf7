/** A run that waits holds nothing, and everything that can be done to a task can be done to a suspended one. */
import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { webhook } from '@moim/testing/servers';
import { durable, post, runsOn, scripted } from './scripted';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;
const { suspended, callbackOf } = runsOn(moim);

const STEPS = scripted(python`
  async def nap(name, data):
      await ledger.note(name)
      await moim.sleep(float(name.split()[1]))
      return "awake"

  async def waits(name, data):
      data["memory"]["before"] = name
      await moim.effect("debit", pay, name, undo=refund)
      callback = moim.callback("bank")
      yield {"event": "status", "data": callback.url}
      try:
          body = await callback.wait(timeout=0.3 if "briefly" in name else None)
      except TimeoutError:
          await moim.ask("Nobody came.")
      yield f"{body!r} {data['memory'].get('said')} {os.environ.get('SECRET')} VERSION"

  async def stumbles(name, data):
      if "paid" in name:
          await moim.effect("debit", pay, name, undo=refund)
      yield "So far"
      await moim.sleep(0.7)
      raise ValueError("no further")

  async def say(name, data):
      data["memory"]["said"] = name
      return data["memory"].get("before")

  async def asks(name, data):
      try:
          answer = await moim.ask("How much?", parts=[{"data": {"most": 5}}], timeout=0.5 if "briefly" in name else None)
      except TimeoutError:
          return "no answer"
      again = await moim.ask(f"{answer.text}, really?")
      return f"{data['question']}: {answer.text} {again.text} {again.metadata}"
`);

let agent: Agent;
beforeAll(async () => {
  agent = await moim.deploy(
    STEPS,
    durable({ sandbox: { concurrency: 1, timeout: '2s', queueTimeout: '2s' } }),
  );
});

async function waiting(name: string, at = agent, fields = {}) {
  const { id } = await at.start(`waits ${name}`, fields);
  await suspended(id);
  return { id, url: await callbackOf(at, id) };
}

test('a sleep holds neither the sandbox nor the timeout, and a blocking call and a webhook wait it out', async () => {
  const sleeper = await moim.deploy(STEPS, durable({ sandbox: { timeout: '2s', idleAfter: '200ms' } }));
  const hook = await webhook();
  const configuration = { taskPushNotificationConfig: { url: hook.url } };
  const sending = sleeper.rpc('SendMessage', { message: sleeper.message('nap 4'), configuration });
  await ledger.reached('nap 4');
  await until(async () => (await moim.sandboxesOf(sleeper)).length === 0);

  expect([textOf((await sending).result.task), ledger.count('nap 4')]).toEqual(['awake', 2]);
  expect(JSON.stringify(await hook.ended()).match(/TASK_STATE_WORKING/g)).toHaveLength(1);
});

test('a short sleep needs no replay', async () => {
  expect([textOf(await agent.send('nap 0.05')), ledger.count('nap 0.05')]).toEqual(['awake', 1]);
});

test.each(['stumbles', 'stumbles paid'])(
  'the chunks of "%s" from before its suspension stay when it fails, as they would without one',
  async (name) => {
    const task = await agent.send(name);
    expect([stateOf(task), task.artifacts]).toMatchObject(['failed', [{ parts: [{ text: 'So far' }] }]]);
  },
);

test('a suspended run frees its slot and its conversation, and shares memory with the turns in between', async () => {
  const { id, url } = await waiting('freely', agent, { contextId: 'shared' });
  expect((await moim.describe(agent)).backlog).toMatchObject({ waiting: 0, running: 0 });
  expect((await moim.admin('GET', `tasks?state=working&id=${id}`)).tasks).toHaveLength(1);
  expect(textOf(await agent.send('say hello', { contextId: 'shared' }))).toBe('waits freely');

  expect(await post(url, '{"paid": 0.10000000000000001}', 'application/json')).toBe(202);
  expect(textOf(await agent.settled(id))).toBe(
    "{'paid': Decimal('0.10000000000000001')} say hello None VERSION",
  );
});

test('a callback takes one POST, and refuses a bad one without being used up', async () => {
  const { id, url } = await waiting('once');
  expect([await post(`${url}x`), await post(url, '{', 'application/json')]).toEqual([404, 400]);
  const tooLarge = await fetch(url, { method: 'POST', body: 'x'.repeat(70_000) });
  expect([tooLarge.status, await tooLarge.json()]).toEqual([
    413,
    { message: "A callback's body is larger than the limit of 64 KiB." },
  ]);
  const statuses = await Promise.all([post(url, new Uint8Array([255])), post(url, new Uint8Array([255]))]);
  expect([statuses.sort(), textOf(await agent.settled(id))]).toEqual([
    [202, 409],
    "b'\\xff' None None VERSION",
  ]);
  expect(await post(url, 'again')).toBe(409);
});

test('a callback that has timed out takes no POST', async () => {
  const stream = await agent.stream('SendStreamingMessage', { message: agent.message('waits briefly') });
  const events = JSON.stringify(await stream.done);
  expect([events.includes('Nobody came.'), await post(/http[^"]+/.exec(events)[0])]).toEqual([true, 410]);
});

test('a run spans its questions, and keeps the data of its first message', async () => {
  const first = await agent.send('asks first');
  expect([stateOf(first), first.status.message.parts]).toEqual([
    'input-required',
    [{ text: 'How much?' }, { data: { most: 5 } }],
  ]);
  expect(textOf(await agent.send('5', { taskId: first.id }))).toBe('5, really?');
  const last = await agent.send('yes', { taskId: first.id, metadata: { by: 'phone' } });
  expect([stateOf(last), textOf(last)]).toEqual(['completed', "asks first: 5 yes {'by': 'phone'}"]);
});

test('the older dialects carry its questions too', async () => {
  const { result } = await agent.genosSend('asks in GenOS');
  const message = {
    kind: 'message',
    role: 'user',
    messageId: 'old',
    taskId: result.id,
    parts: [{ kind: 'text', text: '7' }],
  };
  const { status } = (await agent.call('message/send', { message })).result;
  expect([result.status.state, status.state, status.message.parts[0].text]).toEqual([
    'input-required',
    'input-required',
    '7, really?',
  ]);
});

test('a question that times out wakes its run', async () => {
  const { id } = await agent.send('asks briefly');
  await until(async () => stateOf(await agent.get(id)) === 'completed');
  expect(textOf(await agent.get(id))).toBe('no answer');
});

test('a cancel ends a sleeping run at once, and undoes one that has had an effect', async () => {
  const sleeping = await agent.start('nap 86400');
  await suspended(sleeping.id);
  expect([stateOf(await agent.cancel(sleeping.id)), ledger.count('nap 86400')]).toEqual(['canceled', 1]);

  const { id, url } = await waiting('in vain');
  await agent.cancel(id);
  expect([stateOf(await agent.settled(id)), ledger.count('waits in vain refund'), await post(url)]).toEqual([
    'canceled',
    1,
    410,
  ]);
});

test('a cancel at a question undoes the effects before it', async () => {
  const { id } = await agent.send('waits briefly to be canceled');
  await agent.cancel(id);
  expect([stateOf(await agent.settled(id)), ledger.count('waits briefly to be canceled refund')]).toEqual([
    'canceled',
    1,
  ]);
});

test('neither a pause past queueTimeout nor a stop ends a run, and its workflow cannot be deleted', async () => {
  const options = durable({ name: 'stopped', sandbox: { queueTimeout: '500ms' } });
  const own = await moim.deploy(STEPS, options);
  const { id, url } = await waiting('out a stop', own);
  await moim.admin('POST', `workflows/${own.workflowId}/pause`);
  await post(url, 'late');
  expect((await own.send('say too late')).metadata.error.metadata.cause).toBe('queue-timeout');
  await moim.admin('POST', `workflows/${own.workflowId}/stop`);
  expect((await moim.admin('DELETE', `workflows/${own.workflowId}`)).code).toBe('has-open-runs');

  await moim.rollOut(STEPS, options);
  await moim.admin('POST', `workflows/${own.workflowId}/resume`);
  await until(async () => (await moim.admin('GET', `tasks?id=${id}`)).tasks[0].state !== 'working');
  expect(textOf(await own.get(id))).toBe("'late' None None VERSION");
});

test('an erasure undoes a run first, and leaves nothing of it', async () => {
  const { id, url } = await waiting('with-a-marker');
  expect(await moim.placesOf('with-a-marker')).toContain('journal');
  const [{ count }] = await moim.sql('select count(*)::int from journal where task_id = $1', [id]);
  expect((await moim.json(['erase', '--task', id])).total.journalEvents).toBe(count);
  expect((await moim.admin('POST', 'erasures', { task: id })).finished).toBe(true);
  expect([
    ledger.count('waits with-a-marker refund'),
    await moim.placesOf('with-a-marker'),
    await post(url),
  ]).toEqual([1, [], 404]);
});

test('an erasure reaches what another run has kept of the conversation, and that run goes on', async () => {
  const earlier = await agent.send('say earlier-marker', { contextId: 'erased' });
  const { id, url } = await waiting('beside an erasure', agent, { contextId: 'erased' });
  await moim.admin('POST', 'erasures', { task: earlier.id });
  expect(await moim.placesOf('earlier-marker')).toEqual([]);
  await post(url, 'on');
  expect(textOf(await agent.settled(id))).toBe("'on' None None VERSION");
});

test('a run stays on its revision with the current secrets, until it is moved to one that fits', async () => {
  const options = (SECRET: string) =>
    durable({ name: 'revised', secrets: { SECRET }, sandbox: { idleAfter: '1s' } });
  const own = await moim.deploy(STEPS.replace('VERSION', 'first'), options('old-secret'));
  const [stays, moves] = [await waiting('to stay', own), await waiting('to move', own)];
  await moim.rollOut(STEPS.replace('"debit"', '"renamed"'), options('new-secret'));
  await until(async () => (await moim.sandboxesOf(own)).length === 0);

  const refused = await moim.cli(['tasks', 'move', 'revised']);
  expect([refused.status, refused.stdout]).toEqual([
    1,
    expect.stringMatching(/stays on revision 1.*before the effect 'debit'/),
  ]);
  await moim.rollOut(STEPS.replaceAll(', undo=refund', ''), options('new-secret'));
  expect((await moim.cli(['tasks', 'move', 'revised'])).stdout).toMatch(/'debit' no longer has its undo/);
  await post(stays.url, 'a');
  expect(textOf(await own.settled(stays.id))).toBe("'a' None new-secret first");

  await moim.rollOut(STEPS.replace('VERSION', 'third'), options('new-secret'));
  expect(await moim.json(['tasks', 'move', 'revised', moves.id])).toEqual({
    revision: 4,
    requested: 1,
    refused: [],
  });
  await post(moves.url, 'b');
  expect([textOf(await own.settled(moves.id)), ledger.count('waits to move')]).toEqual([
    "'b' None new-secret third",
    1,
  ]);
  expect((await moim.json(['tasks', 'get', moves.id])).revisions).toEqual([
    { fromTurn: 1, revision: 1 },
    { fromTurn: 1, revision: 4 },
  ]);
});
