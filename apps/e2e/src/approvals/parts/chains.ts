/** Masters whose sub-task waits for an approval. */
import { type Agent, python, stateOf, textOf, until } from '@moim/testing';
import { durable, keyOf, scripted } from '../../durable/scripted';
import { WAITS } from '../asking';
import { dev, endOf, kim, ledger, moim, outwaitQuestions, payer } from './platform';

/** Each passes the rest of its message on, to the agent that the second word names. */
const MASTER = scripted(python`
  async def call(name, data):
      return (await moim.call(*name.split(" ", 2)[1:])).text

  async def relay(name, data):
      return await moim.relay(*name.split(" ", 2)[1:])

  async def look(name, data):
      async def start():
          return (await moim.call("payer", name.split(" ", 1)[1])).task_id
      if "task" in data["memory"]:
          return str((await moim.call("payer", task_id=data["memory"]["task"])).awaits_approval)
      data["memory"]["task"] = await moim.effect("start", start)

  async def hurried(name, data):
      async with asyncio.timeout(600):
          return (await moim.call(*name.split(" ", 2)[1:])).text
`);

/** As masters were written before there were approvals: it takes the wait for a question, and passes the answer down. */
const PLAIN = python`
  import moim

  async def run(data):
      text = None if data["question"] == "look" else data["question"]
      result = await moim.call("payer", text, task_id=data["memory"].get("task"))
      data["memory"]["task"] = result.task_id
      return {"text": f"{result.awaits_approval} {result.text}", "a2a_status": result.state}
`;

describe('a master', () => {
  let top: Agent, plain: Agent;
  beforeAll(async () => {
    const a2a = { capabilities: { streaming: false } };
    const [middle, deployed] = await Promise.all([
      moim.deploy(MASTER, durable({ name: 'middle', secrets: keyOf(payer), manifest: { a2a } })),
      moim.deploy(PLAIN, { secrets: keyOf(payer) }),
    ]);
    plain = deployed;
    top = await moim.deploy(MASTER, durable({ secrets: { ...keyOf(payer), ...keyOf(middle) } }));
  });

  test.each(['relay payer', 'call payer', 'relay middle relay payer', 'call middle call payer'])(
    'that is durable shows the wait, and goes on by itself: %s',
    async (route) => {
      const name = `pays through ${route}`;
      const waiting = await top.send(`${route} ${name}`);
      expect([stateOf(waiting), waiting.status.message.metadata]).toEqual(['auth-required', WAITS]);
      await kim.approve(name);
      expect(await endOf(top, waiting.id)).toEqual(['completed', 'Reserved. approved, kim True']);
      const { artifacts, history } = await top.get(waiting.id);
      expect([artifacts[0].parts, ledger.count(name)]).toEqual([
        [{ text: 'Reserved. approved, kim True' }],
        1,
      ]);
      // The message, one notice and the answer. A master that was woken for nothing would have more.
      expect(history).toHaveLength(3);
    },
  );

  test('that relays follows its sub-task from one wait to the next', async () => {
    const { id } = await top.send('relay payer both relayed');
    await kim.approve('both relayed a');
    await until(async () => (await top.get(id)).history.length === 3);
    expect(stateOf(await top.settled(id))).toBe('auth-required');
    await kim.approve('both relayed b');
    expect((await endOf(top, id))[1]).toBe('approved, kim True / approved, kim True');
  });

  test.each(['relay payer', 'relay middle relay payer'])(
    'passes on the questions before and after a wait: %s',
    async (route) => {
      const name = `confirms through ${route}`;
      const { id: taskId } = await top.send(`${route} ${name}`);
      const waiting = await top.send('yes', { taskId });
      expect(waiting.status.message.metadata).toEqual(WAITS);
      await kim.approve(name);
      await until(async () => textOf(await top.get(taskId)) === 'A receipt?');
      expect(textOf(await top.send(', no', { taskId }))).toBe('approved, kim True, no');
    },
  );

  test('that cannot be suspended still gets the result', async () => {
    const { id } = await top.start('hurried payer pays in a hurry');
    const request = await kim.request('pays in a hurry');
    await until(async () => (await moim.admin('GET', `tasks/${request.taskId}/journal`)).run.isSuspended);
    await kim.decide(request);
    expect(await endOf(top, id)).toEqual(['completed', 'Reserved. approved, kim True']);
  });

  test('keeps the member at its top from deciding, and its cancel withdraws the request below', async () => {
    const env = { MOIM_URL: moim.run.adminUrl, MOIM_TOKEN: dev.token };
    const sent = await moim.json(['send', top.name, 'relay middle call payer pays for dev'], '', env);
    expect(sent).toMatchObject({ state: 'auth-required', awaitsApproval: true });
    const request = await kim.request('pays for dev');
    expect((await dev.decide(request)).code).toBe('own-approval');
    await dev.call('POST', `tasks/${sent.taskId}/cancel`);
    await ledger.reached('pays for dev reserve refund');
    expect((await kim.decide(request)).values).toEqual({ outcome: 'withdrawn' });
  });

  test('is not ended as an unanswered question, durable or not', async () => {
    const [waiting, asking] = await Promise.all([
      top.send('call payer pays slowly'),
      plain.send('pays patiently'),
    ]);
    await outwaitQuestions([waiting.id, asking.id]);
    expect([stateOf(await top.get(waiting.id)), stateOf(await plain.get(asking.id))]).toEqual([
      'auth-required',
      'auth-required',
    ]);
  });

  test.each(['yes', 'look'])(
    'that is not durable learns how the task stands with "%s", before and after',
    async (word) => {
      const name = `pays plainly ${word}`;
      const { id: taskId } = await plain.send(name);
      const again = await plain.send(word, { taskId });
      expect([stateOf(again), textOf(again)]).toEqual([
        'auth-required',
        expect.stringMatching(/^True This task waits/),
      ]);
      await kim.approve(name);
      await ledger.reached(name);
      const last = await plain.send(word, { taskId });
      expect([stateOf(last), textOf(last), ledger.count(name)]).toEqual([
        'completed',
        'False Reserved. approved, kim True',
        1,
      ]);
    },
  );

  test('that is not durable answers no question that has come after the approval, before it has shown it', async () => {
    const { id: taskId } = await plain.send('offers a loan');
    const request = await kim.request('offers a loan');
    await kim.decide(request);
    await until(async () => stateOf(await payer.get(request.taskId)) === 'input-required');
    const shown = await plain.send('yes', { taskId });
    expect([textOf(shown), ledger.count('offers a loan')]).toEqual(['False At 19% interest. Pay it out?', 0]);
    const last = await plain.send('yes', { taskId });
    expect([stateOf(last), ledger.count('offers a loan')]).toEqual(['completed', 1]);
  });

  test("that is durable only looks at another run's task, and does not wait for it", async () => {
    const { contextId } = await top.send('look pays looked at');
    const looked = await top.send('look again', { contextId });
    expect([stateOf(looked), textOf(looked)]).toEqual(['completed', 'True']);
  });

  test('that is durable cannot be deleted while its sub-task waits, and nor can a requester hide by deleting another', async () => {
    const [relaying, brief] = await Promise.all([
      moim.deploy(MASTER, durable({ secrets: keyOf(payer) })),
      moim.deploy(PLAIN, { secrets: keyOf(payer) }),
    ]);
    await relaying.send('relay payer pays orphaned');
    expect((await moim.admin('DELETE', `workflows/${relaying.workflowId}`)).code).toBe('has-open-runs');

    const env = { MOIM_URL: moim.run.adminUrl, MOIM_TOKEN: dev.token };
    const { taskId } = await moim.json(['send', brief.name, 'stages for dev'], '', env);
    await moim.admin('DELETE', `workflows/${brief.workflowId}`);
    await until(async () => (await moim.sql('select from tasks where id = $1', [taskId])).length === 0);
    await kim.approve('stages for dev first');
    expect((await dev.decide(await kim.request('stages for dev second'))).code).toBe('own-approval');
  });
});

test('a gateway of release 0.1.0 cannot make a durable run begin again', async () => {
  const queue = (id: string) =>
    moim.sql(
      `insert into turns (task_id, workflow_id, request, due_at) values ($1, $2, '{}', 'infinity') returning run_revision`,
      [id, payer.workflowId],
    );
  const { id } = await payer.send('offers during an upgrade');
  await expect(queue(id)).rejects.toThrow('takes no message');
  await kim.approve('offers during an upgrade');
  await until(async () => stateOf(await payer.get(id)) === 'input-required');
  expect(await queue(id)).toEqual([{ run_revision: 1 }]);
  await moim.sql('delete from turns where task_id = $1', [id]);
});
