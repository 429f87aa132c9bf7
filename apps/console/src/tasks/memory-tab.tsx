import { Stack, Text } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconDatabaseOff } from '@tabler/icons-react';
import { useInfiniteQuery, useQuery } from '@tanstack/react-query';
import { answerOf, api } from '../api/client';
import { useFormats } from '../language/formats';
import { DataTable } from '../ui/data-table';
import { Section } from '../ui/page';
import { Empty, Loaded, ShowMore } from '../ui/states';
import { ReadableTask } from './readable-task';
import { useTaskWords } from './words';

type Remembered = Answer<'getMemory'>;

/** Each read is audited, so it is read once for each visit. */
const ONCE = { staleTime: 'static', gcTime: 0 } as const;

function Items({ label, items }: { label: string; items: { id?: string; key: string; content: string }[] }) {
  const t = useTaskWords();
  if (items.length === 0) return <Empty icon={IconDatabaseOff} title={t('nothingRemembered')} />;
  return (
    <DataTable
      label={label}
      rows={items}
      keyOf={({ id, key }) => id ?? key}
      columns={[
        { title: t('key'), cell: ({ key }) => key },
        {
          title: t('value'),
          cell: ({ content }) => (
            <Text size="xs" ff="monospace" style={{ overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' }}>
              {content}
            </Text>
          ),
        },
      ]}
    />
  );
}

function Saved({ title, saved: { items, savedAt } }: { title: string; saved: Remembered['memory'] }) {
  const t = useTaskWords();
  const formats = useFormats();
  return (
    <Section title={title} description={savedAt && t('lastChanged', { time: formats.moment(savedAt) })}>
      <Items label={title} items={items} />
    </Section>
  );
}

function State({ taskId, first }: { taskId: string; first: Remembered['state'] }) {
  const t = useTaskWords();
  const formats = useFormats();
  const pages = useInfiniteQuery({
    queryKey: ['task state', taskId],
    queryFn({ pageParam: after }) {
      const params = { path: { taskId }, query: { after } };
      return answerOf(api.GET('/api/admin/tasks/{taskId}/memory/state', { params }));
    },
    initialPageParam: '0',
    initialData: { pages: [first], pageParams: ['0'] },
    getNextPageParam: ({ next }) => next,
    select: (data) => data.pages.flatMap(({ items }) => items),
    ...ONCE,
  });
  return (
    <Section title={t('agentState')} description={t('agentStateIs', { size: formats.bytes(first.bytes) })}>
      <Loaded query={{ ...pages, refetch: pages.fetchNextPage }}>
        {(items) => <Items label={t('agentState')} items={items} />}
      </Loaded>
      <ShowMore pages={pages} />
    </Section>
  );
}

function Memories({ taskId }: { taskId: string }) {
  const t = useTaskWords();
  const query = useQuery({
    queryKey: ['task memory', taskId],
    queryFn: () => answerOf(api.GET('/api/admin/tasks/{taskId}/memory', { params: { path: { taskId } } })),
    ...ONCE,
  });
  return (
    <Loaded query={query}>
      {({ memory, userMemory, state }) => (
        <Stack>
          <Text size="sm" c="dimmed">
            {t('memoryIsCurrent')} {t('audited')}
          </Text>
          <Saved title={t('conversationMemory')} saved={memory} />
          {userMemory && <Saved title={t('userMemory')} saved={userMemory} />}
          {state.items.length > 0 && <State taskId={taskId} first={state} />}
        </Stack>
      )}
    </Loaded>
  );
}

export function MemoryTab() {
  return <ReadableTask>{({ id }) => <Memories taskId={id} />}</ReadableTask>;
}
