import { type Answer, exactAnswers, type paths } from '@moim/admin-client';
import createClient from 'openapi-fetch';
import createHooks from 'openapi-react-query';
import { z } from 'zod';
import { originSecret } from './origin-secret';

export type Workflow = Answer<'getWorkflow'>;
export type Problem = NonNullable<Answer<'getDeployment'>['problem']>;

const refusalSchema = z.object({
  message: z.string().optional(),
  problem: z
    .object({
      message: z.string(),
      file: z.string().optional(),
      line: z.number().optional(),
      detail: z.string().optional(),
    })
    .optional(),
  // An agent's refusal is JSON-RPC.
  error: z.object({ message: z.string() }).optional().catch(undefined),
});

/** A request that has failed, in the server's words. `status` is 0 when no answer came. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message = '',
    readonly problem?: Problem,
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

/** Every call that fails throws a `Refusal`. */
export const api = createClient<paths>();

api.use(exactAnswers, {
  onRequest: ({ request }) => request.headers.set('moim-console', originSecret()),
  async onResponse({ response }) {
    if (response.ok) return;
    const body = refusalSchema.safeParse(await response.json().catch(() => undefined)).data;
    throw new Refusal(response.status, body?.error?.message ?? body?.message, body?.problem);
  },
  onError: ({ request }) => (request.signal.aborted ? undefined : new Refusal(0)),
});

export const hooks = createHooks(api);

export async function answerOf<Data>(request: Promise<{ data?: Data; response: Response }>): Promise<Data> {
  const { data, response } = await request;
  if (data === undefined) throw new Refusal(response.status);
  return data;
}

type Under<Rest> = Record<'params', { path: { workflowId: number } & Rest }>;

/** The parameters of a route under a workflow, with the rest of its path. */
export function under(workflow: { id: number }): Under<object>;
export function under<Rest extends object>(workflow: { id: number }, rest: Rest): Under<Rest>;
export function under({ id }: { id: number }, rest = {}) {
  return { params: { path: { workflowId: id, ...rest } } };
}

export const nameOf = ({ tenant, name }: Pick<Workflow, 'tenant' | 'name'>): string => `${tenant}/${name}`;
