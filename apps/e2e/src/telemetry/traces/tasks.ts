/** A task's requests, turns and pushes. */
import { python, until } from '@moim/testing';
import { webhook } from '@moim/testing/servers';
import { CONFIRM, COUNTER, ECHO } from '@moim/testing/steps';
import { expectSum, newTrace } from '../backend';
import { backend, echo, held, moim } from './platform';
import { calls, indented, linkTo, named, plain, PSEUDONYM, sent, statesOf } from './trees';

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

test('a task that is canceled in the queue ends in the trace of its request', async () => {
  const [agent, trace] = [await moim.deploy(ECHO), newTrace()];
  await moim.admin('POST', `workflows/${agent.workflowId}/pause`);
  await agent.cancel((await agent.start('hi', {}, trace)).id);
  const spans = await backend.expectTree(trace, `${plain('SendMessage')}\n  queue_wait\n  end_task`);
  expect(statesOf(spans)).toEqual(['SUBMITTED', 'CANCELED']);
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
