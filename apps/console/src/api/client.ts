import { type Answer, exactAnswers, type paths } from '@moim/admin-client';
import createClient from 'openapi-fetch';
import createHooks from 'openapi-react-query';
import { PREFIX } from '../path-prefix';
import { originSecret } from './origin-secret';
import { Refusal, refusalIn } from './refusal';

export type Workflow = Answer<'getWorkflow'>;

/** Longer than admin-api waits for its database. */
const PATIENCE_MS = 60_000;

/** The time is for the answer to begin. A stream may then last as long as it likes. */
function fetchInTime(request: Request): Promise<Response> {
  const givingUp = new AbortController();
  const answer = fetch(request, { signal: AbortSignal.any([request.signal, givingUp.signal]) });
  const timer = setTimeout(() => givingUp.abort(), PATIENCE_MS);
  return answer.finally(() => clearTimeout(timer));
}

/** For an upload, which is answered only when all of it has arrived. */
export const fetchWithoutLimit = (request: Request): Promise<Response> => fetch(request);

/** Every call that fails throws a `Refusal`. */
export const api = createClient<paths>({ baseUrl: PREFIX, fetch: fetchInTime });

api.use(exactAnswers, {
  onRequest({ request, params }) {
    // Such a name would drop out of the URL, and the request would reach another route.
    const [field] =
      Object.entries(params.path ?? {}).find(([, value]) => /^\.{0,2}$/.test(String(value))) ?? [];
    if (field) throw new Refusal(400, '', { code: 'unusable-name', field });
    request.headers.set('moim-console', originSecret());
  },
  async onResponse({ response }) {
    if (!response.ok) throw await refusalIn(response);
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
