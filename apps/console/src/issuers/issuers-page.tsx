import { Paper, Text, Textarea, TextInput } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconCertificate, IconPlus } from '@tabler/icons-react';
import { api, hooks } from '../api/client';
import { useMe } from '../session/me';
import { DataTable, Moment } from '../ui/data-table';
import { ConfirmDialog, FormDialog, IN_ROW } from '../ui/dialogs';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { Status } from '../ui/status';
import { useIssuerWords } from './words';

type Issuer = Answer<'setIssuer'>;

const ROUTE = '/api/admin/issuers/{name}';

/** Without an issuer, it adds one. */
function IssuerDialog({ issuer }: { issuer?: Issuer }) {
  const t = useIssuerWords();
  return (
    <FormDialog
      label={t(issuer ? 'edit' : 'add')}
      verb={t(issuer ? 'save' : 'addVerb')}
      look={issuer ? IN_ROW : { leftSection: <IconPlus size={16} /> }}
      initial={{
        name: issuer?.name ?? '',
        url: issuer?.url ?? '',
        audiences: issuer?.audiences.join('\n') ?? '',
      }}
      causeAt="name"
      submit={({ name, url, audiences }) =>
        api.PUT(ROUTE, {
          params: { path: { name: name.trim() } },
          body: { url, audiences: audiences.trim().split(/\s*\n\s*/), version: issuer?.version },
        })
      }
    >
      {(form) => (
        <>
          <TextInput
            label={t('name')}
            required
            data-autofocus
            readOnly={Boolean(issuer)}
            {...form.getInputProps('name')}
          />
          <TextInput
            label={t('url')}
            description={t('urlWhy')}
            required
            readOnly={Boolean(issuer)}
            {...form.getInputProps('url')}
          />
          <Textarea
            label={t('audiences')}
            description={t('audiencesWhy')}
            required
            autosize
            {...form.getInputProps('audiences')}
          />
        </>
      )}
    </FormDialog>
  );
}

function Actions({ issuer }: { issuer: Issuer }) {
  const t = useIssuerWords();
  const { name } = issuer;
  const request = { params: { path: { name } } };
  return (
    <>
      <IssuerDialog issuer={issuer} />
      <ConfirmDialog
        label={t('refresh')}
        look={IN_ROW}
        dangerous={false}
        description={t('refreshWhy', { name })}
        submit={() => api.POST(`${ROUTE}/refresh`, request)}
      />
      <ConfirmDialog
        label={t('remove')}
        look={IN_ROW}
        description={t('removeWhy', { name })}
        submit={() => api.DELETE(ROUTE, request)}
      />
    </>
  );
}

function Health({ issuer: { problem } }: { issuer: Issuer }) {
  const t = useIssuerWords();
  if (problem === null) return <Status tone="good">{t('answers')}</Status>;
  return (
    <>
      <Status tone="bad">{t('away')}</Status>
      <Text size="xs">{problem}</Text>
    </>
  );
}

export function IssuersPage() {
  const t = useIssuerWords();
  const isAdministrator = useMe().may('administrator');
  const query = hooks.useQuery('get', '/api/admin/issuers');
  const health = { title: t('state'), cell: (issuer: Issuer) => <Health issuer={issuer} /> };
  return (
    <Page title={t('title')} description={t('about')} actions={isAdministrator && <IssuerDialog />}>
      <Paper withBorder p="xs">
        <Loaded query={query}>
          {({ issuers }) => (
            <DataTable
              label={t('title')}
              rows={issuers}
              keyOf={({ name }) => name}
              empty={{ icon: IconCertificate, title: t('none'), description: t('noneWhy') }}
              actions={isAdministrator ? (issuer) => <Actions issuer={issuer} /> : undefined}
              columns={[
                { title: t('name'), cell: ({ name }) => name },
                { title: t('url'), cell: ({ url }) => url },
                { title: t('audiences'), cell: ({ audiences }) => audiences.join(', ') },
                { title: t('keys'), cell: ({ keys }) => keys, numeric: true },
                { title: t('keysReadAt'), cell: ({ keysReadAt }) => <Moment at={keysReadAt} /> },
                ...(isAdministrator ? [health] : []),
              ]}
            />
          )}
        </Loaded>
      </Paper>
    </Page>
  );
}
