/** The little of A2A 1.0 JSON that the CLI reads. */
import { z } from 'zod';

const parts = z.array(z.looseObject({ text: z.string().optional() }));
const message = z.looseObject({ role: z.string(), parts });
const artifact = z.looseObject({
  artifactId: z.string(),
  name: z.string().optional(),
  parts,
  metadata: z.looseObject({}).optional(),
});

const status = z.object({
  state: z.string().transform((state) => state.replace('TASK_STATE_', '').toLowerCase().replaceAll('_', '-')),
  message: message.optional(),
});

export type Artifact = z.output<typeof artifact>;

export const taskSchema = z.object({
  id: z.string(),
  contextId: z.string(),
  status,
  history: z.array(message).default([]),
  artifacts: z.array(artifact).default([]),
});

export const updateSchema = z.object({
  task: taskSchema.optional(),
  statusUpdate: z.object({ status }).optional(),
  artifactUpdate: z.object({ artifact }).optional(),
  message: message.extend({ taskId: z.string() }).optional(),
});

export const envelopeSchema = z.object({
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
  /** Of a refusal by admin-api itself. */
  message: z.string().optional(),
});

export const textOf = (list: z.output<typeof parts>): string =>
  list.flatMap(({ text }) => text ?? []).join('\n');

/** Other parts are shown as their JSON, without a file's bytes. */
export const showParts = (list: z.output<typeof parts>): string =>
  list.map((part) => part.text ?? JSON.stringify({ ...part, raw: part.raw && '…' })).join('\n');
