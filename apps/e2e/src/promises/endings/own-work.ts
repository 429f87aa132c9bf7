/** The threads, tasks, timers and child processes that a turn has started. */
import { type Agent, python, stateOf, textOf } from '@moim/testing';
import { agent, failureOf, ledger, moim, SCRIPTED } from './platform';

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
