/** The alerts and the dashboard: on promtool, and against what a running platform emits. */
import { spawnSync } from 'node:child_process';
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { METRICS, prometheusNameOf } from '@moim/telemetry';
import { Issuer, python, until, usePlatform } from '@moim/testing';
import { parse, parseAllDocuments } from 'yaml';
import { webhook } from '@moim/testing/servers';
import { CALL_MODEL } from '../cost/model-calls';
import { durable } from '../durable/scripted';
import { Scrape } from '../telemetry/backend';

const moim = usePlatform({
  env: {
    MOIM_OUTBOUND_ALLOW: '127.0.0.1',
    MOIM_TELEMETRY_AUDIT_INTERVAL: '250ms',
    MOIM_TELEMETRY_AUDIT_GRACE: '1s',
  },
});

/** The cluster's tests check that it is emitted. */
const ONLY_OF_PODS = 'moim_sandbox_found_open_total';

const read = (name: string) => readFileSync(`deploy/monitoring/${name}`, 'utf8');
const alerts = parse(read('alerts.yaml')).groups.flatMap(({ rules }) => rules);
const dashboard = JSON.parse(read('dashboard.json'));
const panelQueries: string[] = dashboard.panels.flatMap(({ targets = [] }) =>
  targets.map(({ expr }) => expr),
);

function run(program: string, args: string[], input?: string): string {
  const { status, stdout, stderr } = spawnSync(program, args, { input, encoding: 'utf8' });
  if (status !== 0) throw new Error(stdout + stderr);
  return stdout;
}
const promtool = (args: string[], input?: string) => run(process.env.MOIM_TEST_PROMTOOL, args, input);

test('promtool passes the rules, and each has a case and a runbook line', () => {
  expect(promtool(['check', 'config', 'deploy/monitoring/prometheus.yml'])).toContain(
    `${alerts.length} rules found`,
  );
  expect(promtool(['test', 'rules', 'deploy/monitoring/alerts.test.yaml'])).toContain('SUCCESS');
  for (const { alert, annotations } of alerts)
    expect([alert, read('alerts.test.yaml').includes(alert), annotations.runbook]).toEqual([
      alert,
      true,
      expect.any(String),
    ]);
});

test("the dashboard's queries are PromQL", () => {
  const rules = panelQueries.map((query, index) => ({
    record: `panel:${index}`,
    expr: query.replaceAll('$__rate_interval', '5m'),
  }));
  const file = join(moim.folder, 'panels.json');
  writeFileSync(file, JSON.stringify({ groups: [{ name: 'panels', rules }] }));
  expect(promtool(['check', 'rules', file])).toContain(`${rules.length} rules found`);
});

/** A schedule's first task stays in doubt, so its second tick is skipped. Returns the workflow's id. */
async function doubtAndSkipATick(): Promise<number> {
  const steps = python`
    import moim

    async def lose_answer():
        raise TimeoutError()

    async def run(data):
        await moim.effect("debit", lose_answer)
  `;
  const schedules = [{ name: 'rent', cron: '0 9 29 2 *', timezone: 'UTC', text: 'pay' }];
  const { workflowId } = await moim.deploy(steps, { manifest: { ...durable().manifest, schedules } });
  for (const at of ['2000-02-29T09:00Z', '2004-02-29T09:00Z']) {
    await moim.sql('update schedules set next_at = $1', [at]);
    await until(async () => (await moim.sql('select from schedules where next_at > now()')).length);
  }
  return workflowId;
}

/** As the egress proxy would, which only a cluster has. */
async function reportEgressRefusal(): Promise<void> {
  const agent = await moim.deploy(python`
    import os, httpx
    def run(data):
        refusal = {"target": "example.com:443", "reason": "no_rule", "detail": "no rule", "times": 1}
        account = {"authorization": "Bearer " + os.environ["MOIM_EGRESS_ACCOUNT"]}
        httpx.post(os.environ["MOIM_GATEWAY_URL"] + "/sandbox/egress/refusals", json=[refusal], headers=account)
  `);
  await agent.send('hi');
}

test('each query names metrics and labels that a platform emits, and the dashboard shows every metric', async () => {
  const hook = await webhook((_, path) => (path === '/message:send' ? 500 : 204));
  const agent = await moim.deploy(
    CALL_MODEL +
      python`
    import asyncio, contextlib, httpx, moim
    def run(data):
        call_model()
        yield "begun"
        with contextlib.suppress(moim.TokenError):
            asyncio.run(moim.token("ledger"))
        token = httpx.Response(200, text='data: {"choices": [{"delta": {"content": "hi"}}]}')
        answers = iter([token, httpx.Response(429)])
        with httpx.Client(transport=httpx.MockTransport(lambda _: next(answers))) as model:
            for _ in range(2):
                model.post("${hook.url}/v1/chat/completions", json={"model": "small", "stream": True})
        httpx.post("${hook.url}/message:send", json={}).raise_for_status()
  `,
    { files: { 'requirements.txt': '# An empty environment' } },
  );
  await agent.rpc('SendMessage', {
    message: agent.message('hi'),
    configuration: { taskPushNotificationConfig: { url: hook.url } },
  });
  await agent.rpc('GetTask', {}, { token: 'wrong' });
  await agent.post({}, { path: '/mcp/0' });
  await reportEgressRefusal();
  (await Issuer.at(moim)).isAway = true;
  await moim.admin('POST', 'issuers/bank/refresh');
  await moim.killSandboxes(agent);
  const doubting = await doubtAndSkipATick();
  const names = Object.values(METRICS).map(prometheusNameOf);
  const { text, series } = await until(async () => {
    const scrape = await Scrape.of(moim);
    const isEmitted = (name: string) =>
      name === ONLY_OF_PODS || scrape.series.some((each) => each.startsWith(name));
    return names.every(isEmitted) && scrape;
  });

  const queries = [...panelQueries, ...alerts.map(({ expr }) => expr), dashboard.templating.list[1].query];
  // The collector's own metrics are checked with the collector.
  const faults = queries
    .filter((query) => !query.includes('otelcol_') && !query.includes(ONLY_OF_PODS))
    .flatMap((query: string) => {
      const words = query.replace(/"[^"]*"/g, '').match(/\b(a2a|moim|mcp|error|gen_ai)_\w+/g);
      const named = series.filter((each) => words.includes(each.split('{')[0]));
      const known = new Set(named.flatMap((each) => each.match(/\w+(?=[{=]|$)/g)));
      return named.length > 0 ? words.filter((word) => !known.has(word)) : [query];
    });
  expect(faults).toEqual([]);
  expect(names.filter((name) => !panelQueries.join().includes(name))).toEqual([]);
  for (const page of text.split(/(?=# HELP target_info)/)) promtool(['check', 'metrics'], page);

  // An open doubt would raise its alert in the other tests.
  const { id, taskId } = await until(async () => (await moim.admin('GET', 'doubts')).doubts[0]);
  await moim.admin('POST', `tasks/${taskId}/doubts/${id}/resolve`, { as: 'done' });
  await until(
    async () => (await moim.admin('GET', `tasks?workflowId=${doubting}&state=completed`)).tasks.length,
  );
  await until(async () => !/^moim_doubts\{.*\} [1-9]/m.test((await Scrape.of(moim)).text));
});

describe('an outage', () => {
  const SERVICES = ['admin-api', 'gateway', 'task-worker'];

  /** Scrapes each process that answers, and has promtool find what fires if ten minutes pass like that. */
  async function expectFiring(alerts: Record<string, object[]>): Promise<void> {
    const pages = await Promise.all(
      metricsUrls.map((url) =>
        fetch(url, { headers: { authorization: `Bearer ${metricsToken}` } }).then(
          (response) => response.text(),
          () => '',
        ),
      ),
    );
    const series = pages.flatMap((page, instance) =>
      [...page.matchAll(/^((?:a2a|moim)_\w+)(?:\{(.*)\})? (\S+)$/gm)].map(([, name, labels = '', value]) => ({
        series: `${name}{instance="${instance}",${labels}}`,
        values: `${value}+0x10`,
      })),
    );
    const samples = Object.entries(alerts).flatMap(([alertname, each]) =>
      each.map((labels) => {
        const pairs = Object.entries({ alertname, ...labels }).map(([name, value]) => `${name}="${value}"`);
        return { labels: `{${pairs.join()}}`, value: 1 };
      }),
    );
    const expr = 'count without (alertstate, severity) (ALERTS{alertstate="firing"})';
    const tests = [
      {
        interval: '1m',
        input_series: series,
        promql_expr_test: [{ expr, eval_time: '7m', exp_samples: samples }],
      },
    ];
    const file = join(moim.folder, 'outage.json');
    writeFileSync(file, JSON.stringify({ rule_files: [resolve('deploy/monitoring/alerts.yaml')], tests }));
    promtool(['test', 'rules', file]);
  }

  const everyService = (labels?: object) => SERVICES.map((moim_service) => ({ moim_service, ...labels }));
  const withoutPostgres = {
    MoimServiceDown: everyService(),
    MoimStoreUnreachable: everyService({ moim_store: 'postgresql' }),
  };
  /** A service may take a moment to notice. The last failure is the one to show. */
  const soonFiring = (alerts: Record<string, object[]>) =>
    until(
      () =>
        expectFiring(alerts).then(
          () => true,
          () => false,
        ),
      30_000,
    ).catch(() => expectFiring(alerts));

  let metricsUrls: string[];
  let metricsToken: string;
  beforeAll(() => {
    ({ metricsUrls, metricsToken } = moim.run);
  });

  test('of nothing fires nothing', () => soonFiring({}));

  test('of Redis is a warning, because the services stay ready', () =>
    moim.whilePaused('redis', () =>
      soonFiring({ MoimStoreUnreachable: everyService({ moim_store: 'redis' }) }),
    ));

  test('of PostgreSQL fires with no call made, also for a service that starts meanwhile', async () => {
    const socket = join(moim.runtimeDir, '.s.PGSQL.5432');
    await moim.sql('select');
    renameSync(socket, `${socket}.away`);
    try {
      await moim.sql(
        'select pg_terminate_backend(pid) from pg_stat_activity where pid <> pg_backend_pid() and datname is not null',
      );
      await soonFiring(withoutPostgres);
      const [old] = moim.pids('gateway');
      moim.signal('gateway', 'SIGKILL');
      await until(() => moim.pids('gateway').some((pid) => pid !== old));
      const [admin, , worker] = withoutPostgres.MoimStoreUnreachable;
      await soonFiring({ ...withoutPostgres, MoimStoreUnreachable: [admin, worker] });
    } finally {
      renameSync(`${socket}.away`, socket);
    }
    await soonFiring({});
  });

  test('of a PostgreSQL that hangs fires too', async () => {
    const backends = await moim.sql('select pid from pg_stat_activity where datname is not null');
    const signal = (name: NodeJS.Signals) => {
      moim.signal('postgres', name);
      // One may have ended since.
      spawnSync('kill', ['-s', name.slice(3), ...backends.map(({ pid }) => String(pid))]);
    };
    signal('SIGSTOP');
    await soonFiring(withoutPostgres).finally(() => signal('SIGCONT'));
  });

  test('of all Moim names each service', async () => {
    await moim.stop();
    await expectFiring({ MoimServiceDown: everyService() });
  });
});

test("the Kind set-up's viewers are given every file that they mount", () => {
  const objects = parseAllDocuments(
    run(process.env.MOIM_TEST_KUBECTL, ['kustomize', 'deploy/monitoring']),
  ).map((each) => each.toJS());
  const { containers, volumes } = objects.find(({ kind }) => kind === 'Deployment').spec.template.spec;
  for (const { name, subPath = 'prometheus.yml' } of containers.flatMap(
    ({ volumeMounts = [] }) => volumeMounts,
  )) {
    const { configMap } = volumes.find((volume) => volume.name === name);
    expect(objects.find(({ metadata }) => metadata.name === configMap.name).data[subPath]).toBe(
      read(subPath),
    );
  }
});
