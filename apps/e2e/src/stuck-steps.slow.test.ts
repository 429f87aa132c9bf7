/** Steps that outrun their timeout, block the event loop or leave threads behind. */
import { python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';

const moim = useSharedPlatform();
const { ledger } = moim;

const outcome = (task) => [stateOf(task), textOf(task)];

describe('timeouts', () => {
  const code = python`
    import asyncio, os, time, ledger
    STARTED = str(time.time())
    async def run(data):
        question = data["question"]
        if question == "sleep":
            await asyncio.sleep(999)
        if question == "spin":
            while True:
                time.sleep(999)
        if question == "thread":
            await asyncio.to_thread(time.sleep, 999)
        if question == "stubborn":
            while True:
                try:
                    await asyncio.sleep(999)
                except asyncio.CancelledError:
                    pass
        return STARTED
  `;

  test.concurrent.each([
    ['sleep', 'stays', ''],
    ['spin', 'stays', ', in a call at main.py:9 that blocked the event loop'],
    ['stubborn', 'is replaced', ''],
    ['thread', 'is replaced', ''],
  ])('a step that does "%s" for ever fails, and its process %s', async (question, fate, cause) => {
    const agent = await moim.deploy(code, { sandbox: { timeout: '2s' } });
    const before = textOf(await agent.send('hi'));
    expect(outcome(await agent.send(question))).toEqual([
      'failed',
      `The turn ran past its timeout of 2s${cause}. The step may have had effects.`,
    ]);
    await until(async () =>
      (await moim.workflowLogs(agent)).some(({ level, taskId }) => level === 'error' && taskId),
    );
    const after = await agent.send('hi');
    expect([stateOf(after), textOf(after) === before]).toEqual(['completed', fate === 'stays']);
  });

  test.concurrent(
    'when a thread outruns its timeout, a turn beside it finishes in the old process, and then it fails',
    async () => {
      const agent = await moim.deploy(
        python`
      import os, ledger
      def run(data):
          if data["question"] == "stuck":
              ledger.hold_blocking("stuck thread")
          if data["question"] == "beside":
              ledger.hold_blocking("beside")
          return str(os.getpid())
    `,
        { sandbox: { timeout: '13s' } },
      );
      const before = textOf(await agent.send('hi'));
      const stuck = await agent.start('stuck');
      // Three lease renewals in, so that the second turn has most of its own time left when the first has none.
      await until(
        async () =>
          (await moim.sql('select from turns where task_id = $1 and ticks >= 3', [stuck.id])).length,
      );
      const beside = await agent.start('beside');
      await ledger.reached('beside');

      await until(async () =>
        (await moim.workflowLogs(agent)).some(({ text }) => text.includes('is replaced')),
      );
      expect(textOf(await agent.send('hi'))).not.toBe(before);
      expect(stateOf(await agent.get(stuck.id))).toBe('working');
      ledger.release('beside');
      expect(outcome(await agent.settled(beside.id))).toEqual(['completed', before]);
      expect(stateOf(await agent.settled(stuck.id))).toBe('failed');
      await ledger.abandoned('stuck thread');
    },
  );

  test('a step that floods its log in a loop times out', async () => {
    const flood = 'async def run(data):\n    while True:\n        print("flood " * 100)';
    const task = await (await moim.deploy(flood, { sandbox: { timeout: '2s' } })).send('hi');
    expect(task.metadata.error.metadata.cause).toBe('timeout');
  });
});

describe('one bad turn does not harm the others', () => {
  const code = python`
    import asyncio, os, re, socket, ledger
    async def run(data):
        verb, _, name = data["question"].partition(" ")
        if verb == "block":
            ledger.hold_blocking(name)
        if verb == "wait":
            await ledger.hold(name)
        if verb == "match":
            await ledger.note(name)
            re.match("(a+)+$", "a" * 99 + "b")
        if verb == "leave":
            for _ in range(50):
                asyncio.get_running_loop().run_in_executor(None, ledger.hold_blocking, name)
        if verb == "resolve":
            await asyncio.get_running_loop().getaddrinfo("localhost", 80)
        return str(os.getpid())
  `;

  test.concurrent(
    'new turns move away from a blocking call, and the log and the health name it',
    async () => {
      const agent = await moim.deploy(code);
      const blocking = await agent.start('block the loop');
      await ledger.reached('the loop');
      const fresh = await agent.send('next');
      await until(async () => (await moim.describe(agent)).sandbox.health === 'degraded');
      expect([stateOf(fresh), (await moim.cli(['status', agent.name])).stdout]).toEqual([
        'completed',
        expect.stringContaining('a call at ledger.py:20 (step main.py) has blocked'),
      ]);
      expect(await moim.workflowLogs(agent)).toContainEqual(
        expect.objectContaining({
          taskId: blocking.id,
          text: expect.stringContaining('(step main.py) blocks the'),
        }),
      );
      ledger.release('the loop');
      expect(textOf(await agent.settled(blocking.id))).not.toBe(textOf(fresh));
    },
  );

  test.concurrent.each([
    ['block', 'ledger.py:20 (step main.py)'],
    ['match', 'main.py:10'],
  ])('a turn in flight outlives one that does "%s" until its timeout', async (verb, place) => {
    const agent = await moim.deploy(code, { sandbox: { timeout: '8s' } });
    const victim = await agent.start(`wait beside ${verb}`);
    await ledger.reached(`beside ${verb}`);
    const blocking = await agent.start(`${verb} for ever ${verb}`);
    await ledger.reached(`for ever ${verb}`);
    ledger.release(`beside ${verb}`);
    expect(textOf(await agent.settled(blocking.id))).toContain(`in a call at ${place} that blocked`);
    expect(stateOf(await agent.settled(victim.id))).toBe('completed');
  });

  test.concurrent('threads that turns have left stuck do not keep names from being looked up', async () => {
    const agent = await moim.deploy(code, { sandbox: { concurrency: 2, timeout: '20s' } });
    await agent.send('leave stuck jobs');
    await ledger.reached('stuck jobs', 5);
    expect(stateOf(await agent.send('resolve'))).toBe('completed');
  });

  test('a plain step may close its event loop, also as it is imported', async () => {
    const agent = await moim.deploy(python`
      import asyncio
      asyncio.get_event_loop().close()
      def run(data):
          try:
              loop = asyncio.get_event_loop()
          except RuntimeError:
              asyncio.set_event_loop(loop := asyncio.new_event_loop())
          try:
              return loop.run_until_complete(asyncio.sleep(0, "ran"))
          finally:
              loop.close()
    `);
    for (let turn = 0; turn < 3; turn++)
      expect(outcome(await agent.send('hi'))).toEqual(['completed', 'ran']);
  });
});
