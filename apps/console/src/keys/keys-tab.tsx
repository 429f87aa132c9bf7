import { Code, NumberInput, Text, TextInput } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconKey, IconPlus } from '@tabler/icons-react';
import { answerOf, api, hooks, under } from '../api/client';
import { useMe } from '../session/me';
import { CopyLine, ShownOnce } from '../ui/copying';
import { DataTable, Moment } from '../ui/data-table';
import { ConfirmDialog, FormDialog, IN_ROW } from '../ui/dialogs';
import { momentOf } from '../ui/moments';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { useWorkflow } from '../workflows/current';
import { Validity } from './validity';
import { useKeyWords } from './words';

const ROUTE = '/api/admin/workflows/{workflowId}/keys';

function IssueKey() {
  const t = useKeyWords();
  const workflow = useWorkflow();
  const initial = { caller: '', expiresAt: '', allowedIps: '', rateLimit: '' as number | string };
  function issue({ caller, expiresAt, allowedIps, rateLimit }: typeof initial) {
    const body = {
      caller: caller.trim() || undefined,
      expiresAt: momentOf(expiresAt),
      allowedIps: allowedIps.split(/[\s,]+/).filter(Boolean),
      rateLimit: rateLimit === '' ? undefined : Number(rateLimit),
    };
    return answerOf(api.POST(ROUTE, { ...under(workflow), body }));
  }
  return (
    <FormDialog
      label={t('issue')}
      verb={t('issueVerb')}
      look={{ variant: 'default', leftSection: <IconPlus size={16} /> }}
      initial={initial}
      submit={issue}
      outcome={({ token }) => (
        <>
          <ShownOnce label={t('key')} secret={token} />
          {workflow.cardId !== null && (
            <div>
              <Text size="sm" mb={4}>
                {t('asSecret')}
              </Text>
              <CopyLine text={`A2A_AUTH_KEY_${workflow.cardId}`} />
            </div>
          )}
        </>
      )}
    >
      {(form) => (
        <>
          <TextInput
            label={t('caller')}
            description={t('callerWhy')}
            data-autofocus
            {...form.getInputProps('caller')}
          />
          <TextInput
            type="datetime-local"
            label={t('expires')}
            description={t('expiresWhy')}
            {...form.getInputProps('expiresAt')}
          />
          <TextInput
            label={t('addresses')}
            description={t('addressesWhy')}
            {...form.getInputProps('allowedIps')}
          />
          <NumberInput
            label={t('rate')}
            description={t('rateWhy')}
            hideControls
            {...form.getInputProps('rateLimit')}
          />
        </>
      )}
    </FormDialog>
  );
}

export function KeysTab() {
  const t = useKeyWords();
  const workflow = useWorkflow();
  const { may } = useMe();
  const query = hooks.useQuery('get', ROUTE, under(workflow));
  const mayWrite = may('key:write', workflow.tenant);
  const revocation = ({ id, hint, revokedAt }: Answer<'listKeys'>['keys'][number]) =>
    !revokedAt && (
      <ConfirmDialog
        label={t('revoke')}
        look={IN_ROW}
        title={t('revokeTitle', { hint })}
        description={t('revokeWhy')}
        submit={() => api.DELETE(`${ROUTE}/{keyId}`, under(workflow, { keyId: id }))}
      />
    );
  return (
    <Section title={t('title')} description={t('about')} actions={mayWrite && <IssueKey />}>
      <Loaded query={query}>
        {({ keys }) => (
          <DataTable
            label={t('title')}
            rows={keys}
            keyOf={({ id }) => id}
            empty={{ icon: IconKey, title: t('none'), description: t('noneWhy') }}
            actions={mayWrite ? revocation : undefined}
            columns={[
              { title: t('key'), cell: ({ hint }) => <Code>{`…${hint}`}</Code> },
              { title: t('caller'), cell: ({ caller }) => caller },
              { title: t('state'), cell: (key) => <Validity of={key} /> },
              {
                title: t('expires'),
                cell: ({ expiresAt }) => (expiresAt ? <Moment at={expiresAt} /> : t('never')),
              },
              { title: t('addresses'), cell: ({ allowedIps }) => allowedIps.join(', ') || t('any') },
              { title: t('rate'), cell: ({ rateLimit }) => rateLimit ?? t('unlimited') },
              { title: t('issued'), cell: ({ createdAt }) => <Moment at={createdAt} /> },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}
