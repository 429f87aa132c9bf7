import { TASK_STATES } from '@moim/protocol';
import { RESTORE_SIGNS } from '@moim/tasks';
import { z } from 'zod';
import { timestamp } from '../api/responses';

export const restoreSchema = z.object({
  isClosed: z.boolean().describe('No caller is let in'),
  held: z.int().describe('How many of the tasks that you may see are held'),
  sign: z
    .enum(RESTORE_SIGNS)
    .nullable()
    .describe('What gave the latest restore away. Null if there was none'),
  foundAt: timestamp.nullable(),
  keptUntil: timestamp
    .nullable()
    .describe('About when the backup was made. What happened after that is forgotten'),
});

export const heldFilterSchema = z.strictObject({
  workflowId: z.coerce
    .number<number>()
    .int()
    .min(1)
    .max(2 ** 31 - 1)
    .optional(),
  after: z.uuid().optional().describe("A task's id"),
  limit: z.coerce.number<number>().int().min(1).max(1000).default(100),
});

export const heldTaskSchema = z.object({
  id: z.string(),
  workflow: z.string(),
  caller: z.string(),
  state: z.enum(TASK_STATES),
  phase: z.enum(['question', 'waiting', 'running', 'suspended', 'stopping']).describe('At the backup'),
  isDurable: z.boolean().describe('It has an open durable run'),
  parentTaskId: z.string().nullable(),
  updatedAt: timestamp,
});

/** "All" is spelled out, so that a body which has lost its list decides nothing. */
const tasks = z
  .union([z.array(z.uuid()).min(1).max(1000), z.literal('all')])
  .describe('Their held sub-tasks go with them');

export const discardSchema = z.strictObject({
  tasks,
  workflowId: z.int32().min(1).optional().describe('Only those of this workflow'),
});

export const releaseSchema = discardSchema.extend({
  nothingLost: z
    .boolean()
    .default(false)
    .describe('They did nothing after the backup, so their effects and sub-tasks need no further decision'),
});

export const decidedSchema = z.object({ tasks: z.int().describe('How many, sub-tasks included') });
