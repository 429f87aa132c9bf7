import { CONTRACT_VERSION } from '@moim/telemetry';
import { renderChart } from '@moim/testing';
import { parse } from 'yaml';
import { ofKind, podsOf, read } from './rendered';

const THEIRS = 'https://otlp.example.com';
test.each([
  [{}, ['TRACES_ENDPOINT', 'TRACES_HEADERS', 'METRICS_ENDPOINT', 'METRICS_HEADERS']],
  [{ collector: { enabled: false } }, ['MOIM_SPAN_INDEX_URL']],
  [{ settings: { OTEL_EXPORTER_OTLP_ENDPOINT: THEIRS } }, ['MOIM_SPAN_INDEX_URL', 'ENDPOINT']],
  [
    { settings: { OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: THEIRS } },
    ['TRACES_ENDPOINT', 'TRACES_HEADERS', 'METRICS_ENDPOINT'],
  ],
  [
    { settings: { OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: THEIRS, OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' } },
    ['TRACES_ENDPOINT', 'TRACES_HEADERS', 'TRACES_PROTOCOL', 'METRICS_ENDPOINT', 'PROTOCOL'],
  ],
])(
  "with the values %j spans reach the index, and the token no one else's collector",
  async (values, names) => {
    const { env } = podsOf(await renderChart(values)).find(({ name }) => name === 'moim-gateway')
      .containers[0];
    expect(
      env.flatMap(({ name }) => /(?<=^OTEL_EXPORTER_OTLP_).*|^MOIM_SPAN_INDEX_URL/.exec(name) ?? []),
    ).toEqual(names);
  },
);

test('the chart records the version of the telemetry contract', () => {
  expect(parse(read('charts/moim/Chart.yaml')).annotations['moim/telemetry-contract']).toBe(CONTRACT_VERSION);
});

test("the Prometheus Operator's objects are made on request, and the rule has the alerts as they are tested", async () => {
  const isOperators = ({ apiVersion }) => apiVersion === 'monitoring.coreos.com/v1';
  expect((await renderChart()).filter(isOperators)).toEqual([]);
  const labels = { release: 'prometheus' };
  const objects = await renderChart({ metrics: { serviceMonitor: true, prometheusRule: true, labels } });
  expect(objects.filter(isOperators)).toMatchObject([{ metadata: { labels } }, { metadata: { labels } }]);
  expect(ofKind(objects, 'PrometheusRule')[0].spec).toEqual(parse(read('deploy/monitoring/alerts.yaml')));
});
