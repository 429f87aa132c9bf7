/** A durable master's calls: each sub-task is started once, and found again after a crash or a suspension. */
import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { streamedText } from '@moim/testing/steps';
import { durable, keyOf, runsOn, scripted } from './scripted';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;
const { suspended, doubtOf } = runsOn(moim);

const CHILD = scripted(python`
  async def slow(name, data):
      yield "one "
      await ledger.hold(f"{name} 1")
      yield "two "
      await ledger.hold(f"{name} 2")
      yield "three"

  async def confirms(name, data):
      yield {"event": "status", "data": "Looking"}
      yield {"event": "artifact", "data": {"name": "quote", "parts": [{"text": "5 won"}]}}
      try:
          answer = await moim.ask("Sure?", parts=[{"data": {"won": 5}}], timeout=0.3 if "briefly" in name else None)
      except TimeoutError:
          await ledger.note(f"{name} timed out")
          answer = await moim.ask("Shall I cancel your account?")
      await moim.effect("pay", pay, name)
      yield "Paid on "
      yield answer.text
      yield {"event": "artifact", "data": {"name": "receipt", "parts": [{"text": "r"}]}}

  async def counts(name, data):
      return str(await ledger.note(name))

  async def debits(name, data):
      await moim.effect("debit", pay, name, undo=refund)
      await moim.sleep(86400)
`);

const MASTER = scripted(python`
  async def call(name, data):
      return (await moim.call("child", name.partition(" ")[2])).text

  async def stream(name, data):
      async for chunk in moim.stream("child", name.partition(" ")[2]):
          yield chunk

  async def relay(name, data):
      return await moim.relay("child", name.partition(" ")[2])

  async def second_time(name):
      return (await moim.call("child", f"counts {name}")).text == "2"

  async def checks(name, data):
      async def cut_off(name):
          await ledger.note(name)
          raise TimeoutError

      async def find(name):
          return "found" if await second_time(name) else moim.NOT_DONE

      return await moim.effect("debit", cut_off, name, check=find)

  async def repeats(name, data):
      async def cut_off(name):
          answer = await moim.call("child", f"counts {name}")
          if await ledger.note(name) == 1:
              raise TimeoutError
          return answer.text

      return await moim.effect("debit", cut_off, name, check=lambda _: moim.NOT_DONE)

  async def undoes(name, data):
      async def give_back(name):
          if not await second_time(name):
              raise ValueError("closed today")

      await moim.effect("debit", pay, name, undo=give_back)
      raise ValueError("no such account")

  async def leave(name, data):
      async for chunk in moim.stream("child", name.partition(" ")[2]):
          break
      await moim.sleep(1)
      return chunk
`);

let child: Agent, master: Agent;
beforeAll(async () => {
  child = await moim.deploy(CHILD, durable({ name: 'child' }));
  // A run stays in its sandbox for a quarter of its timeout at most.
  master = await moim.deploy(MASTER, durable({ secrets: keyOf(child), sandbox: { timeout: '3s' } }));
});

const subTaskOf = async (id: string) =>
  (await moim.sql('select id from tasks where parent_task_id = $1', [id]))[0].id;

test("a master is suspended while its sub-task works, and the sub-task's end wakes it", async () => {
  const { id } = await master.start('call slow waited');
  await suspended(id);
  for (const place of [1, 2]) ledger.release(`slow waited ${place}`);
  expect([textOf(await master.settled(id)), ledger.count('slow waited 1')]).toEqual(['one two three', 1]);
});

test('a stream goes on through a suspension and a crash, with each chunk once', async () => {
  const stream = await master.stream('SendStreamingMessage', {
    message: master.message('stream slow streamed'),
  });
  await until(() => streamedText(stream.events) === 'one ');
  await suspended(stream.events[0].data.result.task.id);
  ledger.release('slow streamed 1');
  await until(() => streamedText(stream.events) === 'one two ');
  await moim.killSandboxes(master);
  ledger.release('slow streamed 2');
  expect([streamedText(await stream.done), ledger.count('slow streamed 1')]).toEqual(['one two three', 1]);
});

test('a stream that is left cancels its sub-task, and a replay leaves it at the same chunk', async () => {
  const task = await master.send('leave slow left');
  expect([textOf(task), stateOf(await child.settled(await subTaskOf(task.id)))]).toEqual([
    'one ',
    'canceled',
  ]);
});

test('a sub-task that was erased meanwhile is not started again', async () => {
  const { id } = await master.start('call slow erased');
  await suspended(id);
  await moim.admin('POST', 'erasures', { task: await subTaskOf(id) });
  const task = await master.settled(id);
  expect([stateOf(task), textOf(task), ledger.count('slow erased 1')]).toEqual([
    'failed',
    expect.stringMatching(/task/i),
    1,
  ]);
});

test('a relay passes progress, artifacts, questions and chunks up, and the answer down', async () => {
  const asking = await (
    await master.stream('SendStreamingMessage', { message: master.message('relay confirms relayed') })
  ).done;
  const { id } = asking[0].data.result.task;
  expect(JSON.stringify(asking)).toContain('Looking');
  expect((await master.get(id)).status.message.parts).toEqual([{ text: 'Sure?' }, { data: { won: 5 } }]);

  const paying = await (
    await master.stream('SendStreamingMessage', { message: master.message('yes', { taskId: id }) })
  ).done;
  const task = await master.get(id);
  expect([stateOf(task), textOf(task), ledger.count('confirms relayed')]).toEqual([
    'completed',
    'Paid on yes',
    1,
  ]);
  expect(task.artifacts.map(({ name }) => name).sort()).toEqual(['quote', 'receipt', 'response']);
  expect(JSON.stringify(paying.slice(1))).not.toMatch(/Looking|quote/);
});

test('an answer to a question that the sub-agent has moved on from is not given to its next one', async () => {
  const { id } = await master.send('relay confirms briefly');
  await ledger.reached('confirms briefly timed out');
  await child.settled(await subTaskOf(id));
  const next = await master.send('yes', { taskId: id });
  expect([textOf(next), ledger.count('confirms briefly')]).toEqual(['Shall I cancel your account?', 0]);
  expect(textOf(await master.send('no', { taskId: id }))).toBe('Paid on no');
});

test("a canceled master ends only once its sub-task's effects are undone", async () => {
  const { id } = await master.start('call debits canceled');
  await ledger.reached('debits canceled');
  await suspended(id);
  await master.cancel(id);
  const task = await master.settled(id);
  expect([stateOf(task), ledger.count('debits canceled refund')]).toEqual(['canceled', 1]);
  expect(task.metadata.error.metadata.subTasks).toMatchObject([{ state: 'canceled' }]);
});

test('each check asks its sub-agent anew, so an old answer does not make the effect run again', async () => {
  expect([textOf(await master.send('checks')), ledger.count('checks')]).toEqual(['found', 2]);
});

test('an effect that was cut off and runs again finds its earlier sub-task', async () => {
  expect([textOf(await master.send('repeats')), ledger.count('repeats')]).toEqual(['1', 2]);
});

test('an undo that has raised calls its sub-agent anew when a person lets it try again', async () => {
  const { id } = await master.start('undoes');
  await moim.admin('POST', `tasks/${id}/doubts/${(await doubtOf(id)).id}/resolve`, { as: 'not-done' });
  expect((await master.settled(id)).metadata.error.metadata.effects).toEqual({ undone: 1, standing: 0 });
});
