/** The span index, and what is read from it: the timeline and the quality audit. */
import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { type Agent, python, stateOf, until, usePlatform } from '@moim/testing';
import { listen, webhook } from '@moim/testing/servers';
import { CONFIRM, HELD } from '@moim/testing/steps';
import { expectSum, indexed, newTrace, Scrape } from './backend';
import { otlpBody, plantedSpan, postOtlp } from './planted';

const moim = usePlatform({
  examples: true,
  env: {
    MOIM_OUTBOUND_ALLOW: '127.0.0.1',
    MOIM_MAX_SPANS: '3000',
    MOIM_HOUSEKEEPING_INTERVAL: '500ms',
    MOIM_TELEMETRY_AUDIT_INTERVAL: '250ms',
    MOIM_TELEMETRY_AUDIT_GRACE: '2s',
    OTEL_BSP_SCHEDULE_DELAY: '50',
  },
});

const post = (body: string | Uint8Array, headers?: object, token = moim.run.telemetryToken) =>
  postOtlp(`${moim.run.adminUrl}/v1/traces`, token, body, headers);
const timelineOf = (id: string, as = moim.run.adminToken) => moim.as(as)('GET', `tasks/${id}/timeline`);
const audit = () => moim.admin('GET', 'telemetry/audit');
const storedIn = (trace: { traceId: string }) => indexed(moim, trace);

/** Resolves once the task's request and turn are both in the index. */
const traced = (id: string, turns = 1) =>
  until(async () => {
    const timeline = await timelineOf(id);
    const ends = timeline.spans.filter(
      ({ attributes }) => attributes['moim.turn.number'] && attributes['moim.call.depth'] === 0,
    );
    return ends.length === 2 * turns && timeline;
  });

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

let master: Agent;
beforeAll(async () => {
  master = await moim.agent((await moim.admin('GET', 'workflows?name=master')).workflows[0].id);
});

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

test("the timeline has each turn's wait, every sub-task's states, and of other tenants only the public fields", async () => {
  const { id } = await master.send('Send 5000 won to Mom, and tell me my balance');
  expect(stateOf(await master.send('yes', { taskId: id }))).toBe('completed');
  const whole = await traced(id, 2);
  const statesOf = (agent: string) =>
    whole.tasks.find((task) => task.workflow === agent).states.map(({ state }) => state);
  expect(statesOf('team-a/balance')).toEqual(['submitted', 'working', 'completed']);
  expect(statesOf('team-b/transfer')).toEqual([
    'submitted',
    'working',
    'input-required',
    'submitted',
    'working',
    'completed',
  ]);
  const [, , asking, , , done] = whole.tasks[0].states;
  expect(whole.waits).toHaveLength(2);
  expect(whole.waitedMs).toBeCloseTo(done.startMs - asking.durationMs, 1);
  const { stdout } = await moim.cli(['trace', id]);
  expect(stdout).toMatch(
    /is completed\. The user waited[^]*turn 1[^]*team-a\/balance: completed[^]*turn 2[^]*team-b\/transfer: completed/,
  );
  expect(stdout).not.toMatch(/Mom|5,?000 won/);

  const theirs = (timeline) =>
    timeline.spans.filter(
      ({ kind, attributes }) => kind !== 'CLIENT' && ![undefined, id].includes(attributes['a2a.task.id']),
    );
  const namesIn = (spans) =>
    [...new Set(spans.flatMap(({ attributes }) => Object.keys(attributes)))]
      .filter((name: string) => name.startsWith('moim.'))
      .sort();
  const seen = await timelineOf(id, await moim.member('front-desk', { default: 'viewer' }));
  expect([theirs(seen).length, namesIn(theirs(seen))]).toEqual([
    theirs(whole).length,
    ['moim.agent.id', 'moim.binding', 'moim.dialect'],
  ]);
  expect(namesIn(theirs(whole))).toContain('moim.step.file');
  expect(seen.tasks.map(({ own, activities }) => [own, activities[0].name])).toEqual([
    [true, 'main.py'],
    // The balance, the transfer, and its two entries in the ledger.
    ...Array(4).fill([false, null]),
  ]);
  expect((await timelineOf(id, await moim.member('teller', { 'team-b': 'viewer' }))).status).toBe(404);
});

test('tools that overlap count once, and another task under the same trace id is not shown', async () => {
  const agent = await moim.deploy(python`
    import time, moim
    def run(data):
        with moim.tool("outer"), moim.tool("inner"):
            time.sleep(0.05)
  `);
  const trace = newTrace();
  const [{ id }] = [await agent.send('one', {}, trace), await agent.send('two', {}, trace)];
  await traced(id);
  const { tasks, spans } = await moim.json(['trace', id]);
  expect(spans.map(({ attributes }) => attributes['a2a.task.id'])).toEqual(Array(7).fill(id));
  expect(tasks[0].toolMs).toBeCloseTo(tasks[0].activities.find(({ name }) => name === 'outer').durationMs, 1);
  expect(tasks[0].toolMs).toBeGreaterThanOrEqual(50);
  expect((await moim.cli(['trace', id])).stdout).toMatch(/▓.* ms {4}tool outer\n.*▓.* ms {6}tool inner/);
});

test('the drawing keeps the slow one of many tools, and folds the rest', async () => {
  const agent = await moim.deploy(python`
    import time, moim
    def run(data):
        for number in range(60):
            with moim.tool("many"):
                time.sleep(0.3 * (number == 50))
  `);
  const { id } = await agent.send('go');
  await traced(id);
  const rows = (await moim.cli(['trace', id])).stdout.match(/[\d.]+ m?s +tool.*/g);
  expect(rows).toEqual([
    expect.stringMatching(/tool many, 59 more times in all$/),
    expect.stringMatching(/^([3-9]\d\d ms|[\d.]+ s) +tool many$/),
  ]);
});

test('an erasure takes the spans of a task and its sub-tasks and no others, and a late one does not bring any back', async () => {
  const trace = newTrace();
  const [erased, kept] = [await master.send('balance', {}, trace), await master.send('hello', {}, trace)];
  const [, { spans }] = [await traced(erased.id), await traced(kept.id)];
  await moim.json(['erase', '--task', erased.id, '--yes']);
  await post(
    otlpBody([
      plantedSpan({ name: 'run_step', traceId: trace.traceId, attributes: { 'a2a.task.id': erased.id } }),
    ]),
  );
  expect((await storedIn(trace)).map(({ spanId }) => spanId).sort()).toEqual(
    spans.map(({ spanId }) => spanId).sort(),
  );
});

test('a span that no erasure could find keeps no id of a customer', async () => {
  const trace = newTrace();
  await master.rpc(
    'SendMessage',
    { message: master.message('hi', { taskId: 'none', contextId: 'theirs' }) },
    trace,
  );
  const { attributes } = await until(async () => (await storedIn(trace)).find(({ isError }) => isError));
  expect(Object.keys(attributes).filter((name) => name.endsWith('.id'))).toEqual(['moim.agent.id']);
});

test("a deleted workflow's spans go with its tasks", async () => {
  const [agent, trace] = [await moim.deploy(CONFIRM), newTrace()];
  await traced((await agent.send('pay', {}, trace)).id);
  await moim.admin('DELETE', `workflows/${agent.workflowId}`);
  await until(async () => (await storedIn(trace)).length === 0);
});

test('the intake takes only its own token and JSON, within limits, and a bad span costs no other', async () => {
  const good = plantedSpan({ name: 'GetAgentCard' });
  const body = otlpBody([good, { ...good, spanId: 'short' }]);
  const answers = [
    await post(body, {}, moim.run.adminToken),
    await post(body, { 'content-type': 'application/x-protobuf' }),
    await post('{"resourceSpans": 1}'),
    await post(' '.repeat(9 * 2 ** 20)),
    await post(gzipSync(' '.repeat(64 * 2 ** 20)), { 'content-encoding': 'gzip' }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([401, 415, 400, 413, 400]);
  expect((await moim.as(moim.run.telemetryToken)('GET', 'workflows')).status).toBe(401);
  expect(await (await post(gzipSync(body), { 'content-encoding': 'gzip' })).json()).toMatchObject({
    partialSuccess: { rejectedSpans: 1 },
  });
  expect(await storedIn(good)).toHaveLength(1);
});

test('the intake takes times that are written as numbers', async () => {
  const span = plantedSpan({ name: 'GetAgentCard' });
  expect((await post(otlpBody([span]).replace(/(?<=UnixNano":)"(\d+)"/g, '$1'))).status).toBe(200);
  expect(await storedIn(span)).toHaveLength(1);
});

test('past its size the oldest spans go, and past their age whole days and single spans', async () => {
  const flood = Array.from({ length: 3500 }, () => plantedSpan({ name: 'GetAgentCard' }));
  await post(otlpBody(flood));
  await until(async () => (await moim.sql('select from spans')).length <= 3000);
  expect([(await storedIn(flood[0])).length, (await storedIn(flood.at(-1))).length]).toEqual([0, 1]);

  // The clock is read once, and the span that stays has a whole day left, so midnight may pass during the test.
  const now = Date.now();
  const timeOf = (ago: number) => new Date(now - ago * 86_400_000).toISOString();
  const dayOf = (ago: number) => timeOf(ago).slice(0, 10);
  const tableOf = (ago: number) => `spans_${dayOf(ago).replaceAll('-', '')}`;
  const days = [9, 7, 6].map(
    (ago, index) => `
      create table ${tableOf(ago)} partition of spans for values from ('${dayOf(ago)}T00:00Z') to ('${dayOf(ago - 1)}T00:00Z');
      update spans set received_at = '${timeOf(ago)}' where trace_id = '${flood[1000 + index].traceId}';`,
  );
  await moim.sql(days.join(''));
  await until(async () => (await storedIn(flood[1001])).length === 0);
  // A round of housekeeping that began before that commit saw no old day, though its deletion waited and saw the rows.
  await until(async () => (await moim.sql('select to_regclass($1) as old', [tableOf(9)]))[0].old === null);
  expect(await storedIn(flood[1002])).toHaveLength(1);
});
