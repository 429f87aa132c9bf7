import { z } from 'zod';
import { timestamp } from '../api/responses';
import { rangeSchema } from '../overview/overview.schema';

export const costFilterSchema = rangeSchema.extend({
  tenant: z.string().optional().describe('Only that tenant'),
});

const spendingSchema = z.object({
  calls: z.int(),
  inputTokens: z.int().describe("All of the prompts' tokens, with the next two among them"),
  cacheReadTokens: z.int(),
  cacheWriteTokens: z.int(),
  outputTokens: z.int(),
  cost: z
    .string()
    .nullable()
    .describe("An exact decimal, at today's prices, for the models that have one. Null if none has"),
  unpricedModels: z.array(z.string()).describe('Their tokens are counted, and are not in `cost`'),
});

export type Spending = z.output<typeof spendingSchema>;

const currency = z.string().nullable().describe('Null without a price table');
const models = z.array(spendingSchema.extend({ model: z.string() }));

export const costSchema = z.object({
  currency,
  since: timestamp,
  total: spendingSchema,
  tenants: z.array(spendingSchema.extend({ tenant: z.string() })),
  workflows: z
    .array(spendingSchema.extend({ workflow: z.string() }))
    .describe('With their test runs. Deleted ones too'),
  models,
});

export const taskCostSchema = z.object({
  currency,
  own: spendingSchema.describe('Of the task itself, over all its turns and attempts'),
  models: models.describe('The same, by model'),
  subTasks: z
    .array(spendingSchema.extend({ id: z.string(), workflow: z.string() }))
    .describe('At any depth: those that have called a model, in tenants where you may read tasks'),
  total: spendingSchema.describe('`own` and `subTasks` together'),
  hiddenSubTasks: z.int().describe('How many are in other tenants, whether they have called a model or not'),
  truncated: z.boolean().describe('It has more sub-tasks than were read'),
});
