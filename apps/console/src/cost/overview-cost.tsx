import type { operations } from '@moim/admin-client';
import { hooks } from '../api/client';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { type CostRow, CostTable, UnpricedModels } from './cost-table';
import { useCostWords } from './words';

const tokensOf = ({ spending }: CostRow) => spending.inputTokens + spending.outputTokens;

function rowsOf<Row extends CostRow['spending']>(all: Row[], nameOf: (row: Row) => string): CostRow[] {
  return all
    .map((spending) => ({ key: nameOf(spending), name: nameOf(spending), spending }))
    .sort((a, b) => tokensOf(b) - tokensOf(a));
}

/** It shows nothing for a period in which no model was called. */
export function OverviewCost(filter: NonNullable<operations['getCost']['parameters']['query']>) {
  const t = useCostWords();
  const query = hooks.useQuery(
    'get',
    '/api/admin/cost',
    { params: { query: filter } },
    { refetchInterval: 10_000 },
  );
  if (query.isPending) return null;
  return (
    <Loaded query={query}>
      {({ currency, total, tenants, workflows, models }) =>
        total.calls > 0 && (
          <Section title={t('title')} description={t('about')}>
            {filter.workflowId === undefined && (
              <CostTable
                label={t('byTenant')}
                heading={t('tenant')}
                rows={rowsOf(tenants, ({ tenant }) => tenant)}
                total={total}
                currency={currency}
              />
            )}
            <CostTable
              label={t('byWorkflow')}
              heading={t('workflow')}
              rows={rowsOf(workflows, ({ workflow }) => workflow)}
              currency={currency}
            />
            <CostTable
              label={t('byModel')}
              heading={t('model')}
              rows={rowsOf(models, ({ model }) => model)}
              currency={currency}
            />
            <UnpricedModels total={total} />
          </Section>
        )
      }
    </Loaded>
  );
}
