import { randomUUID } from 'node:crypto';
import { setGlobalErrorHandler } from '@opentelemetry/core';
import { OTLPMetricExporter } from '@opentelemetry/exporter-metrics-otlp-http';
import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import {
  detectResources,
  resourceAttributesEnvDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import { MeterProvider, type MetricReader, PeriodicExportingMetricReader } from '@opentelemetry/sdk-metrics';
import { CONTRACT_VERSION, RESOURCE, VERSION_ATTRIBUTE } from './contract/attributes';
import { MOST_SERIES } from './contract/metrics';
import { exporterToIndex, type SpanIndexAddress } from './index-exporter';
import { useInstallation } from './installation-key';
import { createInstruments } from './meters';
import { type Admits, ScrapeServer } from './scrape';
import { exportSpansTo, type QueueOptions } from './span-export';

export interface TelemetryOptions {
  service: string;
  key: string;
  samplingRatio: number;
  queue: QueueOptions;
  /** Whether spans go where the `OTEL_EXPORTER_OTLP_*` variables say. */
  exportsSpans: boolean;
  /** How often metrics go there, if they do. */
  metricIntervalMs?: number;
  spanIndex?: SpanIndexAddress;
  scrape?: { host: string; port: number; admits: Admits };
}

function resourceOf(service: string) {
  const given = Object.entries(detectResources({ detectors: [resourceAttributesEnvDetector] }).attributes);
  return resourceFromAttributes({
    'service.instance.id': randomUUID(),
    ...Object.fromEntries(given.filter(([name]) => RESOURCE.includes(name))),
    'service.name': service,
    [VERSION_ATTRIBUTE]: CONTRACT_VERSION,
  });
}

/** Resolves to the function that flushes and stops it. */
export async function startTelemetry(options: TelemetryOptions): Promise<() => Promise<void>> {
  const { metricIntervalMs: exportIntervalMillis, spanIndex, scrape } = options;
  const resource = resourceOf(options.service);
  useInstallation(options.key, options.samplingRatio);

  // A failed export of metrics is reported nowhere else.
  setGlobalErrorHandler(options.queue.onFailure);

  const readers: MetricReader[] = [];
  if (exportIntervalMillis)
    readers.push(
      new PeriodicExportingMetricReader({ exporter: new OTLPMetricExporter(), exportIntervalMillis }),
    );
  const server = scrape && new ScrapeServer(scrape.admits);
  if (server) readers.push(server);
  // The SDK's own limit would merge every label of what lies beyond it.
  const views = [{ instrumentName: '*', aggregationCardinalityLimit: 4 * MOST_SERIES }];
  const meters = new MeterProvider({ resource, readers, views });
  if (readers.length > 0) createInstruments(meters.getMeter('moim'));
  if (scrape) await server?.listen(scrape.host, scrape.port);

  const exporters = [
    ...(options.exportsSpans ? [new OTLPTraceExporter()] : []),
    ...(spanIndex ? [exporterToIndex(spanIndex)] : []),
  ];
  const stopSpans = exportSpansTo(exporters, resource, options.queue);
  return async () => {
    await Promise.all([stopSpans(), meters.shutdown()]);
  };
}
