import { Code, Group } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconShieldCheck } from '@tabler/icons-react';
import { hooks } from '../api/client';
import { useFormats } from '../language/formats';
import { shortIdOf } from '../tasks/ids';
import { DataTable } from '../ui/data-table';
import { TextLink } from '../ui/links';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { useOverviewWords } from './words';

function Samples({ samples }: Pick<Answer<'auditTelemetry'>['findings'][number], 'samples'>) {
  return (
    <Group gap="xs">
      {samples.map(({ taskId, traceId }, index) =>
        taskId ? (
          <TextLink key={index} to="/tasks/$taskId/timeline" params={{ taskId }} ff="monospace">
            {shortIdOf(taskId)}
          </TextLink>
        ) : (
          <Code key={index}>{traceId}</Code>
        ),
      )}
    </Group>
  );
}

export function TelemetryAudit({ since }: { since: string }) {
  const t = useOverviewWords();
  const formats = useFormats();
  // It reads thousands of spans.
  const query = hooks.useQuery(
    'get',
    '/api/admin/telemetry/audit',
    { params: { query: { within: since } } },
    { staleTime: 60_000 },
  );
  return (
    <Section
      title={t('audit')}
      description={query.data && t('checked', { count: formats.number(query.data.spansChecked) })}
    >
      <Loaded query={query}>
        {({ findings }) => (
          <DataTable
            label={t('audit')}
            rows={findings}
            keyOf={({ rule }) => rule}
            empty={{ icon: IconShieldCheck, title: t('clean') }}
            columns={[
              { title: t('finding'), cell: ({ rule }) => t(rule) },
              { title: t('samples'), cell: ({ samples }) => <Samples samples={samples} /> },
              { title: t('count'), cell: ({ count }) => formats.number(count), numeric: true },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
