import { OTLPTraceExporter } from '@opentelemetry/exporter-trace-otlp-http';
import { NodeSDK } from '@opentelemetry/sdk-node';
import { AlwaysOnSampler, NoopSpanProcessor } from '@opentelemetry/sdk-trace';
import { ATTRIBUTES, CONTRACT_VERSION } from './contract';

/** Starts tracing, and returns the function that flushes and stops it. */
export function startTelemetry(serviceName: string): () => Promise<void> {
  const { env } = process;
  const exports = Boolean(env.OTEL_EXPORTER_OTLP_ENDPOINT) || Boolean(env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT);
  const sdk = new NodeSDK({
    serviceName,
    // With nowhere to export to, spans are still made, so that trace context reaches steps and sub-agents.
    ...(exports ? { traceExporter: new OTLPTraceExporter() } : { spanProcessors: [new NoopSpanProcessor()] }),
    // The SDK's default would let a caller's sampled flag suppress recording.
    sampler: env.OTEL_TRACES_SAMPLER ? undefined : new AlwaysOnSampler(),
    // The default detectors report the command line and the user's name.
    resourceDetectors: [
      { detect: () => ({ attributes: { [ATTRIBUTES.contractVersion]: CONTRACT_VERSION } }) },
    ],
    metricReaders: [],
    logRecordProcessors: [],
  });
  sdk.start();
  return () => sdk.shutdown();
}
