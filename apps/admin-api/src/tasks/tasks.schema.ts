import { TASK_STATES, v1Task } from '@moim/protocol';
import type { Workflow } from '@moim/registry';
import type { TaskRecord } from '@moim/tasks';
import { z } from 'zod';
import { callerName, moment, printable, queryNumber } from '../api/requests';
import { timestamp } from '../api/responses';
import { namedCustomerSchema } from './customers';

export const filterSchema = z.object({
  workflowId: queryNumber().optional().describe("Only that workflow's"),
  id: z.uuid().optional().describe('Only that task'),
  idEnd: z
    .string()
    .toLowerCase()
    .regex(/^[\da-f]{8,12}$/, 'expected 8 to 12 hex digits')
    .optional()
    .describe('The end of an id, as the console shows it'),
  state: z.enum(TASK_STATES).optional(),
  caller: callerName().optional().describe("Such as `member:ada`. A bare name is a key's caller"),
  callerName: printable(512)
    .optional()
    .describe('A key, a member, a workflow, a schedule or an issuer that has this name'),
  since: moment.optional().describe('Only tasks made then or later'),
  until: moment.optional().describe('Only tasks made before then'),
  before: z.uuid().optional().describe("A task's id: only older tasks are listed"),
  limit: queryNumber(1000).default(50),
});

const conversation = z
  .string()
  .min(1)
  .max(1024)
  .describe('A `contextId`, of any caller and customer, or a `chatId`');

export const conversationFilterSchema = z.strictObject({ conversation, ...filterSchema.shape });

export const customerFilterSchema = z.strictObject({
  customer: namedCustomerSchema,
  conversation: conversation.optional(),
  ...filterSchema.shape,
});

const pseudonymSchema = z.string().describe('As `moim.customer.id` in spans, and in the audit log');

const customerSchema = z
  .object({ issuer: z.string(), issuerUrl: z.string(), subject: z.string(), pseudonym: pseudonymSchema })
  .nullable()
  .describe('Null without conversation:read, and unless the workflow was told of a customer');

const revisionsSchema = z
  .array(z.object({ fromTurn: z.int(), revision: z.int() }))
  .describe(
    'Which revision has run the turns from that one on. Empty for an external agent, and for turns that release 0.1.0 has run',
  );

const summarySchema = z.object({
  id: z.string(),
  workflowId: z.int(),
  workflow: z.string().describe('As tenant/name'),
  state: z.enum(TASK_STATES),
  caller: z.string(),
  contextId: z.string().nullable().describe('The caller chose it, so it is null without conversation:read'),
  chatId: z.string().nullable().describe('As steps see it. Null without conversation:read'),
  customer: customerSchema,
  parentTaskId: z.string().nullable(),
  turns: z.int(),
  revisions: revisionsSchema,
  createdAt: timestamp,
  updatedAt: timestamp,
});

export const listSchema = z.object({ tasks: z.array(summarySchema) });

export const customerListSchema = listSchema.extend({
  pseudonym: pseudonymSchema.nullable().describe('Null if no task is found, except for an administrator'),
});

export const stateSchema = z.object({ id: z.string(), workflowId: z.int(), state: z.enum(TASK_STATES) });

export const taskSchema = stateSchema.extend({
  task: z.record(z.string(), z.unknown()).describe('As A2A 1.0 JSON'),
});

export const taskWithRevisionsSchema = taskSchema.extend({
  revisions: revisionsSchema,
  customer: customerSchema,
});

export const taskView = ({ id: workflowId }: Workflow, { task }: TaskRecord): z.input<typeof taskSchema> => ({
  id: task.id,
  workflowId,
  state: task.status.state,
  task: v1Task(task),
});

const attemptSchema = z.object({
  deliveryId: z.string(),
  event: z.int().describe("The event's number in its task"),
  attempt: z.int(),
  at: timestamp,
  durationMs: z.int(),
  status: z.int().nullable().describe('The HTTP status, if an answer came'),
  problem: z.string().nullable().describe('Null when the webhook took the event'),
});

export const webhookSchema = z.object({
  id: z.string().nullable().describe('Null for a config that neither service key opens'),
  origin: z.string(),
  owed: z.int().describe('How many events it has not yet taken'),
  skipped: z.int().describe('How many events it has refused as too large. They are not sent again'),
  abandoned: z.boolean(),
  nextAttemptAt: timestamp.nullable(),
  attempts: z.array(attemptSchema).describe('The latest 1,000, oldest first'),
});
