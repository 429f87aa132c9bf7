/** What a step does: its tools, its requests and its sub-agents. */
import { python, until } from '@moim/testing';
import { listen, webhook } from '@moim/testing/servers';
import { newTrace } from '../backend';
import { backend, echo, held, moim } from './platform';
import { calls, indented, keyOf, linkTo, named, plain, PSEUDONYM, sent, statesOf } from './trees';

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
