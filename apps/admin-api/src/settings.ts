import { vaultSettings } from '@moim/registry';
import {
  baseUrl,
  cores,
  count,
  duration,
  outboundSettings,
  port,
  secretKey,
  serviceSettings,
  size,
  trustedProxies,
} from '@moim/service';
import { taskSettings } from '@moim/tasks';
import { z } from 'zod';

export const isLoopback = ({ hostname }: URL): boolean =>
  ['127.0.0.1', '[::1]', 'localhost'].includes(hostname);

const issuer = z
  .url({ protocol: /^https?$/, error: 'expected an https URL', abort: true })
  .refine((url) => url.startsWith('https:') || isLoopback(new URL(url)), 'expected an https URL');

export const adminSettings = serviceSettings
  .extend({
    ...taskSettings.shape,
    ...vaultSettings.shape,
    ...outboundSettings.shape,
    MOIM_PORT: port.prefault('8081'),
    MOIM_ADMIN_TOKEN: secretKey,
    MOIM_ADMIN_URL: baseUrl.optional(),
    MOIM_PUBLIC_URL: baseUrl,
    MOIM_GATEWAY_URL: baseUrl,
    MOIM_TRUSTED_PROXIES: trustedProxies,
    MOIM_SESSION_LIFETIME: duration.prefault('12h'),
    MOIM_OIDC_ISSUER: issuer.optional(),
    MOIM_OIDC_CLIENT_ID: z.string().optional(),
    MOIM_OIDC_CLIENT_SECRET: z.string().optional(),
    MOIM_OIDC_SCOPES: z.string().default('openid email profile'),
    MOIM_OIDC_NAME_CLAIM: z.string().default('email'),
    MOIM_OIDC_GROUPS_CLAIM: z.string().default('groups'),
    MOIM_OIDC_ADMIN_GROUP: z.string().normalize().optional(),
    MOIM_MAX_WORKFLOW_SIZE: size.prefault('20Mi'),
    MOIM_MAX_SANDBOX_CPU: cores.prefault('2'),
    MOIM_MAX_SANDBOX_MEMORY: size.prefault('4Gi'),
    MOIM_MAX_SANDBOX_REPLICAS: count.prefault('8'),
    MOIM_SUPERSEDED_TIMEOUT: duration.prefault('1h'),
    MOIM_EXTERNAL_CARD_INTERVAL: duration.prefault('5m'),
    MOIM_EXTERNAL_CARD_TIMEOUT: duration.prefault('10s'),
    MOIM_MAX_SPANS: count.prefault('2000000'),
    MOIM_TELEMETRY_AUDIT_INTERVAL: duration.prefault('1m'),
    MOIM_TELEMETRY_AUDIT_GRACE: duration.prefault('2m'),
  })
  .superRefine((settings, context) => {
    if (settings.MOIM_OIDC_ISSUER === undefined) return;
    for (const name of ['MOIM_OIDC_CLIENT_ID', 'MOIM_ADMIN_URL'] as const)
      if (settings[name] === undefined) context.addIssue({ code: 'custom', path: [name] });
  });

export type AdminSettings = z.output<typeof adminSettings>;

/** Room for a workflow's files in base64 with their paths and secrets, and for any call to an agent. */
export const bodyLimitOf = (settings: AdminSettings): number =>
  Math.max(settings.MOIM_MAX_REQUEST_SIZE, Math.ceil(settings.MOIM_MAX_WORKFLOW_SIZE * 1.4)) +
  4 * 1024 * 1024;
