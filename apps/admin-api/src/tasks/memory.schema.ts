import { z } from 'zod';
import { timestamp } from '../api/responses';

const itemSchema = z.object({ key: z.string(), content: z.string().describe('A JSON text') });

const savedSchema = z.object({
  items: z.array(itemSchema),
  savedAt: timestamp.nullable().describe('When it was last changed'),
});

export const stateQuerySchema = z.object({
  after: z
    .string()
    .regex(/^\d{1,18}$/, 'expected the `next` of the page before')
    .optional()
    .describe('The `next` of the page before'),
});

export const statePageSchema = z.object({
  items: z
    .array(itemSchema.extend({ id: z.string() }))
    .describe('Oldest first. Those of one key form a list'),
  bytes: z.int().describe('The size of the whole state'),
  next: z.string().nullable().describe('Null on the last page'),
});

export const memorySchema = z.object({
  chatId: z.string(),
  memory: savedSchema,
  userMemory: savedSchema.nullable().describe('Null unless the workflow was told of a customer'),
  state: statePageSchema.describe('The first page of what a hosted agent keeps'),
});
