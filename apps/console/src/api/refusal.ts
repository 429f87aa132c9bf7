import type { Answer } from '@moim/admin-client';
import { z } from 'zod';

export type Problem = NonNullable<Answer<'getDeployment'>['problem']>;

export const reasonSchema = z.object({
  code: z.string().optional(),
  values: z.record(z.string(), z.union([z.string(), z.number()])).optional(),
  field: z.string().optional(),
});

type Details = z.output<typeof reasonSchema> & { problem?: Problem };

/** A request that has failed. `status` is 0 when no answer came. `message` shows only if `code` has no translation. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message = '',
    readonly details: Details = {},
  ) {
    super(message);
  }

  /** It may pass by itself, and the request may have been carried out all the same. */
  get isOutage(): boolean {
    return this.status === 0 || this.status >= 500;
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]): boolean =>
  error instanceof Refusal && statuses.includes(error.status);

export const rpcErrorSchema = z.object({
  code: z.number(),
  message: z.string(),
  data: z.array(z.object({ reason: z.string().optional() })).catch([]),
});

/** An agent's refusal is JSON-RPC. Its reason is admin-api's code in capitals. */
export const agentRefusal = (status: number, { message, data }: z.output<typeof rpcErrorSchema>): Refusal =>
  new Refusal(status, message, {
    code: data[0]?.reason?.toLowerCase().replaceAll('_', '-'),
    values: { cause: message },
  });

const bodySchema = reasonSchema.extend({
  message: z.string().optional(),
  problem: z
    .object({
      message: z.string(),
      file: z.string().optional(),
      line: z.number().optional(),
      detail: z.string().optional(),
    })
    .optional(),
  error: rpcErrorSchema.optional().catch(undefined),
});

export async function refusalIn(response: Response): Promise<Refusal> {
  const { error, message, ...details } =
    bodySchema.safeParse(await response.json().catch(() => ({}))).data ?? {};
  return error ? agentRefusal(response.status, error) : new Refusal(response.status, message, details);
}

/** Without this, a connection that hangs would keep a button busy for ever. */
export function within<Result>(milliseconds: number, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Refusal(0)), milliseconds);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
