/** The platform behind the real collector, with the configuration that the chart and Compose use. */
import { type ChildProcess, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { type Agent, freePort, python, stateOf, until, usePlatform } from '@moim/testing';
import { listen } from '@moim/testing/servers';
import { Backend, indexed, indexedWhere, newTrace, Scrape } from '../telemetry/backend';
import { MARKER, sendMarkers } from '../telemetry/markers';
import { otlpAttributes, otlpBody, plantedSpan, postOtlp } from '../telemetry/planted';

const TOKEN = randomBytes(32).toString('hex');
const [backend, partner, prometheus] = [new Backend(), new Backend(), new Backend()];
const env: Record<string, string> = {
  MOIM_OUTBOUND_ALLOW: '127.0.0.1',
  MOIM_TELEMETRY_TOKEN: TOKEN,
  MOIM_TELEMETRY_AUDIT_GRACE: '8s',
  MOIM_TELEMETRY_AUDIT_INTERVAL: '500ms',
  OTEL_EXPORTER_OTLP_HEADERS: `authorization=Bearer%20${TOKEN}`,
  OTEL_BSP_SCHEDULE_DELAY: '50',
  OTEL_METRIC_EXPORT_INTERVAL: '1000',
};
let metricsPort: number;

beforeAll(async () => {
  env.OTEL_EXPORTER_OTLP_ENDPOINT = `http://127.0.0.1:${await freePort()}`;
  metricsPort = await freePort();
  // As in a cluster, the index hears only from the collector.
  env.MOIM_SPAN_INDEX_URL = await listen((_, response) => response.end('{}'));
  await Promise.all([backend.start(), partner.start(), prometheus.start()]);
});
const moim = usePlatform({ env });

let collector: ChildProcess;
let agent: Agent;
const post = (body: string, token = TOKEN, signal = 'traces') =>
  postOtlp(`${env.OTEL_EXPORTER_OTLP_ENDPOINT}/v1/${signal}`, token, body);

async function startCollector(...overrides: string[]): Promise<void> {
  const configs = [
    ...['config', 'allow-list'].map((name) => `deploy/collector/${name}.yaml`),
    ...['backend', 'partner', 'prometheus'].map(
      (name) => `yaml:exporters::otlp_http/${name}::encoding: json`,
    ),
    'yaml:service::telemetry::logs::level: error',
    ...overrides.map((each) => `yaml:${each}`),
  ];
  collector = spawn(
    process.env.MOIM_TEST_COLLECTOR,
    configs.map((config) => `--config=${config}`),
    {
      stdio: 'inherit',
      env: {
        LISTEN: new URL(env.OTEL_EXPORTER_OTLP_ENDPOINT).host,
        METRICS_HOST: '127.0.0.1',
        METRICS_PORT: String(metricsPort),
        TELEMETRY_TOKEN: TOKEN,
        SPAN_INDEX_URL: moim.run.adminUrl,
        LONG_MS: '2000',
        DECISION_WAIT: '4s',
        BACKEND_ENDPOINT: backend.url,
        BACKEND_TRACES: 'otlp_http/backend',
        BACKEND_METRICS: 'otlp_http/backend',
        PROMETHEUS_ENDPOINT: prometheus.url,
        PROMETHEUS_METRICS: 'otlp_http/prometheus',
        PARTNER_ENDPOINT: partner.url,
        PARTNER_TRACES: 'otlp_http/partner',
      },
    },
  );
  await until(() => post('{}').catch(() => undefined));
}

async function stopCollector(): Promise<void> {
  collector.kill('SIGKILL');
  await once(collector, 'exit');
}

beforeAll(async () => {
  await startCollector();
  agent = await moim.deploy(python`
    import ledger, moim
    async def run(data):
        if data["question"].startswith("held"):
            await ledger.hold(data["question"])
        with moim.tool("rates"):
            if data["question"].endswith("fail"):
                raise ValueError()
        return "fine"
  `);
});
afterAll(stopCollector);

const tree = (failed = false) =>
  `SendMessage ←
  authorize
  queue_wait
  invoke_workflow${failed ? ' STEP_FAILED' : ''}
    run_step${failed ? ' EXCEPTION' : ''}
      execute_tool${failed ? ' EXCEPTION' : ''}`;

async function sendEach(length: number, send: (trace: ReturnType<typeof newTrace>) => Promise<unknown>) {
  const traces = Array.from({ length }, () => newTrace());
  for (const trace of traces) await send(trace);
  return traces;
}

/** Resolves once the sampler has decided on every trace that began before. */
async function decided(): Promise<void> {
  const [last] = await sendEach(1, (trace) => agent.send('fail', {}, trace));
  await backend.expectTree(last, tree(true));
}

test('successes are thinned, and every error and refusal is kept whole, also in the index', async () => {
  const fine = await sendEach(200, (trace) => agent.send('fine', {}, trace));
  const failed = await sendEach(30, (trace) => agent.send('fail', {}, trace));
  const refused = await sendEach(30, (trace) => agent.rpc('GetTask', {}, { ...trace, token: 'wrong' }));
  for (const trace of failed) await backend.expectTree(trace, tree(true));
  for (const trace of refused) await backend.expectTree(trace, 'GetTask ← UNAUTHENTICATED\n  authorize');

  const kept = fine.filter((trace) => backend.of(trace).length > 0);
  for (const trace of kept) await backend.expectTree(trace, tree());
  // 20 are expected. Fewer than 2 or more than 50 come once in ten million runs.
  expect(kept.length).toBeGreaterThanOrEqual(2);
  expect(kept.length).toBeLessThanOrEqual(50);
  await until(async () => (await indexed(moim, ...fine, ...failed)).length === 6 * (kept.length + 30));
  expect((await Scrape.of(moim)).sum('moim_task_outcomes_total', 'TASK_STATE_COMPLETED')).toBe(200);
});

test('a task that outlasts the decision is kept whole, whether it then fails or not', async () => {
  const failing = await sendEach(8, (trace) => agent.start('held, to fail', {}, trace));
  const slow = await sendEach(8, (trace) => agent.start('held', {}, trace));
  const blocking = Array.from({ length: 8 }, () => newTrace());
  // Its card fetch ends at once, and must not be all that the collector knows of the trace.
  for (const trace of blocking.slice(4)) await fetch(agent.url, trace);
  const waiting = Promise.all(blocking.map((trace) => agent.send('held', {}, trace)));
  await decided();
  for (const name of ['held', 'held, to fail']) moim.ledger.release(name);
  await waiting;
  for (const trace of failing) await backend.expectTree(trace, tree(true));
  for (const trace of [...slow, ...blocking.slice(0, 4)]) await backend.expectTree(trace, tree());
  for (const trace of blocking.slice(4)) await backend.expectTree(trace, `GetAgentCard ←\n${tree()}`);
});

test('a failed turn in a trace that has been dropped is kept all the same, and sampling raises no finding', async () => {
  const traces = await sendEach(12, (trace) => agent.send('fine', {}, trace));
  await decided();
  const dropped = traces.find((trace) => backend.of(trace).length === 0);
  await agent.send('fail', {}, dropped);
  const turn = 'invoke_workflow STEP_FAILED\norphan   run_step EXCEPTION\norphan     execute_tool EXCEPTION';
  await backend.expectTree(dropped, `orphan queue_wait\norphan ${turn}`);

  const audited = 'trace_id = $1 and id <= (select last_id from span_audit)';
  await until(async () => (await indexedWhere(moim, audited, [dropped.traceId])).length === 4);
  const { spansChecked, findings } = await moim.admin('GET', 'telemetry/audit');
  expect([spansChecked > 300, findings]).toEqual([true, []]);
});

test('the backend gets all that the contract allows, and a partner only the common fields', async () => {
  const [trace] = await sendEach(1, (each) => agent.send('fail', { referenceTaskIds: ['a', 'b'] }, each));
  const [ours, theirs] = [
    await backend.expectTree(trace, tree(true)),
    await partner.expectTree(trace, tree(true)),
  ];
  expect(ours.at(-1).attributes).toMatchObject({
    'gen_ai.tool.name': 'rates',
    'moim.workflow': `default/${agent.name}`,
    'exception.type': 'ValueError',
  });
  expect(ours.find(({ name }) => name === 'invoke_workflow').links).toMatchObject([
    { spanId: ours[0].spanId },
  ]);
  expect(ours[0].attributes).toMatchObject({
    'moim.binding': 'JSONRPC',
    'moim.turn.number': 1,
    'moim.parent.outside': true,
  });
  expect(theirs[0].attributes['a2a.message.reference_task_ids']).toHaveLength(2);
  expect(Object.keys(theirs.at(-1).attributes).sort()).toEqual([
    'a2a.task.id',
    'error.type',
    'gen_ai.operation.name',
    'moim.agent.id',
  ]);
  expect(Object.keys(theirs[0].resource).sort()).toEqual(['moim.telemetry.contract.version', 'service.name']);
  expect(partner.bodies.join()).not.toMatch(/default|rates|main\.py|resourceMetrics/);
});

test("a model is in its span's name for the backend, and not for a partner or in the index", async () => {
  const attributes = { 'gen_ai.request.model': 'bank/small-1', 'gen_ai.usage.input_tokens': 7 };
  const span = plantedSpan({ name: 'chat bank/small-1', kind: 3, attributes, status: { code: 2 } });
  await post(otlpBody([span]));
  await until(async () => backend.of(span)[0] && partner.of(span)[0] && (await indexed(moim, span))[0]);
  expect([...backend.of(span), ...(await indexed(moim, span))]).toMatchObject([
    { name: 'chat bank/small-1', attributes },
    { name: 'chat', attributes },
  ]);
  expect(partner.of(span).map((each) => [each.name, each.attributes])).toEqual([['chat', {}]]);
});

test('no marker passes, even from an exporter that has the token and no allow-list', async () => {
  const trace = newTrace();
  await sendMarkers(moim, trace);
  const attributes = {
    prompt: MARKER,
    [MARKER]: 1,
    ...Object.fromEntries(
      ['a2a.message.id', 'a2a.task.id', 'error.type', 'moim.turn.number', 'moim.workflow'].map((name) => [
        name,
        MARKER,
      ]),
    ),
    'a2a.message.reference_task_ids': [MARKER],
  };
  const raw = plantedSpan({
    name: MARKER,
    attributes,
    traceState: `a=${MARKER}`,
    status: { code: 2, message: MARKER },
    events: [{ name: MARKER }, { name: 'moim.task.state_change', attributes }],
    links: [{ ...newTrace(), headers: undefined, attributes: otlpAttributes(attributes) }],
  });
  const scope = { name: MARKER, version: MARKER, attributes: otlpAttributes(attributes) };
  expect((await post(otlpBody([raw], attributes, scope), 'wrong')).status).toBe(401);
  await post(otlpBody([raw], attributes, scope));
  const gauge = { dataPoints: [{ asInt: 424242, attributes: otlpAttributes(attributes) }] };
  const metrics = [MARKER, 'moim.queue.backlog'].map((name) => ({ name, gauge }));
  await post(JSON.stringify({ resourceMetrics: [{ scopeMetrics: [{ scope, metrics }] }] }), TOKEN, 'metrics');

  await decided();
  await until(() => backend.bodies.some((body) => body.includes('424242')));
  expect([backend.of(raw), partner.of(raw)]).toMatchObject([[{ name: '_OTHER' }], [{ name: '_OTHER' }]]);
  expect(backend.of(trace).map(({ name }) => name)).toEqual(
    expect.arrayContaining(['execute_tool', 'push', 'tools/call']),
  );
  expect(backend.bodies.join()).toContain('a2a.server.operation.duration');
  for (const text of [
    ...backend.bodies,
    ...partner.bodies,
    JSON.stringify(await moim.sql('select * from spans')),
  ])
    expect(text.match(new RegExp(`.{0,80}${MARKER}`, 'i'))).toBeNull();
});

test("Compose's Prometheus is sent the services' metrics, as the backend is, and no span", async () => {
  await agent.send('fail');
  for (const { bodies } of [prometheus, backend])
    await until(() => bodies.some((body) => body.includes('moim.task.outcomes')));
  expect(prometheus.spans).toEqual([]);
});

test('while admin-api is away the backend gets its spans, and the queue brings the index up to date', async () => {
  const trace = newTrace();
  await moim.whilePaused('admin-api', async () => {
    await agent.send('fail', {}, trace);
    await backend.expectTree(trace, tree(true));
  });
  await until(async () => (await indexed(moim, trace)).length >= 6);
});

test("a partner whose queue is full costs the others nothing, and the alert's metrics say so", async () => {
  await stopCollector();
  const stalled = await listen(() => undefined);
  const exporter = `{ endpoint: '${stalled}', timeout: 1s, retry_on_failure: { enabled: false }, sending_queue: { queue_size: 50 } }`;
  await startCollector(`exporters::otlp_http/partner: ${exporter}`, 'service::telemetry::logs::level: fatal');
  const spans = Array.from({ length: 440 }, () => plantedSpan({ name: 'end_task', status: { code: 2 } }));
  const arrived = () => spans.map((span) => backend.of(span).length);
  for (const [from, to] of [
    [0, 40],
    [40, 240],
    [240, 440],
  ]) {
    expect((await post(otlpBody(spans.slice(from, to)))).status).toBe(200);
    await until(() => arrived()[to - 1]);
  }
  expect(arrived()).toEqual(Array(440).fill(1));

  const names = readFileSync('deploy/monitoring/alerts.yaml', 'utf8').match(/otelcol_\w+/g);
  await until(async () => {
    const scrape = new Scrape(await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text());
    return names.every((name) => scrape.sum(name, 'otlp_http/partner') > 0);
  }, 20_000);
});

test('while the collector is down tasks run, and spans flow again once it is back', async () => {
  await stopCollector();
  expect(stateOf(await agent.send('fine'))).toBe('completed');
  await startCollector();
  const [trace] = await sendEach(1, (each) => agent.send('fail', {}, each));
  await until(() => backend.of(trace).some(({ name }) => name === 'invoke_workflow'));
});
