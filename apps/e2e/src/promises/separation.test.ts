/** Workflows do not wait for each other, and callers do not see each other. */
import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { CONFIRM, ECHO, HELD, streamedText } from '@moim/testing/steps';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;
let held: Agent, confirm: Agent;

beforeAll(async () => {
  [held, confirm] = await Promise.all([
    moim.deploy(HELD, { sandbox: { concurrency: 1 } }),
    moim.deploy(CONFIRM),
  ]);
});

describe('no workflow waits for another', () => {
  test('with many turns streaming at once, every chunk arrives in order while its step still runs', async () => {
    const code = python`
      import asyncio, ledger

      async def run(data):
          await ledger.hold("talkers begin")
          for number in range(40):
              yield f"{number},"
              await asyncio.sleep(0.02)
          await ledger.hold("talkers end")
    `;
    const talker = await moim.deploy(code, { sandbox: { concurrency: 80 } });
    const streams = await Promise.all(
      Array.from({ length: 80 }, () =>
        talker.stream('SendStreamingMessage', { message: talker.message('talk') }),
      ),
    );
    await until(async () => (await moim.describe(talker)).backlog.running === 80);
    ledger.release('talkers begin');
    const whole = Array.from({ length: 40 }, (_, number) => `${number},`).join('');
    await until(() => streams.every(({ events }) => streamedText(events) === whole));
    ledger.release('talkers end');
    const ended = await Promise.all(streams.map(({ done }) => done));
    expect(new Set(ended.map(streamedText))).toEqual(new Set([whole]));
  });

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

    expect((await moim.describe(flooded)).backlog).toMatchObject({ running: 3, waiting: 197 });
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
