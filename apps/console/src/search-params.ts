/** The parts of an address after its `?`. */
import { TASK_STATES } from '@moim/protocol/model';
import { z } from 'zod';

/** An address that somebody has mistyped opens as if that part were missing. */
export const optional = <Value>(schema: z.ZodType<Value>) => schema.optional().catch(undefined);
export const text = optional(z.string().min(1));
export const id = optional(z.coerce.number().int().positive());
export const localTime = optional(z.string().refine((time) => !Number.isNaN(Date.parse(time))));

export const taskFilter = z.object({
  workflow: id,
  state: optional(z.enum(TASK_STATES)),
  caller: text,
  id: text,
  conversation: optional(z.guid()),
  since: localTime,
  until: localTime,
  before: text,
});

export type TaskFilter = z.output<typeof taskFilter>;
