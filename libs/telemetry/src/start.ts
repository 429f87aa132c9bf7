import { randomUUID } from 'node:crypto';
import { metrics, trace } from '@opentelemetry/api';
import { getBooleanFromEnv, setGlobalErrorHandler } from '@opentelemetry/core';
import {
  detectResources,
  resourceAttributesEnvDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources';
import { PeriodicExportingMetricReader } from '@opentelemetry/sdk-metrics';
import { NodeSDK } from '@opentelemetry/sdk-node';
import { AlwaysOnSampler } from '@opentelemetry/sdk-trace';
import { CONTRACT_VERSION, RESOURCE, VERSION_ATTRIBUTE } from './contract/attributes';
import { MOST_SERIES } from './contract/metrics';
import { IndexExporter, type SpanIndexAddress } from './index-exporter';
import { useInstallation } from './installation-key';
import { createInstruments } from './meters';
import { METRIC_EXPORTERS, type OtlpProtocol, SPAN_EXPORTERS } from './otlp-exporters';
import { type Admits, ScrapeServer } from './scrape';
import { addToTracer, PRESET_IDS } from './sdk-spans';
import { type Destination, exportSpansTo } from './span-export';
import { CountingSpanProcessor, type QueueOptions } from './span-processor';
import { PROPAGATOR } from './trace-context';

export interface TelemetryOptions {
  service: string;
  key: string;
  samplingRatio: number;
  queue: QueueOptions;
  /** Set for each signal that goes to the backend which the `OTEL_EXPORTER_OTLP_*` variables name. */
  spans?: { protocol: OtlpProtocol };
  metrics?: { protocol: OtlpProtocol; intervalMs: number };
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

/** The contract bounds every span already. A lower limit from the environment would cut ids that the timeline needs. */
const NO_SPAN_LIMITS = {
  attributeCountLimit: Infinity,
  attributeValueLengthLimit: Infinity,
  attributePerEventCountLimit: Infinity,
  eventCountLimit: Infinity,
  linkCountLimit: Infinity,
};

const periodicReaderFor = ({ protocol, intervalMs }: NonNullable<TelemetryOptions['metrics']>) =>
  new PeriodicExportingMetricReader({
    exporter: new METRIC_EXPORTERS[protocol](),
    exportIntervalMillis: intervalMs,
  });

/** Resolves to the function that flushes and stops it. */
export async function startTelemetry(options: TelemetryOptions): Promise<() => Promise<void>> {
  const { spans, spanIndex, scrape } = options;
  useInstallation(options.key, options.samplingRatio);
  // The SDK would start nothing, and the scrape server would then answer every request with an error.
  if (getBooleanFromEnv('OTEL_SDK_DISABLED')) return () => Promise.resolve();
  // A failed export of metrics is reported nowhere else.
  setGlobalErrorHandler(options.queue.onFailure);

  const server = scrape && new ScrapeServer(scrape.admits);
  const metricReaders = [options.metrics && periodicReaderFor(options.metrics), server].filter(
    (each) => each !== undefined,
  );
  const sdk = new NodeSDK({
    resource: resourceOf(options.service),
    // The detectors would add the command line, the host's name and other things that the contract does not allow.
    autoDetectResources: false,
    textMapPropagator: PROPAGATOR,
    // Sampling is decided when a span begins, by `isSampled`. The SDK sees only the spans that were chosen.
    sampler: new AlwaysOnSampler(),
    idGenerator: PRESET_IDS,
    spanLimits: NO_SPAN_LIMITS,
    spanProcessors: spans
      ? [new CountingSpanProcessor(new SPAN_EXPORTERS[spans.protocol](), options.queue)]
      : [],
    metricReaders,
    // Past the SDK's own limit of series, it would drop every label. `meters.ts` keeps below this one.
    views: [{ instrumentName: '*', aggregationCardinalityLimit: 4 * MOST_SERIES }],
    logRecordProcessors: [],
  });
  sdk.start();
  if (metricReaders.length > 0) createInstruments(metrics.getMeter('moim'));

  const tracer = trace.getTracer('moim');
  const index = spanIndex && new IndexExporter(spanIndex, options.queue);
  const destinations: Destination[] = [];
  if (spans) destinations.push((span) => addToTracer(tracer, span));
  if (index) destinations.push((span) => index.add(span));
  exportSpansTo(destinations, options.service);

  if (scrape) await server?.listen(scrape.host, scrape.port);
  return async () => {
    // The SDK's shutdown rejects if its last export fails, and that must not cut the index's short.
    const stopping = index?.stop();
    await sdk.shutdown().finally(() => stopping);
  };
}
