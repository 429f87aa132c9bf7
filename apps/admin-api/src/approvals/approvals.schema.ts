import { APPROVAL_OUTCOMES, VERDICTS } from '@moim/tasks';
import { z } from 'zod';
import { queryNumber } from '../api/requests';
import { timestamp } from '../api/responses';

/** Why a member cannot decide a request that names them. Each is also the code of a refusal. */
export const OBSTACLES = ['approval-closed', 'approval-decided', 'approval-held', 'groups-too-old'] as const;

export const inboxFilterSchema = z.object({
  state: z
    .enum(['open', 'closed'])
    .default('open')
    .describe('Open ones come oldest first, and closed ones newest first'),
  after: z.uuid().optional().describe("A request's id: only those after it are listed"),
  limit: queryNumber(1000).default(100),
});

export const listedApprovalSchema = z.object({
  id: z.string(),
  taskId: z.string(),
  workflow: z.string().describe('As tenant/name'),
  isTest: z.boolean().describe('It comes from a test run'),
  title: z.string(),
  by: z.string().describe('member:NAME or group:NAME'),
  count: z.int().describe('How many must approve'),
  requestedAt: timestamp,
  expiresAt: timestamp,
  outcome: z.enum(APPROVAL_OUTCOMES),
  decisions: z.array(
    z.object({
      member: z.string(),
      decision: z.enum(VERDICTS),
      at: z.string().meta({ format: 'date-time' }),
      comment: z.string(),
    }),
  ),
});

export const approvalSchema = listedApprovalSchema.extend({
  details: z
    .string()
    .describe('Text to show as it is. Characters that cannot be seen are written as \\uXXXX'),
  nonce: z.string(),
  digest: z.string().describe('The SHA-256 of the compact JSON of [title, details, by, count, nonce]'),
  obstacle: z.enum(OBSTACLES).nullable().describe('The code with which your decision would now be refused'),
});

export const verdictSchema = z.strictObject({
  decision: z.enum(VERDICTS),
  digest: z.string().max(200).describe('That of the request as you have seen it'),
  comment: z.string().trim().max(1000).default('').describe('The steps and the other deciders get it'),
});

export const webhookTargetSchema = z.strictObject({
  url: z
    .url({ protocol: /^https?$/, error: 'expected an http or https URL', abort: true })
    .max(2048)
    .refine((url) => !(new URL(url).username || new URL(url).password), 'must not hold a name or a password'),
});

export const webhookSchema = z.object({
  origin: z.string().describe('The rest of its URL may be a secret, and is not shown again'),
  attemptedAt: timestamp.nullable().describe('Of the latest announcement'),
  problem: z.string().nullable().describe('Why that has failed'),
});
