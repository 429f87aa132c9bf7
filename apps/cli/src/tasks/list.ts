import type { Answer, operations } from '@moim/admin-client';
import { progress, result, table } from '../output';
import { periodIn, type PeriodOptions } from '../period';
import { type AdminApi, answerOf, connect, openWorkflow } from '../platform/admin-api';
import { customerIn, type CustomerOptions } from './customer-options';

type Filter = NonNullable<operations['listTasks']['parameters']['query']> & { limit: number };

interface Options
  extends Pick<Filter, 'state' | 'before' | 'caller' | 'limit'>, CustomerOptions, PeriodOptions {
  conversation?: string;
}

type Summary = Answer<'listTasks'>['tasks'][number];

const COLUMNS: Record<string, (task: Summary) => string | number> = {
  ID: (task) => task.id,
  STATE: (task) => task.state,
  TURNS: (task) => task.turns,
  REVISIONS: (task) => task.revisions.map(({ revision }) => revision).join(', '),
  CREATED: (task) => task.createdAt,
  CALLER: (task) => task.caller,
};

function search(
  api: AdminApi,
  filter: Filter,
  customer: ReturnType<typeof customerIn>,
  conversation: string | undefined,
): Promise<{ tasks: Summary[]; pseudonym?: string | null }> {
  if (customer)
    return answerOf(
      api.POST('/api/admin/tasks/of-customer', { body: { ...filter, customer, conversation } }),
    );
  if (conversation !== undefined)
    return answerOf(api.POST('/api/admin/tasks/of-conversation', { body: { ...filter, conversation } }));
  return answerOf(api.GET('/api/admin/tasks', { params: { query: filter } }));
}

export async function listTasks(reference: string | undefined, options: Options): Promise<void> {
  const { state, before, caller, limit, conversation } = options;
  const [customer, period] = [customerIn(options), periodIn(options)];
  const { api, workflow } =
    reference === undefined ? { api: await connect(), workflow: undefined } : await openWorkflow(reference);
  const filter = { state, before, caller, limit, ...period, workflowId: workflow?.id };
  const { tasks, pseudonym } = await search(api, filter, customer, conversation);

  const columns = { ...COLUMNS };
  if (!workflow) columns.WORKFLOW = (task) => task.workflow;
  if (!customer && tasks.some((task) => task.customer))
    columns.CUSTOMER = (task) => task.customer?.subject ?? '-';
  if (tasks.some((task) => task.contextId !== null)) columns.CONVERSATION = (task) => task.contextId ?? '-';
  const shown = table(tasks, columns, 'There are no such tasks.');
  result(
    tasks,
    pseudonym ? `${shown}\nIn spans and in the audit log, this customer is ${pseudonym}.` : shown,
  );
  if (tasks.length === limit) progress(`There may be older ones: add --before ${tasks.at(-1)?.id}`);
}
