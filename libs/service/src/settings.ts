import { parseDatabaseUrl } from '@moim/database';
import { OTLP_PROTOCOLS } from '@moim/telemetry';
import { z } from 'zod';
import { about } from './about-settings';
import { parseRedisUrl } from './redis-url';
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

/** The parser's errors must quote no value. */
const readableBy = (parse: (text: string) => unknown) => (text: string, context: z.RefinementCtx) => {
  try {
    parse(text);
  } catch (error) {
    context.addIssue(error instanceof Error ? error.message : 'it cannot be read');
  }
};

const protocol = z.enum(OTLP_PROTOCOLS, 'expected http/json, http/protobuf or grpc');
const exporter = z.enum(['otlp', 'none']).default('otlp');
const SAMPLERS = ['always_on', 'always_off', 'traceidratio'] as const;

const telemetrySettings = z.object({
  MOIM_METRICS_PORT: port.optional().meta(about.telemetry('Where it serves `/metrics`')),
  MOIM_METRICS_HOST: z.string().optional().meta(about.telemetry('The address for that, if not `MOIM_HOST`')),
  MOIM_METRICS_TOKEN: secretKey
    .optional()
    .meta(about.telemetry('The bearer token that `/metrics` asks for. `moim up` and Compose always set one')),
  MOIM_SPAN_INDEX_URL: baseUrl
    .optional()
    .meta(about.telemetry("admin-api's address, for a service that exports to it without a collector")),
  MOIM_TELEMETRY_TOKEN: secretKey
    .optional()
    .meta(
      about.telemetry('The token that admin-api and the collector require from whoever sends them spans'),
    ),
  OTEL_EXPORTER_OTLP_ENDPOINT: baseUrl.optional().meta(about.telemetry('Where spans and metrics go')),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: baseUrl.optional().meta(about.telemetry('A whole URL, for spans only')),
  OTEL_EXPORTER_OTLP_METRICS_ENDPOINT: baseUrl
    .optional()
    .meta(about.telemetry('A whole URL, for metrics only')),
  OTEL_EXPORTER_OTLP_PROTOCOL: protocol
    .prefault('http/json')
    .meta(about.telemetry('Or `http/protobuf`, or `grpc`')),
  OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: protocol.optional().meta(about.telemetry('The same, for spans only')),
  OTEL_EXPORTER_OTLP_METRICS_PROTOCOL: protocol
    .optional()
    .meta(about.telemetry('The same, for metrics only')),
  OTEL_TRACES_EXPORTER: exporter.meta(about.telemetry('`none` turns off the export of spans')),
  OTEL_METRICS_EXPORTER: exporter.meta(about.telemetry('`none` turns off the export of metrics')),
  OTEL_TRACES_SAMPLER: z
    .enum([...SAMPLERS, ...SAMPLERS.map((name) => `parentbased_${name}` as const)])
    .default('always_on')
    .meta(
      about.telemetry(
        'Or `always_off`, or `traceidratio`. `parentbased_` changes nothing. Give all services the same',
      ),
    ),
  OTEL_TRACES_SAMPLER_ARG: z.coerce
    .number<string>('expected a ratio from 0 to 1')
    .min(0)
    .max(1)
    .default(1)
    .meta(about.telemetry('The ratio for `traceidratio`')),
  OTEL_BSP_MAX_QUEUE_SIZE: count
    .prefault('16384')
    .meta(about.telemetry('How many spans may wait for each destination')),
  OTEL_BSP_SCHEDULE_DELAY: count
    .prefault('500')
    .meta(about.telemetry('For how many milliseconds a batch gathers')),
  OTEL_METRIC_EXPORT_INTERVAL: count.prefault('60000').meta(about.telemetry('In milliseconds')),
});

/** What every service reads. Each app extends it. */
export const serviceSettings = telemetrySettings.extend({
  MOIM_HOST: z
    .string()
    .default('127.0.0.1')
    .meta(
      about.wiring('The address that it listens on. `::` is every address, also on a machine without IPv6'),
    ),
  MOIM_DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, { error: 'expected a postgres:// URL', abort: true })
    .superRefine(readableBy(parseDatabaseUrl))
    .meta(
      about.wiring(
        'PostgreSQL 16 or later, as [a URL of libpq](managed-stores.md#postgresql). Each service migrates it at start, safely beside others',
      ),
    ),
  MOIM_DATABASE_POOL: count.prefault('10').meta(about.wiring('A service has two pools of this size')),
  MOIM_REDIS_URL: z
    .string()
    .superRefine(readableBy(parseRedisUrl))
    .meta(
      about.wiring(
        '[One server, a cluster or sentinels](managed-stores.md#redis-and-valkey). It needs `noeviction`, and must serve this installation alone',
      ),
    ),
  MOIM_SERVICE_KEY: secretKey.meta(
    about.wiring(
      'Signs the tokens that services send each other, encrypts push configs, and hashes ids for telemetry. At least 32 characters, like every key and token',
    ),
  ),
  MOIM_PREVIOUS_SERVICE_KEY: secretKey
    .optional()
    .meta(
      about.wiring(
        'The old key, which still decrypts push configs and verifies running turns while [the key is rotated](operations.md#rotate-keys)',
      ),
    ),
  MOIM_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error'])
    .default('info')
    .meta(about.telemetry('`debug`, `info`, `warn` or `error`')),
  MOIM_DRAIN_DELAY: duration
    .optional()
    .meta(
      about.timing(
        'After SIGTERM it takes new calls for this long, while load balancers learn of it. In the chart, 5s',
      ),
    ),
  MOIM_DRAIN_TIMEOUT: duration
    .prefault('25s')
    .meta(
      about.timing(
        'Then open calls and turns have this long, before calls get 503 and turns go to another worker. Under `moim up`, 3s',
      ),
    ),
  MOIM_MAX_REQUEST_SIZE: size.prefault('16Mi').meta(about.limit('413')),
  MOIM_SLOW_SENDER_TIMEOUT: duration
    .prefault('1m')
    .meta(
      about.limit(
        'A request that has not all arrived is dropped, on HTTP with 408. An upload has this long for each 64 KiB',
      ),
    ),
  MOIM_MAX_JSON_DEPTH: count.prefault('64').meta(about.limit('The request is refused, or the turn fails')),
  MOIM_MAX_PARTS: count
    .prefault('256')
    .meta(about.limit('The request is refused, or the turn fails. It also bounds `a2a_artifacts`')),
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
