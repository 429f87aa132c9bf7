import { Group, NativeSelect, Radio, Stack, TextInput } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconPlus, IconUsers } from '@tabler/icons-react';
import { api, hooks } from '../api/client';
import { RoleNotice, useSourceColumn, useSources } from '../managed/managed';
import { useMe } from '../session/me';
import { DataTable } from '../ui/data-table';
import { ConfirmDialog, FormDialog, IN_ROW } from '../ui/dialogs';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { PermissionChoice } from './permission-choice';
import { Needing, useTenant } from './tenant-page';
import { useTenantWords } from './words';

type Binding = Answer<'setRole'>;

const ROUTE = '/api/admin/tenants/{tenant}/roles/{subject}';
const ROLES = ['viewer', 'developer', 'owner'] as const;
const KINDS = ['member', 'group'] as const;

const holderOf = (subject: string) => ({
  kind: KINDS.find((kind) => subject.startsWith(kind)) ?? 'member',
  name: subject.replace(/^\w+:/, ''),
});

function SetRole({ binding }: { binding?: Binding }) {
  const t = useTenantWords();
  const tenant = useTenant();
  const { subject = '', role = 'developer', added = [], withheld = [], version = 0 } = binding ?? {};
  const initial = { ...holderOf(subject), role, added, withheld };
  return (
    <FormDialog
      label={t(binding ? 'edit' : 'addRole')}
      verb={t('save')}
      look={binding ? IN_ROW : { variant: 'default', leftSection: <IconPlus size={16} /> }}
      initial={initial}
      causeAt={binding ? 'role' : 'name'}
      submit={({ kind, name, ...standing }) =>
        api.PUT(ROUTE, {
          params: { path: { tenant, subject: `${kind}:${name.trim()}` } },
          body: { ...standing, version },
        })
      }
    >
      {(form) => (
        <>
          <RoleNotice tenant={tenant} subject={subject} />
          <Group align="flex-start" wrap="nowrap">
            <NativeSelect
              label={t('kind')}
              disabled={Boolean(binding)}
              data={KINDS.map((value) => ({ value, label: t(value) }))}
              {...form.getInputProps('kind')}
            />
            <TextInput
              label={t('name')}
              flex={1}
              required
              disabled={Boolean(binding)}
              data-autofocus={!binding || undefined}
              {...form.getInputProps('name')}
            />
          </Group>
          <Radio.Group label={t('role')} {...form.getInputProps('role')}>
            <Stack gap="xs" my={6}>
              {ROLES.map((each) => (
                <Radio
                  key={each}
                  value={each}
                  label={t(each)}
                  description={t(`${each}Why`)}
                  data-autofocus={each === binding?.role || undefined}
                />
              ))}
            </Stack>
          </Radio.Group>
          <PermissionChoice label={t('added')} {...form.getInputProps('added')} />
          <PermissionChoice label={t('withheld')} {...form.getInputProps('withheld')} />
        </>
      )}
    </FormDialog>
  );
}

function Roles() {
  const t = useTenantWords();
  const tenant = useTenant();
  const { may } = useMe();
  const query = hooks.useQuery('get', '/api/admin/tenants/{tenant}/roles', { params: { path: { tenant } } });
  const mayWrite = may('member:write', tenant);
  const [sources, sourceColumn] = [useSources(), useSourceColumn()];
  const sourceOf = ({ subject }: Binding) => sources.ofRole(tenant, subject);
  const changes = (binding: Binding) => (
    <>
      <SetRole binding={binding} />
      <ConfirmDialog
        label={t('remove')}
        look={IN_ROW}
        description={t('removeWhy', holderOf(binding.subject))}
        submit={() =>
          api.DELETE(ROUTE, {
            params: { path: { tenant, subject: binding.subject }, query: { version: binding.version } },
          })
        }
      >
        {() => <RoleNotice tenant={tenant} subject={binding.subject} />}
      </ConfirmDialog>
    </>
  );
  return (
    <Section title={t('roles')} description={t('rolesWhy')} actions={mayWrite && <SetRole />}>
      <Loaded query={query}>
        {({ roles }) => (
          <DataTable
            label={t('roles')}
            rows={roles}
            keyOf={({ subject }) => subject}
            empty={{ icon: IconUsers, title: t('noRoles'), description: t('noRolesWhy') }}
            actions={mayWrite ? changes : undefined}
            columns={[
              { title: t('name'), cell: ({ subject }) => holderOf(subject).name },
              { title: t('kind'), cell: ({ subject }) => t(holderOf(subject).kind) },
              { title: t('role'), cell: ({ role }) => t(role) },
              { title: t('added'), cell: ({ added }) => added.join(', ') || null },
              { title: t('withheld'), cell: ({ withheld }) => withheld.join(', ') || null },
              ...sourceColumn(roles, sourceOf),
            ]}
          />
        )}
      </Loaded>
    </Section>
  );
}

export function RolesTab() {
  return (
    <Needing permission="member:read">
      <Roles />
    </Needing>
  );
}
