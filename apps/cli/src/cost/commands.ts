import type { Answer } from '@moim/admin-client';
import { type Command, Option } from 'commander';
import { result, table } from '../output';
import { answerOf, connect, openWorkflow } from '../platform/admin-api';

type Spending = Answer<'getCost'>['total'];

const RANGES = ['1h', '24h', '7d', '30d'] as const;

function costOf({ cost, unpricedModels }: Spending): string {
  if (unpricedModels.length === 0) return cost ?? '-';
  return cost === null ? 'unpriced' : `${cost} + unpriced`;
}

/** Empty without rows. */
function tableOf(heading: string, rows: [string, Spending][], currency: string | null): string {
  return table(
    rows.map(([name, spending]) => ({ name, ...spending })),
    {
      [heading]: (row) => row.name,
      CALLS: (row) => row.calls,
      INPUT: (row) => row.inputTokens,
      'CACHE READ': (row) => row.cacheReadTokens,
      'CACHE WRITE': (row) => row.cacheWriteTokens,
      OUTPUT: (row) => row.outputTokens,
      [currency === null ? 'COST' : `COST (${currency})`]: costOf,
    },
    '',
  );
}

const unpricedIn = ({ unpricedModels }: Spending) =>
  unpricedModels.length > 0 && `MOIM_MODEL_PRICES has no price for ${unpricedModels.join(', ')}.`;

const paragraphs = (...all: (string | false)[]) => all.filter(Boolean).join('\n\n');

export async function showTaskCost(taskId: string): Promise<void> {
  const params = { path: { taskId } };
  const found = await answerOf((await connect()).GET('/api/admin/tasks/{taskId}/cost', { params }));
  const { currency, models, subTasks, total, hiddenSubTasks, truncated } = found;
  const rows = [
    ...models.map((each): [string, Spending] => [each.model, each]),
    ...subTasks.map((each): [string, Spending] => [`${each.id} at ${each.workflow}`, each]),
  ];
  if (rows.length > 1) rows.push(['total', total]);
  result(
    found,
    paragraphs(
      tableOf(subTasks.length > 0 ? 'MODEL OR SUB-TASK' : 'MODEL', rows, currency) ||
        'The task has called no model.',
      unpricedIn(total),
      hiddenSubTasks > 0 && `Sub-tasks in other tenants, which are not included: ${hiddenSubTasks}.`,
      truncated && 'It has further sub-tasks, which are not included.',
    ),
  );
}

async function showCost(
  reference: string | undefined,
  { range, tenant }: { range: (typeof RANGES)[number]; tenant?: string },
): Promise<void> {
  const { api, workflow } =
    reference === undefined ? { api: await connect(), workflow: undefined } : await openWorkflow(reference);
  const params = { query: { range, tenant, workflowId: workflow?.id } };
  const found = await answerOf(api.GET('/api/admin/cost', { params }));
  const { currency, since, total, tenants, workflows, models } = found;
  const by = <Row extends Spending>(heading: string, rows: Row[], nameOf: (row: Row) => string) =>
    tableOf(
      heading,
      rows.map((row) => [nameOf(row), row]),
      currency,
    );
  result(
    found,
    paragraphs(
      total.calls === 0 ? `No model was called since ${since}.` : `Model calls since ${since}:`,
      !workflow && by('TENANT', tenants, (row) => row.tenant),
      by('WORKFLOW', workflows, (row) => row.workflow),
      by('MODEL', models, (row) => row.model),
      unpricedIn(total),
    ),
  );
}

export function addCostCommand(program: Command): void {
  program
    .command('cost')
    .description('show the tokens and cost of model calls, by tenant, workflow and model')
    .argument('[WORKFLOW]', 'by default, all of your tenants')
    .addOption(new Option('--range <RANGE>', 'how far back').choices(RANGES).default('24h'))
    .option('--tenant <TENANT>', 'only that tenant')
    .action(showCost);
}
