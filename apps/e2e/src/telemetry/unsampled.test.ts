/** With no span at all, counters are exact and the timeline still works. */
import { python, until, usePlatform } from '@moim/testing';
import { CONFIRM, ECHO } from '@moim/testing/steps';
import { CALL_MODEL } from '../cost/model-calls';
import { Backend, expectSum, newTrace, Scrape } from './backend';

const backend = new Backend();
const env = {
  OTEL_TRACES_SAMPLER: 'parentbased_traceidratio',
  OTEL_TRACES_SAMPLER_ARG: '0',
  OTEL_BSP_SCHEDULE_DELAY: '50',
  OTEL_METRIC_EXPORT_INTERVAL: '500',
};
beforeAll(async () => Object.assign(env, { OTEL_EXPORTER_OTLP_ENDPOINT: await backend.start() }));
const moim = usePlatform({ args: ['--gateways', '2', '--workers', '2'], env });

test('every request, state, outcome and artifact is counted once, whichever process saw it', async () => {
  const agent = await moim.deploy(
    CALL_MODEL +
      python`
      async def run(data):
          call_model(read=40)
          yield "first"
          if data["question"] == "fail":
              raise ValueError()
          if data["question"] == "ask":
              yield {"event": "result", "data": {"a2a_status": "input-required"}}
    `,
    { name: 'counted' },
  );
  const sendAll = (text: string, length: number) =>
    Promise.all(
      Array.from({ length }, (_, index) => agent.send(text, {}, { ...newTrace('01'), gateway: index % 2 })),
    );
  const [asked] = await Promise.all([sendAll('ask', 5), sendAll('fine', 20), sendAll('fail', 3)]);
  for (const { id } of asked.slice(0, 2)) await agent.send('fine', { taskId: id });
  await agent.cancel(asked[2].id);
  await agent.genosSend('fine');
  await agent.rpc('GetTask', { id: 'none' });
  await agent.rpc('GetTask', { id: 'none' }, { token: 'wrong' });

  const requests = 'a2a_server_operation_duration_seconds_count';
  const expected: [number, string, ...string[]][] = [
    [31 * 60, 'moim_model_tokens_total', 'default/counted', 'input'],
    [31 * 40, 'moim_model_tokens_total', 'default/counted', 'cache_read'],
    [30, requests, 'SendMessage', '1.0', 'JSONRPC'],
    [1, requests, 'SendMessage', 'genos'],
    [1, requests, 'GetTask', 'TASK_NOT_FOUND'],
    [0, requests, 'UNAUTHENTICATED'],
    [1, 'moim_policy_refusals_total', 'key_unknown'],
    [23, 'moim_task_outcomes_total', 'TASK_STATE_COMPLETED'],
    [5, 'moim_task_outcomes_total', 'TASK_STATE_INPUT_REQUIRED'],
    [3, 'moim_task_outcomes_total', 'TASK_STATE_FAILED', 'STEP_FAILED'],
    [1, 'moim_task_outcomes_total', 'TASK_STATE_CANCELED'],
    [27, 'a2a_server_task_duration_seconds_count'],
    [31, 'moim_task_state_duration_seconds_count', 'TASK_STATE_SUBMITTED'],
    [31, 'moim_task_state_duration_seconds_count', 'TASK_STATE_WORKING'],
    [3, 'moim_task_state_duration_seconds_count', 'TASK_STATE_INPUT_REQUIRED'],
    [31, 'moim_queue_wait_duration_seconds_count'],
    [28, 'moim_artifacts_total', 'complete'],
    [3, 'moim_artifacts_total', 'cut_off'],
    [1, 'moim_sandbox_starts_total'],
  ];
  for (const [sum, name, ...values] of expected)
    await expectSum(moim, sum, name, 'default/counted', ...values);
  await expectSum(moim, 1, requests, 'GetTask', 'UNAUTHENTICATED');

  const [[seconds]] = (
    await moim.sql(
      `select sum(extract(epoch from updated_at - created_at))::float8 from tasks
       where workflow_id = $1 and interrupted_at is null`,
      [agent.workflowId],
    )
  ).map(Object.values);
  expect((await Scrape.of(moim)).sum('a2a_server_task_duration_seconds_sum', 'default/counted')).toBeCloseTo(
    seconds,
    1,
  );
  await until(() => backend.bodies.some((body) => body.includes('"moim.task.outcomes"')));
  expect([backend.spans, await moim.sql('select from spans')]).toEqual([[], []]);
});

test('a backlog is a gauge that returns to 0, and a lost sandbox is a restart', async () => {
  const agent = await moim.deploy(ECHO, { name: 'paused' });
  await moim.admin('POST', `workflows/${agent.workflowId}/pause`);
  await Promise.all([agent.start('one'), agent.start('two')]);
  await expectSum(moim, 2, 'moim_queue_backlog', 'default/paused');
  expect((await Scrape.of(moim)).sum('moim_queue_oldest_wait_seconds', 'default/paused')).toBeGreaterThan(0);
  await moim.killSandboxes(agent);
  await expectSum(moim, 1, 'moim_sandbox_restarts_total', 'default/paused', 'lost');
  await moim.admin('POST', `workflows/${agent.workflowId}/resume`);
  await expectSum(moim, 0, 'moim_queue_backlog', 'default/paused');
});

test('calls past the limit of spans are counted, and so is a crash of the steps', async () => {
  const agent = await moim.deploy(
    python`
      import os, httpx
      def run(data):
          if data["question"] == "crash":
              os._exit(1)
          with httpx.Client(transport=httpx.MockTransport(lambda _: httpx.Response(200))) as client:
              for _ in range(200):
                  client.post("http://far.example/message:send")
                  client.post("http://far.example/v1/embeddings", json={"model": "small", "input": "seven"})
    `,
    { name: 'busy' },
  );
  for (const text of ['go', 'crash', 'go']) await agent.send(text);
  await expectSum(moim, 400, 'a2a_client_operation_duration_seconds_count', 'default/busy', 'far.example');
  await expectSum(moim, 400, 'gen_ai_client_token_usage_count', 'default/busy', 'small');
  await expectSum(moim, 1, 'moim_sandbox_restarts_total', 'default/busy', 'step_process');
});

test('the timeline shows a master and its sub-task from their events alone, and says that spans are missing', async () => {
  const sub = await moim.deploy(CONFIRM, { name: 'sub' });
  const master = await moim.deploy(
    `import moim\nasync def run(data):\n    return (await moim.call("sub", "pay")).text`,
    {
      name: 'master',
      secrets: { [`A2A_AUTH_KEY_${sub.cardId}`]: sub.token },
    },
  );
  const { id } = await master.send('go');
  const { tasks, spans, waitedMs } = await moim.json(['trace', id]);
  expect(
    tasks.map(({ workflow, parentTaskId, states }) => [
      workflow,
      parentTaskId,
      states.map(({ state }) => state),
    ]),
  ).toEqual([
    ['default/master', null, ['submitted', 'working', 'completed']],
    ['default/sub', id, ['submitted', 'working', 'input-required']],
  ]);
  expect([spans, waitedMs > tasks[1].states[2].startMs]).toEqual([[], true]);
  expect((await moim.cli(['trace', id])).stdout).toMatch(/default\/sub: input-required[^]*were not sampled/);
  await expectSum(
    moim,
    1,
    'a2a_client_operation_duration_seconds_count',
    'SendStreamingMessage',
    'default/master',
    'default/sub',
  );
});
