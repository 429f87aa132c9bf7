/** The tasks that a turn has started at other workflows. */
import { python, stateOf, textOf, until } from '@moim/testing';
import {
  agent,
  childOf,
  confirm,
  failureOf,
  held,
  keysOf,
  ledger,
  moim,
  SCRIPTED,
  stopAndStart,
} from './platform';

describe('sub-tasks', () => {
  /** Fills the one slot of `held`, so that a sub-task stays queued there. */
  async function occupy(name: string) {
    const { id } = await held.start(name);
    await ledger.reached(name);
    return async () => {
      ledger.release(name);
      await held.settled(id);
      ledger.release(`after ${name}`);
      await held.send(`after ${name}`);
    };
  }

  test('a queued one never starts once its master has died', async () => {
    const free = await occupy('before the death');
    const { id } = await agent.start('await moim.call("held", "orphan")');
    const child = await childOf(id);
    await moim.killSandboxes(agent);
    expect(failureOf(await agent.settled(id))).toEqual({
      cause: 'sandbox-lost',
      mayHaveHadEffects: true,
      subTasks: [{ taskId: child, state: 'canceled', agent: 'default/held' }],
    });
    await free();
    expect(ledger.count('orphan')).toBe(0);
  });

  test('a master is canceled only when a plain function has paid, and says so', async () => {
    const { id } = await agent.start('await moim.call("payer", "in flight")');
    await ledger.reached('in flight');
    await agent.cancel(id);
    await until(async () => (await moim.sql('select from turns where ending is not null')).length);
    expect(stateOf(await agent.get(id))).toBe('working');
    ledger.release('in flight');
    const [task, child] = [await agent.settled(id), await childOf(id)];
    expect([stateOf(task), textOf(task), failureOf(task).subTasks]).toEqual([
      'canceled',
      `The task was canceled. The step may have had effects. These sub-tasks had completed: ${child} at default/payer.`,
      [{ taskId: child, state: 'completed', agent: 'default/payer' }],
    ]);
  });

  test('a worker that dies while it stops a task is followed by the next', async () => {
    const { id } = await agent.start(
      'asyncio.gather(moim.call("payer", "outlived"))\nawait ledger.hold("gives up")\nraise ValueError("no")',
    );
    await ledger.reached('outlived');
    ledger.release('gives up');
    await until(async () => (await moim.sql('select from turns where ending is not null')).length);
    await moim.restart('task-worker');
    await moim.sql(`update turns set lease_until = 'epoch' where fence is not null`);
    ledger.release('outlived');
    const task = await agent.settled(id);
    expect([textOf(task), failureOf(task).subTasks]).toMatchObject(['no', [{ state: 'completed' }]]);
  });

  const RELAY_QUESTION = (to: string, text: string) =>
    `return {"text": (await moim.call("${to}", ${JSON.stringify(text)})).text, "a2a_status": "input-required"}`;

  test('a cancel at a relayed question cancels the tasks that ask it, at any depth', async () => {
    const { id } = await agent.send(RELAY_QUESTION('middle', RELAY_QUESTION('confirm', 'pay')));
    const child = await childOf(id);
    const grandchild = await childOf(child);
    await agent.cancel(id);
    expect(failureOf(await agent.settled(id))).toEqual({
      cause: 'canceled',
      mayHaveHadEffects: true,
      subTasks: [
        { taskId: child, state: 'canceled', agent: 'default/middle' },
        { taskId: grandchild, state: 'canceled' },
      ],
    });
    expect(stateOf(await confirm.get(grandchild))).toBe('canceled');
  });

  test('a completed master leaves its sub-task open, but not once the task above it fails', async () => {
    const asking = 'return (await moim.call("confirm", "pay")).task_id';
    const completed = await agent.send(asking);
    const failed = await agent.send(`await moim.call("middle", ${JSON.stringify(asking)})\nraise ValueError`);
    const open = [textOf(completed), await childOf(await childOf(failed.id))];
    expect((await Promise.all(open.map((id) => confirm.get(id)))).map(stateOf)).toEqual([
      'input-required',
      'canceled',
    ]);
  });

  test('a call that comes after its master has failed is refused', async () => {
    const code = python`
      async def late(turn):
          await ledger.hold("late call")
          current_turn.set(turn)
          try:
              await moim.call("payer", "too late")
          except moim.CallError as error:
              await ledger.note(error.reason)
      import contextvars
      from moim_runner.steps.context import current_turn
      # The turn's pass, in a task that is not the turn's.
      turn, context = current_turn.get(), contextvars.Context()
      asyncio.create_task(late(turn), context=context)
      return {"a2a_status": "input-required", "text": "Sure?"}
    `;
    await agent.cancel((await agent.send(code)).id);
    ledger.release('late call');
    await ledger.reached('FORBIDDEN');
    expect(ledger.count('too late')).toBe(0);
  });

  test("a retry of a master that has timed out gets its sub-task's result", async () => {
    const master = await moim.deploy(SCRIPTED, {
      secrets: keysOf(held),
      sandbox: { timeout: '3s', retries: 1 },
    });
    const { id } = await master.start(
      'await ledger.note("attempt")\nreturn (await moim.call("held", "slow")).text',
    );
    await ledger.reached('attempt', 2);
    ledger.release('slow');
    expect([textOf(await master.settled(id)), ledger.count('slow')]).toEqual(['finished slow', 1]);
  });

  test('a queued one never starts when the platform is stopped under its master', async () => {
    await occupy('before the stop');
    const { id } = await agent.start('await moim.call("held", "left behind")');
    const child = await childOf(id);
    await stopAndStart();
    expect([stateOf(await agent.settled(id)), stateOf(await held.get(child))]).toEqual([
      'failed',
      'canceled',
    ]);
    expect(ledger.count('left behind')).toBe(0);
  });
});
