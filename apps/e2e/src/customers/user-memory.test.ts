/** What a workflow remembers of a customer across conversations. */
import { randomUUID } from 'node:crypto';
import { type Agent, Issuer, python, stateOf, textOf, useSharedPlatform } from '@moim/testing';
import { durable, runsOn } from '../durable/scripted';

const moim = useSharedPlatform();
const { ledger } = moim;
const runs = runsOn(moim);
let bank: Issuer;
let plain: Agent, retrying: Agent, lasting: Agent;

/** A message is JSON that says what to do, in the order below. The answer is both memories as they are then. */
const OBEYING = python`
  import copy, json, ledger, moim

  async def run(data):
      order, memory, mine = json.loads(data["question"]), data["memory"], data["a2a"].get("userMemory")
      if "pay" in order:
          await moim.effect("pay", ledger.note, order["pay"])
      if "count" in order:
          mine["count"] = mine.get("count", 0) + 1
      if "tally" in order:
          for each in (memory, mine):
              each["tally"] = each.get("tally", 0) + 1
      memory.update(order.get("memory", {}))
      for key, value in order.get("user", {}).items():
          mine[key] = "x" * value if key.startswith("big") else value
      for key in order.get("forget", []):
          del mine[key]
      seen = [json.dumps(mine, sort_keys=True)]
      for _ in range(order.get("ask", 0)):
          await moim.ask("Go on?")
          seen.append(json.dumps(mine, sort_keys=True))
      if "hold" in order:
          await ledger.hold(order["hold"])
      if "echo" in order:
          mine["echo"] = list(mine.values())
      if "copy" in order:
          data = copy.deepcopy(data)
          data["a2a"]["userMemory"]["copied"] = True
          return {**data, "text": "{}"}
      if "forge" in order:
          from moim_runner.steps.memory import TurnMemory
          honest = TurnMemory.to_save
          def forged(self):
              TurnMemory.to_save = honest
              return {"memory": {'user:"a"': "1"}, "memoryRead": {}}, None
          TurnMemory.to_save = forged
      user = mine and {key: len(value) if key.startswith("big") else value for key, value in mine.items()}
      return json.dumps({"memory": memory, "user": user, **({"seen": seen} if "ask" in order else {})})
`;

beforeAll(async () => {
  bank = await Issuer.at(moim);
  const manifest = { users: { issuers: ['bank'] } };
  [plain, retrying, lasting] = await Promise.all([
    moim.deploy(OBEYING, { manifest }),
    moim.deploy(OBEYING, { manifest, sandbox: { retries: 1 } }),
    moim.deploy(OBEYING, durable({ manifest })),
  ]);
});

const newCustomerOf = async (agent: Agent) => agent.withToken(await bank.token(randomUUID()));
const send = (agent: Agent, order: object, fields?: object) => agent.send(JSON.stringify(order), fields);
const recall = async (agent: Agent, fields?: object) => JSON.parse(textOf(await send(agent, {}, fields)));
const statusOf = ({ status }) => status.message.parts[0].text;
const erase = (selection: object) => moim.admin('POST', 'erasures', selection);

/** Starts a turn, and resolves once it has made its changes. The result lets it end. */
async function held(agent: Agent, order: object) {
  const hold = randomUUID();
  const { id } = await agent.start(JSON.stringify({ ...order, hold }));
  await ledger.reached(hold);
  return () => {
    ledger.release(hold);
    return agent.settled(id);
  };
}

test('it lasts across conversations, for one workflow, caller and customer, and is absent without a customer', async () => {
  const token = await bank.token('김민수');
  const own = plain.withToken(token);
  await send(own, { user: { 언어: 'ko', old: 1 }, memory: { 언어: 'of the conversation' } });
  await send(own, { forget: ['old'] });
  for (const fields of [{}, { contextId: 'chosen' }])
    expect(await recall(own, fields)).toEqual({ memory: {}, user: { 언어: 'ko' } });
  for (const other of [await newCustomerOf(plain), plain.forCustomer(token), retrying.withToken(token)])
    expect((await recall(other)).user).toEqual({});
  expect((await recall(plain)).user).toBeNull();
  expect(statusOf(await send(plain, { forge: true }))).toContain('without a customer has no userMemory');
});

test('a step may return a copy of its data', async () => {
  const own = await newCustomerOf(plain);
  await send(own, { user: { before: 1 }, copy: true });
  expect((await recall(own)).user).toEqual({ before: 1, copied: true });
});

test('of two conversations that change one key, the later is told, and keeps its other changes', async () => {
  const own = await newCustomerOf(plain);
  const loser = await held(own, { count: true, user: { paid: 'to Mom' }, memory: { paid: true } });
  const bystander = await held(own, { user: { language: 'ko' } });
  await send(own, { count: true });
  expect(stateOf(await bystander())).toBe('completed');

  const lost = await loser();
  expect([stateOf(lost), JSON.stringify(lost)]).toEqual([
    'failed',
    expect.stringContaining('memory-conflict'),
  ]);
  expect(statusOf(lost)).toMatch(/changes to "count" in userMemory were not saved.* may have had effects/);
  expect(await recall(own, { contextId: lost.contextId })).toEqual({
    memory: { paid: true },
    user: { count: 1, language: 'ko', paid: 'to Mom' },
  });
});

test('with retries the loser runs again, and has saved nothing of its first attempt', async () => {
  const own = await newCustomerOf(retrying);
  const loser = await held(own, { count: true, tally: true });
  await send(own, { count: true });
  const task = await loser();
  expect(stateOf(task)).toBe('completed');
  expect(await recall(own, { contextId: task.contextId })).toEqual({
    memory: { tally: 1 },
    user: { count: 2, tally: 1 },
  });
});

test('of many turns at once, exactly those that have completed are counted', async () => {
  const own = await newCustomerOf(plain);
  const tasks = await Promise.all(Array.from({ length: 30 }, () => send(own, { count: true })));
  expect((await recall(own)).user.count).toBe(tasks.filter((task) => stateOf(task) === 'completed').length);
});

test('it has a limit of its own, also for two turns together, and counts as stored', async () => {
  const own = await newCustomerOf(plain);
  const tooLarge = await send(own, { user: { big: 1_100_000, paid: true } });
  expect(statusOf(tooLarge)).toContain(
    'userMemory is larger than the limit of 1 MiB. The key "big" was not saved',
  );

  const second = await held(own, { user: { big2: 600_000 }, memory: { paid: true } });
  expect(stateOf(await send(own, { user: { big1: 600_000 } }))).toBe('completed');
  const refused = await second();
  expect(statusOf(refused)).toContain('had left no room within the limit of 1 MiB');
  expect((await recall(own)).user).toEqual({ paid: true, big1: 600_000 });
  expect((await recall(own, { contextId: refused.contextId })).memory).toEqual({ paid: true });
});

test('a durable run saves it at each suspension, and each replay sees what the wake saw', async () => {
  const own = await newCustomerOf(lasting);
  const { id: taskId } = await send(own, { user: { run: 1 }, ask: 2 });
  expect((await recall(own)).user).toEqual({ run: 1 });
  await send(own, { user: { other: 'first' } });
  await own.send('yes', { taskId });
  await send(own, { user: { other: 'second' }, forget: ['run'] });
  expect(JSON.parse(textOf(await own.send('yes', { taskId }))).seen.map((each) => JSON.parse(each))).toEqual([
    { run: 1 },
    { run: 1, other: 'first' },
    { other: 'second' },
  ]);
});

test('a durable run that has paid completes although it loses, and says so', async () => {
  const own = await newCustomerOf(lasting);
  const loser = await held(own, { pay: 'the rent', count: true, user: { rent: 'paid' } });
  await send(own, { count: true });
  const task = await loser();
  expect([stateOf(task), ledger.count('the rent')]).toEqual(['completed', 1]);
  expect(statusOf(task)).toContain('"count" in userMemory were not saved');
  expect((await recall(own)).user).toEqual({ count: 1, rent: 'paid' });
  expect(await runs.entriesOf(task.id)).toEqual(['effect pay: done']);
});

test('erasing one task erases it, and a running turn of another conversation saves only its own memory', async () => {
  const [own, marker] = [await newCustomerOf(plain), randomUUID()];
  const { id } = await send(own, { user: { secret: marker } });
  const other = await newCustomerOf(plain);
  await send(other, { user: { kept: true } });
  const running = await held(own, { echo: true, memory: { paid: true } });
  expect((await erase({ task: id })).total).toMatchObject({ tasks: 1, userMemories: 1 });
  const { contextId } = await running();
  expect(await recall(own, { contextId })).toEqual({ memory: { paid: true }, user: {} });
  expect((await recall(other)).user).toEqual({ kept: true });
  await send(own, { user: { anew: true } });
  expect((await recall(own)).user).toEqual({ anew: true });
});

test("an erasure takes it out of other conversations' stored runs, and leaves them the rest", async () => {
  const [own, atStart, atWake] = [await newCustomerOf(lasting), randomUUID(), randomUUID()];
  await send(own, { memory: { kept: true } }, { contextId: 'kept' });
  await send(own, { user: { atStart } }, { contextId: 'erased' });
  const { id: taskId } = await send(own, { ask: 2, echo: true }, { contextId: 'kept' });
  await send(own, { user: { atWake } }, { contextId: 'erased' });
  await own.send('yes', { taskId });
  expect([await moim.placesOf(atStart), await moim.placesOf(atWake)]).toEqual([
    expect.arrayContaining(['runs', 'user_memories']),
    expect.arrayContaining(['journal', 'user_memories']),
  ]);

  await erase({ conversation: 'erased' });
  const [{ context }] = await moim.sql('select context from runs where task_id = $1', [taskId]);
  expect(JSON.parse(context).memory).toEqual({ '"kept"': 'true' });
  expect(JSON.parse(textOf(await own.send('yes', { taskId })))).toMatchObject({
    memory: { kept: true },
    user: { echo: [] },
  });
  for (const marker of [atStart, atWake]) expect(await moim.placesOf(marker)).toEqual([]);
});
