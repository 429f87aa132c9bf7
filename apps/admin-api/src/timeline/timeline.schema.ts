import { FAILURE_CAUSES, TASK_STATES } from '@moim/protocol';
import { WAIT_CAUSES } from '@moim/tasks';
import { SPAN_KINDS } from '@moim/telemetry';
import { z } from 'zod';
import { timestamp } from '../api/responses';

const startMs = z.number().describe("Since the timeline's startedAt");
const stretch = { startMs, durationMs: z.number() };
const attributes = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]));

const activitySchema = z.object({
  kind: z
    .enum([
      'step',
      'tool',
      'call',
      'http',
      'gap',
      'push',
      'recovery',
      'attempt',
      'queue',
      'suspension',
      'model',
      'span',
    ])
    .describe(
      'A gap is time at an agent that has reported no span, so nobody knows where it went. A recovery is time without a worker. A turn that has had several attempts lists each, and the time in the queue before each later one. A suspension is a time in which a durable run has waited outside its sandbox. A span is one that the step has made with OpenTelemetry',
    ),
  name: z
    .string()
    .nullable()
    .describe(
      "A file, a tool, a model, a span's name, who is called, an attempt's number, or what a suspension waits for. Null if it is another tenant's",
    ),
  waitsFor: z.enum(WAIT_CAUSES).nullable().describe('For a suspension'),
  ...stretch,
  depth: z.int().describe('How many tools and spans it lies within'),
  error: z.string().nullable(),
  cutOff: z.boolean().describe('It was canceled, or its turn was over first'),
  subTaskId: z.string().nullable().describe('The task that a call has reached, if that is one of Moim'),
  tokens: z
    .object({ input: z.int(), output: z.int(), estimated: z.boolean() })
    .nullable()
    .describe(
      'For a call to a model that has been answered. They are estimated if the answer has not reported them',
    ),
  firstTokenMs: z
    .number()
    .nullable()
    .describe('For a streamed call to a model, since the start of that call'),
});

const taskSchema = z.object({
  id: z.string(),
  parentTaskId: z.string().nullable().describe('Null for the task that was asked for'),
  workflow: z.string().nullable().describe('As tenant/name, if it is yours or one of yours has called it'),
  agentId: z.string().nullable().describe('Its pseudonym, as in spans'),
  own: z.boolean().describe('If not, its spans have their public fields only'),
  state: z.enum(TASK_STATES),
  failure: z.enum(FAILURE_CAUSES).nullable(),
  mayHaveHadEffects: z.boolean().nullable().describe('For a task that has failed or was canceled'),
  states: z.array(z.object({ state: z.enum(TASK_STATES), ...stretch })),
  hasSpans: z.boolean().describe('False if they were not sampled, have not arrived yet, or have expired'),
  toolMs: z.number().describe('The time in which at least one tool was running'),
  activities: z.array(activitySchema),
});

const spanSchema = z.object({
  traceId: z.string(),
  spanId: z.string(),
  parentSpanId: z.string().nullable(),
  name: z.string(),
  kind: z.enum(SPAN_KINDS),
  status: z.enum(['UNSET', 'ERROR']),
  ...stretch,
  attributes,
  events: z.array(z.object({ name: z.string(), startMs, attributes })),
  links: z.array(z.object({ traceId: z.string(), spanId: z.string() })),
});

export const timelineSchema = z.object({
  taskId: z.string(),
  startedAt: timestamp,
  waitedMs: z.number().describe('The sum of the waits'),
  waits: z
    .array(z.object(stretch))
    .describe("From each of the user's messages until the task ended or asked"),
  tasks: z.array(taskSchema).describe('The task and its sub-tasks, oldest first'),
  spans: z.array(spanSchema),
  truncated: z.boolean().describe('There are more than 200 tasks, 5,000 spans or 1,000 suspensions'),
});

export type Timeline = z.input<typeof timelineSchema>;
export type Activity = z.input<typeof activitySchema>;
