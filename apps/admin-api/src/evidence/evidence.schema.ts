/** The format of evidence. Documents are kept for years, so a field is only ever added. */
import { type GapKind, GAPS } from '@moim/admin-client';
import { z } from 'zod';

const time = z.string().meta({ format: 'date-time' });
const hash = z
  .string()
  .describe('`sha256:` and the hash of a salt and a value. The salt is in the disclosures');

const effectSchema = z.object({
  kind: z.enum(['effect', 'undo']),
  name: z.string(),
  occurrence: z.int(),
  run: z.int().describe('The turn with which its run began'),
  effectKey: z.string().nullable(),
  outcome: z.enum(['done', 'failed', 'not-done', 'unknown']),
  arguments: hash.nullable(),
  result: hash.nullable().describe('Of its result or its error'),
  events: z.array(
    z.object({
      event: z.string(),
      at: time,
      isChecked: z.boolean().optional().describe('Its check has found this'),
      reason: z.string().optional().describe('Why a person had to decide'),
      member: z.string().optional().describe('Who has decided'),
      decision: z.string().optional(),
      value: hash.optional(),
    }),
  ),
});

const approvalSchema = z.object({
  id: z.string(),
  digest: z.string().describe('The one for which the decisions hold'),
  request: hash.nullable().describe('Of what the deciders were shown'),
  by: z.string(),
  count: z.int(),
  requestedAt: time,
  outcome: z.string(),
  decisions: z.array(
    z.object({ member: z.string(), decision: z.string(), at: time, comment: hash.nullable() }),
  ),
});

const detailsSchema = z.object({
  caller: z.string(),
  customer: z.int().nullable().describe('An index into `customers`'),
  createdAt: time,
  updatedAt: time,
  isExternal: z.boolean(),
  isTestRun: z.boolean(),
  revisions: z.array(z.object({ fromTurn: z.int(), revision: z.int(), digest: z.string().nullable() })),
  approvals: z.array(approvalSchema),
  effects: z.array(effectSchema),
});

const taskSchema = z.object({
  id: z.string(),
  relation: z.enum(['above', 'self', 'below']),
  calledBy: z.array(z.string()),
  workflow: z.string().nullable(),
  state: z.string().nullable(),
  details: detailsSchema.nullable().describe('Null for a task that is withheld'),
});

const evidenceSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  installation: z.string().describe("The gateway's public address"),
  issuedAt: time,
  issuedTo: z.string(),
  taskId: z.string(),
  customers: z.array(
    z
      .object({ issuer: z.string().nullable(), subject: hash.nullable() })
      .describe('Both are null if no task with details was told who it is'),
  ),
  tasks: z.array(taskSchema),
  gaps: z.array(
    z.object({ taskId: z.string(), kind: z.enum(Object.keys(GAPS) as GapKind[]), about: z.string() }),
  ),
});

export const documentSchema = z.object({
  evidence: evidenceSchema,
  signature: z.string().describe('A detached JWS of `evidence` in canonical form'),
});

export const disclosuresSchema = z.object({
  disclosures: z.array(z.object({ hash, salt: z.string(), value: z.string().describe('As canonical JSON') })),
});

export type Evidence = z.output<typeof evidenceSchema>;
export type EvidenceTask = z.output<typeof taskSchema>;
export type Effect = z.output<typeof effectSchema>;
export type Approval = z.output<typeof approvalSchema>;
export type Disclosure = z.output<typeof disclosuresSchema>['disclosures'][number];
