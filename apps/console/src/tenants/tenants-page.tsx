import { Paper, TextInput } from '@mantine/core';
import { IconBuildingBank, IconPlus } from '@tabler/icons-react';
import { api, hooks } from '../api/client';
import { useSourceColumn, useSources } from '../managed/managed';
import { useMe } from '../session/me';
import { DataTable } from '../ui/data-table';
import { FormDialog } from '../ui/dialogs';
import { TextLink } from '../ui/links';
import { Page } from '../ui/page';
import { useTenantWords } from './words';

function NewTenant() {
  const t = useTenantWords();
  return (
    <FormDialog
      label={t('create')}
      verb={t('createVerb')}
      look={{ leftSection: <IconPlus size={16} /> }}
      initial={{ name: '', owner: '' }}
      causeAt={({ status }) => (status === 404 ? 'owner' : 'name')}
      submit={({ name, owner }) =>
        api.POST('/api/admin/tenants', {
          body: { name: name.trim(), owner: owner.trim() ? `member:${owner}` : undefined },
        })
      }
    >
      {(form) => (
        <>
          <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
          <TextInput
            label={t('firstOwner')}
            description={t('firstOwnerWhy')}
            {...form.getInputProps('owner')}
          />
        </>
      )}
    </FormDialog>
  );
}

export function TenantsPage() {
  const t = useTenantWords();
  const { tenants, may } = useMe();
  const [sources, sourceColumn] = [useSources(), useSourceColumn()];
  const { data } = hooks.useQuery('get', '/api/admin/workflows', {}, { enabled: may('workflow:read') });
  return (
    <Page title={t('title')} description={t('about')} actions={may('administrator') && <NewTenant />}>
      <Paper withBorder p="xs">
        <DataTable
          label={t('title')}
          rows={tenants}
          keyOf={({ id }) => id}
          empty={{ icon: IconBuildingBank, title: t('none') }}
          columns={[
            {
              title: t('name'),
              cell: ({ name }) => (
                <TextLink to="/tenants/$tenant" params={{ tenant: name }} fw={500}>
                  {name}
                </TextLink>
              ),
            },
            {
              title: t('workflows'),
              cell: ({ name }) => data?.workflows.filter(({ tenant }) => tenant === name).length,
              numeric: true,
            },
            ...sourceColumn(tenants, ({ name }) => sources.ofTenant(name)),
          ]}
        />
      </Paper>
    </Page>
  );
}
