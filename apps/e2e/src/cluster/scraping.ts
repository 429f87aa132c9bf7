/** The real Prometheus, with the configuration that its operator would make of the chart's two objects. */
import { spawn } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, type Release, renderChart, until } from '@moim/testing';
import { ofKind } from '../chart/rendered';
import { stopProcess } from './traefik';

export const METRICS_SECRET = 'scrape';

export function describeScraping(moim: Release): void {
  async function jobFor({ metadata, spec }) {
    const [{ port, authorization }] = spec.endpoints;
    const { name, key } = authorization.credentials;
    const token = atob(await moim.kubectl(['get', `secret/${name}`, `--output=jsonpath={.data.${key}}`]));
    const keep = (label: string, regex: unknown) => ({
      action: 'keep',
      source_labels: [`__meta_kubernetes_${label.replace(/\W/g, '_')}`],
      regex,
    });
    return {
      job_name: 'monitor',
      authorization: { credentials: token },
      kubernetes_sd_configs: [
        {
          role: 'endpoints',
          kubeconfig_file: process.env.KUBECONFIG,
          namespaces: { names: [metadata.namespace] },
        },
      ],
      relabel_configs: [
        ...Object.entries(spec.selector.matchLabels).map(([label, value]) =>
          keep(`service_label_${label}`, value),
        ),
        keep('endpoint_port_name', port),
      ],
    };
  }

  test('Prometheus finds each service by the ServiceMonitor, needs its token, and loads the PrometheusRule', async () => {
    const metrics = { serviceMonitor: true, prometheusRule: true, existingSecret: METRICS_SECRET };
    const objects = await renderChart({ metrics }, moim.namespace);
    const job = await jobFor(ofKind(objects, 'ServiceMonitor')[0]);
    const { spec: rules } = ofKind(objects, 'PrometheusRule')[0];
    const config = {
      global: { scrape_interval: '3s' },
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
