/** A service's telemetry, from its settings. The exporters read the other `OTEL_EXPORTER_OTLP_*` variables themselves. */
import type { TelemetryOptions } from '@moim/telemetry';
import { logRetried } from './log';
import { isSameSecret } from './passes';
import { bearerIn } from './requests';
import { type ServiceSettings, SetupError } from './settings';

/** A caller's sampled flag never counts, so a parent-based sampler is the same as the plain one. */
function samplingRatioOf({ OTEL_TRACES_SAMPLER: sampler, OTEL_TRACES_SAMPLER_ARG: ratio }: ServiceSettings) {
  if (sampler.endsWith('traceidratio')) return ratio;
  return sampler.endsWith('always_on') ? 1 : 0;
}

function scrapeOptionsOf(settings: ServiceSettings): TelemetryOptions['scrape'] {
  const { MOIM_METRICS_PORT: port, MOIM_METRICS_TOKEN: token } = settings;
  if (port === undefined) return undefined;
  return {
    host: settings.MOIM_METRICS_HOST ?? settings.MOIM_HOST,
    port,
    admits: (authorization) => token === undefined || isSameSecret(bearerIn(authorization) ?? '', token),
  };
}

export function telemetryOptionsOf(service: string, settings: ServiceSettings): TelemetryOptions {
  const { MOIM_SPAN_INDEX_URL: url, MOIM_TELEMETRY_TOKEN: token } = settings;
  if (url && !token) throw new SetupError('MOIM_TELEMETRY_TOKEN is required with MOIM_SPAN_INDEX_URL');
  const exportOf = (signal: 'TRACES' | 'METRICS') => {
    const endpoint =
      settings[`OTEL_EXPORTER_OTLP_${signal}_ENDPOINT`] ?? settings.OTEL_EXPORTER_OTLP_ENDPOINT;
    if (settings[`OTEL_${signal}_EXPORTER`] !== 'otlp' || endpoint === undefined) return undefined;
    return {
      protocol: settings[`OTEL_EXPORTER_OTLP_${signal}_PROTOCOL`] ?? settings.OTEL_EXPORTER_OTLP_PROTOCOL,
    };
  };
  const metrics = exportOf('METRICS');
  return {
    service: `moim-${service}`,
    key: settings.MOIM_SERVICE_KEY,
    samplingRatio: samplingRatioOf(settings),
    queue: {
      size: settings.OTEL_BSP_MAX_QUEUE_SIZE,
      delayMs: settings.OTEL_BSP_SCHEDULE_DELAY,
      onFailure: logRetried('exporting telemetry'),
    },
    spans: exportOf('TRACES'),
    metrics: metrics && { ...metrics, intervalMs: settings.OTEL_METRIC_EXPORT_INTERVAL },
    spanIndex: url && token ? { url, token } : undefined,
    scrape: scrapeOptionsOf(settings),
  };
}
