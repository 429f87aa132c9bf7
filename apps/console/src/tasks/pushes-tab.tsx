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

type WebhookView = Answer<'listPushes'>['webhooks'][number];

/** "Delivered" means that it has taken every event. */
function Progress({ owed, skipped, abandoned, attempts }: WebhookView) {
  const t = useTaskWords();
  const refused = skipped > 0 && <Status tone="bad">{t('skipped', { count: skipped })}</Status>;
  if (abandoned) return <Status tone="bad">{t('abandoned')}</Status>;
  if (attempts.length + owed === 0) return <Status tone="idle">{t('nothingOwed')}</Status>;
  if (owed === 0) return refused || <Status tone="good">{t('delivered')}</Status>;
  return (
    <>
      {refused}
      <Status tone="waiting">{t('owed', { count: owed })}</Status>
    </>
  );
}

function Webhook(webhook: WebhookView) {
  const t = useTaskWords();
  const formats = useFormats();
  const { origin, owed, nextAttemptAt, attempts } = webhook;
  const delivered = <Status tone="good">{t('delivered')}</Status>;
  return (
    <Section
      title={origin}
      description={owed > 0 && nextAttemptAt && t('nextAttempt', { time: formats.moment(nextAttemptAt) })}
      actions={<Progress {...webhook} />}
    >
      <DataTable
        label={origin}
        rows={attempts}
        keyOf={({ deliveryId, attempt, at }) => `${deliveryId} ${attempt} ${at}`}
        empty={{ icon: IconWebhook, title: t('noAttempts') }}
        columns={[
          { title: t('time'), cell: ({ at }) => <Moment at={at} /> },
          {
            title: t('outcome'),
            cell: ({ problem, status }) => (problem && status ? t('notTaken') : (problem ?? delivered)),
          },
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
