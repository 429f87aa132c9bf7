import { processesMentioning } from '@moim/machine';
import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { COUNTER, HELD, streamedText } from '@moim/testing/steps';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;

const turnOf = async (id) => (await moim.sql('select * from turns where task_id = $1', [id]))[0];
const reasonOf = (task) => [
  stateOf(task),
  task.metadata?.error.reason,
  task.metadata?.error.metadata.mayHaveHadEffects,
];

describe('a turn outlives its worker', () => {
  let held: Agent, counter: Agent;
  beforeAll(async () => {
    [held, counter] = await Promise.all([moim.deploy(HELD), moim.deploy(COUNTER)]);
  });

  test.each(['SIGKILL', 'SIGTERM'] as const)(
    'after %s in mid-turn the step has run once, and its stream is whole',
    async (signal) => {
      const stream = await counter.stream('SendStreamingMessage', { message: counter.message(signal) });
      await until(() => streamedText(stream.events) === '01234');
      await moim.restart('task-worker', signal);
      ledger.release(signal);
      const events = await stream.done;
      expect([streamedText(events), stateOf(events.at(-1).data.result.statusUpdate)]).toEqual([
        '0123456789',
        'completed',
      ]);
      expect(ledger.count(signal)).toBe(1);
    },
  );

  test('a step that finishes while there is no worker completes its task', async () => {
    const { id } = await held.start('unattended');
    await ledger.reached('unattended');
    moim.signal('task-worker', 'SIGSTOP');
    ledger.release('unattended');
    await ledger.reached('unattended done');
    await moim.restart('task-worker');
    expect([textOf(await held.settled(id)), ledger.count('unattended')]).toEqual(['finished unattended', 1]);
  });

  /** Pauses the second worker, so that the turn is the first one's, and then lets them trade places. */
  async function withFirstWorkerPausedAfter(claim: () => Promise<void>, during: () => Promise<void>) {
    const [first, second] = moim.pids('task-worker');
    process.kill(second, 'SIGSTOP');
    try {
      await claim();
      process.kill(first, 'SIGSTOP');
      process.kill(second, 'SIGCONT');
      await during();
    } finally {
      moim.signal('task-worker', 'SIGCONT');
    }
  }

  test('a worker that wakes after its turn was taken over adds nothing to it', async () => {
    let id, fence, finished;
    await withFirstWorkerPausedAfter(
      async () => {
        ({ id } = await counter.start('paused'));
        await ledger.reached('paused');
        ({ fence } = await turnOf(id));
      },
      async () => {
        // The rest of the output goes to the paused worker, which will try to commit it.
        ledger.release('paused');
        finished = await counter.settled(id);
      },
    );
    ledger.release('afterwards');
    await counter.send('afterwards');
    expect(fence).not.toBeNull();
    expect(finished.artifacts[0].parts).toEqual([{ text: '0123456789' }]);
    expect([await counter.get(id), ledger.count('paused')]).toEqual([finished, 1]);
  });

  test('a worker that was paused between its claim and the start does not start the turn again', async () => {
    ledger.release('late start');
    let id, table;
    await withFirstWorkerPausedAfter(
      async () => {
        // Only reading the input of a turn in a named conversation, which follows the claim's commit, touches this table.
        table = await moim.lock('lock table conversations');
        ({ id } = await held.start('late start', { contextId: 'named' }));
        await table.waiters(1, 'as "conversationId"');
      },
      async () => {
        await table.release();
        expect(stateOf(await held.settled(id))).toBe('completed');
      },
    );
    ledger.release('next');
    await Promise.all([held.send('next'), held.send('next')]);
    expect(ledger.count('late start')).toBe(1);
  });

  test('a silent step keeps its claim for longer than any lease', async () => {
    const { id } = await held.start('silent');
    await ledger.reached('silent');
    await until(async () => (await turnOf(id)).ticks > 6);
    ledger.release('silent');
    expect([stateOf(await held.settled(id)), ledger.count('silent')]).toEqual(['completed', 1]);
  });
});

describe('a turn starts at most once', () => {
  test.concurrent(
    'when its sandbox dies it fails as SANDBOX_LOST, and the turn behind it waits for the restart',
    async () => {
      const agent = await moim.deploy(HELD, { sandbox: { concurrency: 1 } });
      const lost = await agent.start('lost');
      await ledger.reached('lost');
      const behind = await agent.start('behind');
      ledger.release('behind');
      await moim.killSandboxes(agent);

      const task = await agent.settled(lost.id);
      expect(reasonOf(task)).toEqual(['failed', 'SANDBOX_LOST', true]);
      expect(textOf(task)).toContain('may have had effects');
      expect(stateOf(await agent.settled(behind.id))).toBe('completed');
      expect([ledger.count('lost'), ledger.count('behind')]).toEqual([1, 1]);
    },
  );

  test('when sandbox and workers die together it is not run again either', async () => {
    const agent = await moim.deploy(HELD);
    const { id } = await agent.start('both');
    await ledger.reached('both');
    moim.signal('task-worker', 'SIGSTOP');
    await moim.killSandboxes(agent);
    await moim.restart('task-worker');
    expect([reasonOf(await agent.settled(id)), ledger.count('both')]).toEqual([
      ['failed', 'SANDBOX_LOST', true],
      1,
    ]);
  });

  test.concurrent(
    'steps that end their process amid a stream of other turns never make one of them run twice',
    async () => {
      const agent = await moim.deploy(python`
      import os, ledger
      async def run(data):
          ledger.note_blocking(data["question"])
          if data["question"].endswith("0"):
              os._exit(9)
    `);
      const names = Array.from({ length: 60 }, (_, index) => `exit ${index}`);
      const tasks = await Promise.all(names.map((name) => agent.send(name)));
      expect(names.map((name) => ledger.count(name))).toEqual(names.map(() => 1));
      expect(tasks.map(stateOf)).toEqual(names.map((name) => (name.endsWith('0') ? 'failed' : 'completed')));
      expect(textOf(tasks[0])).toContain('exited with status 9');
    },
  );

  test('a paused sandbox is slow, not dead', async () => {
    const agent = await moim.deploy(HELD);
    const { id } = await agent.start('frozen');
    await ledger.reached('frozen');
    const pids = await processesMentioning(`--name=${(await moim.sandboxesOf(agent))[0]}`);
    for (const pid of pids) process.kill(pid, 'SIGSTOP');
    ledger.release('frozen');
    await moim.restart('task-worker');
    await until(async () => (await turnOf(id)).ticks > 6);
    for (const pid of pids) process.kill(pid, 'SIGCONT');
    expect([stateOf(await agent.settled(id)), ledger.count('frozen')]).toEqual(['completed', 1]);
  });

  test.concurrent(
    'with retries it runs again after an exception or a lost process, and only that often',
    async () => {
      const agent = await moim.deploy(
        python`
        import os, ledger
        async def run(data):
            attempt = await ledger.note(data["question"])
            yield f"attempt {attempt} saw {list(data['memory'])}"
            data["memory"][f"from {attempt}"] = True
            if data["question"] == "declines":
                yield {"event": "result", "data": {"a2a_status": "failed"}}
            elif data["question"] == "hopeless" or attempt == 1:
                raise OSError("down")
      `,
        { sandbox: { retries: 2 } },
      );
      const names = ['recovers', 'hopeless', 'declines'];
      const tasks = await Promise.all(names.map((name) => agent.send(name)));
      expect(tasks.map(stateOf)).toEqual(['completed', 'failed', 'failed']);
      expect(names.map((name) => ledger.count(name))).toEqual([2, 3, 1]);
      expect(tasks[0].artifacts).toMatchObject([{ parts: [{ text: 'attempt 2 saw []' }] }]);

      const killed = await moim.deploy(HELD, { sandbox: { retries: 1 } });
      const { id } = await killed.start('retried');
      await ledger.reached('retried');
      await moim.killSandboxes(killed);
      ledger.release('retried');
      expect([stateOf(await killed.settled(id)), ledger.count('retried')]).toEqual(['completed', 2]);
    },
  );

  test.concurrent('past queueTimeout it fails unstarted', async () => {
    const agent = await moim.deploy(HELD, { sandbox: { concurrency: 1, queueTimeout: '5s' } });
    await agent.start('occupies');
    await ledger.reached('occupies');
    const task = await agent.send('too late');
    ledger.release('occupies');
    expect([reasonOf(task), ledger.count('too late')]).toEqual([
      ['failed', 'TASK_EXECUTION_ERROR', false],
      0,
    ]);
    expect(textOf(task)).toContain('queueTimeout');
  });

  test('also when it was claimed in time, by a worker that died before starting it', async () => {
    const agent = await moim.deploy(HELD, { sandbox: { queueTimeout: '5s' } });
    const table = await moim.lock('lock table conversations');
    const { id } = await agent.start('claimed late', { contextId: 'named' });
    await table.waiters(1, 'as "conversationId"');
    await moim.restart('task-worker');
    await until(async () => Date.now() - (await turnOf(id)).due_at > 5000);
    await table.release();
    expect([textOf(await agent.settled(id)), ledger.count('claimed late')]).toEqual([
      expect.stringContaining('queueTimeout'),
      0,
    ]);
  });

  test.concurrent(
    'after three failed starts turns fail at once and the owner sees why, until a start succeeds',
    async () => {
      const agent = await moim.deploy(python`
      import ledger
      start = ledger.note_blocking("start")
      if 1 < start < 5:
          raise ConnectionError("the core bank is down")
      if start == 5:
          ledger.hold_blocking("repaired")
      async def run(data):
          return "up"
    `);
      await moim.killSandboxes(agent);
      await ledger.reached('start', 2);
      const task = await agent.send('hi');
      expect(reasonOf(task)).toEqual(['failed', 'TASK_EXECUTION_ERROR', false]);
      expect(textOf(task)).toBe(
        "The agent's sandbox cannot start. Its owner can see why. The step was not started.",
      );
      expect((await moim.cli(['status', agent.name])).stdout).toContain(
        'main.py:4: ConnectionError: the core bank is down',
      );
      expect(ledger.count('start')).toBeGreaterThanOrEqual(4);
      expect((await agent.genosSend('hi')).result.status.message).toMatch(/^워크플로우 실행 오류: /);
      expect((await moim.describe(agent)).sandbox.health).toBe('unhealthy');

      ledger.release('repaired');
      await until(
        async () => (await moim.admin('GET', `workflows/${agent.workflowId}`)).sandbox.problem === null,
      );
      await until(async () => textOf(await agent.send('hi')) === 'up');
    },
  );
});
