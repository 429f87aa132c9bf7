import { vaultSettings } from '@moim/registry';
import { baseUrl, cores, count, duration, port, secretKey, serviceSettings, size } from '@moim/service';
import { taskSettings } from '@moim/tasks';
import type { z } from 'zod';

export const adminSettings = serviceSettings.extend({
  ...taskSettings.shape,
  ...vaultSettings.shape,
  MOIM_PORT: port.prefault('8081'),
  MOIM_ADMIN_TOKEN: secretKey,
  MOIM_PUBLIC_URL: baseUrl,
  MOIM_GATEWAY_URL: baseUrl,
  MOIM_MAX_WORKFLOW_SIZE: size.prefault('20Mi'),
  MOIM_MAX_SANDBOX_CPU: cores.prefault('2'),
  MOIM_MAX_SANDBOX_MEMORY: size.prefault('4Gi'),
  MOIM_MAX_SANDBOX_REPLICAS: count.prefault('8'),
  MOIM_SUPERSEDED_TIMEOUT: duration.prefault('1h'),
});

export type AdminSettings = z.output<typeof adminSettings>;

/** Room for a workflow's files in base64 with their paths and secrets, and for any call to an agent. */
export const bodyLimitOf = (settings: AdminSettings): number =>
  Math.max(settings.MOIM_MAX_REQUEST_SIZE, Math.ceil(settings.MOIM_MAX_WORKFLOW_SIZE * 1.4)) +
  4 * 1024 * 1024;
