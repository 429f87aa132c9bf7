import {
  baseUrl,
  count,
  duration,
  outboundSettings,
  port,
  serviceSettings,
  size,
  trustedProxies,
} from '@moim/service';
import { taskSettings } from '@moim/tasks';
import { z } from 'zod';
import { signingKeys } from './discovery/signing-keys';

export const gatewaySettings = serviceSettings.extend({
  ...taskSettings.shape,
  ...outboundSettings.shape,
  MOIM_PORT: port.prefault('8080'),
  MOIM_GRPC_PORT: port.prefault('8090'),
  MOIM_PUBLIC_URL: baseUrl,
  MOIM_GRPC_PUBLIC_ADDRESS: z
    .string()
    .regex(/^([\w.-]+|\[[\da-f:]+\]):\d+$/i, 'expected host:port')
    .optional(),
  MOIM_CARD_SIGNING_KEYS: signingKeys.optional(),
  MOIM_SANDBOX_GATEWAY_URL: baseUrl.optional(),
  MOIM_DEFAULT_AGENT: z.string().optional(),
  MOIM_TRUSTED_PROXIES: trustedProxies,
  MOIM_MAX_OPEN_CALLS: count.prefault('20000'),
  MOIM_MAX_HELD_CONTENT: size.prefault('128Mi'),
  MOIM_STREAM_HEARTBEAT: duration.prefault('15s'),
  MOIM_SLOW_READER_TIMEOUT: duration.prefault('1m'),
});

export type GatewaySettings = z.output<typeof gatewaySettings>;
