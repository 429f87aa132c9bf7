import { Button, Code, NativeSelect, Paper, Text } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconDownload, IconSearch } from '@tabler/icons-react';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { answerOf, api } from '../api/client';
import { usePages } from '../api/pages';
import { useMe } from '../session/me';
import { download } from '../ui/copying';
import { DataTable, Moment } from '../ui/data-table';
import { useAction } from '../ui/failure';
import { FilterInput, FilterRow } from '../ui/filters';
import { periodOf } from '../ui/moments';
import { Page } from '../ui/page';
import { Loaded, ShowMore } from '../ui/states';
import { useAuditWords } from './words';

type Entry = Answer<'readAuditLog'>['entries'][number];

const PAGE = 50;

const detailsOf = ({ details }: Entry) =>
  Object.entries(details)
    .map(
      ([name, value]) =>
        `${name}: ${typeof value === 'string' ? value : JSON.stringify(value).replaceAll('","', '", "')}`,
    )
    .join(' · ');

export function AuditPage() {
  const t = useAuditWords();
  const tenants = useMe().tenantsWith('audit:read');
  const navigate = useNavigate({ from: '/audit' });
  const search = useSearch({ from: '/shell/audit' });
  const filter = { ...search, ...periodOf(search) };
  const pages = usePages({
    key: ['audit', filter],
    size: PAGE,
    cursorOf: ({ id }: Entry) => id,
    read: async (before) =>
      (await answerOf(api.GET('/api/admin/audit', { params: { query: { ...filter, before, limit: PAGE } } })))
        .entries,
  });
  const exporting = useAction(async () => {
    const params = { query: { ...filter, format: 'csv' as const } };
    download('audit.csv', await answerOf(api.GET('/api/admin/audit/export', { params, parseAs: 'blob' })));
  });
  const field = (name: keyof typeof search) => ({
    label: t(name),
    value: search[name],
    onChange: (value: string | undefined) =>
      void navigate({ search: (old) => ({ ...old, [name]: value }), replace: true }),
  });
  return (
    <Page
      title={t('title')}
      description={t('about')}
      actions={
        <Button
          variant="default"
          leftSection={<IconDownload size={16} />}
          loading={exporting.isPending}
          onClick={() => exporting.mutate()}
        >
          {t('export')}
        </Button>
      }
    >
      <FilterRow>
        <NativeSelect
          label={t('tenant')}
          data={[{ value: '', label: t('all') }, ...tenants]}
          value={search.tenant ?? ''}
          onChange={({ target }) => field('tenant').onChange(target.value)}
        />
        <FilterInput {...field('actor')} />
        <FilterInput {...field('action')} />
        <FilterInput {...field('target')} />
        <FilterInput type="datetime-local" {...field('since')} />
        <FilterInput type="datetime-local" {...field('until')} />
      </FilterRow>
      <Paper withBorder p="xs">
        <Loaded query={pages}>
          {(entries) => (
            <DataTable
              label={t('title')}
              rows={entries}
              keyOf={({ id }) => id}
              empty={{ icon: IconSearch, title: t('none') }}
              columns={[
                { title: t('time'), cell: ({ at }) => <Moment at={at} /> },
                { title: t('actor'), cell: ({ actor }) => actor || null, isShort: true },
                { title: t('action'), cell: ({ action }) => <Code>{action}</Code> },
                { title: t('tenant'), cell: ({ tenant }) => tenant, isShort: true },
                { title: t('target'), cell: ({ target }) => target || null },
                { title: t('address'), cell: ({ address }) => address },
                {
                  title: t('details'),
                  cell: (entry) => (
                    <Text size="xs" c="dimmed" miw={160} style={{ overflowWrap: 'anywhere' }}>
                      {detailsOf(entry)}
                    </Text>
                  ),
                },
              ]}
            />
          )}
        </Loaded>
      </Paper>
      <ShowMore pages={pages} />
    </Page>
  );
}
