import { Code, Stack } from '@mantine/core';
import { hooks, under } from '../api/client';
import { LIVE } from '../api/queries';
import { DataTable, Moment } from '../ui/data-table';
import { TextLink } from '../ui/links';
import { Section } from '../ui/page';
import { useWorkflow } from '../workflows/current';
import { shortIdOf } from './ids';
import { useTaskWords } from './words';

/** It shows nothing for a workflow that has none. */
export function Schedules() {
  const t = useTaskWords();
  const { data } = hooks.useQuery(
    'get',
    '/api/admin/workflows/{workflowId}/schedules',
    under(useWorkflow()),
    LIVE,
  );
  if (!data?.schedules.length) return null;
  return (
    <Section title={t('schedules')}>
      <DataTable
        label={t('schedules')}
        rows={data.schedules}
        keyOf={({ name }) => name}
        columns={[
          { title: t('schedule'), cell: ({ name }) => name },
          { title: t('cron'), cell: ({ cron }) => <Code>{cron}</Code>, isShort: true },
          { title: t('timezone'), cell: ({ timezone }) => timezone },
          {
            title: t('nextTimes'),
            cell: ({ nextTimes }) => (
              <Stack gap={0}>
                {nextTimes.map((at) => (
                  <Moment key={at} at={at} />
                ))}
              </Stack>
            ),
          },
          {
            title: t('lastTask'),
            cell: ({ lastTaskId: taskId }) =>
              taskId && (
                <TextLink to="/tasks/$taskId/timeline" params={{ taskId }} ff="monospace">
                  {shortIdOf(taskId)}
                </TextLink>
              ),
          },
        ]}
      />
    </Section>
  );
}
