import { Stack, Text } from '@mantine/core';
import { caveatsOf, type TimedTask, type Timeline } from '@moim/admin-client';
import { isInterrupted, type TaskState } from '@moim/protocol/model';
import { IconLinkOff } from '@tabler/icons-react';
import { useParams } from '@tanstack/react-router';
import { useFormats } from '../language/formats';
import { shortIdOf } from '../tasks/ids';
import { CopyLine } from '../ui/copying';
import { DataTable } from '../ui/data-table';
import { Section } from '../ui/page';
import { TaskStatus } from '../ui/status';
import { useUiWords } from '../ui/words';
import { TimelinePicture, useAgentName } from './picture';
import { type Tie, tiesOf } from './ties';
import { useTimeline } from './timeline-query';
import { useTimelineWords } from './words';

const MOST_TIES = 200;
const MOST_TRACES = 20;

function StateTimes({ timeline: { tasks } }: { timeline: Timeline }) {
  const t = useTimelineWords();
  const ui = useUiWords();
  const formats = useFormats();
  const nameOf = useAgentName();
  const timeIn = (counts: (state: TaskState) => boolean) => (task: TimedTask) =>
    formats.duration(
      task.states.filter(({ state }) => counts(state)).reduce((sum, { durationMs }) => sum + durationMs, 0) ||
        null,
    );
  // The wait for an answer or an approval has a column of its own.
  const suspendedMsOf = ({ activities }: TimedTask) =>
    activities
      .filter(({ waitsFor }) => waitsFor && waitsFor !== 'question' && waitsFor !== 'approval')
      .reduce((sum, { durationMs }) => sum + durationMs, 0);
  const suspended = {
    title: t('suspension'),
    cell: (task: TimedTask) => formats.duration(suspendedMsOf(task) || null),
    numeric: true,
  };
  return (
    <Section title={t('tasks')}>
      <DataTable
        label={t('tasks')}
        rows={tasks}
        keyOf={({ id }) => id}
        columns={[
          { title: t('agent'), cell: (task) => `${nameOf(task)} · ${shortIdOf(task.id)}` },
          { title: t('state'), cell: ({ state }) => <TaskStatus state={state} /> },
          { title: ui('submitted'), cell: timeIn((state) => state === 'submitted'), numeric: true },
          { title: ui('working'), cell: timeIn((state) => state === 'working'), numeric: true },
          { title: t('asks'), cell: timeIn(isInterrupted), numeric: true },
          ...(tasks.some(suspendedMsOf) ? [suspended] : []),
          { title: t('toolTime'), cell: ({ toolMs }) => formats.duration(toolMs || null), numeric: true },
        ]}
      />
    </Section>
  );
}

function TieList({ timeline }: { timeline: Timeline }) {
  const t = useTimelineWords();
  const formats = useFormats();
  const nameOf = useAgentName();
  function describe({ taskId, span, traceId, artifactId }: Tie['source']) {
    const task = timeline.tasks.find(({ id }) => id === taskId);
    return [task ? nameOf(task) : taskId, span, artifactId, traceId && t('elsewhere', { id: traceId })]
      .filter(Boolean)
      .join(' · ');
  }
  return (
    <Section title={t('ties')} description={t('tiesWhy')}>
      <DataTable
        label={t('ties')}
        rows={tiesOf(timeline)
          .slice(0, MOST_TIES)
          .map((tie, index) => ({ ...tie, index }))}
        keyOf={({ index }) => index}
        empty={{ icon: IconLinkOff, title: t('noTies') }}
        columns={[
          { title: t('kind'), cell: ({ kind }) => t(kind) },
          { title: t('span'), cell: describe },
          { title: t('source'), cell: ({ source }) => describe(source) },
          { title: t('at'), cell: ({ startMs }) => formats.duration(Math.max(0, startMs)), numeric: true },
        ]}
      />
    </Section>
  );
}

export function TimelineTab() {
  const t = useTimelineWords();
  const formats = useFormats();
  const { data: timeline } = useTimeline(useParams({ from: '/shell/tasks/$taskId' }).taskId);
  if (!timeline) return null;
  const traces = [...new Set(timeline.spans.map(({ traceId }) => traceId))].slice(0, MOST_TRACES);
  return (
    <Stack>
      <Section title={t('title')} description={t('waited', { time: formats.duration(timeline.waitedMs) })}>
        <TimelinePicture timeline={timeline} />
        {caveatsOf(timeline).map((caveat) => (
          <Text key={caveat} size="xs" c="dimmed" px={6}>
            {t(caveat === 'foreign' ? 'foreignCaveat' : caveat)}
          </Text>
        ))}
      </Section>
      <StateTimes timeline={timeline} />
      <TieList timeline={timeline} />
      {traces.length > 0 && (
        <Section title={t('traces')} description={t('tracesWhy')}>
          {traces.map((traceId) => (
            <CopyLine key={traceId} text={traceId} />
          ))}
        </Section>
      )}
    </Stack>
  );
}
