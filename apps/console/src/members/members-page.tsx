import { Checkbox, Paper, Radio, Stack, Text, TextInput } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconPlus, IconUsers } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { answerOf, api, hooks } from '../api/client';
import { LOGIN } from '../api/queries';
import { useFormats } from '../language/formats';
import { CONSOLE_URL } from '../path-prefix';
import { useMe } from '../session/me';
import { ShownOnce } from '../ui/copying';
import { DataTable, Moment } from '../ui/data-table';
import { FormDialog, IN_ROW } from '../ui/dialogs';
import { ButtonLink } from '../ui/links';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { GroupsDialog } from './groups-dialog';
import { useMemberWords } from './words';

function Invitation({ name, code, url = CONSOLE_URL, expiresAt }: Answer<'inviteMember'>) {
  const t = useMemberWords();
  const formats = useFormats();
  const isOwn = useMe().name === name;
  return (
    <>
      <ShownOnce label={t('invitationLink')} secret={`${url}/sign-in#invitation=${code}`} />
      <Text size="sm">{t('handOver', { name, time: formats.moment(expiresAt) })}</Text>
      {isOwn && (
        <ButtonLink to="/sign-in" hash={`invitation=${code}`}>
          {t('chooseOwn')}
        </ButtonLink>
      )}
    </>
  );
}

function Invite() {
  const t = useMemberWords();
  return (
    <FormDialog
      label={t('invite')}
      verb={t('inviteVerb')}
      look={{ leftSection: <IconPlus size={16} /> }}
      initial={{ name: '', administrator: false }}
      causeAt="name"
      submit={(body) => answerOf(api.POST('/api/admin/members', { body }))}
      outcome={(invitation) => <Invitation {...invitation} />}
    >
      {(form) => (
        <>
          <TextInput
            label={t('name')}
            description={t('nameWhy')}
            required
            data-autofocus
            {...form.getInputProps('name')}
          />
          <Checkbox
            label={t('administrator')}
            description={t('promoteWhy')}
            {...form.getInputProps('administrator', { type: 'checkbox' })}
          />
        </>
      )}
    </FormDialog>
  );
}

function LinkSubject() {
  const t = useMemberWords();
  if (!useQuery(LOGIN).data?.oidc) return null;
  return (
    <FormDialog
      label={t('linkSubject')}
      description={t('linkSubjectWhy')}
      verb={t('apply')}
      look={{ variant: 'default' }}
      initial={{ name: '', subject: '' }}
      causeAt={({ details }) => (details.code === 'subject-taken' ? 'subject' : 'name')}
      submit={({ name, subject }) =>
        api.PUT('/api/admin/members/{name}/oidc-subject', { params: { path: { name } }, body: { subject } })
      }
    >
      {(form) => (
        <>
          <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
          <TextInput
            label={t('subject')}
            description={t('subjectWhy')}
            required
            {...form.getInputProps('subject')}
          />
        </>
      )}
    </FormDialog>
  );
}

function changesOf(name: string) {
  const request = { params: { path: { name } } };
  const setAdministrator = (administrator: boolean) => () =>
    api.PUT('/api/admin/members/{name}', { ...request, body: { administrator } });
  return {
    signOut: () => api.DELETE('/api/admin/members/{name}/sessions', request),
    promote: setAdministrator(true),
    demote: setAdministrator(false),
    reset: () => answerOf(api.POST('/api/admin/members/{name}/reset', request)),
    link: () => api.POST('/api/admin/members/{name}/oidc-link', request),
    remove: () => api.DELETE('/api/admin/members/{name}', request),
  };
}

type Change = keyof ReturnType<typeof changesOf>;

function Manage({ member: { name, administrator, signsInWith } }: { member: Answer<'changeMember'> }) {
  const t = useMemberWords();
  const hasProvider = useQuery(LOGIN).data?.oidc;
  const offered: (Change | false | undefined)[] = [
    'signOut',
    administrator ? 'demote' : 'promote',
    signsInWith !== 'oidc' && 'reset',
    hasProvider && 'link',
    'remove',
  ];
  async function apply(change: Change) {
    const changes = changesOf(name);
    return change === 'reset' ? changes.reset() : changes[change]().then(() => undefined);
  }
  return (
    <FormDialog
      label={t('manage')}
      title={name}
      verb={t('apply')}
      look={IN_ROW}
      initial={{ change: 'signOut' }}
      submit={({ change }: { change: Change }) => apply(change)}
      outcome={(invitation) =>
        invitation ? <Invitation {...invitation} /> : <Text size="sm">{t('applied')}</Text>
      }
    >
      {(form) => (
        <Radio.Group label={t('action')} {...form.getInputProps('change')}>
          <Stack gap="sm" mt="xs">
            {offered.map(
              (change) =>
                change && (
                  <Radio key={change} value={change} label={t(change)} description={t(`${change}Why`)} />
                ),
            )}
          </Stack>
        </Radio.Group>
      )}
    </FormDialog>
  );
}

export function MembersPage() {
  const t = useMemberWords();
  return (
    <Page
      title={t('title')}
      description={t('about')}
      actions={
        <>
          <LinkSubject />
          <Invite />
        </>
      }
    >
      <Paper withBorder p="xs">
        <Loaded query={hooks.useQuery('get', '/api/admin/members')}>
          {({ members }) => (
            <DataTable
              label={t('title')}
              rows={members}
              keyOf={({ name }) => name}
              empty={{ icon: IconUsers, title: t('none'), description: t('noneWhy') }}
              actions={(member) => (
                <>
                  {member.signsInWith !== 'oidc' && <GroupsDialog {...member} />}
                  <Manage member={member} />
                </>
              )}
              columns={[
                { title: t('name'), cell: ({ name }) => name },
                {
                  title: t('standing'),
                  cell: ({ administrator }) => t(administrator ? 'administrator' : 'member'),
                },
                { title: t('signsInWith'), cell: ({ signsInWith }) => t(signsInWith) },
                { title: t('groups'), cell: ({ groups }) => groups.join(', ') || null },
                { title: t('joined'), cell: ({ createdAt }) => <Moment at={createdAt} /> },
              ]}
            />
          )}
        </Loaded>
      </Paper>
    </Page>
  );
}
