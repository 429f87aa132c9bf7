/** Where a trace enters the platform, and where it leaves for an external agent. */
import { type Agent, stateOf, until } from '@moim/testing';
import { officialClient } from '../../a2a/official-client';
import { refusal, scriptedAgent, taskIn } from '../../external/scripted-agent';
import { expectSum, newTrace, Scrape } from '../backend';
import { backend, echo, moim } from './platform';
import { calls, plain, relayed, sent } from './trees';

async function register(name: string, cardUrl: string, credential?: string): Promise<Agent> {
  const path = `tenants/default/external-agents/${name}`;
  return moim.agent((await moim.admin('PUT', path, { cardUrl, credential })).id);
}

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
  const before = (await Scrape.of(moim)).sum('moim_trace_context_faults_total', fault);
  const task = await echo.send('hi', {}, { headers: { traceparent } });
  expect(stateOf(task)).toBe('completed');
  const root = await until(() =>
    backend.spans.find(({ kind, attributes }) => kind === 2 && attributes['a2a.task.id'] === task.id),
  );
  await backend.expectTree(root, sent());
  expect([root.parentSpanId, traceparent.includes(root.traceId)]).toEqual([undefined, false]);
  await expectSum(moim, before + 1, 'moim_trace_context_faults_total', fault);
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

test('a call that is translated between dialects has one name on every side', async () => {
  const far = await register('far', `${echo.url}.well-known/agent-card.json`, echo.token);
  const trace = newTrace();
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

test('a remote agent that reports nothing leaves no orphan, and a gap in the timeline', async () => {
  const remote = await scriptedAgent({
    SendMessage: () => taskIn('WORKING'),
    GetTask: (_, count) => (count === 1 ? refusal(200, -32001, 'which?') : taskIn('COMPLETED', 'done').task),
  });
  const [silent, trace] = [await register('silent', `${remote.url}/card.json`), newTrace()];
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
