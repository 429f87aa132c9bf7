import type { TimedTask } from '@moim/admin-client';
import { isTerminal } from '@moim/protocol/model';
import { useEffect } from 'react';
import { hooks } from '../api/client';
import { LIVE } from '../api/queries';
import { TextLink } from '../ui/links';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { CostTable, Remark, UnpricedModels } from './cost-table';
import { useCostWords } from './words';

/** It shows nothing for a task that has called no model, by itself or in a sub-task that the reader may see. */
export function TaskCost({ task: { id: taskId, state } }: { task: TimedTask }) {
  const t = useCostWords();
  const hasEnded = isTerminal(state);
  const query = hooks.useQuery(
    'get',
    '/api/admin/tasks/{taskId}/cost',
    { params: { path: { taskId } } },
    hasEnded ? {} : LIVE,
  );
  const { refetch } = query;
  // The last poll may have come before the task's last call.
  useEffect(() => void (hasEnded && refetch()), [hasEnded, refetch]);
  if (query.isPending) return null;
  return (
    <Loaded query={query}>
      {({ currency, models, subTasks, total, hiddenSubTasks, truncated }) =>
        total.calls > 0 && (
          <Section title={t('title')} description={t('about')}>
            <CostTable
              label={t('title')}
              heading={t(subTasks.length > 0 ? 'modelOrSubTask' : 'model')}
              rows={[
                ...models.map((spending) => ({ key: spending.model, name: spending.model, spending })),
                ...subTasks.map((spending) => ({
                  key: `task ${spending.id}`,
                  name: (
                    <TextLink to="/tasks/$taskId/timeline" params={{ taskId: spending.id }}>
                      {spending.workflow}
                    </TextLink>
                  ),
                  spending,
                })),
              ]}
              total={total}
              currency={currency}
            />
            <UnpricedModels total={total} />
            {hiddenSubTasks > 0 && <Remark>{t('hidden', { count: hiddenSubTasks })}</Remark>}
            {truncated && <Remark>{t('truncated')}</Remark>}
          </Section>
        )
      }
    </Loaded>
  );
}
