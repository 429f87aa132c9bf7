import { TextInput } from '@mantine/core';
import { IconWebhookOff } from '@tabler/icons-react';
import { answerOf, api, hooks } from '../api/client';
import { LIVE } from '../api/queries';
import { useMe } from '../session/me';
import { Needing, useTenant } from '../tenants/tenant-page';
import { ShownOnce } from '../ui/copying';
import { Facts, Moment } from '../ui/data-table';
import { ConfirmDialog, FormDialog } from '../ui/dialogs';
import { Section } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { useApprovalWords } from './words';

const ROUTE = '/api/admin/tenants/{tenant}/approval-webhook';

function Changes({ isSet }: { isSet: boolean }) {
  const t = useApprovalWords();
  const params = { path: { tenant: useTenant() } };
  return (
    <>
      {isSet && (
        <ConfirmDialog
          label={t('removeWebhook')}
          look={{ variant: 'default' }}
          description={t('removeWebhookWhy')}
          submit={() => api.DELETE(ROUTE, { params })}
        />
      )}
      <FormDialog
        label={t('setWebhook')}
        description={t('setWebhookWhy')}
        initial={{ url: '' }}
        causeAt="url"
        submit={({ url }) => answerOf(api.PUT(ROUTE, { params, body: { url: url.trim() } }))}
        outcome={({ secret }) => <ShownOnce label={t('secret')} secret={secret} />}
      >
        {(form) => <TextInput label={t('url')} required data-autofocus {...form.getInputProps('url')} />}
      </FormDialog>
    </>
  );
}

function Webhook() {
  const t = useApprovalWords();
  const tenant = useTenant();
  const query = hooks.useQuery('get', ROUTE, { params: { path: { tenant } } }, LIVE);
  const mayChange = useMe().may('webhook:write', tenant);
  return (
    <Section
      title={t('webhook')}
      description={t('webhookWhy')}
      actions={mayChange && <Changes isSet={Boolean(query.data?.webhook)} />}
    >
      <Loaded query={query}>
        {({ webhook }) =>
          webhook ? (
            <Facts
              facts={[
                [t('address'), webhook.origin],
                [t('attempted'), webhook.attemptedAt && <Moment at={webhook.attemptedAt} />],
                [t('problem'), webhook.problem],
              ]}
            />
          ) : (
            <Empty icon={IconWebhookOff} title={t('noWebhook')} />
          )
        }
      </Loaded>
    </Section>
  );
}

export function WebhookTab() {
  return (
    <Needing permission="tenant:read">
      <Webhook />
    </Needing>
  );
}
