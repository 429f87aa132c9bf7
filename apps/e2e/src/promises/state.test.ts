import { type Agent, python, stateOf, textOf, until, usePlatform } from '@moim/testing';
import { CONFIRM, ECHO, HELD } from '../steps';

const moim = usePlatform({ args: ['--gateways', '2', '--workers', '2'], env: { MOIM_CANCEL_WAIT: '3s' } });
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
    await row.waiters(2);
    await row.release();
    const outcomes = (await Promise.all(answers)).map(
      ({ result, error }) => error?.code ?? stateOf(result.task),
    );
    expect([outcomes.sort(), ledger.count(id)]).toEqual([[-32004, 'completed'], 1]);
  });

  test.each([
    ['answer', 'cancel'],
    ['cancel', 'answer'],
  ])('an %s and a %s at once leave one consistent task', async (...order) => {
    const { id } = await confirm.send('pay');
    const row = await moim.lock('select from tasks where id = $1 for update', [id]);
    const calls = [];
    for (const which of order) {
      calls.push(
        which === 'cancel'
          ? confirm.rpc('CancelTask', { id })
          : confirm.rpc('SendMessage', { message: confirm.message('yes', { taskId: id }) }),
      );
      await row.waiters(calls.length);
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

describe('a retried message is the same message', () => {
  test('sent to two gateways at once, it makes one task', async () => {
    await Promise.all([0, 1].map((gateway) => confirm.send('warm', {}, { gateway })));
    const table = await moim.lock('lock table task_events in share mode');
    const sends = [0, 1, 0].map((gateway) => held.send('twice', { messageId: 'twice' }, { gateway }));
    await table.waiters(2, 'as fits');
    await table.release();
    ledger.release('twice');
    const [first, ...others] = await Promise.all(sends);
    expect(others).toEqual([first, first]);
    expect([stateOf(first), ledger.count('twice')]).toEqual(['completed', 1]);
  });

  test('a repeated confirmation gets the finished task, not a refusal', async () => {
    const { id } = await confirm.send('pay');
    const answer = () => confirm.send('yes', { taskId: id, messageId: `yes to ${id}` });
    expect(await answer()).toEqual(await answer());
    expect(ledger.count(id)).toBe(1);
  });

  test("a repeat of a task's first message is not taken for the answer to its question", async () => {
    const { id } = await confirm.send('pay', { messageId: 'opening' });
    expect(stateOf(await confirm.send('pay', { messageId: 'opening', taskId: id }))).toBe('input-required');
    expect(ledger.count(id)).toBe(0);
  });

  test('Idempotency-Key stands in for a messageId, and the JSON-RPC id means nothing', async () => {
    const idOf = async (headers?) => (await confirm.genosSend('pay', {}, { headers })).result.id;
    expect(await idOf({ 'idempotency-key': 'k' })).toBe(await idOf({ 'idempotency-key': 'k' }));
    expect(await idOf()).not.toBe(await idOf());
  });
});

describe('no workflow waits for another', () => {
  test('a flood fills its own slots exactly, on two workers, and delays no other workflow', async () => {
    const [flooded, other] = await Promise.all([
      moim.deploy(HELD, { sandbox: { concurrency: 3 } }),
      moim.deploy(ECHO),
    ]);
    // Both workers count the free slots only after this lock is gone.
    const queue = await moim.lock('select from queues where workflow_id = $1 for update', [
      flooded.workflowId,
    ]);
    const tasks = await Promise.all(
      Array.from({ length: 200 }, (_, index) => flooded.start('flood', {}, { gateway: index % 2 })),
    );
    await queue.waiters(2);
    expect(textOf(await other.send('while it is locked'))).toBe('while it is locked');
    await queue.release();
    await ledger.reached('flood', 3);
    expect(textOf(await other.send('while it is full'))).toBe('while it is full');

    expect((await moim.json(['status', flooded.name])).backlog).toMatchObject({ running: 3, waiting: 197 });
    ledger.release('flood');
    await flooded.settled(tasks.at(-1).id);
    await ledger.reached('flood done', 200);
    expect(ledger.count('flood')).toBe(200);
  });
});

describe('callers see only their own', () => {
  test("someone else's task looks like one that does not exist, to every operation", async () => {
    const stranger = await moim.agent(confirm.workflowId);
    const { id } = await confirm.send('pay');
    const errors = (client: Agent, taskId) =>
      Promise.all([
        ...['GetTask', 'CancelTask', 'SubscribeToTask'].map((method) => client.rpc(method, { id: taskId })),
        client.rpc('SendMessage', { message: client.message('yes', { taskId, contextId: 'wrong' }) }),
        client.call('tasks/get', { id: taskId }),
      ]).then((answers) => answers.map(({ error }) => error));

    const unknown = await errors(stranger, crypto.randomUUID());
    expect(unknown.map(({ code }) => code)).toEqual(Array(5).fill(-32001));
    expect(await errors(stranger, id)).toEqual(unknown);
    expect(await errors(held, id)).toEqual(unknown);
    expect(stateOf(await confirm.get(id))).toBe('input-required');
  });

  test('two callers with the same ids at the same time share nothing, and two keys of one caller share all', async () => {
    const { workflowId } = await moim.deploy(python`
      def run(data):
          data["memory"][data["question"]] = 1
          return " ".join([data["chatId"], *data["memory"], *(each["text"][:1] for each in data["a2a"]["conversation"][::2])])
    `);
    const [a, rotated, b] = await Promise.all(
      ['a', 'a', 'b'].map((caller) => moim.agent(workflowId, { caller })),
    );
    const same = { contextId: 'same', messageId: 'same' };
    const [ofA, ofB] = await Promise.all([a.send('A', same), b.send('B', same)]);
    const [chatA, chatB] = [ofA, ofB].map((task) => textOf(task).split(' ')[0]);

    expect(chatA).not.toBe(chatB);
    expect(textOf(ofB)).toBe(`${chatB} B B`);
    expect(await rotated.get(ofA.id)).toEqual(ofA);
    expect(textOf(await rotated.send('C', { contextId: 'same' }))).toBe(`${chatA} A C A C`);
  });

  test("a sub-task's parent comes from the turn's pass, never from a trace or a forged header", async () => {
    const master = await moim.deploy(
      python`
        import os, httpx
        def run(data):
            body = {"jsonrpc": "2.0", "method": "tasks/send", "params": {"message": {"parts": [{"type": "text", "text": "a"}]}}}
            url = os.environ["MOIM_GATEWAY_URL"] + "/a2a/${confirm.cardId}"
            return httpx.post(url, json=body, headers={"Authorization": "Bearer ${confirm.token}"}).json()["result"]["id"]
      `,
    );
    const parent = await master.send('hi');
    const rowOf = async (id) =>
      (await moim.sql('select parent_task_id, traceparent from tasks where id = $1', [id]))[0];
    const child = await rowOf(textOf(parent));
    expect(child.parent_task_id).toBe(parent.id);

    const forged = `turn.${Buffer.from(parent.id).toString('base64url')}.99999999999999.x`;
    const impostor = await confirm.send(
      'hi',
      {},
      { headers: { traceparent: child.traceparent, 'moim-turn': forged } },
    );
    expect((await rowOf(impostor.id)).parent_task_id).toBeNull();
  });
});
