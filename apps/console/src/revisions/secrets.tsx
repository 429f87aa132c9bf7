import { Code, Textarea, TextInput } from '@mantine/core';
import { IconLock, IconPlus } from '@tabler/icons-react';
import type { KeyboardEvent } from 'react';
import { api, hooks, under } from '../api/client';
import { LIVE } from '../api/queries';
import { useMe } from '../session/me';
import { DataTable, Moment } from '../ui/data-table';
import { ConfirmDialog, FormDialog, IN_ROW } from '../ui/dialogs';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { useWorkflow } from '../workflows/current';
import { useRevisionWords } from './words';

const ROUTE = '/api/admin/workflows/{workflowId}/secrets/{name}';

/** A one-line field would drop the line breaks of a certificate. */
const HIDDEN_TEXT = { input: { WebkitTextSecurity: 'disc' } } as object;

/** A line break that nobody can see would become part of the secret. */
function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

function SetSecret({ secret }: { secret?: { name: string; updatedAt: string } }) {
  const t = useRevisionWords();
  const workflow = useWorkflow();
  return (
    <FormDialog
      label={t(secret ? 'replace' : 'addSecret')}
      verb={t('saveSecret')}
      look={secret ? IN_ROW : { variant: 'default', leftSection: <IconPlus size={16} /> }}
      initial={{ name: secret?.name ?? '', value: '' }}
      causeAt="name"
      submit={({ name, value }) =>
        api.PUT(ROUTE, {
          ...under(workflow, { name: name.trim() }),
          body: { value, updatedAt: secret?.updatedAt ?? null },
        })
      }
    >
      {(form) => (
        <>
          <TextInput
            label={t('name')}
            description={!secret && t('secretName')}
            required
            readOnly={Boolean(secret)}
            data-autofocus={!secret || undefined}
            {...form.getInputProps('name')}
          />
          <Textarea
            label={t('value')}
            required
            data-autofocus={Boolean(secret) || undefined}
            onKeyDown={submitOnEnter}
            autosize
            maxRows={6}
            spellCheck={false}
            autoComplete="off"
            styles={HIDDEN_TEXT}
            {...form.getInputProps('value')}
          />
        </>
      )}
    </FormDialog>
  );
}

export function Secrets() {
  const t = useRevisionWords();
  const workflow = useWorkflow();
  const { may } = useMe();
  // A change is undone later, if its sandbox does not start.
  const query = hooks.useQuery('get', '/api/admin/workflows/{workflowId}/secrets', under(workflow), LIVE);
  const mayWrite = may('secret:write', workflow.tenant);
  const changes = (secret: { name: string; updatedAt: string }) => (
    <>
      <SetSecret secret={secret} />
      <ConfirmDialog
        label={t('remove')}
        look={IN_ROW}
        title={t('removeTitle', { name: secret.name })}
        description={t('removeSecretWhy')}
        submit={() =>
          api.DELETE(ROUTE, {
            params: {
              ...under(workflow, { name: secret.name }).params,
              query: { updatedAt: secret.updatedAt },
            },
          })
        }
      />
    </>
  );
  return (
    <Section title={t('secrets')} description={t('secretsWhy')} actions={mayWrite && <SetSecret />}>
      <Loaded query={query}>
        {({ secrets }) => (
          <DataTable
            label={t('secrets')}
            rows={secrets}
            keyOf={({ name }) => name}
            empty={{ icon: IconLock, title: t('noSecrets') }}
            actions={mayWrite ? changes : undefined}
            columns={[
              { title: t('name'), cell: ({ name }) => <Code>{name}</Code> },
              { title: t('changed'), cell: ({ updatedAt }) => <Moment at={updatedAt} /> },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
