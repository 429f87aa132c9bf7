import { vaultSettings } from '@moim/registry';
import { baseUrl, count, duration, port, serviceSettings, size } from '@moim/service';
import { taskSettings } from '@moim/tasks';
import type { z } from 'zod';
import { localDriverSettings } from './sandboxes/local/settings';

export const workerSettings = serviceSettings.extend({
  ...taskSettings.shape,
  ...vaultSettings.shape,
  ...localDriverSettings.shape,
  MOIM_PORT: port.prefault('8082'),
  MOIM_SANDBOX_GATEWAY_URL: baseUrl,
  MOIM_SANDBOX_START_TIMEOUT: duration.prefault('5m'),
  MOIM_PYTHON_INDEX_URL: baseUrl.optional(),
  MOIM_MAX_OUTPUT_SIZE: size.prefault('32Mi'),
  MOIM_MAX_MEMORY_SIZE: size.prefault('1Mi'),
  MOIM_TASK_RETENTION: duration.prefault('30d'),
  MOIM_INPUT_TIMEOUT: duration.prefault('7d'),
  MOIM_LOG_RETENTION: duration.prefault('7d'),
  MOIM_MAX_LOG_LINES: count.prefault('100000'),
  MOIM_HOUSEKEEPING_INTERVAL: duration.prefault('1m'),
});

export type WorkerSettings = z.output<typeof workerSettings>;
