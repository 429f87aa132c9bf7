import { type Agent, python, stateOf, textOf, useSharedPlatform } from '@moim/testing';

const moim = useSharedPlatform('brisk');
const { ledger } = moim;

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
