/** The span tree of each way that a conversation can take, as an operator's backend gets it. */
import { type Agent, python, stateOf, until, usePlatform } from '@moim/testing';
import { officialClient } from '../a2a/official-client';
import { refusal, scriptedAgent, taskIn } from '../external/scripted-agent';
import { listen, webhook } from '@moim/testing/servers';
import { CONFIRM, COUNTER, ECHO, HELD } from '@moim/testing/steps';
import { Backend, expectSum, newTrace, Scrape } from './backend';
import { MARKER, sendMarkers } from './markers';

const backend = new Backend();
const env = {
  MOIM_LEASE: '2s',
  MOIM_LOG_LEVEL: 'debug',
  MOIM_OUTBOUND_ALLOW: '127.0.0.1',
  OTEL_BSP_SCHEDULE_DELAY: '50',
  OTEL_METRIC_EXPORT_INTERVAL: '1000',
};
beforeAll(async () => Object.assign(env, { OTEL_EXPORTER_OTLP_ENDPOINT: await backend.start() }));
const moim = usePlatform({ env });

let echo: Agent, held: Agent;
beforeAll(async () => {
  const mcp = { tools: [{ name: 'echo', inputSchema: { type: 'object', properties: { question: {} } } }] };
  [echo, held] = await Promise.all([
    moim.deploy(ECHO, { name: 'echo', manifest: { mcp } }),
    moim.deploy(HELD),
  ]);
});

const PSEUDONYM = expect.stringMatching(/^h:[\da-f]{24}$/);
const indented = (lines: string, depth = 1) => lines.replace(/^/gm, '  '.repeat(depth));
const plain = (method: string, error = '') => `${method} ←${error && ` ${error}`}\n  authorize`;
/** A message, its turn, and what happens in the turn's one step. */
const sent = (method = 'SendMessage', inStep = '') =>
  `${plain(method)}\n  queue_wait\n  invoke_workflow\n    run_step${inStep && `\n${indented(inStep, 3)}`}`;
const calls = (method: string, there: string) => `${method} →\n${indented(there)}`;

const named = (spans: any[], name: string) => spans.filter((span) => span.name === name);
const statesOf = (spans: any[]) =>
  spans.flatMap(({ events }) =>
    events.flatMap(({ attributes }) => attributes['a2a.task.state']?.slice(11) ?? []),
  );
const linkTo = ({ traceId, spanId }: any) => [expect.objectContaining({ traceId, spanId })];
const keyOf = (agent: Agent) => ({ secrets: { [`A2A_AUTH_KEY_${agent.cardId}`]: agent.token } });

test('a direct reply is one tree under its caller, whose unsampled flag changes nothing', async () => {
  const trace = newTrace('00');
  const task = await echo.send('hello', { contextId: 'ours' }, trace);
  const spans = await backend.expectTree(trace, sent());
  const [request, decision] = spans;
  expect(request.attributes).toEqual({
    'a2a.method.name': 'SendMessage',
    'a2a.protocol.version': '1.0',
    'a2a.task.id': task.id,
    'a2a.task.state': 'TASK_STATE_COMPLETED',
    'a2a.message.id': PSEUDONYM,
    'gen_ai.conversation.id': PSEUDONYM,
    'moim.agent.id': PSEUDONYM,
    'moim.binding': 'JSONRPC',
    'moim.dialect': '1.0',
    'moim.tenant': 'default',
    'moim.workflow': 'default/echo',
    'moim.call.depth': 0,
    'moim.turn.number': 1,
    'moim.parent.outside': true,
  });
  expect(decision.attributes).toMatchObject({
    'moim.policy.outcome': 'allowed',
    'moim.policy.reason': 'key',
  });
  expect(statesOf(spans)).toEqual(['SUBMITTED', 'WORKING', 'COMPLETED']);

  const [turn] = named(spans, 'invoke_workflow');
  const { timeUnixNano, attributes } = turn.events[1];
  expect(timeUnixNano / 1e6).toBeCloseTo(Date.parse(task.status.timestamp), 1);
  expect(attributes['moim.collected_at']).toBeGreaterThanOrEqual(Date.parse(task.status.timestamp));
  expect(attributes['a2a.task.id']).toBe(task.id);
  expect(turn.attributes['gen_ai.conversation.id']).toBe(request.attributes['gen_ai.conversation.id']);
  expect(spans.map(({ resource }) => resource['moim.telemetry.contract.version'])).toEqual(
    Array(5).fill('1'),
  );
  for (const line of ['a call ended', 'a turn ended'])
    await until(() =>
      new RegExp(`"traceId":"${trace.traceId}".*"taskId":"${task.id}".*"${line}"`).test(moim.logs),
    );
});

test('a long task outlives its request and links to it, and so does each look at it', async () => {
  const [trace, look] = [newTrace(), newTrace()];
  const { id } = await held.start('long', {}, trace);
  const [first] = await backend.expectTree(trace, plain('SendMessage'));
  await moim.ledger.reached('long');
  await held.get(id, look);
  moim.ledger.release('long');

  const [turn] = named(await backend.expectTree(trace, sent()), 'invoke_workflow');
  const [get] = await backend.expectTree(look, plain('GetTask'));
  expect(turn.end).toBeGreaterThan(get.start);
  for (const span of [turn, get])
    expect([span.links, span.attributes['a2a.task.id']]).toEqual([linkTo(first), id]);
});

test('two sub-agents that plain httpx calls at once are siblings, and its other calls are spans too', async () => {
  const rates = await webhook();
  const master = await moim.deploy(python`
    import asyncio, httpx, moim

    async def run(data):
        print("asking")
        async with httpx.AsyncClient(headers={"Authorization": "Bearer ${held.token}"}) as client:
            params = lambda text: {"message": {"parts": [{"type": "text", "text": text}]}}
            ask = lambda text: client.post("${held.url}", json={"jsonrpc": "2.0", "method": "tasks/send", "params": params(text)})
            await asyncio.gather(ask("left"), ask("right"))
        with moim.tool("rates"):
            httpx.post("${rates.url}/today", json={})
        return "done"
  `);
  const trace = newTrace();
  const sending = master.send('go', {}, { headers: { ...trace.headers, tracestate: 'bank=7' } });
  await Promise.all([moim.ledger.reached('left'), moim.ledger.reached('right')]);
  for (const name of ['left', 'right']) moim.ledger.release(name);
  const { id } = await sending;

  const call = calls('SendMessage', sent());
  const spans = await backend.expectTree(
    trace,
    sent('SendMessage', `${call}\n${call}\nexecute_tool\n  POST →`),
  );
  const [left, right] = spans.filter(({ kind }) => kind === 3);
  expect(right.start).toBeLessThan(left.end);
  expect(left.attributes).toMatchObject({ 'moim.peer': `default/${held.name}`, 'moim.parent_task.id': id });
  expect(left.attributes).toMatchObject({
    'a2a.task.id': spans.find(({ parentSpanId }) => parentSpanId === left.spanId).attributes['a2a.task.id'],
    'a2a.task.state': 'TASK_STATE_COMPLETED',
    'gen_ai.conversation.id': PSEUDONYM,
    'moim.dialect': 'genos',
  });
  expect(named(spans, 'execute_tool')[0].attributes['gen_ai.tool.name']).toBe('rates');
  expect(rates.received[0].headers).toMatchObject({
    traceparent: `00-${trace.traceId}-${named(spans, 'POST')[0].spanId}-01`,
    tracestate: 'bank=7',
  });
  expect(await until(async () => (await moim.workflowLogs(master))[0])).toMatchObject({
    taskId: id,
    traceId: trace.traceId,
  });
});

test('an artifact that feeds another task is named by the turn that made it and by the message that uses it', async () => {
  const master = await moim.deploy(
    python`
      import moim
      async def run(data):
          draft = await moim.call(${echo.cardId}, "research")
          return (await moim.call(${echo.cardId}, "translate", references=[draft])).text
    `,
    keyOf(echo),
  );
  const trace = newTrace();
  await master.send('go', {}, trace);
  const call = calls('SendStreamingMessage', sent('SendStreamingMessage'));
  const discovery = calls('GetAgentCard', 'GetAgentCard ←');
  const spans = await backend.expectTree(trace, sent('SendMessage', `${discovery}\n${call}\n${call}`));

  const [source, user] = named(spans, 'SendStreamingMessage').filter(({ kind }) => kind === 2);
  const artifactsOf = ({ events }) =>
    events.flatMap(({ attributes }) => attributes['moim.artifact.id'] ?? []);
  const [, [made], [other]] = named(spans, 'invoke_workflow').map(artifactsOf);
  const references = { 'a2a.message.reference_task_ids': [source.attributes['a2a.task.id']] };
  expect(user.events.find(({ name }) => name === 'moim.artifact.lineage').attributes).toEqual({
    ...references,
    'moim.artifact.id': made,
  });
  expect([made, other === made]).toEqual([PSEUDONYM, false]);
  expect(user).toMatchObject({ attributes: references, links: linkTo(source) });
  const client = spans.find(({ spanId }) => spanId === user.parentSpanId).attributes;
  for (const name of [
    'a2a.task.id',
    'a2a.task.state',
    'a2a.message.id',
    'gen_ai.conversation.id',
    'moim.dialect',
  ])
    expect([name, client[name]]).toEqual([name, user.attributes[name]]);
});

test("a second turn is its own request's, and links to the first, as a repeated message does", async () => {
  const agent = await moim.deploy(CONFIRM);
  const [asking, answering, repeating] = [newTrace(), newTrace(), newTrace()];
  const { id } = await agent.send('pay', {}, asking);
  for (const trace of [answering, repeating])
    await agent.send('yes', { taskId: id, messageId: 'once' }, trace);

  const before = await backend.expectTree(asking, sent());
  const after = await backend.expectTree(answering, sent());
  const [repeat] = await backend.expectTree(repeating, plain('SendMessage'));
  expect(statesOf([...before, ...after, repeat]).join()).toBe(
    'SUBMITTED,WORKING,INPUT_REQUIRED,SUBMITTED,WORKING,COMPLETED',
  );
  for (const span of [after[0], ...named(after, 'invoke_workflow')])
    expect(span).toMatchObject({
      links: linkTo(before[0]),
      attributes: { 'a2a.task.id': id, 'moim.turn.number': 2 },
    });
  expect(repeat).toMatchObject({ links: linkTo(before[0]), attributes: { 'moim.call.repeat': true } });
});

test('a stream that reconnects links to the one that was left, which is no error', async () => {
  const agent = await moim.deploy(COUNTER);
  const [trace, again, hangUp] = [newTrace(), newTrace(), new AbortController()];
  const first = await agent.stream(
    'SendStreamingMessage',
    { message: agent.message('count') },
    { ...trace, signal: hangUp.signal },
  );
  await until(() => first.events.length >= 7);
  hangUp.abort();
  const [left] = await backend.expectTree(trace, plain('SendStreamingMessage'));
  const { id } = first.events[0].data.result.task;
  const second = await agent.stream(
    'SubscribeToTask',
    { id },
    { headers: { ...again.headers, 'last-event-id': first.events.at(-1).id } },
  );
  moim.ledger.release('count');
  await second.done;

  await backend.expectTree(trace, sent('SendStreamingMessage'));
  const [resumed] = await backend.expectTree(again, plain('SubscribeToTask'));
  expect(left.attributes['moim.cut_off']).toBe(true);
  expect(resumed).toMatchObject({
    links: linkTo(left),
    attributes: { 'a2a.task.id': id, 'a2a.task.state': 'TASK_STATE_COMPLETED' },
  });
});

test('a stream of 500 chunks makes as many spans as one of 5, also with a webhook', async () => {
  const agent = await moim.deploy('def run(data):\n    yield from "x" * int(data["question"])');
  for (const chunks of ['5', '500']) {
    const [trace, hook] = [newTrace(), await webhook()];
    const configuration = { taskPushNotificationConfig: { url: hook.url } };
    await (
      await agent.stream('SendStreamingMessage', { message: agent.message(chunks), configuration }, trace)
    ).done;
    expect((await hook.ended()).length).toBeGreaterThan(Number(chunks));
    await until(() => named(backend.of(trace), 'push').length >= 4);
    expect(backend.of(trace)).toHaveLength(9);
  }
});

test('each attempt at a push is a span apart from the re-fetch that it brings', async () => {
  const [trace, hook] = [newTrace(), await webhook((count) => (count === 1 ? 503 : 204))];
  const { id } = await held.start('pushed', {}, { headers: { ...trace.headers, tracestate: 'bank=7' } });
  await moim.ledger.reached('pushed');
  await held.call('tasks/pushNotificationConfig/set', {
    taskId: id,
    pushNotificationConfig: { url: hook.url },
  });
  moim.ledger.release('pushed');
  await hook.ended();
  const { headers } = hook.received.at(-1);
  await held.get(id, { headers: { traceparent: String(headers.traceparent) } });

  const spans = await backend.expectTree(
    trace,
    `${sent()}\n  push → 503\n${indented(calls('push', plain('GetTask')))}`,
  );
  expect(
    named(spans, 'push').map(({ attributes }) => [
      attributes['moim.push.delivery_id'],
      attributes['moim.push.attempt'],
    ]),
  ).toEqual([
    [headers['moim-delivery-id'], 1],
    [headers['moim-delivery-id'], 2],
  ]);
  for (const span of [...named(spans, 'push'), ...named(spans, 'GetTask')])
    expect(span.links).toEqual(linkTo(spans[0]));
  expect(headers.tracestate).toBe('bank=7');
  await expectSum(moim, 1, 'moim_push_attempts_total', `default/${held.name}`, 'failed');
  await expectSum(moim, 1, 'moim_push_lag_seconds_count', `default/${held.name}`);
});

async function register(name: string, url: string): Promise<Agent> {
  const { workflowId } = await moim.json(['agents', 'register', name, `${url}/card.json`]);
  return moim.agent(workflowId);
}
const relayed = (...there: string[]) =>
  `${plain('SendMessage')}\n  queue_wait\n  invoke_workflow\n${indented(there.join('\n'), 2)}`;

test('a call that is translated between dialects has one name on every side', async () => {
  const { workflowId } = await moim.json(
    ['agents', 'register', 'far', `${echo.url}.well-known/agent-card.json`, '--credential'],
    echo.token,
  );
  const [far, trace] = [await moim.agent(workflowId), newTrace()];
  await far.genosSend('hello', {}, trace);
  const spans = await backend.expectTree(
    trace,
    relayed(calls('SendStreamingMessage', sent('SendStreamingMessage'))),
  );
  const sides = spans.filter(({ name }) => name.startsWith('Send')).map(({ attributes }) => attributes);
  expect(sides.map((each) => [each['moim.dialect'], each['a2a.protocol.version']])).toEqual([
    ['genos', undefined],
    ['1.0', '1.0'],
    ['1.0', '1.0'],
  ]);
  const fetching = backend.spans.find(
    ({ name, attributes }) => name === 'GetAgentCard' && attributes['moim.peer'] === 'default/far',
  );
  await backend.expectTree(fetching, calls('GetAgentCard', 'GetAgentCard ←'));
});

test('every binding and MCP continue the trace', async () => {
  const seen = async (
    send: (trace: ReturnType<typeof newTrace>) => Promise<unknown>,
    method = 'SendMessage',
  ) => {
    const trace = newTrace();
    await send(trace);
    const [{ attributes }] = await backend.expectTree(trace, sent(method));
    return `${attributes['moim.binding']} ${attributes['moim.dialect']}`;
  };
  const v03 = { kind: 'message', messageId: 'old', role: 'user', parts: [{ kind: 'text', text: 'hi' }] };
  const byClient =
    (binding) =>
    async ({ headers }) =>
      (await officialClient(echo, binding)).send({ message: echo.message('hi') }, headers);
  const byMcp = async ({ headers: _meta }) => {
    const body = {
      jsonrpc: '2.0',
      id: 1,
      method: 'tools/call',
      params: { name: 'echo', arguments: { question: 'hi' }, _meta },
    };
    const options = {
      path: `/mcp/${echo.workflowId}`,
      headers: { accept: 'application/json, text/event-stream' },
    };
    return (await echo.fetch(body, options)).text();
  };
  expect([
    await seen((trace) => echo.call('message/send', { message: v03 }, trace)),
    await seen(byClient('HTTP+JSON')),
    await seen(byClient('GRPC')),
    await seen(byMcp, 'tools/call'),
  ]).toEqual(['JSONRPC 0.3', 'HTTP+JSON 1.0', 'GRPC 1.0', 'MCP mcp']);
});

test('a failure marks the tool, the step and each attempt, and an A2A error marks both sides under HTTP 200', async () => {
  const code = python`
    import httpx, moim
    def run(data):
        ask = {"jsonrpc": "2.0", "id": 1, "method": "tasks/get", "params": {"id": "none"}}
        assert httpx.post("${echo.url}", json=ask, headers={"Authorization": "Bearer ${echo.token}"}).status_code == 200
        with moim.tool("divide"):
            return 1 / 0
  `;
  const [agent, trace] = [await moim.deploy(code, { sandbox: { retries: 1 } }), newTrace()];
  const { id } = await agent.send('go', {}, trace);
  const attempt = `queue_wait
invoke_workflow STEP_FAILED
  run_step EXCEPTION
    GetTask → TASK_NOT_FOUND
${indented(plain('GetTask', 'TASK_NOT_FOUND'), 3)}
    execute_tool EXCEPTION`;
  const spans = await backend.expectTree(
    trace,
    `${plain('SendMessage')}\n${indented(`${attempt}\n${attempt}`)}`,
  );
  expect(statesOf(spans)).toEqual(['SUBMITTED', 'WORKING', 'FAILED']);
  const drawn =
    /failed \(step-failed\)[^]*attempt 1 \(failed: STEP_FAILED\)[^]*tool divide \(failed: ZeroDivisionError\)/;
  await until(async () => drawn.test((await moim.cli(['trace', id])).stdout));
  expect(named(spans, 'execute_tool')[0].attributes['exception.type']).toBe('ZeroDivisionError');
  expect(named(spans, 'invoke_workflow').map(({ attributes }) => attributes['moim.turn.attempt'])).toEqual([
    1, 2,
  ]);
});

test('a step that will not stop at its timeout shows the tool that it is stuck in', async () => {
  const code = 'import moim, time\ndef run(data):\n    with moim.tool("stuck"):\n        time.sleep(600)';
  const [agent, trace] = [await moim.deploy(code, { sandbox: { timeout: '500ms' } }), newTrace()];
  await agent.send('go', {}, trace);
  await backend.expectTree(
    trace,
    sent('SendMessage', 'execute_tool').replace('workflow', 'workflow TIMEOUT'),
  );
});

test("calls from a step's own threads are in its turn, and a tool times any kind of function", async () => {
  const agent = await moim.deploy(python`
    import asyncio, threading, httpx, moim
    from concurrent.futures import ThreadPoolExecutor

    POOL = ThreadPoolExecutor(1)
    card = lambda: httpx.get("${echo.url}")

    @moim.tool("pooled (async)")
    async def pooled():
        await asyncio.get_running_loop().run_in_executor(POOL, card)

    @moim.tool("generator")
    def threaded():
        thread = threading.Thread(target=card)
        thread.start()
        yield thread.join()

    @moim.tool("stream")
    async def streamed():
        async with moim.tool("block"):
            yield card()

    async def run(data):
        await pooled()
        return str(len([*threaded(), *[each async for each in streamed()]]))
  `);
  const inTool = `execute_tool\n${indented(calls('GetAgentCard', 'GetAgentCard ←'))}`;
  // The pool's thread serves the second turn too.
  for (const trace of [newTrace(), newTrace()]) {
    await agent.send('go', {}, trace);
    const spans = await backend.expectTree(
      trace,
      sent('SendMessage', `${inTool}\n${inTool}\nexecute_tool\n${indented(inTool)}`),
    );
    expect(named(spans, 'execute_tool').map(({ attributes }) => attributes['gen_ai.tool.name'])).toEqual([
      'pooled (async)',
      'generator',
      'stream',
      'block',
    ]);
  }
});

test('a request says how it has failed, and one that was never answered is a gap', async () => {
  const remote = await listen(({ url }, response) => url === '/broken' && response.writeHead(500).end());
  const agent = await moim.deploy(python`
    import asyncio, contextlib, httpx

    async def check(response):
        response.raise_for_status()

    async def run(data):
        async with httpx.AsyncClient(event_hooks={"response": [check]}) as client:
            for request in (
                client.get("${remote}/broken"),
                client.post("${remote}/message:send", json={}, timeout=httpx.Timeout(30, read=0.1)),
                client.post("nowhere://host/message:send", json={}),
                asyncio.wait_for(client.get("${remote}/slow"), 0.1),
            ):
                with contextlib.suppress(Exception):
                    await request
  `);
  const trace = newTrace();
  const { id } = await agent.send('go', {}, trace);
  await backend.expectTree(
    trace,
    sent('SendMessage', 'GET → 500\nSendMessage → TIMEOUT\nSendMessage → UNREACHABLE\nGET →'),
  );
  const { activities } = await until(async () =>
    (await moim.admin('GET', `tasks/${id}/timeline`)).tasks.find((task) => task.activities.length === 5),
  );
  expect(activities.map(({ kind, cutOff }) => `${kind} ${cutOff}`)).toEqual([
    'step false',
    'http false',
    'gap false',
    'call false',
    'http true',
  ]);
});

test("an id says nothing of another tenant's task, or of which agent a pseudonym stands for", async () => {
  await moim.admin('POST', 'tenants', { name: 'other' });
  const theirs = await (await moim.deploy(ECHO, { manifest: { tenant: 'other' } })).send('theirs');
  const [ours, trace] = [await echo.send('ours'), newTrace()];
  await echo.send('hi', { contextId: 'default/echo', referenceTaskIds: [ours.id, theirs.id] }, trace);
  const [{ attributes, links }] = await backend.expectTree(trace, sent());
  expect([attributes['a2a.message.reference_task_ids'], links.length]).toEqual([[ours.id, PSEUDONYM], 1]);
  expect(attributes['gen_ai.conversation.id']).not.toBe(attributes['moim.agent.id']);
});

test("a look-up that is slow is a span of admin-api's in the request's trace", async () => {
  const look = await until(async () => {
    const [trace, lock] = [newTrace(), await moim.lock('lock table cards')];
    const listing = fetch(`${moim.run.gatewayUrls[0]}/a2a/agents`, trace);
    // The second is the gateway's own, once it has waited for admin-api. Soon after a slow one, it does not ask.
    const isAsked = await until(
      async () =>
        (
          await moim.sql(
            `select from pg_stat_activity where wait_event_type = 'Lock' and query like '%search_text%'`,
          )
        ).length === 2,
      2000,
    ).catch(() => false);
    await Promise.all([lock.release(), listing]);
    return isAsked && trace;
  });
  const [request] = await backend.expectTree(look, 'ListAgents ←');
  const span = await until(() => backend.spans.find(({ parentSpanId }) => parentSpanId === request.spanId));
  expect([span.name, span.resource['service.name']]).toEqual(['look_up', 'moim-admin-api']);
});

test('an MCP request that its library refuses is an error too', async () => {
  const [unknown, unacceptable] = [newTrace(), newTrace()];
  const ask = async (method: string, accept: string, { headers }) =>
    (
      await echo.fetch(
        { jsonrpc: '2.0', id: 1, method },
        { path: `/mcp/${echo.workflowId}`, headers: { ...headers, accept } },
      )
    ).text();
  await ask('resources/list', 'application/json, text/event-stream', unknown);
  await ask('tools/list', 'text/html', unacceptable);
  await backend.expectTree(unknown, plain('_OTHER', 'METHOD_NOT_FOUND'));
  await backend.expectTree(unacceptable, plain('tools/list', '406'));
});

test('a cancel reaches the sub-task, and is no error', async () => {
  const master = await moim.deploy(
    `import moim\nasync def run(data):\n    await moim.call(${held.cardId}, "never")`,
    keyOf(held),
  );
  const [trace, canceling] = [newTrace(), newTrace()];
  const { id } = await master.start('go', {}, trace);
  await moim.ledger.reached('never');
  await master.rpc('CancelTask', { id }, canceling);

  const inStep = [
    calls('GetAgentCard', 'GetAgentCard ←'),
    calls('SendStreamingMessage', sent('SendStreamingMessage')),
    calls('CancelTask', plain('CancelTask')),
  ];
  const spans = await backend.expectTree(trace, sent('SendMessage', inStep.join('\n')));
  expect(statesOf(spans).filter((state) => state === 'CANCELED')).toHaveLength(2);
  expect((await backend.expectTree(canceling, plain('CancelTask')))[0].links).toEqual(linkTo(spans[0]));
});

test('a task that is canceled in the queue ends in the trace of its request', async () => {
  const [agent, trace] = [await moim.deploy(ECHO), newTrace()];
  await moim.admin('POST', `workflows/${agent.workflowId}/pause`);
  await agent.cancel((await agent.start('hi', {}, trace)).id);
  const spans = await backend.expectTree(trace, `${plain('SendMessage')}\n  queue_wait\n  end_task`);
  expect(statesOf(spans)).toEqual(['SUBMITTED', 'CANCELED']);
});

test('a remote agent that reports nothing leaves no orphan, and a gap in the timeline', async () => {
  const remote = await scriptedAgent({
    SendMessage: () => taskIn('WORKING'),
    GetTask: (_, count) => (count === 1 ? refusal(200, -32001, 'which?') : taskIn('COMPLETED', 'done').task),
  });
  const [silent, trace] = [await register('silent', remote.url), newTrace()];
  const { id } = await silent.send('hi', {}, trace);
  await backend.expectTree(trace, relayed('SendMessage →', 'GetTask → TASK_NOT_FOUND', 'GetTask →'));

  const [{ states, activities }] = (await moim.admin('GET', `tasks/${id}/timeline`)).tasks;
  const { startMs, durationMs } = states.find(({ state }) => state === 'working');
  expect(activities.filter(({ kind }) => kind === 'gap')).toMatchObject([
    { name: 'default/silent', startMs, durationMs },
  ]);
  expect((await moim.cli(['trace', id])).stdout).toMatch(/░.*gap: no span from default\/silent/);
  await expectSum(moim, 2, 'a2a_client_operation_duration_seconds_count', 'default/silent', 'GetTask');
});

test('a refusal at the door is a decision with its reason, under the name of what was asked', async () => {
  const limited = await moim.agent(echo.workflowId, { rateLimit: 1 });
  const elsewhere = await moim.agent(echo.workflowId, { allowedIps: ['192.0.2.0/24'] });
  await limited.send('first');
  for (const [token, error, reason] of [
    [null, 'UNAUTHENTICATED', 'key_missing'],
    ['wrong', 'UNAUTHENTICATED', 'key_unknown'],
    [elsewhere.token, 'FORBIDDEN', 'key_address'],
    [limited.token, 'RATE_LIMITED', 'key_rate'],
  ]) {
    const trace = newTrace();
    await echo.genosSend('hi', {}, { ...trace, token });
    const [, { attributes }] = await backend.expectTree(trace, plain('SendMessage', error));
    expect(attributes).toMatchObject({ 'moim.policy.outcome': 'denied', 'moim.policy.reason': reason });
    await expectSum(moim, 1, 'moim_policy_refusals_total', 'default/echo', reason);
  }
});

test.each([
  ['malformed', '00-xyz-01'],
  ['oversized', `${newTrace().headers.traceparent}-${'a'.repeat(8000)}`],
  ['all_zero', `00-${'0'.repeat(32)}-${'1'.repeat(16)}-01`],
])('a traceparent that is %s starts a new trace and is counted', async (fault, traceparent) => {
  const task = await echo.send('hi', {}, { headers: { traceparent } });
  expect(stateOf(task)).toBe('completed');
  const root = await until(() =>
    backend.spans.find(({ kind, attributes }) => kind === 2 && attributes['a2a.task.id'] === task.id),
  );
  await backend.expectTree(root, sent());
  expect([root.parentSpanId, traceparent.includes(root.traceId)]).toEqual([undefined, false]);
  await expectSum(moim, 1, 'moim_trace_context_faults_total', fault);
});

test('what a sandbox says of its spans is bounded and stamped, and cannot fail its turn', async () => {
  const victim = await echo.send('mine');
  const agent = await moim.deploy(python`
    import moim
    from moim_runner.steps.context import turn_in_force

    def run(data):
        spans = turn_in_force().spans
        forged = {"kind": "tool", "name": "a\\nb", "parent": 7, "start": 0, "end": 1e15, "traceId": "f" * 32,
                  "taskId": "${victim.id}", "workflow": "default/echo", "attributes": {"moim.tenant": "other"}}
        if data["question"] == "flood":
            for _ in range(1000):
                with moim.tool("flood"):
                    pass
        else:
            spans.close = lambda: {"spans": [forged] * int(data["question"]), "dropped": 0}
        return "ok"
  `);
  const [forging, overflowing, flooding] = [newTrace(), newTrace(), newTrace()];
  const tasks = [
    await agent.send('1', {}, forging),
    await agent.send('9999', {}, overflowing),
    await agent.send('flood', {}, flooding),
  ];
  expect(tasks.map(stateOf)).toEqual(['completed', 'completed', 'completed']);

  const spans = await backend.expectTree(forging, sent().replace('run_step', 'execute_tool'));
  const [[turn], [forged]] = [named(spans, 'invoke_workflow'), named(spans, 'execute_tool')];
  expect([forged.start, forged.end]).toEqual([turn.start, turn.end]);
  expect(forged.attributes).toMatchObject({
    'a2a.task.id': tasks[0].id,
    'moim.tenant': 'default',
    'moim.workflow': `default/${agent.name}`,
    'gen_ai.tool.name': '_OTHER',
  });
  await backend.expectTree(overflowing, sent().replace('run_step', ''));
  await backend.expectTree(flooding, sent('SendMessage', Array(128).fill('execute_tool').join('\n')));
  await expectSum(moim, 872, 'moim_spans_dropped_total', 'turn_limit');
});

test('no marker is in a span, a metric, the span index or a log of the platform', async () => {
  const trace = newTrace();
  const { id } = await sendMarkers(moim, trace);
  await until(() =>
    ['execute_tool', 'push', 'tools/call', 'HTTP'].every((name) => named(backend.of(trace), name).length > 0),
  );
  await until(async () =>
    (await moim.admin('GET', `tasks/${id}/timeline`)).spans.some(({ name }) => name === 'execute_tool'),
  );
  const metrics = () =>
    backend.bodies.filter((body) => body.includes('a2a.server.operation.duration')).length;
  const before = metrics();
  await until(() => metrics() > before);

  for (const text of [
    backend.bodies.join(),
    (await Scrape.of(moim)).text,
    moim.logs,
    JSON.stringify(await moim.sql('select * from spans')),
  ])
    expect(text.match(new RegExp(`.{0,80}${MARKER}`, 'i'))).toBeNull();
});

test("after its worker's death a turn is still one span, and the parent of a call made meanwhile", async () => {
  const code = python`
    import httpx, ledger
    def run(data):
        yield {"event": "artifact", "data": {"parts": [{"text": "early"}]}}
        ledger.hold_blocking("doomed")
        httpx.get("${echo.url}.well-known/agent-card.json")
        return "done"
  `;
  const [agent, trace] = [await moim.deploy(code), newTrace()];
  const sending = agent.send('go', {}, trace);
  await moim.ledger.reached('doomed');
  const committed =
    'select from task_events join tasks on id = task_id where workflow_id = $1 and task_events.state is null';
  await until(async () => (await moim.sql(committed, [agent.workflowId])).length);
  moim.signal('task-worker', 'SIGKILL');
  moim.ledger.release('doomed');
  const task = await sending;

  const spans = await backend.expectTree(
    trace,
    `${sent('SendMessage', calls('GetAgentCard', 'GetAgentCard ←'))}\n    recover_turn`,
  );
  const [{ start, end }] = named(spans, 'recover_turn');
  expect(end - start).toBeGreaterThan(1900);
  await expectSum(moim, 2, 'moim_artifacts_total', `default/${agent.name}`, 'complete');
  expect(named(spans, 'recover_turn')).toMatchObject([
    { links: linkTo(spans[0]), attributes: { 'a2a.task.id': task.id } },
  ]);
  expect(statesOf(spans)).toEqual(['SUBMITTED', 'WORKING', 'COMPLETED']);
});
