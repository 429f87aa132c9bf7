import { addressRange, baseUrl, count, duration, port, serviceSettings } from '@moim/service';
import { taskSettings } from '@moim/tasks';
import { z } from 'zod';

export const gatewaySettings = serviceSettings.extend({
  ...taskSettings.shape,
  MOIM_PORT: port.prefault('8080'),
  MOIM_PUBLIC_URL: baseUrl,
  MOIM_SANDBOX_GATEWAY_URL: baseUrl.optional(),
  MOIM_DEFAULT_AGENT: z.string().optional(),
  MOIM_TRUSTED_PROXIES: z
    .string()
    .transform((list) => list.split(',').map((each) => each.trim()))
    .pipe(z.array(addressRange))
    .optional(),
  MOIM_MAX_OPEN_CALLS: count.prefault('20000'),
  MOIM_STREAM_HEARTBEAT: duration.prefault('15s'),
  MOIM_SLOW_READER_TIMEOUT: duration.prefault('1m'),
});

export type GatewaySettings = z.output<typeof gatewaySettings>;
