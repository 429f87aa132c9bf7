/**
 * Two customers at three levels of agents in two tenants. Each agent calls the next with the key that the tests use
 * too, so nothing but the customer tells the owner of a task from the others.
 */
import { type Agent, Issuer, python, stateOf, textOf, useSharedPlatform } from '@moim/testing';
import { download, upload } from '@moim/testing/files';
import { keyOf } from '../durable/scripted';
import { TOOLS, WAYS_IN } from './ways-in';

const moim = useSharedPlatform();

/** "open" makes a task with a file and a question at each level. A JSON message is a request for a level to make. */
const LEVEL = python`
  import json, os, httpx, moim

  NEXT = os.environ.get("NEXT")

  async def run(data):
      text, a2a = data["question"], data["a2a"]
      if text == "open":
          below = json.loads((await moim.call(NEXT, text)).text) if NEXT else []
          file = await moim.save_file("statement.txt", b"private")
          data["memory"][a2a["taskId"]] = 1
          own = {"id": a2a["taskId"], "file": file["url"], "remembers": len(data["memory"]), "said": len(a2a["conversation"])}
          artifacts = [{"parts": [file]}]
          return {"text": json.dumps([own, *below]), "a2a_status": "input-required", "a2a_artifacts": artifacts}
      if not text.startswith("{"):
          return "done"
      request = json.loads(text)
      if request["level"] > 0:
          return (await moim.call(NEXT, json.dumps({**request, "level": request["level"] - 1}))).text
      headers = {"Authorization": "Bearer " + os.environ["A2A_AUTH_KEY_" + NEXT], "A2A-Version": "1.0"}
      async with httpx.AsyncClient(base_url=os.environ["MOIM_GATEWAY_URL"], headers=headers) as gateway:
          async with gateway.stream(request["verb"], request["path"], json=request.get("body")) as response:
              return str(response.status_code)
`;

let levels: Agent[];
let first: string, second: string, namesake: string;

beforeAll(async () => {
  const [bank, shop] = [await Issuer.at(moim), await Issuer.at(moim, 'shop')];
  [first, second, namesake] = await Promise.all([bank.token('1'), bank.token('2'), shop.token('1')]);
  await moim.admin('POST', 'tenants', { name: 'other' });
  const users = { issuers: ['bank', 'shop'], rateLimit: 100_000 };
  levels = [];
  for (const tenant of ['default', 'other', 'default']) {
    const [next] = levels;
    const manifest = { tenant, users, mcp: { tools: TOOLS }, env: next && { NEXT: String(next.cardId) } };
    levels.unshift(await moim.deploy(LEVEL, { manifest, secrets: next && keyOf(next) }));
  }
});

type Opened = { id: string; file: string; remembers: number; said: number }[];

const open = async (top: Agent, fields?: object): Promise<Opened> =>
  JSON.parse(textOf(await top.send('open', fields)));

/** The same key for another customer, for the same subject at another issuer, and for none. */
const strangersAt = (level: Agent) => [level.forCustomer(second), level.forCustomer(namesake), level];

describe.each(Object.keys(WAYS_IN))('on %s', (way) => {
  async function expectOnlyTheOwner(
    owner: Agent,
    strangers: Agent[],
    id: string,
    ending: 'answer' | 'cancel',
  ) {
    for (const stranger of strangers) {
      const { reads, answer, cancel } = await WAYS_IN[way](stranger);
      for (const attempt of [...Object.values(reads), answer, cancel ?? answer])
        await expect(attempt(id)).rejects.toThrow(/no task of yours|Task not found/);
    }
    expect(stateOf(await owner.get(id))).toBe('input-required');

    const own = await WAYS_IN[way](owner);
    for (const read of Object.values(own.reads)) await read(id);
    await (own[ending] ?? own.answer)(id);
    expect(stateOf(await owner.settled(id))).toBe(
      ending === 'cancel' && own.cancel ? 'canceled' : 'completed',
    );
  }

  test("a backend's customer cannot see, answer, cancel or subscribe to another's task, at any level", async () => {
    const tasks = await open(levels[0].forCustomer(first));
    for (const [index, level] of [...levels.entries()].reverse())
      await expectOnlyTheOwner(
        level.forCustomer(first),
        strangersAt(level),
        tasks[index].id,
        index ? 'answer' : 'cancel',
      );
  });

  test('neither can a customer who calls with only a token', async () => {
    const [top] = levels;
    const [{ id }] = await open(top.withToken(first));
    await expectOnlyTheOwner(
      top.withToken(first),
      [top.withToken(second), top.withToken(namesake)],
      id,
      'answer',
    );
  });
});

test("an agent that serves one customer cannot reach the other's sub-tasks or their files", async () => {
  const tasks = await open(levels[0].forCustomer(first));
  for (const level of [1, 0]) {
    const [{ id, file }, base] = [tasks[level + 1], `/a2a/${levels[level + 1].cardId}`];
    const message = (fields: object) => ({ message: levels[0].message('yes', fields) });
    const requests = [
      { verb: 'GET', path: `${base}/tasks/${id}` },
      { verb: 'POST', path: `${base}/tasks/${id}:subscribe` },
      { verb: 'POST', path: `${base}/message:send`, body: message({ taskId: id }) },
      { verb: 'POST', path: `${base}/tasks/${id}:cancel` },
      { verb: 'GET', path: new URL(file).pathname },
    ];
    const statusFor = async (token: string, request: object) =>
      textOf(await levels[0].forCustomer(token).send(JSON.stringify({ level, ...request })));
    for (const request of requests) expect(await statusFor(second, request)).toBe('404');
    for (const request of requests.slice(0, 3)) expect(await statusFor(first, request)).toBe('200');
  }
});

test("a task's file and an upload are their customer's alone, to fetch and to send", async () => {
  const fetchAs = async ({ token, headers }: Agent, url: string) =>
    (await download(url, token, headers)).status;
  const sendAs = async (agent: Agent, url: string) =>
    (await agent.rpc('SendMessage', { message: agent.message('', { parts: [{ url }] }) })).error?.message;
  async function expectOnlyTheOwner(owner: Agent, strangers: Agent[], url: string) {
    for (const stranger of strangers) {
      expect(await fetchAs(stranger, url)).toBe(404);
      expect(await sendAs(stranger, url)).toMatch(/file/);
    }
    expect([await fetchAs(owner, url), await sendAs(owner, url)]).toEqual([200, undefined]);
  }

  const tasks = await open(levels[0].forCustomer(first));
  for (const [index, level] of levels.entries())
    await expectOnlyTheOwner(level.forCustomer(first), strangersAt(level), tasks[index].file);

  const [owner, ...strangers] = [first, second, namesake].map((token) => levels[0].withToken(token));
  await expectOnlyTheOwner(owner, strangers, (await open(owner))[0].file);
  await expectOnlyTheOwner(owner, strangers, (await upload(owner, 'a.txt', 'private')).url);
});

test('customers who choose the same ids share no conversation, memory or message, at any level', async () => {
  const same = { contextId: 'same', messageId: 'same' };
  const [owner, other] = [first, second].map((token) => levels[0].forCustomer(token));
  const [own, others] = [await open(owner, same), await open(other, same)];
  expect(new Set([...own, ...others].map(({ id }) => id)).size).toBe(6);
  expect(others).toMatchObject(Array(3).fill({ remembers: 1, said: 1 }));
  expect(await open(owner, same)).toEqual(own);
  expect(await open(owner, { contextId: 'same' })).toMatchObject(Array(3).fill({ remembers: 2, said: 3 }));
});
