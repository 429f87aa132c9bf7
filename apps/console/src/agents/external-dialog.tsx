import { Checkbox, NativeSelect, PasswordInput, SimpleGrid, TextInput } from '@mantine/core';
import { IconWorldPlus } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { Workflow } from '../api/client';
import { useMe } from '../session/me';
import { FormDialog, IN_ROW } from '../ui/dialogs';
import { register } from './registration';
import { useAgentWords } from './words';

/** Registers an agent that runs elsewhere, or changes the one that is given. */
export function ExternalDialog({ workflow }: { workflow?: Workflow }) {
  const t = useAgentWords();
  const tenants = useMe().tenantsWith('a2a_agent:write');
  const navigate = useNavigate();
  const { cardUrl = '', credentialHeader = '', listed = true } = workflow?.external ?? {};
  const initial = {
    name: workflow?.name ?? '',
    tenant: workflow?.tenant ?? tenants[0] ?? '',
    cardUrl,
    credential: '',
    credentialHeader,
    listed,
  };
  async function submit({ name, tenant, ...values }: typeof initial) {
    const { cardId } = await register(
      { tenant, name: name.trim() },
      {
        ...workflow?.external,
        listed: values.listed,
        cardUrl: values.cardUrl.trim(),
        credential: values.credential || undefined,
        credentialHeader: values.credentialHeader.trim() || undefined,
      },
    );
    await navigate({ to: '/agents/$cardId', params: { cardId: String(cardId) } });
  }
  return (
    <FormDialog
      label={t(workflow ? 'edit' : 'register')}
      verb={t(workflow ? 'save' : 'registerVerb')}
      description={t('registerWhy')}
      look={workflow ? IN_ROW : { variant: 'default', leftSection: <IconWorldPlus size={16} /> }}
      initial={initial}
      causeAt={({ status }) => (status === 409 ? 'name' : 'cardUrl')}
      submit={submit}
    >
      {(form) => (
        <>
          <SimpleGrid cols={2}>
            <TextInput
              label={t('name')}
              required
              disabled={Boolean(workflow)}
              data-autofocus
              {...form.getInputProps('name')}
            />
            <NativeSelect
              label={t('tenant')}
              data={tenants}
              disabled={Boolean(workflow)}
              {...form.getInputProps('tenant')}
            />
          </SimpleGrid>
          <TextInput label={t('cardUrl')} required {...form.getInputProps('cardUrl')} />
          <PasswordInput
            label={t('credential')}
            description={t('credentialWhy')}
            autoComplete="new-password"
            {...form.getInputProps('credential')}
          />
          <TextInput
            label={t('header')}
            description={t('headerWhy')}
            {...form.getInputProps('credentialHeader')}
          />
          <Checkbox label={t('listed')} {...form.getInputProps('listed', { type: 'checkbox' })} />
        </>
      )}
    </FormDialog>
  );
}
