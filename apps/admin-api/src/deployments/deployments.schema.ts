import {
  DEPLOYMENT_REASONS,
  DEPLOYMENT_STATES,
  variableName,
  variableValue,
  type WorkflowFile,
} from '@moim/registry';
import { z } from 'zod';
import { problemSchema, timestamp } from '../api/responses';

export const MOST_FILES = 10_000;

const isInside = (path: string) =>
  path.split('/').every((name) => name !== '' && name !== '.' && name !== '..');

export const filePath = z
  .string()
  .max(1024)
  .refine(
    (path) => isInside(path) && path.isWellFormed() && !path.includes('\0'),
    'expected a path inside the folder',
  )
  .normalize();

export const sha256Schema = z.string().regex(/^[\da-f]{64}$/, 'expected a SHA-256 in lower-case hex');

const fileSchema = z
  .strictObject({
    path: filePath,
    content: z.base64().optional().describe('Or else `sha256` and `size`, of a file that has been uploaded'),
    sha256: sha256Schema.optional(),
    size: z.int().min(0).optional(),
    executable: z.boolean().optional(),
  })
  .transform(({ content, sha256, size, ...rest }, context): WorkflowFile => {
    if (content !== undefined) return { ...rest, content };
    if (sha256 !== undefined && size !== undefined) return { ...rest, sha256, size };
    context.addIssue('needs content, or sha256 and size');
    return z.NEVER;
  });

export const saveSchema = z.strictObject({
  files: z
    .array(fileSchema)
    .max(MOST_FILES, `holds more than the limit of ${MOST_FILES} files`)
    .describe("The workflow's folder, with moim.yaml at its top"),
  workflowId: z
    .int32()
    .optional()
    .describe('The workflow that is being edited. A manifest that names another is then refused'),
  baseRevision: z
    .int32()
    .min(0)
    .optional()
    .describe(
      'The latest revision when the edit began, or 0 for a new workflow. If it no longer is, the answer is 409',
    ),
});

export type SaveRequest = z.output<typeof saveSchema>;

export const deploySchema = saveSchema.extend({
  secrets: z
    .record(variableName, variableValue)
    .default({})
    .describe("Added to the workflow's secrets once the deployment serves"),
});

export type DeployRequest = z.output<typeof deploySchema>;

export const rollbackSchema = z.strictObject({
  revision: z.int32().min(1).optional().describe('By default the latest earlier revision that has served'),
});

export const deploymentSchema = z.object({
  id: z.string(),
  workflowId: z.int(),
  revision: z.int(),
  reason: z.enum(DEPLOYMENT_REASONS),
  state: z.enum(DEPLOYMENT_STATES).describe('It is under way while `pending` or `ready`'),
  progress: z.string(),
  problem: problemSchema.nullable(),
  createdAt: timestamp,
});

export const rolloutSchema = z.object({
  deployment: deploymentSchema,
  warnings: z.array(z.string()).default([]),
});
