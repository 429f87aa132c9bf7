import { python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { streamedText } from '@moim/testing/steps';

const moim = useSharedPlatform();
const { ledger } = moim;

const outcome = (task) => [stateOf(task), textOf(task)];

test.each([
  ['async def', 'async def run(data):\n    return {"text": "ab"}'],
  ['a plain def', 'def run(data):\n    return "ab"'],
  ['a generator', 'def run(data):\n    yield "a"\n    yield {"event": "token", "data": "b"}'],
  ['an async generator', 'async def run(data):\n    yield "a"\n    yield "b"'],
  [
    'data returned with keys added',
    'def run(data):\n    data.update(text="ab", client=object())\n    return data',
  ],
  [
    'one that sets up its streams',
    'import sys\nsys.stdout.reconfigure(line_buffering=True)\nrun = lambda data: "ab"',
  ],
  ['a decorated coroutine', 'async def inner(data):\n    return "ab"\nrun = lambda data: inner(data)'],
])('%s is a step', async (_, code) => {
  const task = await (await moim.deploy(code)).send('hi');
  expect(outcome(task)).toEqual(['completed', 'ab']);
  expect(task.artifacts).toMatchObject([{ name: 'response', parts: [{ text: 'ab' }] }]);
});

test('steps run in order over one data, can use the other files, and a status ends the turn', async () => {
  const files = {
    'steps/json.py': python`
      import decimal
      from words import GREETING
      def run(data):
          asks = {"text": "Who?", "a2a_status": "input-required"} if data["question"] == "ask" else {}
          return {"greeting": GREETING + open("data/mark.txt").read(), "sum": decimal.Decimal(2), **asks}
    `,
    'words.py': 'GREETING = "hello"',
    'data/mark.txt': '!',
  };
  const code = "async def run(data):\n    return f\"{data['greeting']} {data['sum']} {data['question']}\"";
  const agent = await moim.deploy(code, { files, manifest: { steps: ['./steps/json.py', 'main.py'] } });
  expect(outcome(await agent.send('you'))).toEqual(['completed', 'hello! 2 you']);
  expect(outcome(await agent.send('ask'))).toEqual(['input-required', 'Who?']);
});

test('data holds the message, the task so far and the conversation', async () => {
  const { workflowId } = await moim.deploy(python`
    def run(data):
        if data["question"] in ("earlier", "first"):
            return {"text": "re " + data["question"], "a2a_status": "input-required" if data["question"] == "first" else None}
        return {"a2a_artifacts": [{"parts": [{"data": dict(data)}]}]}
  `);
  const agent = await moim.agent(workflowId, { caller: 'app' });
  await agent.send('earlier', { contextId: 'c' });
  const first = await agent.send('first', { contextId: 'c' });
  const parts = [{ text: 'one' }, { data: { a: 1 } }, { text: 'two' }];
  const fields = {
    messageId: 'm',
    taskId: first.id,
    parts,
    metadata: { a: 1 },
    referenceTaskIds: ['r'],
    extensions: ['e'],
  };
  const params = {
    message: agent.message('', fields),
    metadata: { b: 2 },
    configuration: { acceptedOutputModes: ['text/plain'] },
  };
  const { task } = (await agent.rpc('SendMessage', params)).result;

  expect(task.artifacts[0].parts[0].data).toEqual({
    question: 'one\ntwo',
    chatId: expect.any(String),
    memory: {},
    a2a: {
      taskId: first.id,
      contextId: 'c',
      messageId: 'm',
      turn: 2,
      parts,
      history: first.history,
      metadata: { a: 1, b: 2 },
      referenceTaskIds: ['r'],
      acceptedOutputModes: ['text/plain'],
      extensions: ['e'],
      caller: 'key:app',
      user: null,
      chain: [],
      conversation: ['earlier', 're earlier', 'first', 're first', 'one\ntwo'].map((text, index) => ({
        role: index % 2 ? 'agent' : 'user',
        text,
      })),
    },
  });
});

test('a generator reports progress and artifacts, and its result has the last word', async () => {
  const agent = await moim.deploy(python`
    async def run(data):
        yield {"event": "status", "data": "thinking"}
        yield "draft"
        yield {"event": "artifact", "data": {"name": "table", "parts": [{"data": [1]}]}}
        yield {"event": "result", "data": {"text": "final"}}
  `);
  const events = await (await agent.stream('SendStreamingMessage', { message: agent.message('hi') })).done;
  expect(events.flatMap(({ data }) => data.result.statusUpdate ?? []).map(outcome)).toEqual([
    ['working', undefined],
    ['working', 'thinking'],
    ['completed', 'final'],
  ]);
  expect(streamedText(events)).toBe('draft');
  const task = await agent.get(events[0].data.result.task.id);
  expect([task.artifacts.map(({ name }) => name), task.history.length]).toEqual([['response', 'table'], 2]);
});

test("a task has one response, and a streaming step's text is its chunks even when it returns data", async () => {
  const code = python`
    def run(data):
        yield data["question"]
        data["a2a_status"] = "input-required" if data["a2a"]["turn"] == 1 else "completed"
        yield {"event": "result", "data": data}
  `;
  const agent = await moim.deploy(code, {
    files: { 'first.py': 'run = lambda data: "stale"' },
    manifest: { steps: ['first.py', 'main.py'] },
  });
  const task = await agent.send('done', { taskId: (await agent.send('sure?')).id });
  expect([textOf(task), task.artifacts]).toMatchObject([
    'done',
    [{ name: 'response', parts: [{ text: 'done' }] }],
  ]);
});

describe("the response is the latest turn's answer", () => {
  let agent;
  beforeAll(async () => {
    agent = await moim.deploy(python`
      def run(data):
          if data["question"] == "ask":
              yield "Shall I pay?"
              return {"a2a_status": "input-required"}
          if data["question"] == "receipt":
              yield {"event": "artifact", "data": {"name": "receipt", "parts": [{"data": {"paid": 100}}]}}
              return {"internal": 1}
          data["secret"] = "for the steps alone"
          return eval(data["question"])
    `);
  });

  test.each([
    ['receipt', ['receipt']],
    ['1 / 0', []],
    ['{"text": "Really?", "a2a_status": "input-required"}', []],
  ])('a streamed question is gone after a turn that gives %s', async (answer, names) => {
    const { id } = await agent.send('ask');
    const task = await agent.send(answer, { taskId: id });
    expect([(task.artifacts ?? []).map(({ name }) => name), await agent.get(id)]).toEqual([names, task]);
    expect(task.history.findLast(({ role }) => role === 'ROLE_AGENT').parts).not.toEqual([
      { text: 'Shall I pay?' },
    ]);
  });

  test.each(['{"approved": True}', '{**data, "approved": True}'])('%s is a data part', async (result) => {
    expect((await agent.send(result)).artifacts).toEqual([
      { artifactId: 'response', name: 'response', parts: [{ data: { approved: true } }] },
    ]);
  });
});

describe('memory', () => {
  const code = python`
    import json, ledger
    async def run(data):
        order = json.loads(data["question"])
        if "hold" in order:
            await ledger.hold(order["hold"])
        data["memory"].update(order.get("set", {}))
        for key in order.get("remove", []):
            del data["memory"][key]
        return json.dumps(data["memory"])
  `;
  const tell = async (agent, order, contextId = 'c') =>
    JSON.parse(textOf(await agent.send(JSON.stringify(order), { contextId })));

  test('it is kept per conversation, through a redeploy, with any key and value', async () => {
    const agent = await moim.deploy(code);
    const values = { 'a\0\ud800': ['\0', '\udc00'], nothing: null, nested: { empty: null } };
    await tell(agent, { set: { ...values, gone: 1 } });
    await tell(agent, { remove: ['gone'] });
    await moim.rollOut(`${code}# changed`, { name: agent.name });
    expect(await tell(agent, {})).toEqual(values);
    expect(await tell(agent, {}, 'other')).toEqual({});
  });

  test.each(['object()', '"x" * 2**20'])('the other keys are saved when one is %s', async (value) => {
    const agent = await moim.deploy(python`
      def run(data):
          memory, question = data["memory"], data["question"]
          if question == "order":
              memory["pending"] = 1
          elif memory.pop("pending", None):
              memory.update(paid=True, bad=${value})
              raise ValueError("and then this.")
          return str(memory)
    `);
    await agent.send('order', { contextId: 'c' });
    expect(textOf(await agent.send('yes', { contextId: 'c' }))).toMatch(
      /^and then this\. memory .*bad. was not saved/,
    );
    expect(textOf(await agent.send('yes', { contextId: 'c' }))).toBe("{'paid': True}");
  });

  test('it is saved although the result is refused', async () => {
    const agent = await moim.deploy(python`
      def run(data):
          data["memory"]["turns"] = data["memory"].get("turns", 0) + 1
          return {"text": str(data["memory"]), "a2a_artifacts": [{"parts": [{}]}] if data["question"] == "bad" else []}
    `);
    expect(stateOf(await agent.send('bad', { contextId: 'c' }))).toBe('failed');
    expect(textOf(await agent.send('good', { contextId: 'c' }))).toBe("{'turns': 2}");
  });
});

describe('a step that misbehaves fails its own task with a cause', () => {
  const cases = [
    ['raise ValueError("key " + os.environ["API_KEY"])', 'key ***'],
    ['return {"a2a_status": "failed", "text": "bad " + os.environ["API_KEY"]}', 'bad ***'],
    ['raise ExceptionGroup("g", [OSError("the cause")])', 'the cause'],
    ['return {"a2a_artifacts": [{"artifactId": "a", "parts": [{"text": "a"}]}] * 2}', 'the same artifactId'],
    ['data["nothing"]', "KeyError 'nothing'"],
    ['sys.exit(3)', 'exit(3)'],
    ['await asyncio.gather(asyncio.create_task(leave()))', 'exit(4)'],
    ['raise KeyboardInterrupt', 'KeyboardInterrupt'],
    ['raise asyncio.CancelledError', 'CancelledError'],
    ['return {"text": "a", "when": object()}', 'JSON cannot carry'],
    ['return {"a2a_artifacts": [{"parts": [{"data": float("nan")}]}]}', 'JSON cannot carry'],
    ['return {"a2a_artifacts": [{"parts": [{}]}]}', 'a2a_artifacts[0].parts[0]'],
    ['return {"a2a_artifacts": [{"parts": [{"data": eval("[" * 99 + "]" * 99)}]}]}', 'limit of 64 levels'],
    ['return [1]', 'must return a dict or a string, not list'],
    ['return {"text": 5}', 'text must be a string'],
    ['return {"a2a_status": "working"}', 'a2a_status must be one of'],
    ['return {"a2a_state": "input-required"}', "main.py gave the unknown key 'a2a_state'"],
    ['return "x" * 33 * 2**20', 'limit of 32 MiB'],
    ['return flood()', 'limit of 32 MiB'],
    ['return ({"event": "other"} for _ in "a")', 'may yield'],
    ['data["memory"]["a"] = {1}', 'memory holds what JSON cannot carry'],
    ['data["memory"]["a"] = "x" * 2**20', 'memory is larger than the limit of 1 MiB'],
  ];
  let agent, bystander;
  const failed = [];

  beforeAll(async () => {
    const branches = cases.map(
      ([line], index) => `    if data["question"] == "${index}":\n        ${line}\n        return\n`,
    );
    const code = python`
      import asyncio, os, sys, ledger
      async def leave():
          sys.exit(4)
      def flood():
          while True:
              yield "x" * 65536
      async def run(data):
    `;
    agent = await moim.deploy(
      `${code}${branches.join('')}    if data["question"] == "dict":\n        return {"a2a_status": "failed", "errors": ["key " + os.environ["API_KEY"]]}\n    await ledger.hold("bystander")\n    return "unharmed"`,
      { secrets: { API_KEY: 'sk-12345' } },
    );
    bystander = await agent.start('wait');
    await ledger.reached('bystander');
    for (const index of cases.keys()) failed.push(await agent.send(String(index)));
  });

  test.each(cases.map((each, index) => [...each, index]))('%s', (_, cause, index) => {
    const task = failed[index];
    expect(outcome(task)).toEqual(['failed', expect.stringContaining(cause)]);
    expect(textOf(task)).not.toMatch(/Traceback|main\.py", line/);
    expect(task.metadata.error).toMatchObject({
      reason: 'TASK_EXECUTION_ERROR',
      metadata: { mayHaveHadEffects: true },
    });
  });

  test('and a dict that it fails with has the secret masked', async () => {
    const { artifacts } = await agent.send('dict');
    expect(artifacts[0].parts).toEqual([{ data: { errors: ['key ***'] } }]);
  });

  test('and a turn that ran beside them all completes', async () => {
    ledger.release('bystander');
    expect(outcome(await agent.settled(bystander.id))).toEqual(['completed', 'unharmed']);
  });

  test('and the owner gets the traceback, with the secret masked', async () => {
    const { text } = await until(async () =>
      (await moim.workflowLogs(agent)).find((line) => line.text.includes('ValueError')),
    );
    expect(text).toMatch(/^Traceback.*\n {2}File ".*main\.py", line 9, in run\n[^]*ValueError: key \*\*\*$/);
  });
});

test('print, logging and child processes reach the logs, tagged with the task and masked', async () => {
  const agent = await moim.deploy(
    python`
      import logging, os, subprocess
      print("imported")
      def run(data):
          print("key", os.environ["PEM"])
          logging.getLogger("bank").warning("low %s", "funds")
          subprocess.run(["echo", "from a child"])
          print("nul \0", end="")
          return "done"
    `,
    { secrets: { PEM: 'line-one\nline-two' } },
  );
  const { id } = await agent.send('hi');
  await until(async () => (await moim.workflowLogs(agent)).length === 6);
  expect((await moim.workflowLogs(agent)).map(({ taskId, level, text }) => [taskId, level, text])).toEqual(
    expect.arrayContaining([
      [null, 'info', 'imported'],
      [id, 'info', 'key ***'],
      [id, 'info', '***'],
      [id, 'warning', 'low funds'],
      [null, 'info', 'from a child'],
      [id, 'info', 'nul \0'],
    ]),
  );
});

test.concurrent.each([
  ['an async step', 'async def', 'await asyncio.sleep'],
  ['a plain one, whose process is killed', 'def', 'time.sleep'],
])('a turn that times out saves its memory, in %s', async (_, kind, sleep) => {
  const code = python`
    import asyncio, time

    ${kind} run(data):
        data["memory"][data["question"]] = True
        if data["question"] == "slow":
            ${sleep}(600)
        return " ".join(data["memory"])
  `;
  const agent = await moim.deploy(code, { sandbox: { timeout: '1s' } });
  expect(stateOf(await agent.send('slow', { contextId: 'c' }))).toBe('failed');
  expect(outcome(await agent.send('quick', { contextId: 'c' }))).toEqual(['completed', 'slow quick']);
});

test("a retry's artifacts replace the first attempt's, however much each has streamed before them", async () => {
  const code = python`
    import ledger

    async def run(data):
        attempt = await ledger.note(data["a2a"]["taskId"])
        for _ in range(attempt):
            yield "."
        yield {"event": "artifact", "data": {"parts": [{"text": f"attempt {attempt}"}]}}
        if attempt == 1:
            raise ValueError("once more")
  `;
  const { artifacts } = await (await moim.deploy(code, { sandbox: { retries: 1 } })).send('go');
  expect(artifacts.map(({ parts }) => parts[0].text)).toEqual(['..', 'attempt 2']);
});
