/** What a runner may say it has timed. A field that is wrong is left out, and costs no more than that. */
import { MODEL_APIS, MODEL_OPERATIONS } from '@moim/telemetry';
import { z } from 'zod';

/** Seven kinds, of which the runner keeps 128 each. */
const MOST_SPANS = 896;
const MOST_FURTHER_CALLS = 4096;

const optional = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);
const id = z.string().max(1024);
const text = optional(z.string().max(256));
const tokens = z.int32().min(0);

const timing = z.object({
  kind: z.enum(['step', 'tool', 'own', 'request', 'model']),
  parent: z.int().min(0).nullable(),
  start: z.number(),
  end: z.number(),
  cutOff: optional(z.boolean()),
  /** A file, a tool, a step's own span, or an HTTP method. */
  name: text,
  exception: text,
  unsent: optional(z.boolean()),

  peer: text,
  toGateway: optional(z.boolean()),
  status: optional(z.int().min(100).max(599)),
  method: text,
  binding: optional(z.enum(['JSONRPC', 'HTTP+JSON'])),
  version: optional(z.enum(['0.3', '1.0'])),
  messageId: optional(id),
  contextId: optional(id),
  taskId: optional(id),
  references: optional(z.array(id).max(32)),
  receipt: text,
  state: text,
  code: optional(z.int()),
  reason: text,

  api: optional(z.enum(MODEL_APIS)),
  operation: optional(z.enum(MODEL_OPERATIONS)),
  model: text,
  tokens: optional(
    z.object({
      input: tokens,
      cacheRead: tokens,
      cacheWrite: tokens,
      output: tokens,
      estimated: z.boolean(),
    }),
  ),
  firstTokenMs: optional(z.number().min(0)),
  /** The answer has reported an error after a status that said it would succeed. */
  failed: optional(z.boolean()),
});
export type Timing = z.output<typeof timing>;

/** The length first, so that a flood is refused unread. */
const list = (most: number) => z.array(z.unknown()).max(most).pipe(z.array(timing));

export const timingsSchema = z.compile(
  z.object({
    spans: list(MOST_SPANS),
    /** Calls to agents and models past the limit of spans, which the metrics still count. */
    furtherCalls: list(MOST_FURTHER_CALLS).default([]),
    dropped: z.int32().min(0),
  }),
);
