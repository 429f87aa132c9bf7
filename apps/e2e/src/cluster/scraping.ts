/** The real Prometheus, with the configuration that its operator would make of the chart's two objects. */
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, type Release, renderChart, until } from '@moim/testing';
import { ofKind } from '../chart/rendered';
import { stopProcess } from './traefik';

export const METRICS_SECRET = 'scrape';

export function describeScraping(moim: Release): void {
  const get = async (...args: string[]) => JSON.parse(await moim.kubectl(['get', ...args, '--output=json']));

  /** Debian's build has no Kubernetes discovery, so the targets are looked up here. */
  async function jobFor({ spec }) {
    const [{ port, authorization }] = spec.endpoints;
    const { name, key } = authorization.credentials;
    const selector = Object.entries(spec.selector.matchLabels).map((pair) => pair.join('='));
    // A slice has the labels of its Service.
    const { items } = await get('endpointslices', `--selector=${selector.join()}`);
    const targets = items.flatMap(({ endpoints, ports }) =>
      endpoints.map(({ addresses }) => `${addresses[0]}:${ports.find((each) => each.name === port).port}`),
    );
    const credentials = atob((await get(`secret/${name}`)).data[key]);
    return { job_name: 'monitor', authorization: { credentials }, static_configs: [{ targets }] };
  }

  test('Prometheus finds each service by the ServiceMonitor, needs its token, and loads the PrometheusRule', async () => {
    const metrics = { serviceMonitor: true, prometheusRule: true, existingSecret: METRICS_SECRET };
    const objects = await renderChart({ metrics }, moim.namespace);
    const job = await jobFor(ofKind(objects, 'ServiceMonitor')[0]);
    const { spec: rules } = ofKind(objects, 'PrometheusRule')[0];
    const config = {
      global: { scrape_interval: '2s' },
      rule_files: ['rules.json'],
      scrape_configs: [job, { ...job, job_name: 'no token', authorization: undefined }],
    };
    writeFileSync(join(moim.folder, 'rules.json'), JSON.stringify(rules));
    writeFileSync(join(moim.folder, 'prometheus.json'), JSON.stringify(config));

    const address = `127.0.0.1:${await freePort()}`;
    const flags = [
      '--config.file=prometheus.json',
      '--storage.tsdb.path=tsdb',
      `--web.listen-address=${address}`,
    ];
    const prometheus = spawn(process.env.MOIM_TEST_PROMETHEUS, flags, { cwd: moim.folder, stdio: 'ignore' });
    const ask = (path: string) =>
      fetch(`http://${address}/api/v1/${path}`)
        .then(async (response) => ((await response.json()) as any).data)
        .catch(() => undefined);
    try {
      const ready = await until(async () => {
        const found = (await ask('query?query=moim_service_ready==1'))?.result;
        return found?.length >= 3 && found;
      });
      expect(ready.map(({ metric }) => `${metric.job} ${metric.moim_service}`).sort()).toEqual([
        'monitor admin-api',
        'monitor gateway',
        'monitor task-worker',
      ]);
      await until(async () =>
        (await ask('targets')).activeTargets.some(({ lastError }) => lastError.includes('401')),
      );
      expect((await ask('rules')).groups[0].rules).toHaveLength(rules.groups[0].rules.length);
    } finally {
      await stopProcess(prometheus);
    }
  });
}
