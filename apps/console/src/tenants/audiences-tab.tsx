import { MultiSelect, TextInput } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconCertificate, IconPlus } from '@tabler/icons-react';
import { api, hooks } from '../api/client';
import { useMe } from '../session/me';
import { DataTable } from '../ui/data-table';
import { ConfirmDialog, FormDialog, IN_ROW } from '../ui/dialogs';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { useTenant } from './tenant-page';
import { useTenantWords } from './words';

type Audiences = Answer<'getAudiences'>;
type Entry = Audiences['audiences'][number];

const ROUTE = '/api/admin/tenants/{tenant}/audiences';

/** Returns a function that stores the list with these entries in place of `entry`. */
function useReplacing({ audiences, version }: Audiences, entry: Entry | undefined) {
  const tenant = useTenant();
  const others = audiences.filter((each) => each !== entry);
  return (...entries: Entry[]) =>
    api.PUT(ROUTE, { params: { path: { tenant } }, body: { audiences: [...others, ...entries], version } });
}

function SetAudience({ all, entry }: { all: Audiences; entry?: Entry }) {
  const t = useTenantWords();
  const replace = useReplacing(all, entry);
  const registered = hooks.useQuery('get', '/api/admin/issuers').data?.issuers.map(({ name }) => name) ?? [];
  return (
    <FormDialog
      label={t(entry ? 'edit' : 'addAudience')}
      verb={t('save')}
      look={entry ? IN_ROW : { variant: 'default', leftSection: <IconPlus size={16} /> }}
      initial={entry ?? { audience: '', issuers: [] }}
      submit={({ audience, issuers }) => replace({ audience: audience.trim(), issuers })}
    >
      {(form) => (
        <>
          <TextInput label={t('audience')} required data-autofocus {...form.getInputProps('audience')} />
          <MultiSelect
            label={t('customersOf')}
            description={t('customersOfWhy')}
            withAsterisk
            searchable
            data={[...new Set([...registered, ...(entry?.issuers ?? [])])]}
            {...form.getInputProps('issuers')}
          />
        </>
      )}
    </FormDialog>
  );
}

function Changes({ all, entry }: { all: Audiences; entry: Entry }) {
  const t = useTenantWords();
  const replace = useReplacing(all, entry);
  return (
    <>
      <SetAudience all={all} entry={entry} />
      <ConfirmDialog
        label={t('remove')}
        look={IN_ROW}
        description={t('removeAudienceWhy', { audience: entry.audience })}
        submit={() => replace()}
      />
    </>
  );
}

export function AudiencesTab() {
  const t = useTenantWords();
  const tenant = useTenant();
  const mayWrite = useMe().may('administrator');
  const query = hooks.useQuery('get', ROUTE, { params: { path: { tenant } } });
  return (
    <Section
      title={t('audiences')}
      description={query.data && t('audiencesWhy', { issuer: query.data.tokenIssuer })}
      actions={mayWrite && query.data && <SetAudience all={query.data} />}
    >
      <Loaded query={query}>
        {(all) => (
          <DataTable
            label={t('audiences')}
            rows={all.audiences}
            keyOf={({ audience }) => audience}
            empty={{ icon: IconCertificate, title: t('noAudiences'), description: t('noAudiencesWhy') }}
            actions={mayWrite ? (entry) => <Changes all={all} entry={entry} /> : undefined}
            columns={[
              { title: t('audience'), cell: ({ audience }) => audience },
              { title: t('customersOf'), cell: ({ issuers }) => issuers.join(', ') },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
