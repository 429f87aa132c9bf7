import { FAILURE_CAUSES, TASK_STATES } from '@moim/protocol';
import { z } from 'zod';
import { printable, queryNumber } from '../api/requests';
import { timestamp } from '../api/responses';

export const newChatAppSchema = z.strictObject({
  name: z.string().trim().pipe(printable(64)),
  cardId: z.int32().describe("One of the tenant's agents"),
});

export const chatAppSchema = z.object({
  id: z.int(),
  name: z.string(),
  tenant: z.string(),
  workflow: z.string(),
  workflowId: z.int(),
  contextPrefix: z.string().describe("A conversation's `contextId` is this, and then its id: a UUID"),
  agent: z
    .object({
      cardId: z.int(),
      name: z.string(),
      description: z.string(),
      active: z.boolean(),
      streams: z.boolean(),
      examples: z.array(z.string()),
    })
    .nullable()
    .describe('Null while the workflow is not exposed as an agent'),
});

export const pageSchema = z.object({
  before: z.uuid().optional().describe("A task's id: only what is older is listed"),
  limit: queryNumber(200).default(30),
});

export const conversationSchema = z.object({
  id: z.string(),
  opening: z.string().describe('The start of its first message'),
  taskId: z.string().describe('Its latest task, whose state and time these are'),
  state: z.enum(TASK_STATES),
  updatedAt: timestamp,
});

const parts = z.array(z.record(z.string(), z.unknown())).describe('As A2A 1.0 JSON');
const statusSchema = z.object({
  state: z.enum(TASK_STATES),
  text: z
    .string()
    .nullable()
    .describe("The agent's answer or question, a cause, or its progress while it works"),
  parts: parts.describe("What the agent's message has besides that text, as A2A 1.0 JSON"),
  awaitsApproval: z.boolean().describe('It is `auth-required` for other people, and takes no message'),
  failure: z.enum(FAILURE_CAUSES).nullable(),
  mayHaveHadEffects: z.boolean().nullable().describe('For a task that has failed or was canceled'),
});

const subAgentSchema = z.object({
  taskId: z.string(),
  name: z.string().nullable().describe("Its card's. Null unless it is yours, or one of yours has called it"),
  state: z.enum(TASK_STATES).describe('In which it was left by the call'),
});

const turnSchema = z.object({
  messageId: z.string(),
  parts,
  sentAt: timestamp,
  settledAt: timestamp.nullable(),
  status: statusSchema,
  afterwards: statusSchema
    .nullable()
    .describe("Set if the task was ended while this turn's question was open"),
  artifacts: z.array(
    z.object({
      artifactId: z.string(),
      name: z.string().optional(),
      description: z.string().optional(),
      metadata: z.record(z.string(), z.unknown()).optional(),
      parts,
    }),
  ),
  subAgents: z.array(subAgentSchema),
});

export const transcriptSchema = z.object({
  id: z.string(),
  state: z.enum(TASK_STATES),
  lastEventId: z.int().describe('As `Last-Event-ID`, it lets `SubscribeToTask` go on from here'),
  turns: z.array(turnSchema),
});

export type ChatAppView = z.input<typeof chatAppSchema>;
export type Transcript = z.input<typeof transcriptSchema>;
