import { z } from 'zod';
import { queryNumber } from '../api/requests';
import { timestamp } from '../api/responses';

export const rangeSchema = z.object({
  range: z.enum(['1h', '24h', '7d', '30d']).default('1h'),
  workflowId: queryNumber().optional().describe('Only that workflow'),
});

const wait = z.number().nullable().describe('From a message until its turn ended, to about 9%');
const mean = z.number().nullable();

const figuresSchema = z.object({
  messages: z.int(),
  completed: z.int(),
  asked: z.int().describe('Turns that ended in input-required or auth-required'),
  failed: z.int(),
  rejected: z.int(),
  canceled: z.int(),
  p50Ms: wait,
  p95Ms: wait,
  submittedMs: mean.describe('The mean time that a task stayed in the state'),
  workingMs: mean,
  askedMs: mean,
  peakBacklog: z
    .int()
    .describe("Waiting turns, looked at every 5 s. For several workflows, their peaks' sum"),
});

export type Figures = z.output<typeof figuresSchema>;

export const overviewSchema = z.object({
  stepSeconds: z.int(),
  total: figuresSchema,
  steps: z.array(figuresSchema.extend({ at: timestamp })).describe('Oldest first. The last is not over'),
  workflows: z.array(figuresSchema.extend({ id: z.int(), workflow: z.string() })),
});
