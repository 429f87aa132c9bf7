import { type Agent, python, stateOf, textOf, until, usePlatform } from '@moim/testing';
import { CONFIRM, ECHO, HELD } from '@moim/testing/steps';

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

describe('a used id is refused for any other message', () => {
  const refusalOf = async (message: object, headers?) =>
    (await confirm.rpc('SendMessage', { message }, { headers })).error?.message;

  test("for another task's question, which stays open", async () => {
    const [a, b] = [await confirm.send('pay A'), await confirm.send('pay B')];
    await confirm.send('yes', { taskId: a.id, messageId: 'the yes' });
    expect(await refusalOf(confirm.message('yes', { taskId: b.id, messageId: 'the yes' }))).toContain(
      `was used before, in the task ${a.id}, and this message is for another task`,
    );
    expect([stateOf(await confirm.get(b.id)), ledger.count(b.id)]).toEqual(['input-required', 0]);
  });

  test('with other parts, for another conversation, or to begin a task', async () => {
    const { id } = await confirm.send('pay 100', { messageId: 'used', contextId: 'one' });
    await confirm.send('yes', { taskId: id, messageId: 'used answer' });
    expect([
      await refusalOf(confirm.message('pay 900', { messageId: 'used' })),
      await refusalOf(confirm.message('pay 100', { messageId: 'used', contextId: 'two' })),
      await refusalOf(confirm.message('yes', { messageId: 'used answer' })),
    ]).toEqual(
      ['with other parts', 'for another conversation', 'for an answer'].map((cause) =>
        expect.stringContaining(cause),
      ),
    );
  });

  test('as an Idempotency-Key too', async () => {
    const options = { headers: { 'idempotency-key': 'used key' } };
    await confirm.genosSend('pay 100', {}, options);
    expect((await confirm.genosSend('pay 900', {}, options)).error.data.detail).toMatch(
      /Idempotency-Key.*with other parts/,
    );
  });
});

test('a message without an id gets its task when only the answer to its commit was lost', async () => {
  const waiting = `select pid from pg_stat_activity where wait_event = 'SyncRep' and query like '%as fits%'`;
  async function setStandby(name: string) {
    await moim.sql(`alter system set synchronous_standby_names = '${name}'`);
    await moim.sql('select pg_reload_conf()');
  }
  ledger.release('in doubt');
  await setStandby('absent');
  // Any write shows when the setting is in force.
  await until(
    async () => (await moim.sql(`select from pg_stat_activity where wait_event = 'SyncRep'`)).length,
  );
  const sending = held.genosSend('in doubt');
  try {
    const [{ pid }] = await until(async () =>
      (await moim.sql(waiting)).length ? moim.sql(waiting) : undefined,
    );
    await moim.sql('select pg_terminate_backend($1)', [pid]);
  } finally {
    await setStandby('');
  }
  expect([(await sending).result?.status.state, ledger.count('in doubt')]).toEqual(['completed', 1]);
});

describe('a conversation runs one turn at a time', () => {
  const code = python`
    import asyncio, os, ledger, moim
    async def run(data):
        memory, (verb, _, name) = data["memory"], data["question"].partition(" ")
        if verb == "hold":
            await ledger.hold(name)
        if verb == "fill":
            await ledger.hold("fill")
            memory[name] = "x" * 600_000
        if verb == "set":
            await ledger.hold("set " + name.rstrip("12"))
            memory[name.rstrip("12")] = name
        if verb in ("hold", "add"):
            await asyncio.sleep(0.002)
            memory["said"] = [*memory.get("said", []), name]
        return " ".join(memory.get("said", memory))
  `;
  const FAN_OUT = python`
    import asyncio, json, moim
    async def run(data):
        results = await asyncio.gather(*(moim.call("ordered", text) for text in data["question"].split(",")))
        return json.dumps(sorted([each.state, each.text] for each in results))
  `;
  let ordered: Agent, master: Agent;
  beforeAll(async () => {
    ordered = await moim.deploy(code, { name: 'ordered', sandbox: { replicas: 2 } });
    master = await moim.deploy(FAN_OUT, { secrets: { [`A2A_AUTH_KEY_${ordered.cardId}`]: ordered.token } });
  });

  test('fifty messages at once, through two gateways and two workers, each see all before them', async () => {
    const tasks = await Promise.all(
      Array.from({ length: 50 }, (_, index) =>
        ordered.send(`add ${index}`, { contextId: 'fifty' }, { gateway: index % 2 }),
      ),
    );
    const seen = tasks.map((task) => textOf(task).split(' ').length);
    expect(seen.toSorted((a, b) => a - b)).toEqual(Array.from({ length: 50 }, (_, index) => index + 1));
  });

  test('in order of arrival, while other conversations go on', async () => {
    const tasks = [];
    for (const [index, text] of ['hold a', 'add b', 'add c', 'add d'].entries())
      tasks.push(await ordered.start(text, { contextId: 'order' }, { gateway: index % 2 }));
    await ledger.reached('a');
    expect(textOf(await ordered.send('add z', { contextId: 'another' }))).toBe('z');
    expect(stateOf(await ordered.cancel(tasks[2].id))).toBe('canceled');
    ledger.release('a');
    expect(textOf(await ordered.settled(tasks[3].id))).toBe('a b d');
  });

  async function fanOut(texts: string[], gates: string[]) {
    const { id } = await master.start(texts.join(','), { contextId: texts[0] });
    for (const gate of gates) await ledger.reached(gate, texts.length / gates.length);
    for (const gate of gates) ledger.release(gate);
    return JSON.parse(textOf(await master.settled(id)));
  }
  const memoryKeys = async (contextId: string) =>
    JSON.parse(textOf(await master.send('read', { contextId })))[0][1];

  test("calls that one turn makes side by side stay parallel, and keep each other's keys", async () => {
    const states = (await fanOut(['set x', 'set y'], ['set x', 'set y'])).map(([state]) => state);
    expect([states, await memoryKeys('set x')]).toEqual([['completed', 'completed'], 'x y']);
  });

  test('of two such calls that change one key, the later fails and names it', async () => {
    expect(await fanOut(['set k1', 'set k2'], ['set k'])).toEqual([
      ['completed', 'k'],
      ['failed', expect.stringContaining('a turn that ran beside it had changed the key "k"')],
    ]);
  });

  test('of two such calls that are too large together, the later fails, and the conversation goes on', async () => {
    const [[, kept], refused] = await fanOut(['fill p', 'fill q'], ['fill']);
    expect(refused).toEqual(['failed', expect.stringContaining('no room within the limit of 1 MiB')]);
    expect(JSON.parse(textOf(await master.send('add more', { contextId: 'fill p' })))).toEqual([
      ['completed', 'more'],
    ]);
    expect(kept).toMatch(/^[pq]$/);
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
    await queue.waiters(2, 'free_slots');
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
