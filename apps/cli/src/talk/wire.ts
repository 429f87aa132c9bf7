/** The little of A2A 1.0 JSON that the CLI reads. */
import { isThought } from '@moim/protocol/model';
import { formatRoughSize } from '@moim/service/units';
import { z } from 'zod';

const optionalText = z.string().optional();
const part = z.looseObject({
  text: optionalText,
  raw: optionalText,
  url: optionalText,
  filename: optionalText,
  metadata: z.record(z.string(), z.unknown()).optional(),
});
const parts = z.array(part);
const message = z.looseObject({ role: z.string(), parts, metadata: z.looseObject({}).optional() });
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

export type Part = z.output<typeof part>;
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

export const withoutThoughts = (list: Part[]): Part[] => list.filter((each) => !isThought(each));

export const textOf = (list: z.output<typeof parts>): string =>
  withoutThoughts(list)
    .flatMap(({ text }) => text ?? [])
    .join('\n');

const storedSchema = z.object({
  url: z.string().regex(/\/files\/[\da-f-]{36}$/),
  metadata: z.object({ 'moim/file': z.object({ size: z.number() }) }),
});

/** Undefined unless the part names a file that the platform has stored. */
export function storedFileOf(given: Part): { id: string; size: number } | undefined {
  const { data } = storedSchema.safeParse(given);
  return data && { id: data.url.slice(-36), size: data.metadata['moim/file'].size };
}

function showPart(given: Part): string {
  const stored = storedFileOf(given);
  if (stored) return `${given.filename ?? 'A file'} (${formatRoughSize(stored.size)}) ${given.url}`;
  if (given.text !== undefined && isThought(given)) return `(thought) ${given.text}`;
  return given.text ?? JSON.stringify({ ...given, raw: given.raw && '…' });
}

/** Other parts are shown as their JSON, without a file's bytes. */
export const showParts = (list: z.output<typeof parts>): string => list.map(showPart).join('\n');
