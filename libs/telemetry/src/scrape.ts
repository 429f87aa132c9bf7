import { once } from 'node:events';
import { createServer } from 'node:http';
import { PrometheusSerializer } from '@opentelemetry/exporter-prometheus';
import { type MetricData, MetricReader } from '@opentelemetry/sdk-metrics';
import { METRICS, prometheusNameOf } from './contract/metrics';

const NAMES = new Map<string, string>(
  Object.values(METRICS).map((each) => [each.name, prometheusNameOf(each)]),
);

/** Whatever another reader collects is kept for this one, and would pile up if nobody scraped. */
const CATCH_UP_MS = 60_000;
/** A gauge reads PostgreSQL, and the other metrics matter most when that is away. */
const GAUGE_PATIENCE_MS = 2000;

const renamed = <Data extends MetricData>(data: Data): Data => ({
  ...data,
  descriptor: { ...data.descriptor, name: NAMES.get(data.descriptor.name) ?? data.descriptor.name },
});

/** Whether a request with this `Authorization` header may read the metrics. */
export type Admits = (authorization: string | undefined) => boolean;

/**
 * Serves `/metrics` on a port of its own, since the gateway's is public. The SDK's exporter would leave the unit out of
 * each name, and a query would then depend on the way by which the metrics came.
 */
export class ScrapeServer extends MetricReader {
  private readonly serializer = new PrometheusSerializer('', false, undefined, false, true);
  private readonly catchingUp = setInterval(() => void this.read().catch(() => ''), CATCH_UP_MS).unref();
  private readonly server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    if (!this.admits(request.headers.authorization)) {
      response.writeHead(401, { 'www-authenticate': 'Bearer' });
      return void response.end('Send MOIM_METRICS_TOKEN as "Authorization: Bearer".\n');
    }
    this.read().then(
      (text) =>
        response.writeHead(200, { 'content-type': 'text/plain; version=0.0.4; charset=utf-8' }).end(text),
      () => response.writeHead(503).end(),
    );
  });

  constructor(private readonly admits: Admits) {
    super();
  }

  async listen(host: string, port: number): Promise<void> {
    await once(this.server.listen({ host, port }), 'listening');
  }

  protected onShutdown(): Promise<void> {
    clearInterval(this.catchingUp);
    return Promise.resolve(this.server.close().closeAllConnections());
  }

  protected onForceFlush(): Promise<void> {
    return Promise.resolve();
  }

  private async read(): Promise<string> {
    const { resource, scopeMetrics } = (await this.collect({ timeoutMillis: GAUGE_PATIENCE_MS }))
      .resourceMetrics;
    return this.serializer.serialize({
      resource,
      scopeMetrics: scopeMetrics.map(({ scope, metrics }) => ({ scope, metrics: metrics.map(renamed) })),
    });
  }
}
