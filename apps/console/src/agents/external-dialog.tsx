import {
  Checkbox,
  NativeSelect,
  NumberInput,
  PasswordInput,
  SimpleGrid,
  TagsInput,
  TextInput,
} from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { IconWorldPlus } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import type { Workflow } from '../api/client';
import { ManagedNotice } from '../managed/managed';
import { useMe } from '../session/me';
import { FormDialog, IN_ROW } from '../ui/dialogs';
import { register } from './registration';
import { useAgentWords } from './words';

const FIELDS_BY_CODE: Partial<Record<string, 'name' | 'cardUrl' | 'concurrency' | 'audience'>> = {
  'exists-already': 'name',
  'runs-here': 'name',
  'unusable-card': 'cardUrl',
  'audience-not-allowed': 'audience',
  'bad-audience': 'audience',
  'quota-turns': 'concurrency',
};

type Users = NonNullable<NonNullable<Workflow['external']>['users']>;

const usersOf = ({ audience, issuers, required, direct }: Users) =>
  audience.trim() ? { audience: audience.trim(), issuers, required, direct } : undefined;

function CustomerFields({ form }: { form: Pick<UseFormReturnType<Users>, 'values' | 'getInputProps'> }) {
  const t = useAgentWords();
  return (
    <>
      <TextInput label={t('audience')} description={t('audienceWhy')} {...form.getInputProps('audience')} />
      {form.values.audience.trim() && (
        <>
          <TagsInput label={t('issuers')} withAsterisk {...form.getInputProps('issuers')} />
          <Checkbox label={t('requireCustomer')} {...form.getInputProps('required', { type: 'checkbox' })} />
          <Checkbox label={t('direct')} {...form.getInputProps('direct', { type: 'checkbox' })} />
        </>
      )}
    </>
  );
}

/** Registers an agent that runs elsewhere, or changes the one that is given. */
export function ExternalDialog({ workflow }: { workflow?: Workflow }) {
  const t = useAgentWords();
  const tenants = useMe().tenantsWith('a2a_agent:write');
  const navigate = useNavigate();
  const { cardUrl = '', credentialHeader = '', listed = true, concurrency = 256 } = workflow?.external ?? {};
  const { audience = '', issuers = [], required = false, direct = false } = workflow?.external?.users ?? {};
  const initial = {
    name: workflow?.name ?? '',
    tenant: workflow?.tenant ?? tenants[0] ?? '',
    cardUrl,
    credential: '',
    removesCredential: false,
    credentialHeader,
    concurrency,
    listed,
    audience,
    issuers,
    required,
    direct,
  };
  async function submit({ name, tenant, ...values }: typeof initial) {
    const { cardId } = await register(
      { tenant, name: name.trim() },
      {
        ...workflow?.external,
        listed: values.listed,
        cardUrl: values.cardUrl.trim(),
        concurrency: values.concurrency,
        credential: values.removesCredential ? null : values.credential || undefined,
        credentialHeader: values.credentialHeader.trim() || undefined,
        users: usersOf(values),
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
      causeAt={({ details: { code = '' } }) => FIELDS_BY_CODE[code]}
      submit={submit}
    >
      {(form) => (
        <>
          <ManagedNotice source={workflow?.managedBy} />
          <SimpleGrid cols={2}>
            <TextInput
              label={t('name')}
              required
              disabled={Boolean(workflow)}
              data-autofocus={!workflow || undefined}
              {...form.getInputProps('name')}
            />
            <NativeSelect
              label={t('tenant')}
              data={tenants}
              disabled={Boolean(workflow)}
              {...form.getInputProps('tenant')}
            />
          </SimpleGrid>
          <TextInput
            label={t('cardUrl')}
            required
            data-autofocus={Boolean(workflow) || undefined}
            {...form.getInputProps('cardUrl')}
          />
          <PasswordInput
            label={t('credential')}
            description={t('credentialWhy')}
            autoComplete="new-password"
            disabled={form.values.removesCredential}
            {...form.getInputProps('credential')}
          />
          {workflow && (
            <Checkbox
              label={t('removeCredential')}
              {...form.getInputProps('removesCredential', { type: 'checkbox' })}
            />
          )}
          <TextInput
            label={t('header')}
            description={t('headerWhy')}
            {...form.getInputProps('credentialHeader')}
          />
          <NumberInput
            label={t('concurrency')}
            description={t('concurrencyWhy')}
            required
            hideControls
            allowDecimal={false}
            {...form.getInputProps('concurrency')}
          />
          <CustomerFields form={form} />
          <Checkbox label={t('listed')} {...form.getInputProps('listed', { type: 'checkbox' })} />
        </>
      )}
    </FormDialog>
  );
}
