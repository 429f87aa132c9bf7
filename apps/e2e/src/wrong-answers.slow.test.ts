/** Finding last night's wrong answer: its task, what was logged then, and what the agent remembers. */
import { randomUUID } from 'node:crypto';
import { type Agent, Issuer, python, textOf, until, useSharedPlatform } from '@moim/testing';

const moim = useSharedPlatform();
const { ledger } = moim;
let bank: Issuer;
let agent: Agent;
/** Tokens of members. The agent is in `desk`, where `mixed` may only list tasks. */
let owner: string, mixed: string, stranger: string;

/** Remembers the message, and answers with the `chatId`. */
const REMEMBERING = python`
  import ledger, os

  async def run(data):
      said = data["question"]
      if said == "flush":
          print("paying with", os.environ["KEY"][:6], end="", flush=True)
          await ledger.hold("flushed")
          print(os.environ["KEY"][6:], "now", end="", flush=True)
          os._exit(1)
      data["memory"].update({"말 \0": said, "amount": 12345678901234567890})
      data["a2a"].get("userMemory", {})["last"] = said
      return data["chatId"]
`;

beforeAll(async () => {
  bank = await Issuer.at(moim);
  for (const name of ['desk', 'other']) await moim.admin('POST', 'tenants', { name });
  [owner, mixed, stranger, agent] = await Promise.all([
    moim.member('owner', { desk: 'owner' }),
    moim.member('mixed', { desk: 'developer', other: 'owner' }),
    moim.member('stranger', { other: 'owner' }),
    moim.deploy(REMEMBERING, {
      name: 'teller',
      manifest: { tenant: 'desk', users: { issuers: ['bank'] } },
      secrets: { KEY: 'QZ-1234567890' },
    }),
  ]);
});

const idsOf = (tasks: { id: string }[]) => tasks.map(({ id }) => id);
const customerNamed = async (subject: string) => agent.withToken(await bank.token(subject));
const search = (member: string, body: object) => moim.as(member)('POST', 'tasks/of-conversation', body);
const listed = async (flags: string[], env?: Record<string, string>) =>
  idsOf(await moim.json(['tasks', 'list', ...flags], '', env));

describe('the tasks of a conversation', () => {
  test('are found by its contextId for every caller and customer, and by its chatId for one', async () => {
    const [contextId, subject] = [`a "shared" 이름 ${randomUUID()}`, randomUUID()];
    const backend = await moim.agent(agent.workflowId, { caller: 'backend' });
    const [own, other] = [await customerNamed(subject), await customerNamed('another')];
    const tasks = [];
    for (const each of [agent, backend, own, other, own]) tasks.unshift(await each.send('hi', { contextId }));
    await own.send('in another conversation');
    const [ids, ofOwn] = [idsOf(tasks), [tasks[0].id, tasks[2].id]];
    const found = async (body: object) =>
      idsOf((await search(owner, { conversation: contextId, ...body })).tasks);

    expect(await listed(['--conversation', contextId])).toEqual(ids);
    expect(await found({ before: ids[0], limit: 3 })).toEqual(ids.slice(1, 4));
    expect(await found({ caller: 'backend' })).toEqual([ids[3]]);
    expect(await found({ state: 'failed' })).toEqual([]);
    expect(await found({ conversation: textOf(tasks[0]).toUpperCase() })).toEqual(ofOwn);
    expect(await found({ conversation: 'nobody\0' })).toEqual([]);
    const flags = ['desk/teller', '--conversation', contextId, '--customer', subject, '--issuer', 'bank'];
    expect(await listed(flags)).toEqual(ofOwn);
  });

  test('are not found by a member from whom the list hides its ids', async () => {
    const task = await agent.send('hi', { contextId: 'guessed' });
    for (const conversation of ['guessed', textOf(task)]) {
      expect(idsOf((await search(owner, { conversation })).tasks)).toEqual([task.id]);
      for (const member of [mixed, stranger])
        expect((await search(member, { conversation })).tasks).toEqual([]);
    }
    const named = { conversation: 'guessed', workflowId: agent.workflowId };
    expect([(await search(mixed, named)).status, (await search(stranger, named)).status]).toEqual([403, 404]);
  });
});

test("a time is in the machine's zone, unless it has an offset", async () => {
  const { id } = await agent.send('hi');
  const [{ createdAt }] = (await moim.admin('GET', `tasks?id=${id}`)).tasks;
  const inSeoul = new Date(Date.parse(createdAt) + 9 * 3_600_000).toISOString().slice(0, -1);
  expect(await listed(['--since', '1h', '--until', inSeoul], { TZ: 'Asia/Seoul' })).toContain(id);
  expect(await listed(['--until', inSeoul], { TZ: 'Pacific/Auckland' })).toEqual([]);
  expect(await listed(['--since', `${inSeoul} UTC`], { TZ: 'Asia/Seoul' })).toEqual([]);

  const shortDay = ['tasks', 'list', '--since', '2020-03-08', '--until', '2020-03-08'];
  expect((await moim.cli(shortDay, { env: { TZ: 'America/New_York' } })).stderr).toBe(
    'Looking from 2020-03-08T05:00:00.000Z until 2020-03-09T04:00:00.000Z.\n',
  );
});

test('the log of a period is shown whole, or its latest lines', async () => {
  const start = Date.now() - 3_600_000;
  await moim.sql(
    `insert into workflow_logs (workflow_id, revision, level, text, at)
     select $1, 1, 'info', to_json(n::text), $2::timestamptz + n * interval '1 second' from generate_series(0, 1299) n`,
    [agent.workflowId, new Date(start)],
  );
  const at = (second: number) => new Date(start + second * 1000).toISOString();
  const period = ['logs', 'desk/teller', '--since', at(100), '--until', at(1200)];
  const numbersOf = async (command: string[]) => (await moim.json(command)).map(({ text }) => Number(text));
  expect(await numbersOf(period)).toEqual(Array.from({ length: 1101 }, (_, index) => 100 + index));
  expect(await numbersOf([...period, '-n', '2'])).toEqual([1199, 1200]);
  expect((await moim.cli([...period, '--follow'])).stderr).toContain('leave out --until');
});

test('a flushed start of a line is logged while the step runs, and outlives a crash, with its secret masked', async () => {
  const { id } = await agent.start('flush');
  const logged = (count: number) =>
    until(async () => {
      const { lines } = await moim.admin('GET', `workflows/${agent.workflowId}/logs?taskId=${id}`);
      const printed = lines.filter(({ level }) => level === 'info').map(({ text }) => text);
      return printed.length >= count && printed;
    });
  expect(await logged(1)).toEqual(['paying with …']);
  ledger.release('flushed');
  expect(await logged(2)).toEqual(['paying with …', '*** now']);
  await agent.settled(id);
});

describe("a look at a conversation's memory", () => {
  const memoryOf = (taskId: string) => moim.as(owner)('GET', `tasks/${taskId}/memory`);

  test("shows what is stored now, exactly, with its own customer's only, and is audited", async () => {
    const [own, other] = [await customerNamed(randomUUID()), await customerNamed(randomUUID())];
    const task = await own.send('first', { contextId: 'shared' });
    await own.send('second', { contextId: 'shared' });
    await own.send('elsewhere');
    await other.send('theirs', { contextId: 'shared' });
    const savedAt = expect.stringMatching(/Z$/);
    expect(await moim.json(['tasks', 'memory', task.id])).toEqual({
      chatId: textOf(task),
      memory: {
        items: [
          { key: 'amount', content: '12345678901234567890' },
          { key: '말 \0', content: '"second"' },
        ],
        savedAt,
      },
      userMemory: { items: [{ key: 'last', content: '"elsewhere"' }], savedAt },
      state: { items: [], bytes: 0, next: null },
    });
    await moim.as(owner)('GET', `tasks/${task.id}/memory/state`);

    const [{ customer }] = (await moim.admin('GET', `tasks?id=${task.id}`)).tasks;
    const { entries } = await moim.as(owner)('GET', 'audit?action=conversation.read&limit=2');
    expect(entries.map(({ target, details }) => [target, details])).toEqual([
      ['desk/teller', { task: task.id, stateOf: textOf(task) }],
      ['desk/teller', { task: task.id, memoryOf: textOf(task), userMemoryOf: customer.pseudonym }],
    ]);
  });

  test('has no userMemory without a customer, and nothing that an erasure has taken', async () => {
    const contextId = randomUUID();
    const [erased, kept] = [await agent.send('one', { contextId }), await agent.send('two', { contextId })];
    expect(await memoryOf(kept.id)).toMatchObject({ memory: { items: { length: 2 } }, userMemory: null });
    await moim.admin('POST', 'erasures', { task: erased.id });
    expect((await memoryOf(erased.id)).status).toBe(404);
    expect((await memoryOf(kept.id)).memory.items).toEqual([]);
    expect((await moim.as(owner)('GET', `tasks/${kept.id}/memory/state?after=x`)).field).toBe('after');
  });

  test("has a hosted agent's state in pages", async () => {
    const task = await agent.send('hi');
    await moim.sql('insert into states (id, workflow_id, bytes) values ($1, $2, 1800000)', [
      textOf(task),
      agent.workflowId,
    ]);
    await moim.sql(
      `insert into state_items (state_id, key, content, added_in, added_by)
       select $1, 'messages', to_json(repeat(n::text, 600000))::text, 0, $2 from generate_series(1, 3) n`,
      [textOf(task), task.id],
    );
    const startsOf = ({ state }) => state.items.map(({ content }) => content[1]);
    const first = await memoryOf(task.id);
    expect([startsOf(first), first.state.bytes]).toEqual([['1', '2'], 1_800_000]);
    const whole = await moim.json(['tasks', 'memory', task.id, '--all']);
    expect([startsOf(whole), whole.state.next]).toEqual([['1', '2', '3'], null]);
  });
});
