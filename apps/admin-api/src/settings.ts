import { imageSettings, vaultSettings } from '@moim/registry';
import {
  about,
  baseUrl,
  cores,
  count,
  duration,
  outboundSettings,
  port,
  proxySettings,
  secretKey,
  serviceSettings,
  size,
} from '@moim/service';
import { taskSettings } from '@moim/tasks';
import { z } from 'zod';
import { gitopsSettings } from './gitops-settings';
import { priceTable } from './price-table';

export const isLoopback = ({ hostname }: URL): boolean =>
  ['127.0.0.1', '[::1]', 'localhost'].includes(hostname);

const issuer = z
  .url({ protocol: /^https?$/, error: 'expected an https URL', abort: true })
  .refine((url) => url.startsWith('https:') || isLoopback(new URL(url)), 'expected an https URL');

/** Its path goes into pages, redirects and cookies. */
const adminUrl = baseUrl.refine(
  (url) => !/[?#;]|[^:]\/\//.test(url),
  'expected a URL whose path has no "?", "#", ";" or "//"',
);

const domains = z
  .string()
  .transform(
    (text): string[] =>
      text
        .normalize()
        .toLowerCase()
        .match(/[^\s,]+/g) ?? [],
  )
  .pipe(z.array(z.string().regex(/^[\p{L}\p{N}][\p{L}\p{N}.-]*$/u, 'expected domains such as example.com')));

export const adminSettings = serviceSettings
  .extend({
    ...taskSettings.shape,
    ...vaultSettings.shape,
    ...outboundSettings.shape,
    ...proxySettings.shape,
    ...gitopsSettings.shape,
    MOIM_PORT: port.prefault('8081').meta(about.wiring('Its HTTP port')),
    MOIM_ADMIN_TOKEN: secretKey.meta(
      about.wiring('Acts as [an administrator](administration.md#the-first-administrator)'),
    ),
    MOIM_ADMIN_URL: adminUrl
      .optional()
      .meta(
        about.wiring(
          'admin-api as people reach it, with any [path prefix](administration.md#under-a-path-prefix). OpenID Connect needs it. In the chart: `adminUrl`',
        ),
      ),
    MOIM_PUBLIC_URL: baseUrl.meta(
      about.wiring("The gateway's address in cards. It may have a path prefix, which your proxy strips"),
    ),
    MOIM_GATEWAY_URL: baseUrl.meta(about.wiring('The gateway as admin-api reaches it')),
    MOIM_SESSION_LIFETIME: duration.prefault('12h').meta(about.signIn('From the sign-in')),
    MOIM_APPROVAL_GROUPS_AGE: duration
      .prefault('5m')
      .meta(
        about.signIn(
          'How recent a sign-in at the identity provider must be, to [decide for a group](approvals.md#groups)',
        ),
      ),
    MOIM_DEVICE_SIGN_IN: z
      .stringbool('expected true or false')
      .prefault('true')
      .meta(about.signIn('`false` forbids [the device flow](administration.md#signing-in-over-ssh)')),
    MOIM_OIDC_ISSUER: issuer.optional().meta(about.signIn('An https URL. It turns OpenID Connect on')),
    MOIM_OIDC_CLIENT_ID: z.string().optional().meta(about.signIn('Required with an issuer')),
    // A Secret that is made from a file keeps the file's BOM and last line break.
    MOIM_OIDC_CLIENT_SECRET: z
      .string()
      .transform((text) => text.replace(/^\uFEFF|[\r\n]+$/g, ''))
      .optional()
      .meta(about.signIn('A public client has none')),
    MOIM_OIDC_SCOPES: z
      .string()
      .default('openid email profile')
      .meta(about.signIn('Some providers need `groups` too')),
    MOIM_OIDC_NAME_CLAIM: z
      .string()
      .default('email')
      .meta(about.signIn("A member's name, from the ID token or else the user info")),
    MOIM_OIDC_TRUSTED_DOMAINS: domains
      .optional()
      .meta(
        about.signIn(
          'Domains, with commas between them, whose [unverified addresses](administration.md#unverified-addresses) get an account',
        ),
      ),
    MOIM_OIDC_GROUPS_CLAIM: z
      .string()
      .default('groups')
      .meta(about.signIn("A member's groups, from the same places")),
    MOIM_OIDC_ADMIN_GROUP: z
      .string()
      .normalize()
      .optional()
      .meta(about.signIn('Its members are platform administrators')),
    MOIM_MAX_WORKFLOW_SIZE: size
      .prefault('1Gi')
      .meta(about.limit('The deploy is refused. So is one with more than 10,000 files')),
    ...imageSettings.shape,
    MOIM_MAX_SANDBOX_CPU: cores
      .prefault('2')
      .meta(
        about.limit('The deploy or rollback is refused. A revision that is already deployed keeps serving'),
      ),
    MOIM_MAX_SANDBOX_MEMORY: size
      .prefault('4Gi')
      .meta(
        about.limit('The deploy or rollback is refused. A revision that is already deployed keeps serving'),
      ),
    MOIM_MAX_SANDBOX_REPLICAS: count
      .prefault('8')
      .meta(
        about.limit('The deploy or rollback is refused. A revision that is already deployed keeps serving'),
      ),
    MOIM_SUPERSEDED_TIMEOUT: duration
      .prefault('1h')
      .meta(about.timing('How long an old sandbox stays for open questions')),
    MOIM_EXTERNAL_CARD_INTERVAL: duration
      .prefault('5m')
      .meta(about.timing("How often an external agent's card is read")),
    MOIM_EXTERNAL_CARD_TIMEOUT: duration.prefault('10s').meta(about.timing('For that card to arrive')),
    MOIM_ISSUER_KEYS_INTERVAL: duration
      .prefault('5m')
      .meta(
        about.timing(
          "How often an [issuer's](customers.md) keys are read, and so how long a withdrawn key may work",
        ),
      ),
    MOIM_MODEL_PRICES: priceTable
      .optional()
      .meta(
        about.telemetry('[The price table](cost.md#prices), as JSON. Without it, every model is unpriced'),
      ),
    MOIM_MAX_SPANS: count.prefault('2000000').meta(about.limit('The oldest spans are deleted')),
    MOIM_TELEMETRY_AUDIT_INTERVAL: duration
      .prefault('1m')
      .meta(about.telemetry('How often new spans are audited')),
    MOIM_TELEMETRY_AUDIT_GRACE: duration
      .prefault('2m')
      .meta(
        about.telemetry(
          "How long a span may take to arrive. Keep it above the collector's wait. Under `moim up`, 15s",
        ),
      ),
  })
  .superRefine((settings, context) => {
    if (settings.MOIM_OIDC_ISSUER === undefined) return;
    for (const name of ['MOIM_OIDC_CLIENT_ID', 'MOIM_ADMIN_URL'] as const)
      if (settings[name] === undefined) context.addIssue({ code: 'custom', path: [name] });
  });

export type AdminSettings = z.output<typeof adminSettings>;

/** How much of a workflow's files one request or answer may hold. The rest travels by itself, under its hash. */
export const inlineLimitOf = (settings: AdminSettings): number =>
  Math.min(settings.MOIM_MAX_WORKFLOW_SIZE, 20 * 1024 * 1024);

/** Room for a workflow's files in base64 with their paths and secrets, and for any call to an agent. */
export const bodyLimitOf = (settings: AdminSettings): number =>
  Math.max(settings.MOIM_MAX_REQUEST_SIZE, Math.ceil(inlineLimitOf(settings) * 1.4)) + 4 * 1024 * 1024;
