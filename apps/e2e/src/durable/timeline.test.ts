/** A durable task's timeline shows its attempts, and between them what it was suspended for. */
import { type Agent, python, until, useSharedPlatform } from '@moim/testing';
import { durable, keyOf, post, runsOn, scripted } from './scripted';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;
const { suspended, callbackOf, doubtOf } = runsOn(moim);

const STEPS = scripted(python`
  async def lose_answer(name):
      raise TimeoutError

  async def waits(name, data):
      await moim.sleep(1)
      callback = moim.callback("bank")
      yield {"event": "status", "data": callback.url}
      await callback.wait()
      await moim.call("clerk", name)
      await moim.effect("debit", lose_answer, name)
      await moim.ask("Anything else?")

  async def crashes(name, data):
      await moim.effect("debit", pay, name)
      if await ledger.note(f"{name} attempt") == 1:
          os._exit(3)

  async def naps(name, data):
      if "paid" in name:
          await moim.effect("debit", pay, name, undo=refund)
      await moim.sleep(86400)

  async def asks(name, data):
      try:
          await moim.ask("Anyone?", timeout=0.2)
      except TimeoutError:
          return "Nobody."
`);

const CLERK = 'import ledger\nasync def run(data):\n    await ledger.hold(data["question"])';

let agent: Agent;
beforeAll(async () => {
  const clerk = await moim.deploy(CLERK, { name: 'clerk' });
  // A run stays in its sandbox for a quarter of its timeout at most.
  agent = await moim.deploy(STEPS, durable({ secrets: keyOf(clerk), sandbox: { timeout: '3s' } }));
});

const timelineOf = (id: string) => moim.admin('GET', `tasks/${id}/timeline`);

/** The task's attempts and suspensions in their order, once there are that many. Spans arrive a little later. */
const courseOf = (id: string, length: number) =>
  until(async () => {
    const { activities } = (await timelineOf(id)).tasks[0];
    const course = activities.filter(({ kind }) => kind === 'attempt' || kind === 'suspension');
    return course.length >= length && course;
  });

const labelOf = ({ kind, waitsFor, name, error }) =>
  [waitsFor ?? kind, name, error].filter(Boolean).join(' ');

const journalOf = async (id: string) =>
  (await moim.admin('GET', `tasks/${id}/journal`)).entries.map(({ kind, state }) => `${kind}: ${state}`);

test('each suspension has a bar that names its cause, and lasts until the run is queued again', async () => {
  const { id } = await agent.start('waits for all');
  const url = await callbackOf(agent, id);
  await suspended(id);
  await post(url);
  await ledger.reached('waits for all');
  await suspended(id);
  ledger.release('waits for all');
  await moim.admin('POST', `tasks/${id}/doubts/${(await doubtOf(id)).id}/resolve`, { as: 'done' });
  await agent.settled(id);
  await agent.send('no', { taskId: id });

  const course = await courseOf(id, 10);
  expect(course.map(labelOf)).toEqual([
    'attempt 1',
    'sleep',
    'attempt 2',
    'callback bank',
    'attempt 3',
    'sub-agent clerk',
    'attempt 4',
    'doubt debit',
    'attempt 5',
    'question',
  ]);
  const { tasks, waits } = await timelineOf(id);
  const queues = tasks[0].activities.filter(({ kind }) => kind === 'queue');
  const ends = course.filter(({ waitsFor }) => waitsFor).map((each) => each.startMs + each.durationMs);
  expect(ends).toEqual([...queues, waits[1]].map(({ startMs }) => expect.closeTo(startMs, 1)));

  const { stdout } = await moim.cli(['trace', id]);
  const causes = ['a sleep', 'the callback bank', 'the sub-agent clerk', 'a doubt about debit', 'a question'];
  expect(stdout.match(/(?<=─.* suspended for ).*/g)).toEqual(causes);
  expect(stdout.match(/(?<= wait .* done .* for ).*/g)).toEqual(causes);
  expect(stdout.match(/(?<=▓.* attempt )\d/g)).toEqual(['1', '2', '3', '4', '5']);
});

test('the attempt that was lost is shown with its cause, and so is the one that went on', async () => {
  const { id } = await agent.send('crashes once');
  expect((await courseOf(id, 2)).map(labelOf)).toEqual(['attempt 1 SANDBOX_LOST', 'attempt 2']);
});

test('a client that has polled thousands of times does not crowd the later attempts out', async () => {
  const { id } = await agent.start('naps paid and polled');
  await suspended(id);
  await agent.get(id);
  const copy = `
    insert into spans (id, trace_id, span_id, task_id, workflow_id, is_message, span)
    select nextval('span_ids'), trace_id, span_id, task_id, workflow_id, is_message, span
    from spans, generate_series(1, 5000) where task_id = $1 and span->>'name' = 'GetTask' returning id`;
  await until(async () => (await moim.sql(copy, [id])).length);
  await agent.cancel(id);
  expect((await courseOf(id, 3)).map(labelOf)).toEqual(['attempt 1', 'sleep', 'attempt 2']);
  expect((await timelineOf(id)).truncated).toBe(true);
});

test("of another tenant's run, the suspensions and their names are not shown", async () => {
  await moim.admin('POST', 'tenants', { name: 'other' });
  const theirs = await moim.deploy(STEPS, durable({ name: 'theirs', manifest: { tenant: 'other' } }));
  const code = `import moim\nasync def run(data):\n    return (await moim.call(${theirs.cardId}, "asks them")).text`;
  const { id } = await (await moim.deploy(code, { secrets: keyOf(theirs) })).send('go');
  const viewer = moim.as(await moim.member('viewer', { default: 'viewer' }));
  const suspensionsIn = ({ tasks }) => tasks[1].activities.filter(({ kind }) => kind === 'suspension');
  expect(suspensionsIn(await timelineOf(id))).toHaveLength(1);
  expect(suspensionsIn(await viewer('GET', `tasks/${id}/timeline`))).toEqual([]);
});

test.each([
  ['naps', ['sleep: abandoned', 'wait: abandoned']],
  ['naps paid', ['effect: done', 'sleep: abandoned', 'wait: done', 'undo: done']],
])('once "%s" is canceled, none of its waits is shown as going on', async (name, entries) => {
  const { id } = await agent.start(name);
  await suspended(id);
  await agent.cancel(id);
  await agent.settled(id);
  expect(await journalOf(id)).toEqual(entries);

  const { activities, states } = (await timelineOf(id)).tasks[0];
  const { startMs, durationMs } = activities.find(({ kind }) => kind === 'suspension');
  expect(Math.floor(startMs + durationMs)).toBeLessThanOrEqual(states.at(-1).startMs);
});

test('the time in which a question went unanswered is not counted as time that the user waited', async () => {
  const { id } = await agent.send('asks in vain');
  await until(async () => (await timelineOf(id)).tasks[0].state === 'completed');
  const { tasks, waits } = await timelineOf(id);
  const asked = tasks[0].states.find(({ state }) => state === 'input-required');
  expect(waits).toMatchObject([
    { startMs: 0, durationMs: expect.closeTo(asked.startMs, 1) },
    { startMs: expect.closeTo(asked.startMs + asked.durationMs, 1) },
  ]);
});
