import { Paper, SegmentedControl, SimpleGrid, Text } from '@mantine/core';
import { IconChartBarOff, IconCode } from '@tabler/icons-react';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { hooks } from '../api/client';
import { OverviewCost } from '../cost/overview-cost';
import { useFormats } from '../language/formats';
import { useMe } from '../session/me';
import { DataTable } from '../ui/data-table';
import { TextLink } from '../ui/links';
import { Page, Section } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { useUiWords } from '../ui/words';
import { WorkflowChoice } from '../workflows/workflow-choice';
import { CallMap } from './call-map';
import { Charts, type Overview, StateChart } from './charts';
import { TelemetryAudit } from './telemetry-audit';
import { useOverviewWords } from './words';

const RANGES = ['1h', '24h', '7d', '30d'] as const;

function useFailureRate() {
  const formats = useFormats();
  return ({ completed, asked, failed, rejected, canceled }: Overview['total']) => {
    const ended = completed + asked + failed + rejected + canceled;
    return ended > 0 ? formats.percent(failed / ended) : '–';
  };
}

function Totals({ total }: Pick<Overview, 'total'>) {
  const t = useOverviewWords();
  const formats = useFormats();
  const failureRateOf = useFailureRate();
  const figures = [
    [t('messages'), formats.number(total.messages)],
    [t('failureRate'), failureRateOf(total)],
    [t('p50'), formats.duration(total.p50Ms)],
    [t('p95'), formats.duration(total.p95Ms)],
  ];
  return (
    <SimpleGrid component="dl" m={0} cols={{ base: 2, sm: 4 }}>
      {figures.map(([label, value]) => (
        <Paper key={label} withBorder p="md">
          <Text component="dt" size="sm" c="dimmed">
            {label}
          </Text>
          <Text component="dd" fz={26} fw={600}>
            {value}
          </Text>
        </Paper>
      ))}
    </SimpleGrid>
  );
}

function AgentTable({ workflows }: Pick<Overview, 'workflows'>) {
  const t = useOverviewWords();
  const ui = useUiWords();
  const formats = useFormats();
  const failureRateOf = useFailureRate();
  const timeAt = (title: string, key: `${'p50' | 'p95' | 'submitted' | 'working' | 'asked'}Ms`) => ({
    title,
    cell: (figures: Overview['total']) => formats.duration(figures[key]),
    numeric: true,
  });
  return (
    <Section title={t('perAgent')}>
      <DataTable
        label={t('perAgent')}
        rows={workflows.toSorted((a, b) => b.messages - a.messages)}
        keyOf={({ id }) => id}
        empty={{ icon: IconCode, title: t('noWorkflows') }}
        columns={[
          {
            title: t('workflow'),
            cell: ({ id, workflow }) => (
              <TextLink from="/" to="." search={(search) => ({ ...search, workflow: id })}>
                {workflow}
              </TextLink>
            ),
          },
          { title: t('messages'), cell: ({ messages }) => formats.number(messages), numeric: true },
          { title: t('failureRate'), cell: failureRateOf, numeric: true },
          timeAt(t('p50'), 'p50Ms'),
          timeAt(t('p95'), 'p95Ms'),
          timeAt(ui('submitted'), 'submittedMs'),
          timeAt(ui('working'), 'workingMs'),
          timeAt(t('asked'), 'askedMs'),
          { title: t('peak'), cell: ({ peakBacklog }) => formats.number(peakBacklog), numeric: true },
        ]}
      />
    </Section>
  );
}

export function OverviewPage() {
  const t = useOverviewWords();
  const { may } = useMe();
  const navigate = useNavigate({ from: '/' });
  const search = useSearch({ from: '/shell/' });
  const { range = '1h', workflow: workflowId } = search;
  const query = hooks.useQuery(
    'get',
    '/api/admin/overview',
    { params: { query: { range, workflowId } } },
    { refetchInterval: 10_000 },
  );
  const set = (change: typeof search) => void navigate({ search: { ...search, ...change } });
  return (
    <Page
      title={t('title')}
      description={t('about')}
      actions={
        <>
          <WorkflowChoice
            aria-label={t('workflow')}
            w={200}
            value={workflowId}
            onChange={(workflow) => set({ workflow })}
          />
          <SegmentedControl
            aria-label={t('range')}
            value={range}
            data={RANGES.map((value) => ({ value, label: t(value) }))}
            onChange={(chosen) => set({ range: chosen })}
          />
        </>
      }
    >
      <Loaded query={query}>
        {(overview) => (
          <>
            <Totals total={overview.total} />
            {Object.values(overview.total).some(Boolean) ? (
              <Charts overview={overview} />
            ) : (
              <Paper withBorder>
                <Empty icon={IconChartBarOff} title={t('quiet')} />
              </Paper>
            )}
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              <StateChart overview={overview} />
              {may('a2a_agent:read') && (
                <CallMap around={workflowId ? overview.workflows[0]?.workflow : undefined} />
              )}
            </SimpleGrid>
            <AgentTable workflows={overview.workflows} />
            <OverviewCost range={range} workflowId={workflowId} />
            {may('administrator') && <TelemetryAudit since={range} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
