import { expecting } from '@moim/admin-client';
import { audienceName } from '@moim/registry';
import { z } from 'zod';
import { basedOn } from '../api/requests';
import { issuerNames } from '../tenants/audiences.schema';

/** These say how the request is to be read or routed. */
const RESERVED_HEADERS =
  /^(host|connection|upgrade|expect|te|accept|user-agent|trace.*|(content|transfer|keep|proxy|a2a|x-a2a|moim)-.*)$/;

const cardUrl = z
  .url({ protocol: /^https?$/, error: expecting('bad-url'), abort: true })
  .max(2048)
  .refine((text) => !new URL(text).username && !new URL(text).password, expecting('url-with-credentials'))
  .transform(
    (text) => new URL(new URL(text).pathname === '/' ? '/.well-known/agent-card.json' : text, text).href,
  );

const usersSchema = z.strictObject({
  audience: audienceName.describe('Of the token that each call for a customer carries'),
  issuers: issuerNames.describe('Whose customers it takes'),
  required: z.boolean().default(false).describe('Refuse a call that has no such customer'),
  direct: z.boolean().default(false).describe("Take a customer's own token in place of an Auth Key"),
});

export const registrationSchema = z.strictObject({
  cardUrl: cardUrl.describe("The card's URL. For a bare origin, the well-known path"),
  credential: z
    .string()
    .regex(/^[\x20-\x7e]{1,8192}$/, expecting('bad-credential'))
    .nullable()
    .optional()
    .describe('Stored as a secret. Leave it out to keep the stored one, and give null to remove that'),
  credentialHeader: z
    .string()
    .toLowerCase()
    .regex(/^[a-z][\w-]{0,63}$/, expecting('bad-header'))
    .refine((name) => !RESERVED_HEADERS.test(name), expecting('reserved-header'))
    .optional()
    .describe('Carries the credential as it is. By default it goes as "Authorization: Bearer"'),
  listed: z.boolean().default(true),
  concurrency: z.int().min(1).max(10_000).default(256),
  timeoutMs: z
    .int()
    .min(1)
    .max(86_400_000)
    .default(300_000)
    .describe('For a turn, and for its wait in the queue'),
  users: usersSchema.optional().describe('Without it, the agent is told nothing of customers'),
  version: basedOn,
});
