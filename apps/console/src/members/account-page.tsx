import { Alert, Button, PasswordInput, Text } from '@mantine/core';
import { IconInfoCircle, IconUsersGroup } from '@tabler/icons-react';
import { api, hooks } from '../api/client';
import { hasStatus, Refusal } from '../api/refusal';
import { useMe } from '../session/me';
import { DataTable, Moment } from '../ui/data-table';
import { ConfirmDialog, FormDialog, IN_ROW } from '../ui/dialogs';
import { useAction } from '../ui/failure';
import { Page, Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { Status } from '../ui/status';
import { useMemberWords } from './words';

function ChangePassword() {
  const t = useMemberWords();
  return (
    <FormDialog
      label={t('changePassword')}
      description={t('changePasswordWhy')}
      look={{ variant: 'default' }}
      initial={{ current: '', password: '' }}
      causeAt="current"
      submit={(body) =>
        api.PUT('/api/admin/me/password', { body }).catch((error: unknown) => {
          throw hasStatus(error, 401) ? new Refusal(409, t('wrong')) : error;
        })
      }
    >
      {(form) => (
        <>
          <PasswordInput
            label={t('current')}
            autoComplete="current-password"
            required
            data-autofocus
            {...form.getInputProps('current')}
          />
          <PasswordInput
            label={t('next')}
            autoComplete="new-password"
            required
            {...form.getInputProps('password')}
          />
        </>
      )}
    </FormDialog>
  );
}

function Sessions() {
  const t = useMemberWords();
  const ending = useAction((sessionId: string) =>
    api.DELETE('/api/admin/me/sessions/{sessionId}', { params: { path: { sessionId } } }),
  );
  return (
    <Section title={t('sessions')}>
      <Loaded query={hooks.useQuery('get', '/api/admin/me/sessions')}>
        {({ sessions }) => (
          <DataTable
            label={t('sessions')}
            rows={sessions}
            keyOf={({ id }) => id}
            actions={({ id, current }) =>
              current ? (
                <Status tone="good">{t('thisOne')}</Status>
              ) : (
                <Button {...IN_ROW} onClick={() => ending.mutate(id)}>
                  {t('end')}
                </Button>
              )
            }
            columns={[
              { title: t('address'), cell: ({ address }) => address },
              { title: t('began'), cell: ({ createdAt }) => <Moment at={createdAt} /> },
              { title: t('ends'), cell: ({ expiresAt }) => <Moment at={expiresAt} /> },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

function Permissions() {
  const t = useMemberWords();
  const { tenants } = useMe();
  return (
    <Section title={t('permissions')}>
      <DataTable
        label={t('permissions')}
        rows={tenants}
        keyOf={({ id }) => id}
        empty={{ icon: IconUsersGroup, title: t('noTenants') }}
        actions={({ name: tenant }) => (
          <ConfirmDialog
            label={t('leave')}
            look={IN_ROW}
            description={t('leaveWhy', { tenant })}
            submit={() => api.POST('/api/admin/me/leave', { body: { tenant } })}
          />
        )}
        columns={[
          { title: t('tenant'), cell: ({ name }) => name },
          {
            title: t('permissions'),
            cell: ({ permissions }) => <Text size="xs">{permissions.toSorted().join(', ')}</Text>,
          },
        ]}
      />
    </Section>
  );
}

export function AccountPage() {
  const t = useMemberWords();
  const { name, member, administrator } = useMe();
  return (
    <Page
      title={t('account')}
      description={`${name} · ${t(administrator ? 'administrator' : 'member')}`}
      actions={member && <ChangePassword />}
    >
      {member ? (
        <Sessions />
      ) : (
        <Alert role="note" icon={<IconInfoCircle />}>
          {t('adminToken')}
        </Alert>
      )}
      {!administrator && <Permissions />}
    </Page>
  );
}
