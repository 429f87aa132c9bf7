import { randomUUID } from 'node:crypto';
import { type Agent, python, stateOf, textOf, until, useSharedPlatform } from '@moim/testing';
import { COUNTER, streamedText } from '@moim/testing/steps';

const moim = useSharedPlatform();
let agent: Agent;

beforeAll(async () => {
  agent = await moim.deploy(python`
    async def run(data):
        question = data["question"]
        if question == "raise":
            raise ValueError("no funds")
        if question == "bare":
            return {"text": "just this", "a2a_reply": "message"}
        if question == "parts":
            return {"a2a_artifacts": [{"name": "copy", "parts": data["a2a"]["parts"][1:]}]}
        if question == "receipt":
            return {"text": "Paid", "a2a_parts": [{"data": {"paid": 5}}]}
        if question == "form":
            return {"a2a_status": "input-required", "a2a_parts": data["a2a"]["parts"][1:], "a2a_metadata": data["a2a"]["metadata"]}
        if question in ("input-required", "auth-required", "rejected", "failed"):
            return {"text": "because", "a2a_status": question}
        return "echo " + question
  `);
});

const text = (value) => [{ type: 'text', text: value }];
const genosStream = async (target: Agent, params) =>
  (await (await target.events(params, { path: `/a2a/${target.cardId}/stream` })).done).map(
    ({ event, data }) => [event, data],
  );

describe('a question with parts and metadata', () => {
  const parts = [{ data: { amount: 5 }, metadata: { kind: 'form' } }, { url: 'https://bank.example/terms' }];
  const ask = (metadata: object) => agent.send('', { parts: [{ text: 'form' }, ...parts], metadata });

  test('needs no text, and stays in the status and the history', async () => {
    const task = await ask({ step: 1 });
    expect(task.status.message).toMatchObject({ parts, metadata: { step: 1 } });
    expect([stateOf(task), task.history?.at(-1), task.artifacts]).toEqual([
      'input-required',
      task.status.message,
      undefined,
    ]);
    expect((await agent.call('tasks/get', { id: task.id })).result.status.message).toMatchObject({
      parts: [
        { kind: 'data', ...parts[0] },
        { kind: 'file', file: { uri: 'https://bank.example/terms' } },
      ],
      metadata: { step: 1 },
    });
  });

  test("is in GenOS's history, and in its stream's last event", async () => {
    const message = {
      parts: [...text('form'), { type: 'data', data: { amount: 5 } }],
      metadata: { step: 1 },
    };
    const said = { parts: message.parts.slice(1), metadata: { step: 1 } };
    const [, last] = (await genosStream(agent, { message })).at(-1);
    expect(last).toMatchObject({ state: 'input-required', ...said });
    expect((await agent.call('tasks/send', { message })).result.history.at(-1)).toEqual({
      role: 'agent',
      ...said,
    });
  });

  test('cannot pose as a wait for an approval', async () => {
    const task = await ask({ 'moim/waitsFor': 'approval' });
    expect([stateOf(task), task.status.message?.metadata]).toEqual(['failed', undefined]);
    expect(textOf(task)).toContain('Only the platform sets keys that begin with moim/');
  });
});

test.each([
  ['hi', {}, undefined],
  ['hi', { 'moim-status-text': 'always' }, [{ text: 'echo hi' }]],
  ['receipt', {}, [{ data: { paid: 5 } }]],
  ['rejected', {}, [{ text: 'because' }]],
])('the last status of a stream for %s, with %j, has the parts %j', async (word, headers, parts) => {
  const { done } = await agent.stream('SendStreamingMessage', { message: agent.message(word) }, { headers });
  const last = (await done).at(-1).data.result.statusUpdate;
  expect(last.status.message?.parts).toEqual(parts);
  expect(textOf(await agent.get(last.taskId))).toMatch(/^(echo hi|Paid|because)$/);
});

describe('GenOS', () => {
  test('a completed task has exactly the documented shape', async () => {
    const { result } = await agent.genosSend('hi', { contextId: 'talk' });
    expect(result).toEqual({
      id: expect.stringMatching(/^[\da-f-]{36}$/),
      contextId: 'talk',
      status: { state: 'completed' },
      history: [
        { role: 'user', parts: text('hi') },
        { role: 'agent', parts: text('echo hi') },
      ],
      artifacts: [{ name: 'response', parts: text('echo hi') }],
    });
    expect((await agent.call('tasks/get', { id: result.id })).result).toEqual(result);
    expect((await agent.call('tasks/get', { id: result.id, historyLength: 1 })).result.history).toEqual([
      result.history[1],
    ]);
  });

  test('a failed run is a result, with the cause and the error code', async () => {
    const { result } = await agent.genosSend('raise');
    expect(result.status).toEqual({ state: 'failed', message: '워크플로우 실행 오류: no funds' });
    expect(result.metadata.error).toEqual({
      reason: 'TASK_EXECUTION_ERROR',
      domain: 'a2a-protocol.org',
      metadata: { genos_error_code: '10020034', genos_error_msg: '워크플로우 실행 오류' },
    });
  });

  test.each([
    ['rejected', 'rejected'],
    ['failed', 'failed'],
    ['auth-required', 'input-required'],
  ])('a step that sets %s shows as %s', async (status, shown) => {
    const { result } = await agent.genosSend(status);
    expect([result.status.state, result.history.at(-1), result.artifacts]).toEqual([
      shown,
      { role: 'agent', parts: text('because') },
      [],
    ]);
  });

  test('a question is answered by params.id, or canceled', async () => {
    const { result: first } = await agent.genosSend('input-required');
    const { result: second } = await agent.genosSend('yes', { id: first.id });
    expect([second.id, second.contextId, second.status.state]).toEqual([
      first.id,
      first.contextId,
      'completed',
    ]);
    expect(second.history.map(({ parts }) => parts[0].text)).toEqual([
      'input-required',
      'because',
      'yes',
      'echo yes',
    ]);

    const { id } = (await agent.genosSend('input-required')).result;
    expect((await agent.call('tasks/cancel', { id })).result.status).toEqual({ state: 'canceled' });
    expect((await agent.call('tasks/cancel', { id })).result.status).toEqual({ state: 'canceled' });
  });

  test.each(['text/plain', 'application/x-www-form-urlencoded', 'json', ''])(
    'a body is JSON under the Content-Type "%s", and needs no id',
    async (type) => {
      const body = { jsonrpc: '2.0', method: 'tasks/send', params: { message: { parts: text('hi') } } };
      expect(await agent.post(body, { headers: { 'content-type': type } })).toMatchObject({
        id: null,
        result: { status: { state: 'completed' } },
      });
    },
  );

  test('the main URL also works with a final slash and under /api/admin', async () => {
    for (const path of [`/a2a/${agent.cardId}/`, `/api/admin/a2a/${agent.cardId}`]) {
      expect((await agent.genosSend('hi', {}, { path })).result.status.state).toBe('completed');
    }
  });

  test('a stream has named events and no envelope', async () => {
    const events = await genosStream(agent, { message: { parts: text('hi') } });
    const { id } = events[0][1];
    expect(events).toEqual([
      ['task/status', { id, state: 'working' }],
      ['task/artifact', { id, artifact: { name: 'response', parts: text('echo hi') } }],
      ['task/status', { id, state: 'completed' }],
    ]);
    const subscribe = {
      jsonrpc: '2.0',
      id: 1,
      method: 'tasks/sendSubscribe',
      params: { message: { parts: text('hi') } },
    };
    expect((await (await agent.events(subscribe)).done).map(({ event }) => event)).toEqual(
      events.map(([event]) => event),
    );
  });

  test("a stream's last event carries the question or the error", async () => {
    const last = async (value) => (await genosStream(agent, { message: { parts: text(value) } })).at(-1)[1];
    expect(await last('input-required')).toMatchObject({ state: 'input-required', message: 'because' });
    expect(await last('raise')).toMatchObject({ state: 'failed', message: '워크플로우 실행 오류: no funds' });
  });

  test('streamed chunks are not sent again as a whole', async () => {
    moim.ledger.release('genos');
    const events = await genosStream(await moim.deploy(COUNTER), { message: { parts: text('genos') } });
    expect(events.flatMap(([, { artifact }]) => artifact?.parts[0].text ?? [])).toEqual([...'0123456789']);
  });

  const rpc = (method, params?) => ({ jsonrpc: '2.0', id: 7, method, params });
  test.each([
    ['broken JSON', '{"jsonrpc":', -32700, 'Parse error'],
    ['an empty body', '', -32700, 'Parse error'],
    ['bytes that are not UTF-8', Buffer.from('{"a":"\xff"}', 'latin1'), -32700, 'Parse error'],
    ['a list', [], -32600, 'Invalid request'],
    ['no method', { jsonrpc: '2.0', id: 7 }, -32600, 'Invalid request'],
    ['no params', rpc('tasks/send'), -32600, 'Invalid request'],
    ['no parts', rpc('tasks/send', { message: {} }), -32600, 'Invalid request'],
    [
      'a text that is a number',
      rpc('tasks/send', { message: { parts: text(1) } }),
      -32600,
      'Invalid request',
    ],
    ['a get without an id', rpc('tasks/get', {}), -32600, 'Invalid request'],
    ['an unknown method', rpc('tasks/delete', {}), -32601, 'Method not found'],
    ['an unknown task', rpc('tasks/get', { id: randomUUID() }), -32001, 'Task not found'],
    ['an id that no task could have', rpc('tasks/cancel', { id: "'\0" }), -32001, 'Task not found'],
    [
      'an answer to an unknown task',
      rpc('tasks/send', { id: 'x', message: { parts: text('a') } }),
      -32001,
      'Task not found',
    ],
  ])('%s is refused with its code, and stores nothing', async (_, body, code, message) => {
    const count = () =>
      moim.sql('select count(*) from task_events join tasks on id = task_id where workflow_id = $1', [
        agent.workflowId,
      ]);
    const before = await count();
    expect(await agent.post(body)).toMatchObject({
      status: 200,
      error: { code, message, data: { detail: expect.any(String) } },
    });
    expect(await count()).toEqual(before);
  });

  test('a finished task takes no message and no cancellation', async () => {
    const { id } = (await agent.genosSend('hi')).result;
    const unsupported = { code: -32002, message: 'Unsupported operation' };
    expect((await agent.genosSend('more', { id })).error).toMatchObject(unsupported);
    expect((await agent.call('tasks/cancel', { id })).error).toMatchObject(unsupported);
  });

  test('a refused stream keeps an HTTP status', async () => {
    const path = `/a2a/${agent.cardId}/stream`;
    expect(await agent.post({}, { path })).toMatchObject({ status: 400, error: { code: -32600 } });
    expect(await agent.post({ id: 'x', message: { parts: text('a') } }, { path })).toMatchObject({
      status: 404,
      error: { code: -32001 },
    });
  });
});

describe('A2A 1.0', () => {
  test('a task has its history, its artifact and a status message', async () => {
    const task = await agent.send('hi', { messageId: 'first' });
    const ids = { taskId: task.id, contextId: task.contextId };
    expect(task).toMatchObject({
      status: {
        state: 'TASK_STATE_COMPLETED',
        timestamp: expect.stringMatching(/^\d{4}-.*\.\d{3}Z$/),
        message: task.history[1],
      },
      history: [
        { messageId: 'first', role: 'ROLE_USER', parts: [{ text: 'hi' }], ...ids },
        { role: 'ROLE_AGENT', parts: [{ text: 'echo hi' }], ...ids },
      ],
      artifacts: [{ artifactId: expect.any(String), name: 'response', parts: [{ text: 'echo hi' }] }],
    });
    expect(await agent.get(task.id)).toEqual(task);
    expect((await agent.rpc('GetTask', { id: task.id, historyLength: 0 })).result).not.toHaveProperty(
      'history',
    );
  });

  test('a workflow may answer a blocking first call with a bare message', async () => {
    const { result } = await agent.rpc('SendMessage', { message: agent.message('bare') });
    expect(result).toEqual({
      message: expect.objectContaining({ role: 'ROLE_AGENT', parts: [{ text: 'just this' }] }),
    });
    expect((await agent.genosSend('bare')).result.status.state).toBe('completed');
  });

  test('file and data parts pass through a step, and read right in the other dialects', async () => {
    const parts = [
      { raw: 'AAEC', filename: 'a.bin', mediaType: 'application/octet-stream' },
      { data: { a: [1, null] } },
    ];
    const task = await agent.send('', { parts: [{ text: 'parts' }, ...parts] });
    expect(task.artifacts[0].parts).toEqual(parts);
    expect((await agent.call('tasks/get', { id: task.id })).result.artifacts[0].parts).toEqual([
      { kind: 'file', file: { bytes: 'AAEC', name: 'a.bin', mimeType: 'application/octet-stream' } },
      { kind: 'data', data: { a: [1, null] } },
    ]);
  });

  test('every string that JSON can carry comes back exactly', async () => {
    const odd = 'nul \0, lone \ud800, 한글 😀, \u2028 \\u0000 "quoted" \t\n{}';
    const task = await agent.send(odd, { contextId: odd, messageId: odd });
    expect([textOf(task), task.contextId, task.history[0].messageId]).toEqual([`echo ${odd}`, odd, odd]);
    expect(await agent.get(task.id)).toEqual(task);
    expect((await moim.admin('GET', `tasks?workflowId=${agent.workflowId}&limit=1`)).tasks[0].contextId).toBe(
      odd,
    );
  });

  test('a stream is a snapshot and then numbered events, with heartbeats while it is quiet', async () => {
    const counter = await moim.deploy(COUNTER);
    const stream = await counter.stream('SendStreamingMessage', { message: counter.message('quiet') });
    await until(() => streamedText(stream.events) === '01234' && stream.comments.length > 0);
    moim.ledger.release('quiet');
    const events = await stream.done;

    expect(stream.headers.get('x-accel-buffering')).toBe('no');
    expect(events.map(({ id }) => Number(id))).toEqual(events.map((_, index) => index + 1));
    const [snapshot, working, ...rest] = events.map(({ data }) => data.result);
    expect([stateOf(snapshot.task), stateOf(working.statusUpdate), stateOf(rest.pop().statusUpdate)]).toEqual(
      ['submitted', 'working', 'completed'],
    );
    expect(rest.map(({ artifactUpdate: { append, lastChunk } }) => [append, lastChunk])).toEqual([
      [false, false],
      ...Array(9).fill([true, false]),
      [true, true],
    ]);
    expect((await counter.get(snapshot.task.id)).artifacts).toMatchObject([
      { parts: [{ text: '0123456789' }] },
    ]);
  });

  test('a subscription that opens at a question stays open for the answer', async () => {
    const { id } = await agent.send('input-required');
    const stream = await agent.stream('SubscribeToTask', { id });
    await agent.send('yes', { taskId: id });
    const states = (await stream.done)
      .flatMap(({ data: { result } }) => result.task ?? result.statusUpdate ?? [])
      .map(stateOf);
    expect(states).toEqual(['input-required', 'submitted', 'working', 'completed']);
  });

  test('each refusal has its own code', async () => {
    const [done, waiting] = [await agent.send('hi'), await agent.send('input-required')];
    const code = async (method, params, headers?) =>
      (await agent.rpc(method, params, { headers })).error.code;
    expect(await code('SendMessage', { message: agent.message('a', { parts: [] }) })).toBe(-32602);
    expect(
      await code('SendMessage', { message: agent.message('a', { taskId: waiting.id, contextId: 'other' }) }),
    ).toBe(-32602);
    expect(await code('SendMessage', { message: agent.message('a', { taskId: done.id }) })).toBe(-32004);
    expect(await code('SubscribeToTask', { id: done.id })).toBe(-32004);
    expect(await code('CancelTask', { id: done.id })).toBe(-32002);
    expect(await code('GetTask', { id: randomUUID() })).toBe(-32001);
    expect(await code('Nothing', {})).toBe(-32601);
    expect(await code('GetTask', { id: done.id }, { 'a2a-version': '2.0' })).toBe(-32009);
    expect((await agent.call('GetTask', { id: done.id })).error.message).toContain('A2A-Version: 1.0');
    expect(await agent.get(waiting.id)).toEqual(waiting);
  });

  test('an agent whose card does not stream refuses streams', async () => {
    const plain = await moim.deploy(COUNTER, { manifest: { a2a: { capabilities: { streaming: false } } } });
    expect((await plain.rpc('SendStreamingMessage', { message: plain.message('a') })).error.code).toBe(
      -32004,
    );
  });
});

test('no call above made the platform log an error, or a word of a message', () => {
  expect(moim.logs).not.toMatch(/"level":"(error|fatal)"|no funds|echo hi/);
});
