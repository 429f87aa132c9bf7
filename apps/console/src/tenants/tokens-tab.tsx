import { NativeSelect, Text, TextInput } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconKey, IconPlus } from '@tabler/icons-react';
import { answerOf, api, hooks } from '../api/client';
import { Refusal } from '../api/refusal';
import { Validity } from '../keys/validity';
import { type Permission, useMe } from '../session/me';
import { ShownOnce } from '../ui/copying';
import { DataTable, Moment } from '../ui/data-table';
import { ConfirmDialog, FormDialog, IN_ROW } from '../ui/dialogs';
import { momentOf } from '../ui/moments';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { PermissionChoice } from './permission-choice';
import { Needing, useTenant } from './tenant-page';
import { useTenantWords } from './words';

const ROUTE = '/api/admin/tenants/{tenant}/tokens';
const ROLES = ['developer', 'viewer', 'owner'] as const;

function NewToken() {
  const t = useTenantWords();
  const tenant = useTenant();
  const initial = { name: '', role: 'developer', permissions: [] as Permission[], expiresAt: '' };
  function create({ name, role, permissions, expiresAt }: typeof initial) {
    // The server would take that for a developer's.
    if (!role && permissions.length === 0) throw new Refusal(400, t('chooseSome'));
    const body = {
      name: name.trim(),
      role: ROLES.find((each) => each === role),
      permissions,
      expiresAt: momentOf(expiresAt),
    };
    return answerOf(api.POST(ROUTE, { params: { path: { tenant } }, body }));
  }
  return (
    <FormDialog
      label={t('addToken')}
      verb={t('createVerb')}
      look={{ variant: 'default', leftSection: <IconPlus size={16} /> }}
      initial={initial}
      causeAt="permissions"
      submit={create}
      outcome={({ token }) => <ShownOnce label={t('token')} secret={token} />}
    >
      {(form) => (
        <>
          <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
          <NativeSelect
            label={t('role')}
            data={[
              ...ROLES.map((value) => ({ value, label: t(value) })),
              { value: '', label: t('onlyChosen') },
            ]}
            {...form.getInputProps('role')}
          />
          <PermissionChoice label={t('added')} {...form.getInputProps('permissions')} />
          <TextInput
            type="datetime-local"
            label={t('expires')}
            description={t('expiresWhy')}
            {...form.getInputProps('expiresAt')}
          />
        </>
      )}
    </FormDialog>
  );
}

function Tokens() {
  const t = useTenantWords();
  const tenant = useTenant();
  const { may } = useMe();
  const query = hooks.useQuery('get', ROUTE, { params: { path: { tenant } } });
  const mayWrite = may('token:write', tenant);
  const revocation = ({ id: tokenId, name, revokedAt }: Answer<'revokeToken'>) =>
    !revokedAt && (
      <ConfirmDialog
        label={t('revoke')}
        look={IN_ROW}
        description={t('revokeWhy', { name })}
        submit={() => api.DELETE(`${ROUTE}/{tokenId}`, { params: { path: { tenant, tokenId } } })}
      />
    );
  return (
    <Section title={t('tokens')} description={t('tokensWhy')} actions={mayWrite && <NewToken />}>
      <Loaded query={query}>
        {({ tokens }) => (
          <DataTable
            label={t('tokens')}
            rows={tokens}
            keyOf={({ id }) => id}
            empty={{ icon: IconKey, title: t('noTokens') }}
            actions={mayWrite ? revocation : undefined}
            columns={[
              { title: t('name'), cell: ({ name }) => name },
              { title: t('state'), cell: (token) => <Validity of={token} /> },
              {
                title: t('permissions'),
                cell: ({ permissions }) => <Text size="xs">{permissions.toSorted().join(', ')}</Text>,
              },
              { title: t('createdBy'), cell: ({ createdBy }) => createdBy },
              { title: t('expires'), cell: ({ expiresAt }) => <Moment at={expiresAt} /> },
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

export function TokensTab() {
  return (
    <Needing permission="token:read">
      <Tokens />
    </Needing>
  );
}
