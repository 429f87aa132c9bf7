import { execFileSync } from 'node:child_process';
import { renderChart } from '@moim/testing';
import { parse } from 'yaml';
import { ofKind, read } from './rendered';

describe('Compose', () => {
  const keys = ['SERVICE_KEY', 'SANDBOX_KEY', 'ENCRYPTION_KEY', 'ADMIN_TOKEN', 'TELEMETRY_TOKEN'].map(
    (name) => `MOIM_${name}`,
  );
  const config = (given: string[]) =>
    JSON.parse(
      execFileSync(process.env.MOIM_TEST_COMPOSE, ['--env-file=/dev/null', 'config', '--format=json'], {
        env: Object.fromEntries(
          [...given, 'POSTGRESQL_PASSWORD', 'VALKEY_PASSWORD'].map((name) => [name, 'x']),
        ),
        encoding: 'utf8',
        stdio: 'pipe',
      }),
    );

  test('publishes only on loopback, and runs the images and versions that the chart does', () => {
    const { services } = config(keys);
    const { images } = parse(read('charts/moim/values.yaml'));
    const ports = Object.values<any>(services).flatMap((service) => service.ports ?? []);
    expect(new Set(ports.map((port) => port.host_ip))).toEqual(new Set(['127.0.0.1']));
    for (const name of ['postgresql', 'valkey', 'collector'])
      expect(images[name]).toContain(`/${services[name].image}`);

    const { version } = JSON.parse(read('package.json'));
    expect(parse(read('charts/moim/Chart.yaml'))).toMatchObject({ version, appVersion: version });
    expect([images.services, images.sandbox].map((image) => image.split(':')[1])).toEqual([version, version]);
  });

  test("the collector has the chart's configuration, and no sandbox is on a network with a viewer", async () => {
    const { services } = config(keys);
    const { data } = ofKind(await renderChart(), 'ConfigMap').find(
      ({ metadata }) => metadata.name === 'moim-collector',
    );
    const [{ source }] = services.collector.volumes;
    expect(Object.keys(data)).toEqual(['allow-list.yaml', 'config.yaml']);
    for (const [name, text] of Object.entries(data)) expect(text).toBe(read(`${source}/${name}`));
    const networksOf = (name: string) => Object.keys(services[name].networks);
    expect(['task-worker', 'jaeger', 'prometheus', 'grafana'].map(networksOf)).toEqual([
      ['default'],
      ['viewers'],
      ['viewers'],
      ['viewers'],
    ]);
    for (const name of ['jaeger', 'prometheus', 'grafana'])
      expect(read('deploy/monitoring/viewers.yaml')).toContain(`image: ${services[name].image}\n`);
  });

  test("gives the proxy's key to no worker, and opens no port that would believe a sandbox", () => {
    const { services } = config([...keys, 'MOIM_PROXY_KEY']);
    const closed = { MOIM_PROXY_KEY: 'x', MOIM_PROXY_PORT: '' };
    expect(services.gateway.environment).toMatchObject({ ...closed, MOIM_GRPC_PROXY_PORT: '' });
    expect(services['admin-api'].environment).toMatchObject(closed);
    expect(services['task-worker'].environment).not.toHaveProperty('MOIM_PROXY_KEY');
  });

  test('asks for a token on every metrics port, and feeds Prometheus through the collector', () => {
    const { services } = config(keys);
    for (const name of ['gateway', 'admin-api', 'task-worker'])
      expect(services[name].environment).toMatchObject({
        MOIM_METRICS_TOKEN: 'x',
        OTEL_METRIC_EXPORT_INTERVAL: '15000',
      });
    expect(services.collector.environment.PROMETHEUS_METRICS).toBe('otlp_http/prometheus');
    expect(services.collector.networks.viewers.aliases).toEqual(['moim-metrics']);
    expect(services.prometheus.command).toContain('--web.enable-otlp-receiver');
  });

  test('gives every service the previous service key', () => {
    const { services } = config([...keys, 'MOIM_PREVIOUS_SERVICE_KEY']);
    for (const name of ['gateway', 'admin-api', 'task-worker'])
      expect(services[name].environment.MOIM_PREVIOUS_SERVICE_KEY).toBe('x');
  });

  test('has no default key', () => {
    for (const key of keys) expect(() => config(keys.filter((each) => each !== key))).toThrow(key);
  });
});
