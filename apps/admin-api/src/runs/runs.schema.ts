import { DECISIONS, DOUBT_REASONS, ENTRY_KINDS, ENTRY_STATES, WAIT_CAUSES } from '@moim/tasks';
import { z } from 'zod';
import { queryNumber } from '../api/requests';
import { timestamp } from '../api/responses';

const position = queryNumber(Number.MAX_SAFE_INTEGER);

export const pageSchema = z.object({
  after: position.default(0).describe("An entry's position: only later ones are listed"),
  limit: queryNumber(1000).default(200),
});

const entrySchema = z.object({
  position: z.int(),
  run: z.int().describe('The turn with which its run began'),
  kind: z.enum(ENTRY_KINDS).describe('A `wait` is a time in which the whole run was suspended'),
  name: z.string(),
  occurrence: z.int(),
  state: z.enum(ENTRY_STATES),
  startedAt: timestamp,
  endedAt: timestamp.nullable(),
  until: timestamp.nullable().describe('When its timer or its timeout ends, or its check is due'),
  effectKey: z.string().nullable(),
  subTaskId: z.string().nullable(),
  settledBy: z
    .string()
    .nullable()
    .describe('`check`, the member who has settled its doubt, or those who have decided its approval'),
  waitsFor: z
    .object({ cause: z.enum(WAIT_CAUSES), name: z.string().nullable() })
    .nullable()
    .describe('For a `wait`. The name is that of the callback, the sub-agent, the effect or the deciders'),
});

const json = z.string().nullable().describe('JSON, cut after 4,000 characters');

export const journalSchema = z.object({
  run: z
    .object({
      revision: z.int(),
      isSuspended: z.boolean(),
      isUndoing: z.boolean(),
      wakesAt: timestamp.nullable(),
    })
    .nullable()
    .describe('Null unless the task has a durable run that is still open'),
  entries: z.array(entrySchema),
});

export const journalValuesSchema = journalSchema.extend({
  entries: z.array(entrySchema.extend({ arguments: json, outcome: json })),
});

export const doubtFilterSchema = z.object({
  workflowId: queryNumber().optional().describe("Only that workflow's"),
  taskId: z.uuid().optional().describe("Only that task's"),
  id: position.optional().describe('Only that doubt'),
  after: position.optional().describe("A doubt's id: only later ones are listed"),
  limit: queryNumber(1000).default(100),
});

export const doubtSchema = z.object({
  id: z.int(),
  workflowId: z.int(),
  workflow: z.string().describe('As tenant/name'),
  taskId: z.string(),
  name: z.string().describe("The effect's"),
  occurrence: z.int(),
  isUndo: z.boolean(),
  reason: z.enum(DOUBT_REASONS),
  effectKey: z.string().nullable().describe('What `moim.effect_key()` has returned for it'),
  startedAt: timestamp.nullable(),
  queuedAt: timestamp,
});

export const doubtValuesSchema = doubtSchema.extend({
  arguments: z.string().nullable().describe('JSON, with secrets masked'),
  error: z.string().nullable().describe('What its function or its check has raised last, as a JSON string'),
});

export const decisionSchema = z.strictObject({
  as: z
    .enum(DECISIONS)
    .describe(
      '`done`: it has happened. `not-done`: it has not, and may run. `fail`: it has not, and shall not',
    ),
  result: z
    .string()
    .max(65_536)
    .optional()
    .describe('With `done`: what the effect returns to the steps, as JSON'),
});

export const selectionSchema = z.strictObject({
  taskIds: z
    .array(z.uuid())
    .max(1000)
    .optional()
    .describe('Without it, all runs that are on another revision'),
});

export const openRunsSchema = z.object({
  revisions: z.array(z.object({ revision: z.int(), runs: z.int() })),
  moving: z.int().describe('How many have yet to be tried on the serving revision'),
  refused: z
    .array(z.object({ taskId: z.string(), revision: z.int(), problem: z.string() }))
    .describe('The first 100 whose last move was refused'),
});
