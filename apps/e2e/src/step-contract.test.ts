import { python, stateOf, textOf, until, usePlatform } from '@moim/testing';
import { streamedText } from './steps';

const moim = usePlatform();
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

  test('concurrent turns merge by top-level key', async () => {
    const agent = await moim.deploy(code);
    await tell(agent, { set: { a: 0, b: 0, c: 0 } });
    const turns = [
      tell(agent, { hold: 'merge', set: { a: 1 } }),
      tell(agent, { hold: 'merge', set: { b: 2 }, remove: ['c'] }),
    ];
    await ledger.reached('merge', 2);
    ledger.release('merge');
    await Promise.all(turns);
    expect(await tell(agent, {})).toEqual({ a: 1, b: 2 });
  });

  test('with a concurrency of 1 each turn sees the one before it', async () => {
    const counting =
      'def run(data):\n    data["memory"]["n"] = data["memory"].get("n", 0) + 1\n    return str(data["memory"]["n"])';
    const agent = await moim.deploy(counting, { sandbox: { concurrency: 1 } });
    const tasks = await Promise.all(Array.from({ length: 30 }, () => agent.send('hi', { contextId: 'c' })));
    expect(new Set(tasks.map(textOf)).size).toBe(30);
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
    ['return "x" * 33 * 2**20', 'limit of 32 MiB'],
    ['return flood()', 'limit of 32 MiB'],
    ['return ({"event": "other"} for _ in "a")', 'may yield'],
    ['data["memory"]["a"] = {1}', 'memory holds what JSON cannot carry'],
    ['data["memory"]["a"] = "x" * 2**20', 'memory is larger than the limit of 1 MiB'],
  ];
  let agent, bystander;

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
      `${code}${branches.join('')}    await ledger.hold("bystander")\n    return "unharmed"`,
      { secrets: { API_KEY: 'sk-12345' } },
    );
    bystander = await agent.start('wait');
    await ledger.reached('bystander');
  });

  test.each(cases.map((each, index) => [...each, index]))('%s', async (_, cause, index) => {
    const task = await agent.send(String(index));
    expect(outcome(task)).toEqual(['failed', expect.stringContaining(cause)]);
    expect(textOf(task)).not.toMatch(/Traceback|main\.py", line/);
    expect(task.metadata.error).toMatchObject({
      reason: 'TASK_EXECUTION_ERROR',
      metadata: { mayHaveHadEffects: true },
    });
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

describe('timeouts', () => {
  const code = python`
    import asyncio, os, time, ledger
    STARTED = str(time.time())
    async def run(data):
        question = data["question"]
        if question == "sleep":
            await asyncio.sleep(999)
        if question == "spin":
            while True:
                print("flood " * 100)
        if question == "stubborn":
            while True:
                try:
                    await asyncio.sleep(999)
                except asyncio.CancelledError:
                    pass
        return STARTED
  `;

  test.each([
    ['sleep', 'stays'],
    ['spin', 'is replaced'],
    ['stubborn', 'is replaced'],
  ])('a step that does "%s" for ever fails, and its process %s', async (question, fate) => {
    const agent = await moim.deploy(code, { sandbox: { timeout: '2s' } });
    const before = textOf(await agent.send('hi'));
    expect(outcome(await agent.send(question))).toEqual([
      'failed',
      'The turn ran past its timeout of 2s. The step may have had effects.',
    ]);
    await until(async () =>
      (await moim.workflowLogs(agent)).some(({ level, taskId }) => level === 'error' && taskId),
    );
    const after = await agent.send('hi');
    expect([stateOf(after), textOf(after) === before]).toEqual(['completed', fate === 'stays']);
  });

  test('when a thread outruns its timeout, a turn beside it finishes in the old process', async () => {
    const agent = await moim.deploy(
      python`
      import os, ledger
      def run(data):
          if data["question"] == "stuck":
              ledger.hold_blocking("stuck thread")
          if data["question"] == "beside":
              ledger.hold_blocking("beside")
          return str(os.getpid())
    `,
      { sandbox: { timeout: '13s' } },
    );
    const before = textOf(await agent.send('hi'));
    const stuck = await agent.start('stuck');
    // Three lease renewals in, so that the second turn has most of its own time left when the first has none.
    await until(
      async () => (await moim.sql('select from turns where task_id = $1 and ticks >= 3', [stuck.id])).length,
    );
    const beside = await agent.start('beside');
    await ledger.reached('beside');

    expect(stateOf(await agent.settled(stuck.id))).toBe('failed');
    expect(textOf(await agent.send('hi'))).not.toBe(before);
    ledger.release('beside');
    expect(outcome(await agent.settled(beside.id))).toEqual(['completed', before]);
  });

  test('a turn that waited behind a blocked event loop runs afterwards, once', async () => {
    const blocking =
      'import ledger\nasync def run(data):\n    ledger.hold_blocking(data["question"])\n    return "ran"';
    const agent = await moim.deploy(blocking, { sandbox: { timeout: '4s' } });
    ledger.release('behind');
    const stuck = await agent.start('blocks the loop');
    await ledger.reached('blocks the loop');
    expect(outcome(await agent.send('behind'))).toEqual(['completed', 'ran']);
    expect([stateOf(await agent.get(stuck.id)), ledger.count('behind')]).toEqual(['failed', 1]);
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

test('a turn that times out saves no memory', async () => {
  const code = python`
    import asyncio

    async def run(data):
        data["memory"][data["question"]] = True
        if data["question"] == "slow":
            await asyncio.sleep(600)
        return " ".join(data["memory"])
  `;
  const agent = await moim.deploy(code, { sandbox: { timeout: '1s' } });
  expect(stateOf(await agent.send('slow', { contextId: 'c' }))).toBe('failed');
  expect(outcome(await agent.send('quick', { contextId: 'c' }))).toEqual(['completed', 'quick']);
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
