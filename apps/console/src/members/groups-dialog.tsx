import { Textarea } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { api } from '../api/client';
import { FormDialog, IN_ROW } from '../ui/dialogs';
import { useMemberWords } from './words';

/** For an account without an identity provider. */
export function GroupsDialog({ name, groups }: Answer<'setMemberGroups'>) {
  const t = useMemberWords();
  return (
    <FormDialog
      label={t('groups')}
      title={name}
      verb={t('apply')}
      look={IN_ROW}
      initial={{ groups: groups.join('\n') }}
      submit={({ groups: lines }) =>
        api.PUT('/api/admin/members/{name}/groups', {
          params: { path: { name } },
          body: { groups: lines.split('\n').filter((line) => line.trim()) },
        })
      }
    >
      {(form) => (
        <Textarea
          label={t('groups')}
          description={t('groupsWhy')}
          autosize
          minRows={3}
          data-autofocus
          {...form.getInputProps('groups')}
        />
      )}
    </FormDialog>
  );
}
