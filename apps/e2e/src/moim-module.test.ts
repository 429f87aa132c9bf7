/** Calls to sub-agents from real sandboxes with `import moim`, and the pytest files. */
import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { request } from 'node:http';
import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { VERSATILE } from './a2a/versatile';
import { listen } from '@moim/testing/servers';
import { COUNTER } from '@moim/testing/steps';

const moim = useSharedPlatform();

/** Runs its message as the body of a coroutine, and answers with the result as JSON. */
const MASTER = python`
  import asyncio, json, textwrap
  import ledger, moim

  async def run(data):
      scope = dict(globals())
      exec("async def body(data):\n" + textwrap.indent(data["question"], " "), scope)
      return json.dumps(await scope["body"](data))
`;

let master: Agent;
let versatile: Agent;
let counter: Agent;

beforeAll(async () => {
  const pay = python`
    import ledger

    async def run(data):
        return str(await ledger.note(data["question"]))
  `;
  const ask = python`
    async def run(data):
        if data["question"].isdecimal():
            yield "Sure?"
            yield {"event": "artifact", "data": {"parts": [{"raw": "A" * int(data["question"])}]}}
            yield {"event": "result", "data": {"a2a_status": "input-required"}}
        elif data["question"] != "silent":
            yield "Paid" * (1_000_000 if data["question"] == "long" else 1)
  `;
  const agents = await Promise.all([
    moim.deploy(VERSATILE, { name: 'versatile', manifest: { a2a: { name: '만능' } } }),
    moim.deploy(COUNTER, { name: 'counter', manifest: { a2a: { name: 'twin' } } }),
    moim.deploy(pay, {
      name: 'payer',
      manifest: { a2a: { name: 'twin', capabilities: { streaming: false } } },
    }),
    moim.deploy(ask, { name: 'asker' }),
  ]);
  [versatile, counter] = agents;
  const keys = agents.map(({ cardId, token }) => [`A2A_AUTH_KEY_${cardId}`, token]);
  master = await moim.deploy(MASTER, { secrets: Object.fromEntries(keys), sandbox: { retries: 1 } });
});

function valueOf(task: any) {
  if (stateOf(task) !== 'completed') throw new Error(textOf(task));
  return JSON.parse(textOf(task));
}
const evaluate = async (code: string, fields?: object) => valueOf(await master.send(code, fields));

test('an agent is found by card id, card name or workflow, and the sub-task knows its parent', async () => {
  const task = await master.send(python`
    names = [${versatile.cardId}, "${versatile.cardId}", "만능", "versatile", "default/versatile"]
    return [(await moim.call(name, "hello")).text for name in names]
  `);
  expect(valueOf(task)).toEqual(Array(5).fill('done'));
  expect(await moim.sql('select from tasks where parent_task_id = $1', [task.id])).toHaveLength(5);
});

test.each([
  ['"twin", "a"', 'AGENT_AMBIGUOUS', /default\/counter.*default\/payer|default\/payer.*default\/counter/],
  ['"nobody", "a"', 'AGENT_NOT_FOUND', /It has keys for/],
  [`"versatile", "a", task_id="${randomUUID()}"`, 'TASK_NOT_FOUND', /no task of yours/],
  ['"versatile", parts=[{"raw": "?"}]', 'INVALID_PARAMS', /parts\[0\]\.raw/],
])('moim.call(%s) raises %s', async (args, reason, message) => {
  const raised = await evaluate(python`
    try:
        await moim.call(${args})
    except moim.CallError as error:
        return [error.reason, str(error)]
  `);
  expect(raised).toEqual([reason, expect.stringMatching(message)]);
});

test("a question is answered in a later turn, and a conversation's calls share one context", async () => {
  const contextId = randomUUID();
  const asked = await evaluate('return await moim.call("versatile", "input-required")', { contextId });
  expect(asked).toMatchObject({ state: 'input-required', text: 'Well?' });
  const answered = await evaluate(`return await moim.call("versatile", "a", task_id="${asked.task_id}")`, {
    contextId,
  });
  expect(answered).toMatchObject({ task_id: asked.task_id, state: 'completed' });
  const contextOf = (fields?) => evaluate('return (await moim.call("versatile", "a")).context_id', fields);
  expect(await contextOf({ contextId })).toBe(asked.context_id);
  expect(await contextOf()).not.toBe(asked.context_id);
});

test('references and metadata reach the sub-agent', async () => {
  const [first, about] = await evaluate(python`
    first = await moim.call("versatile", "chunks")
    second = await moim.call("versatile", "about", references=[first], metadata={"a": 1})
    return [first, second.artifacts[-1]["parts"][0]["data"]]
  `);
  expect(first.artifacts[0].parts).toHaveLength(3);
  expect(about).toMatchObject({ referenceTaskIds: [first.task_id], metadata: { a: 1 } });
});

describe.each([0, 5_000_000])('a task that streamed its question beside a file of %i bytes', (size) => {
  test("does not give that question as a later turn's text", async () => {
    const texts = await evaluate(python`
      ask = lambda: moim.call("asker", "${size}")
      silent = await moim.call("asker", "silent", task_id=(await ask()).task_id)
      chunks = [chunk async for chunk in moim.stream("asker", "loud", task_id=(await ask()).task_id)]
      return [silent.state, silent.text, chunks]
    `);
    expect(texts).toEqual(['completed', '', ['Paid']]);
  });
});

test('a text that is too large for one event is still the result', async () => {
  expect(await evaluate('return len((await moim.call("asker", "long")).text)')).toBe(4_000_000);
});

test('large parts come back as they were', async () => {
  const same = await evaluate(python`
    import base64, os
    parts = [{"raw": base64.b64encode(os.urandom(5_000_000)).decode(), "filename": "a.bin"}]
    parts += [{"text": letter * 2_000_000} for letter in "ab"]
    return (await moim.call("versatile", parts=parts)).artifacts[-1]["parts"] == parts
  `);
  expect(same).toBe(true);
});

test('a rerun of the turn does not pay again, though two calls that are alike both pay', async () => {
  const name = randomUUID();
  const paid = await evaluate(python`
    paid = [(await moim.call("payer", "${name}")).text for _ in range(2)]
    if await ledger.note("attempt ${name}") == 1:
        raise RuntimeError("once more")
    return paid
  `);
  expect([paid, moim.ledger.count(name), moim.ledger.count(`attempt ${name}`)]).toEqual([['1', '2'], 2, 2]);
});

test('a stream loses and repeats nothing when the gateway is killed', async () => {
  const name = randomUUID();
  const { id } = await master.start(python`
    stream, chunks = moim.stream("counter", "${name}"), []
    async for chunk in stream:
        chunks.append(chunk)
        await ledger.note("read ${name}")
    return [chunks, stream.result.state]
  `);
  await moim.ledger.reached(`read ${name}`, 5);
  await moim.restart('gateway');
  moim.ledger.release(name);
  expect(valueOf(await master.settled(id))).toEqual([[...'0123456789'], 'completed']);
  expect([moim.ledger.count(name), moim.ledger.count(`read ${name}`)]).toEqual([1, 10]);
});

test.each([
  ['cancelling the task', (name) => `await moim.call("counter", "${name}")`, (id) => master.cancel(id)],
  [
    'leaving a stream',
    (name) => `async for _ in moim.stream("counter", "${name}"):\n await ledger.hold("${name} go"); break`,
    (_, name) => moim.ledger.release(`${name} go`),
  ],
])('%s cancels the sub-task', async (_, code, end) => {
  const name = randomUUID();
  const { id } = await master.start(code(name));
  await moim.ledger.reached(name);
  await end(id, name);
  const [child] = await moim.sql('select id from tasks where parent_task_id = $1', [id]);
  expect(stateOf(await counter.settled(child.id))).toBe('canceled');
});

test('a tool is timed in the logs, also when it fails', async () => {
  await evaluate(python`
    with moim.tool("rates"):
        pass
    try:
        with moim.tool("ledger"):
            raise KeyError
    except KeyError:
        pass
  `);
  const lines = await until(async () => {
    const found = (await moim.workflowLogs(master)).filter(({ text }) => text.includes('The tool'));
    return found.length === 2 && found.map(({ text }) => text);
  });
  expect(lines).toEqual([
    expect.stringMatching(/rates took \d+ ms/),
    expect.stringMatching(/ledger failed after \d+ ms/),
  ]);
});

test('moim.testing and the runner pass their own tests under pytest', async () => {
  // Not with spawnSync: the next test would use a connection that the gateway has closed meanwhile.
  const { status, stdout } = await new Promise<{ status: unknown; stdout: string }>((resolve) =>
    execFile(process.env.MOIM_TEST_PYTHON, ['-B', '-m', 'pytest', '--quiet', '--color=no'], (error, stdout) =>
      resolve({ status: error ? error.code : 0, stdout }),
    ),
  );
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/\n\d+ passed in/) });
}, 300_000);

test('a call that is left cancels its sub-task, also when the gateway first refuses that', async () => {
  let refusals = 0;
  const busy = await listen((incoming, response) => {
    if (incoming.url.endsWith(':cancel') && refusals++ === 0) return void response.writeHead(503).end();
    const { method, headers } = incoming;
    const passOn = (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    const outgoing = request(moim.run.gatewayUrls[0] + incoming.url, { method, headers }, passOn);
    // Nobody reads the rest of a stream that the step has left, so its connection would stay open.
    response.on('close', () => outgoing.destroy());
    incoming.pipe(outgoing.on('error', () => response.destroy()));
  });
  const code = python`
    import contextlib, os, moim

    async def run(data):
        os.environ["MOIM_GATEWAY_URL"] = "${busy}"
        async with contextlib.aclosing(aiter(moim.stream(${counter.cardId}, data["question"]))) as chunks:
            return await anext(chunks)
  `;
  const leaver = await moim.deploy(code, { secrets: { [`A2A_AUTH_KEY_${counter.cardId}`]: counter.token } });
  await leaver.send(randomUUID());
  const [{ state }] = (await moim.admin('GET', `tasks?workflowId=${counter.workflowId}`)).tasks;
  expect([refusals, state]).toEqual([2, 'canceled']);
});

test("a step's own unnamed artifact and one that it passes on from a sub-agent are both kept", async () => {
  const artifact = (text: string) => `{"parts": [{"text": "${text}"}]}`;
  const inner = await moim.deploy(`run = lambda data: {"a2a_artifacts": [${artifact('inner')}]}`);
  const code = python`
    import moim

    async def run(data):
        return {"a2a_artifacts": [*(await moim.call(${inner.cardId}, "go")).artifacts, ${artifact('outer')}]}
  `;
  const outer = await moim.deploy(code, { secrets: { [`A2A_AUTH_KEY_${inner.cardId}`]: inner.token } });
  expect((await outer.send('go')).artifacts.map(({ parts }) => parts[0].text)).toEqual(['inner', 'outer']);
});
