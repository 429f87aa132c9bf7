import { z } from 'zod';
import { duration, size } from './units';

/** The injection token of a service's parsed settings. */
export const SETTINGS = Symbol('settings');

export const count = z
  .string()
  .regex(/^[1-9]\d{0,8}$/, 'expected a whole number above 0')
  .transform(Number);

export const port = z.string().regex(/^\d+$/, 'expected a port').transform(Number).pipe(z.int().max(65_535));

/** An address that paths are appended to, so without its final slash. */
export const baseUrl = z
  .url({ protocol: /^https?$/, error: 'expected an http or https URL' })
  .transform((url) => url.replace(/\/+$/, ''));

export const secretKey = z.string().min(32, 'expected a random string of at least 32 characters');

const exporter = z.enum(['otlp', 'none']).default('otlp');
const SAMPLERS = ['always_on', 'always_off', 'traceidratio'] as const;

const telemetrySettings = z.object({
  MOIM_METRICS_PORT: port.optional(),
  MOIM_METRICS_HOST: z.string().optional(),
  MOIM_SPAN_INDEX_URL: baseUrl.optional(),
  MOIM_TELEMETRY_TOKEN: secretKey.optional(),
  OTEL_EXPORTER_OTLP_ENDPOINT: baseUrl.optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: baseUrl.optional(),
  OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: baseUrl.optional(),
  OTEL_TRACES_EXPORTER: exporter,
  OTEL_METRICS_EXPORTER: exporter,
  OTEL_TRACES_SAMPLER: z
    .enum([...SAMPLERS, ...SAMPLERS.map((name) => `parentbased_${name}` as const)])
    .default('always_on'),
  OTEL_TRACES_SAMPLER_ARG: z.coerce.number<string>('expected a ratio from 0 to 1').min(0).max(1).default(1),
  OTEL_BSP_MAX_QUEUE_SIZE: count.prefault('16384'),
  OTEL_BSP_SCHEDULE_DELAY: count.prefault('500'),
  OTEL_METRIC_EXPORT_INTERVAL: count.prefault('60000'),
});

/** What every service reads. Each app extends it. */
export const serviceSettings = telemetrySettings.extend({
  MOIM_HOST: z.string().default('127.0.0.1'),
  MOIM_DATABASE_URL: z.string().regex(/^postgres(ql)?:\/\//, 'expected a postgres:// URL'),
  MOIM_DATABASE_POOL: count.prefault('10'),
  MOIM_REDIS_URL: z.url({
    protocol: /^(rediss?|unix)$/,
    error: 'expected a redis://, rediss:// or unix:// URL',
  }),
  MOIM_SERVICE_KEY: secretKey,
  MOIM_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error']).default('info'),
  MOIM_DRAIN_DELAY: duration.optional(),
  MOIM_DRAIN_TIMEOUT: duration.prefault('25s'),
  MOIM_MAX_REQUEST_SIZE: size.prefault('16Mi'),
  MOIM_SLOW_SENDER_TIMEOUT: duration.prefault('1m'),
  MOIM_MAX_JSON_DEPTH: count.prefault('64'),
  MOIM_MAX_PARTS: count.prefault('256'),
});

export type ServiceSettings = z.output<typeof serviceSettings> & { MOIM_PORT: number };

/** A fault in how the service was set up. Its message names the fix and holds no value, so it may be logged. */
export class SetupError extends Error {
  override readonly name = 'SetupError';
}

export function readSettings<T>(schema: z.ZodType<T>, env: NodeJS.ProcessEnv): T {
  // Charts and Compose files write an unset variable as an empty one.
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ''));
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return name in given ? `${name}: ${message}` : `${name} is required`;
  });
  throw new SetupError(faults.join('; '));
}
