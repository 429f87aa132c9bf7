import { getSharedConfigurationDefaults, OTLPExporterBase } from '@opentelemetry/otlp-exporter-base';
import {
  createOtlpHttpExportDelegate,
  httpAgentFactoryFromOptions,
} from '@opentelemetry/otlp-exporter-base/node-http';
import { JsonTraceSerializer, TraceExporterMetricsHelper } from '@opentelemetry/otlp-transformer';
import type { SpanExporter } from '@opentelemetry/sdk-trace';

export interface SpanIndexAddress {
  url: string;
  token: string;
}

/** Not `OTLPTraceExporter`, which would add the headers and certificates that are meant for the operator's backend. */
export function exporterToIndex({ url, token }: SpanIndexAddress): SpanExporter {
  const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
  const options = {
    ...getSharedConfigurationDefaults(),
    url: `${url}/v1/traces`,
    headers: () => Promise.resolve({ ...headers }),
    agentFactory: httpAgentFactoryFromOptions({ keepAlive: true }),
  };
  return new OTLPExporterBase(
    createOtlpHttpExportDelegate(
      options,
      JsonTraceSerializer,
      'otlp_http_json_span_exporter',
      TraceExporterMetricsHelper,
      undefined,
    ),
  );
}
