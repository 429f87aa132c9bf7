import { Stack } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconWebhook, IconWebhookOff } from '@tabler/icons-react';
import { useParams } from '@tanstack/react-router';
import { hooks } from '../api/client';
import { LIVE } from '../api/queries';
import { useFormats } from '../language/formats';
import { DataTable, Moment } from '../ui/data-table';
import { Section } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { Status } from '../ui/status';
import { useTaskWords } from './words';

function Webhook({
  origin,
  owed,
  abandoned,
  nextAttemptAt,
  attempts,
}: Answer<'listPushes'>['webhooks'][number]) {
  const t = useTaskWords();
  const formats = useFormats();
  const delivered = <Status tone="good">{t('delivered')}</Status>;
  const behind = abandoned ? (
    <Status tone="bad">{t('abandoned')}</Status>
  ) : (
    <Status tone="waiting">{t('owed', { count: owed })}</Status>
  );
  return (
    <Section
      title={origin}
      description={owed > 0 && nextAttemptAt && t('nextAttempt', { time: formats.moment(nextAttemptAt) })}
      actions={abandoned || owed > 0 ? behind : delivered}
    >
      <DataTable
        label={origin}
        rows={attempts}
        keyOf={({ deliveryId, attempt, at }) => `${deliveryId} ${attempt} ${at}`}
        empty={{ icon: IconWebhook, title: t('noAttempts') }}
        columns={[
          { title: t('time'), cell: ({ at }) => <Moment at={at} /> },
          { title: t('outcome'), cell: ({ problem }) => problem ?? delivered },
          { title: t('event'), cell: ({ event }) => event, numeric: true },
          { title: t('attempt'), cell: ({ attempt }) => attempt, numeric: true },
          { title: t('status'), cell: ({ status }) => status, numeric: true },
          { title: t('took'), cell: ({ durationMs }) => formats.duration(durationMs), numeric: true },
        ]}
      />
    </Section>
  );
}

export function PushesTab() {
  const t = useTaskWords();
  const path = useParams({ from: '/shell/tasks/$taskId' });
  const query = hooks.useQuery('get', '/api/admin/tasks/{taskId}/pushes', { params: { path } }, LIVE);
  return (
    <Loaded query={query}>
      {({ webhooks }) => (
        <Stack>
          {webhooks.length === 0 && (
            <Empty icon={IconWebhookOff} title={t('noPushes')} description={t('noPushesWhy')} />
          )}
          {webhooks.map((webhook, index) => (
            <Webhook key={index} {...webhook} />
          ))}
        </Stack>
      )}
    </Loaded>
  );
}
