/** What the controller writes into a resource's status. */
import { z } from 'zod';

const conditionSchema = z.object({
  type: z.enum(['Ready', 'Reconciling', 'Stalled']),
  status: z.enum(['True', 'False']),
  reason: z.string(),
  message: z.string(),
  observedGeneration: z.int(),
  lastTransitionTime: z.string(),
});

export const statusSchema = z.object({
  observedGeneration: z.int(),
  conditions: z.array(conditionSchema).default([]),
  tenant: z.string().optional(),
  revision: z.int().optional().describe('The revision of a workflow that serves'),
  lastDrift: z
    .object({ time: z.string(), fields: z.array(z.string()) })
    .optional()
    .describe('The latest change by hand that was found'),
});

export type Status = z.output<typeof statusSchema>;
