import { NativeSelect, Paper, TextInput } from '@mantine/core';
import { IconCode, IconPlus, IconSearch } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { stringify } from 'yaml';
import { answerOf, api, hooks, nameOf, type Workflow } from '../api/client';
import { LIVE } from '../api/queries';
import { FIRST_STEP, fileOf } from '../draft/files';
import { useSourceColumn } from '../managed/managed';
import { useMe } from '../session/me';
import { DataTable } from '../ui/data-table';
import { FormDialog } from '../ui/dialogs';
import { TextLink } from '../ui/links';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { WorkflowStatus } from './status';
import { useWorkflowWords } from './words';

function NewWorkflow({ tenants }: { tenants: string[] }) {
  const t = useWorkflowWords();
  const navigate = useNavigate();
  async function create({ name, tenant }: { name: string; tenant: string }) {
    const files = [
      fileOf('moim.yaml', stringify({ name: name.trim(), tenant })),
      fileOf('main.py', FIRST_STEP),
    ];
    const { workflowId } = await answerOf(
      api.POST('/api/admin/revisions', { body: { files, baseRevision: 0 } }),
    );
    await navigate({ to: '/workflows/$workflowId', params: { workflowId: String(workflowId) } });
  }
  return (
    <FormDialog
      label={t('create')}
      verb={t('createVerb')}
      look={{ leftSection: <IconPlus size={16} /> }}
      initial={{ name: '', tenant: tenants[0] ?? '' }}
      submit={create}
    >
      {(form) => (
        <>
          <TextInput
            label={t('name')}
            description={t('nameRule')}
            required
            data-autofocus
            {...form.getInputProps('name')}
          />
          <NativeSelect label={t('tenant')} data={tenants} {...form.getInputProps('tenant')} />
        </>
      )}
    </FormDialog>
  );
}

export function WorkflowsPage() {
  const t = useWorkflowWords();
  const tenants = useMe().tenantsWith('workflow:write');
  const query = hooks.useQuery('get', '/api/admin/workflows', {}, LIVE);
  const sourceColumn = useSourceColumn();
  const [search, setSearch] = useState('');
  const matches = (workflow: Workflow) =>
    nameOf(workflow).toLowerCase().includes(search.trim().normalize().toLowerCase());
  const offersOf = ({ external, cardId, mcpUrl }: Workflow) =>
    external ? t('external') : [cardId && t('a2a'), mcpUrl && t('mcp')].filter(Boolean).join(', ') || null;
  return (
    <Page
      title={t('title')}
      description={t('about')}
      actions={tenants.length > 0 && <NewWorkflow tenants={tenants} />}
    >
      <TextInput
        type="search"
        maw={360}
        aria-label={t('search')}
        placeholder={t('search')}
        leftSection={<IconSearch size={16} />}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <Paper withBorder p="xs">
        <Loaded query={query}>
          {({ workflows }) => (
            <DataTable
              label={t('title')}
              rows={workflows.filter(matches)}
              keyOf={({ id }) => id}
              empty={
                search
                  ? { icon: IconSearch, title: t('noMatch') }
                  : { icon: IconCode, title: t('none'), description: t('noneWhy') }
              }
              columns={[
                {
                  title: t('name'),
                  cell: ({ id, name }) => (
                    <TextLink to="/workflows/$workflowId" params={{ workflowId: String(id) }} fw={500}>
                      {name}
                    </TextLink>
                  ),
                },
                { title: t('tenant'), cell: ({ tenant }) => tenant },
                { title: t('state'), cell: (workflow) => <WorkflowStatus workflow={workflow} /> },
                { title: t('offers'), cell: offersOf },
                ...sourceColumn(workflows, ({ managedBy }) => managedBy),
                { title: t('revision'), cell: ({ revision }) => revision, numeric: true },
                { title: t('backlog'), cell: ({ backlog }) => backlog.waiting, numeric: true },
                { title: t('running'), cell: ({ backlog }) => backlog.running, numeric: true },
              ]}
            />
          )}
        </Loaded>
      </Paper>
    </Page>
  );
}
