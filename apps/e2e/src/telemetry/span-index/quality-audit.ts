/** What the quality audit finds in the index, and what it leaves alone. */
import { randomUUID } from 'node:crypto';
import { python, until } from '@moim/testing';
import { listen, webhook } from '@moim/testing/servers';
import { HELD } from '@moim/testing/steps';
import { expectSum, newTrace, Scrape } from '../backend';
import { otlpBody, plantedSpan } from '../planted';
import { master, moim, post, storedIn, traced } from './platform';

const audit = () => moim.admin('GET', 'telemetry/audit');

/** Until the scheduled audit has passed a span that comes after all that are there now. */
async function audited(): Promise<void> {
  const trace = newTrace();
  await fetch(`${moim.run.gatewayUrls[0]}/a2a/agents`, trace);
  await until(
    async () =>
      (await moim.sql('select from spans, span_audit where trace_id = $1 and id <= last_id', [trace.traceId]))
        .length,
  );
}

/** What the audit says before any test has planted a fault. */
let firstReport: any, firstScrape: Scrape;
beforeAll(async () => {
  const held = await moim.deploy(HELD);
  await held.start('running');
  const contextId = randomUUID();
  await master.send('My balance, and some advice please', {}, newTrace());
  await master.genosSend('잔액 알려줘');
  const { id } = await master.send('Send 5000 won to Mom', { contextId });
  const configuration = { taskPushNotificationConfig: { url: (await webhook()).url } };
  await master.rpc(
    'SendMessage',
    { message: master.message('yes', { taskId: id }), configuration },
    newTrace(),
  );
  await (
    await master.stream('SendStreamingMessage', { message: master.message('advice') })
  ).done;
  await master.cancel((await master.send('Send 9000 won to Dad')).id);
  await master.rpc('GetTask', { id: 'none' });
  await master.rpc('ListTasks', {}, { token: 'wrong' });
  await moim.json(['send', 'master', 'balance']);

  await audited();
  await audited();
  firstReport = await moim.json(['telemetry', 'audit']);
  firstScrape = await Scrape.of(moim);
  moim.ledger.release('running');
});

test("the bank's own traffic raises nothing, and neither does a task that is still running", () => {
  expect(firstReport.findings).toEqual([]);
  expect(firstReport.spansChecked).toBeGreaterThan(100);
  expect(firstScrape.sum('moim_audit_findings_total')).toBe(0);
  expect(firstScrape.sum('moim_trace_gaps_total')).toBe(0);
});

describe('the audit finds', () => {
  let trace: ReturnType<typeof newTrace>, turn: any, stamp: object;
  beforeEach(async () => {
    trace = newTrace();
    const { id } = await master.send('hello', {}, trace);
    turn = (await traced(id)).spans.find(({ name }) => name === 'invoke_workflow');
    stamp = { 'a2a.task.id': id, 'moim.workflow': 'default/master' };
  });

  const plant = async ({ attributes, ...fields }: any, resource?: object) => {
    const span = plantedSpan({
      name: 'run_step',
      traceId: trace.traceId,
      parentSpanId: turn.spanId,
      attributes: { ...stamp, ...attributes },
      ...fields,
    });
    expect((await post(otlpBody([span], resource))).status).toBe(200);
  };
  const found = async () =>
    (await audit()).findings
      .filter(({ samples }) => samples.some(({ traceId }) => traceId === trace.traceId))
      .map(({ rule }) => rule);
  const event = { name: 'moim.task.state_change', attributes: { 'a2a.task.state': 'TASK_STATE_WORKING' } };

  test.each([
    [
      'wrong_parent',
      "a step under a tool's place",
      () =>
        plant({
          name: 'authorize',
          attributes: { 'moim.policy.outcome': 'allowed', 'moim.policy.reason': 'key' },
        }),
    ],
    [
      'wrong_parent',
      "a step under another task's turn",
      async () => plant({ attributes: { 'a2a.task.id': (await master.send('hello')).id } }),
    ],
    [
      'duplicate_span',
      'an id that comes twice',
      () => Promise.all([1, 2].map(() => plant({ spanId: 'd'.repeat(16) }))),
    ],
    ['clock_skew', 'a step before its turn', () => plant({ start: Date.now() - 60_000 })],
    ['clock_skew', 'a step in the future', () => plant({ start: Date.now() + 60_000 })],
    ['state_without_task', 'a state event with no task id', () => plant({ events: [event] })],
    [
      'sensitive_attribute',
      'a credential',
      () => plant({ attributes: { 'http.request.header.authorization': 'planted-words' } }),
    ],
    [
      'sensitive_attribute',
      'a part body',
      () => plant({ attributes: { x: '{"parts":[{"text":"planted-words"}]}' } }),
    ],
    [
      'sensitive_attribute',
      'a raw message id',
      () => plant({ attributes: { 'a2a.message.id': 'planted-words' } }),
    ],
    ['sensitive_attribute', 'an error text', () => plant({ status: { code: 2, message: 'planted-words' } })],
    ['contract_drift', 'a name of its own', () => plant({ name: 'planted-words' })],
    ['contract_drift', 'another version', () => plant({}, { 'moim.telemetry.contract.version': '0' })],
    [
      'contract_drift',
      "another provider's spelling of a state",
      () =>
        plant(
          { name: 'SendMessage', kind: 2, attributes: { 'a2a.task.state': 'planted-words' } },
          { 'service.name': 'theirs' },
        ),
    ],
  ])('%s in %s, and the index keeps none of its words', async (rule, _, planting) => {
    await planting();
    expect(await found()).toEqual([rule]);
    expect(JSON.stringify(await storedIn(trace))).not.toContain('planted-words');
  });

  test('unparsable_traceparent, and the CLI names the span', async () => {
    const { id } = await master.send('hello', {}, { headers: { traceparent: 'nonsense' } });
    [trace] = (await traced(id)).spans;
    expect(await found()).toEqual(['unparsable_traceparent']);
    expect((await moim.cli(['telemetry', 'audit'])).stdout).toContain(
      `trace ${trace.traceId}  span ${trace.spanId}  from moim-gateway`,
    );
    await expectSum(moim, 1, 'moim_audit_findings_total', 'unparsable_traceparent');
  });

  test('orphan_span only once its parent has had the time to come, and not where sampling has dropped it', async () => {
    const [late, alone] = ['a'.repeat(16), newTrace()];
    await plant({ parentSpanId: 'b'.repeat(16) });
    await plant({ name: 'execute_tool', parentSpanId: late, attributes: { 'gen_ai.tool.name': 'early' } });
    expect(await found()).toEqual([]);
    await plant({ spanId: late });
    await plant({ traceId: alone.traceId, attributes: { 'moim.sampling.always_kept': true } });
    await audited();
    expect((await audit()).findings.find(({ rule }) => rule === 'orphan_span')).toMatchObject({
      count: 1,
      samples: [{ traceId: trace.traceId }],
    });
    await expectSum(moim, 1, 'moim_audit_findings_total', 'orphan_span');
  });

  test("missing_terminal_state where a worker's spans are lost", async () => {
    const before = (await Scrape.of(moim)).sum('moim_audit_findings_total', 'missing_terminal_state');
    await moim.sql(`delete from spans where trace_id = $1 and span->>'service' = 'moim-task-worker'`, [
      trace.traceId,
    ]);
    expect(await until(async () => (await found())[0])).toBe('missing_terminal_state');
    await expectSum(moim, before + 1, 'moim_audit_findings_total', 'missing_terminal_state');
  });

  test('the same on its schedule for a long task, whose request it has passed long before', async () => {
    const [held, long] = [await moim.deploy(HELD), newTrace()];
    const before = (await Scrape.of(moim)).sum('moim_audit_findings_total', 'missing_terminal_state');
    const { id } = await held.start('long', {}, long);
    await audited();
    moim.ledger.release('long');
    await traced(id);
    await moim.sql(`delete from spans where trace_id = $1 and span->>'service' = 'moim-task-worker'`, [
      long.traceId,
    ]);
    await expectSum(moim, before + 1, 'moim_audit_findings_total', 'missing_terminal_state');
  });

  test('only drift in an ordinary HTTP span, and names the attribute', async () => {
    const attributes = {
      'url.scheme': 'https',
      'user_agent.original': 'curl',
      'http.request.body.size': 7,
      'rpc.context': 'a',
    };
    await plant({ attributes });
    expect(await found()).toEqual(['contract_drift']);
    expect((await moim.cli(['telemetry', 'audit'])).stdout).toContain('at url.scheme');
  });
});

test('a call to an agent elsewhere is a gap unless that agent reports its span, which is erased with the task', async () => {
  const remote = await listen(async ({ url, headers }, response) => {
    const [, traceId, parentSpanId] = String(headers.traceparent).split('-');
    const outer = plantedSpan({
      name: 'SendMessage',
      kind: 2,
      traceId,
      parentSpanId,
      attributes: { 'a2a.task.id': randomUUID() },
    });
    const inner = plantedSpan({ name: 'execute_tool', traceId, parentSpanId: outer.spanId });
    if (url.startsWith('/reports')) await post(otlpBody([outer, inner], { 'service.name': 'theirs' }));
    response.end('{}');
  });
  const agent = await moim.deploy(python`
    import httpx
    def run(data):
        for path in ("silent", "reports"):
            httpx.post(f"${remote}/{path}/message:send", json={})
  `);
  const trace = newTrace();
  const { id } = await agent.send('go', {}, trace);
  const [{ activities }] = (await traced(id)).tasks;
  expect(activities.map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'step main.py',
    'gap 127.0.0.1',
    'call SendMessage 127.0.0.1',
  ]);
  await expectSum(moim, 1, 'moim_trace_gaps_total', `default/${agent.name}`);

  await moim.json(['erase', '--task', id, '--yes']);
  expect(await storedIn(trace)).toEqual([]);
});
