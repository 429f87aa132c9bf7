import { vaultSettings } from '@moim/registry';
import {
  baseUrl,
  count,
  duration,
  outboundSettings,
  port,
  secretKey,
  serviceSettings,
  size,
} from '@moim/service';
import { taskSettings } from '@moim/tasks';
import { z } from 'zod';
import { kubernetesDriverSettings } from './sandboxes/kubernetes/settings';
import { localDriverSettings } from './sandboxes/local/settings';

const withEitherDriver = serviceSettings.extend({
  ...taskSettings.shape,
  ...vaultSettings.shape,
  ...outboundSettings.shape,
  MOIM_PORT: port.prefault('8082'),
  MOIM_SANDBOX_GATEWAY_URL: baseUrl,
  MOIM_SANDBOX_KEY: secretKey,
  MOIM_SANDBOX_SCHEDULE_TIMEOUT: duration.prefault('3m'),
  MOIM_SANDBOX_START_TIMEOUT: duration.prefault('5m'),
  MOIM_GRANT_KEY_LIFETIME: duration.prefault('30d'),
  MOIM_PYTHON_INDEX_URL: baseUrl.optional(),
  MOIM_MAX_OUTPUT_SIZE: size.prefault('32Mi'),
  MOIM_MAX_MEMORY_SIZE: size.prefault('1Mi'),
  MOIM_PUSH_TIMEOUT: duration.prefault('10s'),
  MOIM_PUSH_PATIENCE: duration.prefault('24h'),
  MOIM_TASK_RETENTION: duration.prefault('30d'),
  MOIM_INPUT_TIMEOUT: duration.prefault('7d'),
  MOIM_LOG_RETENTION: duration.prefault('7d'),
  MOIM_SPAN_RETENTION: duration.prefault('7d'),
  MOIM_MAX_LOG_LINES: count.prefault('100000'),
  MOIM_HOUSEKEEPING_INTERVAL: duration.prefault('1m'),
});

export const workerSettings = withEitherDriver.and(
  z.discriminatedUnion(
    'MOIM_SANDBOX_DRIVER',
    [
      localDriverSettings.extend({ MOIM_SANDBOX_DRIVER: z.literal('local') }),
      kubernetesDriverSettings.extend({ MOIM_SANDBOX_DRIVER: z.literal('kubernetes') }),
    ],
    'expected local or kubernetes',
  ),
);

export type WorkerSettings = z.output<typeof workerSettings>;
