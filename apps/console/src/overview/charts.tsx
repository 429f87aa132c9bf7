import '@mantine/charts/styles.css';
import { AreaChart, BarChart, LineChart } from '@mantine/charts';
import { SimpleGrid } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconChartBarOff } from '@tabler/icons-react';
import { useFormats } from '../language/formats';
import { Section } from '../ui/page';
import { Empty } from '../ui/states';
import { useUiWords } from '../ui/words';
import { clipped } from './labels';
import { useOverviewWords } from './words';

export type Overview = Answer<'getOverview'>;

const MOST_AGENTS = 8;
const LEGEND = { withLegend: true, legendProps: { verticalAlign: 'bottom', itemSorter: null } } as const;

export function Charts({ overview: { steps, stepSeconds } }: { overview: Overview }) {
  const t = useOverviewWords();
  const ui = useUiWords();
  const formats = useFormats();
  const timeOf = stepSeconds > 3600 ? formats.dayAndMinute : formats.minute;
  const overTime = {
    h: 200,
    data: steps.map((step) => ({ ...step, time: timeOf(step.at) })),
    dataKey: 'time',
    xAxisProps: { minTickGap: 40 },
    yAxisProps: { allowDecimals: false, width: 60, interval: 0, padding: { top: 8 } },
    valueFormatter: formats.number,
    tickLine: 'none',
    gridProps: { syncWithTicks: true },
  } as const;
  const area = { ...overTime, curveType: 'linear', withDots: false } as const;
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      <Section title={t('traffic')} description={t('trafficWhy', { step: formats.period(stepSeconds) })}>
        <AreaChart {...area} series={[{ name: 'messages', label: t('messages'), color: 'indigo.6' }]} />
      </Section>
      <Section title={t('outcomes')} description={t('outcomesWhy')}>
        <BarChart
          {...overTime}
          {...LEGEND}
          type="stacked"
          series={[
            { name: 'completed', label: ui('completed'), color: 'teal.6' },
            { name: 'asked', label: ui('input-required'), color: 'yellow.6' },
            { name: 'failed', label: ui('failed'), color: 'red.7' },
            { name: 'rejected', label: ui('rejected'), color: 'grape.6' },
            { name: 'canceled', label: ui('canceled'), color: 'gray.5' },
          ]}
        />
      </Section>
      <Section title={t('latency')} description={t('latencyWhy')}>
        <LineChart
          {...overTime}
          {...LEGEND}
          curveType="linear"
          connectNulls={false}
          dotProps={{ r: 2 }}
          valueFormatter={formats.duration}
          series={[
            { name: 'p50Ms', label: t('p50'), color: 'indigo.6' },
            { name: 'p95Ms', label: t('p95'), color: 'orange.6' },
          ]}
        />
      </Section>
      <Section title={t('backlog')} description={t('backlogWhy')}>
        <AreaChart {...area} series={[{ name: 'peakBacklog', label: t('peak'), color: 'orange.6' }]} />
      </Section>
    </SimpleGrid>
  );
}

/** The wait for a person's answer would dwarf the rest, and stands in the table. */
export function StateChart({ overview: { workflows } }: { overview: Overview }) {
  const t = useOverviewWords();
  const ui = useUiWords();
  const formats = useFormats();
  const busyMs = ({ submittedMs, workingMs }: Overview['total']) => (submittedMs ?? 0) + (workingMs ?? 0);
  const slowest = workflows
    .filter(busyMs)
    .sort((a, b) => busyMs(b) - busyMs(a))
    .slice(0, MOST_AGENTS);
  return (
    <Section title={t('timeInState')} description={t('timeInStateWhy')}>
      {slowest.length === 0 ? (
        <Empty icon={IconChartBarOff} title={t('quiet')} />
      ) : (
        <BarChart
          {...LEGEND}
          h={90 + 36 * slowest.length}
          data={slowest}
          dataKey="workflow"
          type="stacked"
          orientation="vertical"
          gridAxis="y"
          tickLine="none"
          maxBarWidth={18}
          yAxisProps={{ width: 140, tickFormatter: (name: string) => clipped(name) }}
          valueFormatter={formats.duration}
          series={[
            { name: 'submittedMs', label: ui('submitted'), color: 'indigo.2' },
            { name: 'workingMs', label: ui('working'), color: 'indigo.6' },
          ]}
        />
      )}
    </Section>
  );
}
