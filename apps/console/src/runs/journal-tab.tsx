import { Button, Code, Stack, Switch, Text } from '@mantine/core';
import { type Answer, durationOf } from '@moim/admin-client';
import { IconNotebookOff } from '@tabler/icons-react';
import { useParams } from '@tanstack/react-router';
import { useState } from 'react';
import { answerOf, api, hooks } from '../api/client';
import { usePages } from '../api/pages';
import { LIVE } from '../api/queries';
import { useFormats } from '../language/formats';
import { useMe } from '../session/me';
import { shortIdOf } from '../tasks/ids';
import { rootOf, useTimeline } from '../timeline/timeline-query';
import { useTimelineWords } from '../timeline/words';
import { DataTable, Moment } from '../ui/data-table';
import { TextLink } from '../ui/links';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { Status, type Tone } from '../ui/status';
import { DoubtList } from './doubt-list';
import { useRunWords } from './words';

type Entry = Answer<'getJournal'>['entries'][number] & { arguments?: string | null; outcome?: string | null };

const PAGE = 200;

const TONES: Record<Entry['state'], Tone> = {
  open: 'busy',
  'in-doubt': 'waiting',
  'not-done': 'idle',
  done: 'good',
  failed: 'bad',
  abandoned: 'idle',
};

function Value({ label, text }: { label: string; text: string }) {
  return (
    <span>
      <Text span inherit c="dimmed" mr={6}>
        {label}
      </Text>
      <Code style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>{text}</Code>
    </span>
  );
}

function Details({ waitsFor, until, settledBy, subTaskId, effectKey, ...values }: Entry) {
  const t = useRunWords();
  const timeline = useTimelineWords();
  const formats = useFormats();
  return (
    <Stack gap={2} align="flex-start">
      {waitsFor && <span>{timeline(waitsFor.cause, { name: waitsFor.name ?? '' })}</span>}
      {until && <span>{t('until', { time: formats.moment(until) })}</span>}
      {settledBy && <span>{settledBy === 'check' ? t('byCheck') : t('byMember', { name: settledBy })}</span>}
      {effectKey && <Value label={t('key')} text={effectKey} />}
      {subTaskId && (
        <TextLink to="/tasks/$taskId/timeline" params={{ taskId: subTaskId }} ff="monospace">
          {shortIdOf(subTaskId)}
        </TextLink>
      )}
      {values.arguments && <Value label={t('arguments')} text={values.arguments} />}
      {values.outcome && <Value label={t('outcome')} text={values.outcome} />}
    </Stack>
  );
}

/** Each read of the values is audited, so those are read once. */
function useEntries(taskId: string, withValues: boolean) {
  return usePages<Entry, number>({
    key: ['journal', taskId, withValues],
    size: PAGE,
    async read(after) {
      const params = { path: { taskId }, query: { after, limit: PAGE } };
      const page = withValues
        ? await answerOf(api.GET('/api/admin/tasks/{taskId}/journal/values', { params }))
        : await answerOf(api.GET('/api/admin/tasks/{taskId}/journal', { params }));
      return page.entries;
    },
    cursorOf: ({ position }) => position,
    refetchInterval: withValues ? undefined : LIVE.refetchInterval,
  });
}

function useRunState(taskId: string): string | undefined {
  const t = useRunWords();
  const formats = useFormats();
  const params = { path: { taskId }, query: { limit: 0 } };
  const run = hooks.useQuery('get', '/api/admin/tasks/{taskId}/journal', { params }, LIVE).data?.run;
  if (!run) return undefined;
  const sentences = [
    t(run.isSuspended ? 'suspended' : 'underWay', { revision: run.revision }),
    run.wakesAt && t('wakes', { time: formats.moment(run.wakesAt) }),
    run.isUndoing && t('undoing'),
  ];
  return sentences.filter(Boolean).join(' ');
}

function Entries({ entries }: { entries: Entry[] }) {
  const t = useRunWords();
  const formats = useFormats();
  return (
    <DataTable
      label={t('journal')}
      rows={entries}
      keyOf={({ position }) => position}
      empty={{ icon: IconNotebookOff, title: t('noJournal'), description: t('noJournalWhy') }}
      columns={[
        { title: t('started'), cell: ({ startedAt }) => <Moment at={startedAt} /> },
        { title: t('call'), cell: ({ kind }) => t(kind === 'call' ? 'subTask' : kind), isShort: true },
        {
          title: t('name'),
          cell: ({ name, occurrence }) => (name ? name + (occurrence > 1 ? ` #${occurrence}` : '') : null),
        },
        { title: t('state'), cell: ({ state }) => <Status tone={TONES[state]}>{t(state)}</Status> },
        {
          title: t('took'),
          cell: (entry) => formats.duration(durationOf(entry)),
          numeric: true,
        },
        { title: t('details'), cell: (entry) => <Details {...entry} /> },
      ]}
    />
  );
}

export function JournalTab() {
  const t = useRunWords();
  const { may } = useMe();
  const { taskId } = useParams({ from: '/shell/tasks/$taskId' });
  const { data: timeline } = useTimeline(taskId);
  const [withValues, setWithValues] = useState(false);
  const query = useEntries(taskId, withValues);
  const values = may('conversation:read', (timeline && rootOf(timeline)?.workflow) ?? '') && (
    <Switch
      label={t('showValues')}
      description={t('audited')}
      checked={withValues}
      onChange={({ target }) => setWithValues(target.checked)}
    />
  );
  return (
    <Stack>
      <DoubtList taskId={taskId} />
      <Section title={t('journal')} description={useRunState(taskId)} actions={values}>
        <Loaded query={query}>{(entries) => <Entries entries={entries} />}</Loaded>
        {query.hasNextPage && (
          <Button variant="default" mr="auto" onClick={() => void query.fetchNextPage()}>
            {t('more')}
          </Button>
        )}
      </Section>
    </Stack>
  );
}
