import type { Answer, operations } from '@moim/admin-client';
import { CliError, result, table } from '../output';
import { answerOf, connect, openWorkflow } from '../platform/admin-api';
import { customerIn, type CustomerOptions } from './customer-options';

type Filter = Pick<NonNullable<operations['listTasks']['parameters']['query']>, 'state' | 'before'> & {
  limit: number;
};

type Summary = Answer<'listTasks'>['tasks'][number];

const NONE = 'There are no such tasks.';

const COLUMNS: Record<string, (task: Summary) => string | number> = {
  ID: (task) => task.id,
  STATE: (task) => task.state,
  TURNS: (task) => task.turns,
  REVISIONS: (task) => task.revisions.map(({ revision }) => revision).join(', '),
  CREATED: (task) => task.createdAt,
  CALLER: (task) => task.caller,
};

export async function listTasks(
  reference: string | undefined,
  options: Filter & CustomerOptions,
): Promise<void> {
  const { state, before, limit } = options;
  const customer = customerIn(options);
  if (reference === undefined && !customer)
    throw new CliError('Name a WORKFLOW, or a customer with --customer and --issuer.');
  const { api, workflow } =
    reference === undefined ? { api: await connect(), workflow: undefined } : await openWorkflow(reference);
  const filter = { state, before, limit, workflowId: workflow?.id };

  if (!customer) {
    const { tasks } = await answerOf(api.GET('/api/admin/tasks', { params: { query: filter } }));
    const columns = tasks.some((task) => task.customer)
      ? { ...COLUMNS, CUSTOMER: (task: Summary) => task.customer?.subject }
      : COLUMNS;
    return result(tasks, table(tasks, columns, NONE));
  }
  const { tasks, pseudonym } = await answerOf(
    api.POST('/api/admin/tasks/of-customer', { body: { ...filter, customer } }),
  );
  const shown = table(tasks, { ...COLUMNS, WORKFLOW: (task) => task.workflow }, NONE);
  result(
    tasks,
    pseudonym ? `${shown}\nIn spans and in the audit log, this customer is ${pseudonym}.` : shown,
  );
}
