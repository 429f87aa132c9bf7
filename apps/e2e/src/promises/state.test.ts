import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { CONFIRM, HELD } from '@moim/testing/steps';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;
let held: Agent, confirm: Agent;

beforeAll(async () => {
  [held, confirm] = await Promise.all([
    moim.deploy(HELD, { sandbox: { concurrency: 1 } }),
    moim.deploy(CONFIRM),
  ]);
});

const cancelIsStored = (id) =>
  until(
    async () => (await moim.sql('select from turns where task_id = $1 and cancel_requested', [id])).length,
  );

describe('one state machine', () => {
  test('of two confirmations that have both seen the question, exactly one runs', async () => {
    const { id } = await confirm.send('pay');
    const row = await moim.lock('select from tasks where id = $1 for update', [id]);
    const answers = [0, 1].map((gateway) =>
      confirm.rpc('SendMessage', { message: confirm.message('yes', { taskId: id }) }, { gateway }),
    );
    await row.waiters(2, 'as fits');
    await row.release();
    const outcomes = (await Promise.all(answers)).map(
      ({ result, error }) => error?.code ?? stateOf(result.task),
    );
    expect([outcomes.sort(), ledger.count(id)]).toEqual([[-32004, 'completed'], 1]);
  });

  test.each([
    ['answer', 'cancel'],
    ['cancel', 'answer'],
  ])('%s and then %s, at once, leave one consistent task', async (...order) => {
    const { id } = await confirm.send('pay');
    const row = await moim.lock('select from tasks where id = $1 for update', [id]);
    const calls = [];
    for (const which of order) {
      calls.push(
        which === 'cancel'
          ? confirm.rpc('CancelTask', { id })
          : confirm.rpc('SendMessage', { message: confirm.message('yes', { taskId: id }) }),
      );
      await row.waiters(1, which === 'cancel' ? 'with chosen' : 'as fits');
    }
    await row.release();
    await Promise.all(calls);
    const task = await confirm.settled(id);
    expect(task.history).toHaveLength(order[0] === 'cancel' ? 3 : 4);
    if (stateOf(task) === 'completed') expect(ledger.count(id)).toBe(1);
    else if (!textOf(task).includes('may have had effects'))
      expect([stateOf(task), ledger.count(id)]).toEqual(['canceled', 0]);
  });

  test('a task is canceled while queued, running or waiting for input', async () => {
    const running = await held.start('running');
    await ledger.reached('running');
    const queued = await held.start('queued');
    expect(
      (await held.rpc('SendMessage', { message: held.message('more', { taskId: running.id }) })).error.code,
    ).toBe(-32004);
    const asking = await confirm.send('pay');

    const canceled = [
      await held.cancel(queued.id),
      await held.cancel(running.id),
      await confirm.cancel(asking.id),
    ];
    expect(canceled.map((task) => [stateOf(task), textOf(task)])).toEqual([
      ['canceled', 'The task was canceled. The step was not started.'],
      ['canceled', 'The task was canceled. The step may have had effects.'],
      ['canceled', 'The task was canceled while it waited for input.'],
    ]);
    for (const name of ['running', 'queued', 'next']) ledger.release(name);
    await held.send('next');
    expect([ledger.count('running done'), ledger.count('queued')]).toEqual([0, 0]);
    expect(await held.get(running.id)).toEqual(canceled[1]);
  });

  test('a step that finished before the cancellation reached it is completed', async () => {
    const held = await moim.deploy(python`
      import asyncio, ledger
      async def run(data):
          await ledger.hold("just in time")
          asyncio.get_running_loop().call_soon(ledger.note_blocking, "returned")
    `);
    const { id } = await held.start('hi');
    await ledger.reached('just in time');
    const [canceling] = await moim.whilePaused('task-worker', async () => {
      const call = held.cancel(id);
      await cancelIsStored(id);
      ledger.release('just in time');
      await ledger.reached('returned');

      return [call];
    });
    await canceling;
    expect(stateOf(await held.settled(id))).toBe('completed');
  });

  test('a thread cannot be canceled: the call gives up waiting, and what it did is not hidden', async () => {
    const agent = await moim.deploy(python`
      import ledger
      def run(data):
          ledger.hold_blocking("thread")
          return {"text": "paid", "a2a_status": data["question"]}
    `);
    const tasks = [await agent.start('completed'), await agent.start('input-required')];
    await ledger.reached('thread', 2);
    expect((await Promise.all(tasks.map(({ id }) => agent.cancel(id)))).map(stateOf)).toEqual([
      'working',
      'working',
    ]);
    ledger.release('thread');
    expect((await Promise.all(tasks.map(({ id }) => agent.settled(id)))).map(stateOf)).toEqual([
      'completed',
      'canceled',
    ]);
  });
});
