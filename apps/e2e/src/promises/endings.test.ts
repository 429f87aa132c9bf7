/** A task that was canceled or has failed does nothing more. */
import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { type Script, refusal, scriptedAgent, taskIn } from '../external/scripted-agent';
import { CONFIRM, HELD } from '@moim/testing/steps';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;

/** Runs its message as the body of a coroutine. `pay` waits at the ledger, and then notes the payment. */
const SCRIPTED = python`
  import asyncio, concurrent.futures, multiprocessing, os, subprocess, sys, textwrap, threading
  import ledger

  # A child process imports this file too, and has only the ledger.
  if sys.argv[0] != "-c":
      import anyio, moim

  def pay(name):
      ledger.hold_blocking(name)
      ledger.note_blocking(name + " paid")

  async def pay_async(name):
      await ledger.hold(name)
      await ledger.note(name + " paid")

  def paying(name):
      return [sys.executable, "-c", f"import main; main.pay({name!r})"]

  async def run(data):
      scope = dict(globals())
      exec(compile("async def body(data):\n" + textwrap.indent(data["question"], " "), __file__, "exec"), scope)
      return await scope["body"](data)
`;

const PLAIN_PAYER = python`
  import ledger
  def run(data):
      ledger.hold_blocking(data["question"])
      ledger.note_blocking(data["question"] + " paid")
      return "paid"
`;

let agent: Agent, held: Agent, confirm: Agent, payer: Agent, middle: Agent;
const keysOf = (...agents: Agent[]) =>
  Object.fromEntries(agents.map(({ cardId, token }) => [`A2A_AUTH_KEY_${cardId}`, token]));

beforeAll(async () => {
  [held, confirm, payer] = await Promise.all([
    moim.deploy(HELD, { name: 'held', sandbox: { concurrency: 1 } }),
    moim.deploy(CONFIRM, { name: 'confirm' }),
    moim.deploy(PLAIN_PAYER, { name: 'payer' }),
  ]);
  middle = await moim.deploy(SCRIPTED, { name: 'middle', secrets: keysOf(confirm) });
  agent = await moim.deploy(SCRIPTED, { secrets: keysOf(held, confirm, payer, middle) });
});

const failureOf = (task) => task.metadata.error.metadata;
const childrenOf = async (id: string): Promise<string[]> =>
  (await moim.sql('select id from tasks where parent_task_id = $1 order by id', [id])).map((row) => row.id);
const childOf = async (id: string) => until(async () => (await childrenOf(id))[0]);
const processOf = async (each: Agent) => textOf(await each.send('return str(os.getpid())'));

describe("the turn's own work", () => {
  test.concurrent.each([
    ['asyncio.to_thread', 'await asyncio.to_thread(pay, NAME)'],
    ['anyio', 'await anyio.to_thread.run_sync(pay, NAME)'],
    [
      'a pool of its own',
      'await asyncio.wrap_future(concurrent.futures.ThreadPoolExecutor().submit(pay, NAME))',
    ],
    ['a shield around several', 'await asyncio.shield(asyncio.gather(pay_async(NAME), asyncio.sleep(0)))'],
    ['a shield', 'task = asyncio.create_task(pay_async(NAME))\nawait asyncio.shield(task)'],
  ])('a payment in %s is over before its task is canceled', async (name, code) => {
    const { id } = await agent.start(code.replace('NAME', JSON.stringify(name)));
    await ledger.reached(name);
    expect(stateOf(await agent.cancel(id))).toBe('working');
    ledger.release(name);
    const task = await agent.settled(id);
    expect([stateOf(task), failureOf(task), ledger.count(`${name} paid`)]).toEqual([
      'canceled',
      { cause: 'canceled', mayHaveHadEffects: true },
      1,
    ]);
  });

  const LEFT_RUNNING = [
    ['a child process', 'await (await asyncio.create_subprocess_exec(*paying(NAME))).wait()'],
    ['a child in a thread', 'await asyncio.to_thread(subprocess.run, paying(NAME))'],
    [
      'a daemon that a shell has left',
      'subprocess.run(["sh", "-c", \'"$@" &\', "-", *paying(NAME)], start_new_session=True, env={})',
    ],
    ['a forked process', 'multiprocessing.get_context("fork").Process(target=pay, args=[NAME]).start()'],
    ['a child of os.system', 'import shlex\nos.system(shlex.join(paying(NAME)) + " &")'],
    ['a spawned process', 'os.posix_spawn(sys.executable, paying(NAME), os.environ)'],
    ['a task', 'asyncio.create_task(pay_async(NAME))'],
    ['a thread', 'threading.Thread(target=pay, args=[NAME], daemon=True).start()'],
  ];

  test.each(LEFT_RUNNING)('%s has stopped when its task is canceled', async (name, code) => {
    const { id } = await agent.start(
      `${code.replace('NAME', JSON.stringify(name))}\nawait asyncio.sleep(999)`,
    );
    await ledger.reached(name);
    await agent.cancel(id);
    expect(stateOf(await agent.settled(id))).toBe('canceled');
    await ledger.abandoned(name);
  });

  test.each([
    ['raises', 'raise ValueError("no")', 'step-failed'],
    ['reports a failure', 'return {"a2a_status": "failed"}', 'step-failed'],
  ])('a task has stopped when the step that started it %s', async (name, ending, cause) => {
    const { id } = await agent.start(
      `asyncio.gather(pay_async("${name}"))\nawait ledger.hold("${name} ends")\n${ending}`,
    );
    await ledger.reached(name);
    ledger.release(`${name} ends`);
    expect(failureOf(await agent.settled(id)).cause).toBe(cause);
    await ledger.abandoned(name);
  });

  test.concurrent(
    'a child process has stopped when its step times out, in an async step and in a plain one',
    async () => {
      const plain =
        'import subprocess, main\ndef run(data):\n    subprocess.run(main.paying(data["question"]))';
      const agents = await Promise.all([
        moim.deploy(SCRIPTED, { sandbox: { timeout: '5s' } }),
        moim.deploy(SCRIPTED, {
          files: { 'plain.py': plain },
          manifest: { steps: ['plain.py'] },
          sandbox: { timeout: '5s' },
        }),
      ]);
      const tasks = await Promise.all([
        agents[0].send('await (await asyncio.create_subprocess_exec(*paying("late child"))).wait()'),
        agents[1].send('late child'),
      ]);
      expect([tasks.map((task) => failureOf(task).cause), ledger.count('late child')]).toEqual([
        ['timeout', 'timeout'],
        2,
      ]);
      await ledger.abandoned('late child');
    },
  );

  test.concurrent(
    'a step whose output is refused is stopped before its task fails, and its memory is saved',
    async () => {
      const code = python`
      async def steps():
          data["memory"]["refused"] = True
          paying = asyncio.create_task(asyncio.to_thread(pay, "refused"))
          await ledger.hold("refused yields")
          try:
              yield {"event": "artifact", "data": {"parts": [{}]}}
              await paying
          finally:
              await ledger.hold("refused is stopped")
      return steps()
    `;
      const { id } = await agent.start(code, { contextId: 'refused' });
      await ledger.reached('refused');
      ledger.release('refused yields');
      // A cancellation that came before the output would stop the step before there was anything to refuse.
      await ledger.reached('refused is stopped');
      ledger.release('refused is stopped');
      expect(stateOf(await agent.cancel(id))).toBe('working');
      ledger.release('refused');
      expect([failureOf(await agent.settled(id)).cause, ledger.count('refused paid')]).toEqual([
        'invalid-output',
        1,
      ]);
      expect(textOf(await agent.send('return str(data["memory"])', { contextId: 'refused' }))).toBe(
        "{'refused': True}",
      );
    },
  );

  test('a timer fires with its arguments', async () => {
    const code = python`
      loop = asyncio.get_running_loop()
      loop.call_later(0.01, (fired := loop.create_future()).set_result, "fired")
      return await fired
    `;
    expect(textOf(await agent.send(code))).toBe('fired');
  });

  test('a timer is cancelled with its turn', async () => {
    const own = await moim.deploy(SCRIPTED);
    const setting = (ending: string) =>
      `import main\nloop = asyncio.get_running_loop()\nmain.timer = loop.call_at(loop.time() + 999, print)\n${ending}`;
    await own.send(setting('return "ok"'));
    await own.send(setting('raise ValueError'));
    expect(textOf(await own.send('import main\nreturn str(main.timer.cancelled())'))).toBe('True');
  });

  test.each([
    ['is refused', '{"a2a_artifacts": [{"parts": [{}]}]}', 'failed'],
    ['asks a question that is canceled', '{"a2a_status": "input-required", "text": "Sure?"}', 'canceled'],
  ])('work in the background has stopped when a turn that has returned %s', async (name, result, state) => {
    const { id } = await agent.start(
      `asyncio.create_task(pay_async("${name}"))\nawait ledger.hold("${name} returns")\nreturn ${result}`,
    );
    await ledger.reached(name);
    ledger.release(`${name} returns`);
    if (stateOf(await agent.settled(id)) === 'input-required') await agent.cancel(id);
    expect(stateOf(await agent.settled(id))).toBe(state);
    await ledger.abandoned(name);
  });

  test.concurrent('what a thread notes in memory after its timeout is saved', async () => {
    const own = await moim.deploy(SCRIPTED, { sandbox: { timeout: '4s' } });
    const code = python`
      def late():
          ledger.hold_blocking("late note")
          data["memory"]["paid"] = True
          ledger.hold_blocking("noted")
      try:
          await asyncio.to_thread(late)
      finally:
          await ledger.note("timed out")
    `;
    const { id } = await own.start(code, { contextId: 'late' });
    await ledger.reached('timed out');
    ledger.release('late note');
    expect(stateOf(await own.settled(id))).toBe('failed');
    expect(textOf(await own.send('return str(data["memory"])', { contextId: 'late' }))).toBe(
      "{'paid': True}",
    );
  });

  test.concurrent(
    "a completed turn's background work goes on, although another turn's failure replaces the process",
    async () => {
      const own = await moim.deploy(SCRIPTED);
      const before = await processOf(own);
      await own.send('asyncio.create_task(pay_async("background"))\nreturn "started"');
      await own.send('\nasyncio.create_task(asyncio.sleep(999))\nraise ValueError("another turn")');
      await own.send('await asyncio.sleep(1.5)');
      expect(await processOf(own)).not.toBe(before);
      ledger.release('background');
      await ledger.reached('background paid');
      expect(ledger.count('background paid')).toBe(1);
    },
  );

  test('a process is replaced if a failed turn has stopped a task that no other turn starts', async () => {
    const own = await moim.deploy(SCRIPTED);
    const starting = (ending: string) => `asyncio.create_task(asyncio.sleep(999))\n${ending}`;
    const first = await processOf(own);
    await own.send(starting('raise ValueError'));
    const second = await processOf(own);
    await own.send(starting('return "ok"'));
    await own.send(starting('raise ValueError'));
    expect([first === second, second === (await processOf(own))]).toEqual([false, true]);
  });
});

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

  describe('at an external agent', () => {
    let registered = 0;
    async function failingMasterOf(script: Script) {
      const far = await scriptedAgent({ SendMessage: () => taskIn('INPUT_REQUIRED', 'Sure?'), ...script });
      const path = `tenants/default/external-agents/far-${++registered}`;
      const external = await moim.agent((await moim.admin('PUT', path, { cardUrl: far.url })).id);
      const message = { messageId: 'm', role: 'ROLE_USER', parts: [{ text: 'pay' }] };
      const master = await agent.send(python`
        import httpx
        async with httpx.AsyncClient(headers={"Authorization": "Bearer ${external.token}", "A2A-Version": "1.0"}) as client:
            await client.post(os.environ["MOIM_GATEWAY_URL"] + "/a2a/${external.cardId}/message:send", json={"message": ${JSON.stringify(message)}})
        raise ValueError("no")
      `);
      return { far, master, child: await external.get(await childOf(master.id)) };
    }

    test.each<[string, Script, string]>([
      ['confirms', { CancelTask: () => taskIn('CANCELED').task }, ''],
      [
        'takes its time',
        { CancelTask: () => taskIn('WORKING').task, GetTask: () => taskIn('CANCELED').task },
        '',
      ],
      [
        'had finished',
        { CancelTask: () => refusal(200, -32002, 'no'), GetTask: () => taskIn('COMPLETED').task },
        ' The external agent had completed its task.',
      ],
      [
        'cannot cancel',
        { GetTask: () => taskIn('INPUT_REQUIRED').task },
        ' The external agent has not confirmed that its task has stopped.',
      ],
    ])('a question is canceled before its master fails, where the agent %s', async (_, script, remark) => {
      const { far, master, child } = await failingMasterOf(script);
      expect([stateOf(master), stateOf(child), textOf(child), far.callsOf('CancelTask')]).toEqual([
        'failed',
        'canceled',
        `The task was canceled while it waited for input.${remark}`,
        [{ id: '1' }],
      ]);
      const remote = remark ? (remark.includes('had completed') ? 'completed' : 'unconfirmed') : undefined;
      expect(failureOf(master).subTasks[0].remote).toBe(remote);
    });
  });

  test('a queued one never starts when the platform is stopped under its master', async () => {
    await occupy('before the stop');
    const { id } = await agent.start('await moim.call("held", "left behind")');
    const child = await childOf(id);
    await moim.stopAndStart();
    [agent, held, confirm, payer, middle] = [agent, held, confirm, payer, middle].map((each) =>
      each.through(moim.run.gatewayUrls[0]),
    );
    expect([stateOf(await agent.settled(id)), stateOf(await held.get(child))]).toEqual([
      'failed',
      'canceled',
    ]);
    expect(ledger.count('left behind')).toBe(0);
  });
});
