import { Anchor, Button, Group, PasswordInput, Stack, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { hasStatus, Refusal } from '../api/refusal';
import { Failure } from '../ui/failure';
import { useServerForm } from '../ui/server-form';
import { withAdminToken, withInvitation, withPassword } from './sessions';
import { useSessionWords } from './words';

/** Says in the reader's language that the credential is wrong. */
const sayingWhenWrong = (message: string) => (error: unknown) => {
  throw hasStatus(error, 401, 403, 409) ? new Refusal(400, message) : error;
};

interface FormProps {
  state: Pick<ReturnType<typeof useServerForm>, 'error' | 'onSubmit'> & { request: { isPending: boolean } };
  children: ReactNode;
}

function Form({ state: { error, onSubmit, request }, children }: FormProps) {
  const t = useSessionWords();
  return (
    <form onSubmit={onSubmit}>
      <Stack>
        {children}
        <Failure error={error} />
        <Button type="submit" loading={request.isPending}>
          {t('signIn')}
        </Button>
      </Stack>
    </form>
  );
}

interface Done {
  onDone?: () => void;
}

function PasswordForm({ name, onDone }: Done & { name: string }) {
  const t = useSessionWords();
  const state = useServerForm(
    {
      initial: { name, password: '' },
      submit: (values) => withPassword(values).catch(sayingWhenWrong(t('wrongPassword'))),
      causeAt: 'password',
    },
    onDone,
  );
  return (
    <Form state={state}>
      <TextInput label={t('name')} autoComplete="username" required {...state.form.getInputProps('name')} />
      <PasswordInput
        label={t('password')}
        autoComplete="current-password"
        data-autofocus={name ? true : undefined}
        required
        {...state.form.getInputProps('password')}
      />
    </Form>
  );
}

function InvitationForm({ code, onDone }: Done & { code: string }) {
  const t = useSessionWords();
  const state = useServerForm({ initial: { code, password: '' }, submit: withInvitation }, onDone);
  return (
    <Form state={state}>
      <TextInput label={t('invitation')} autoComplete="off" required {...state.form.getInputProps('code')} />
      <PasswordInput
        label={t('newPassword')}
        description={t('passwordRule')}
        autoComplete="new-password"
        required
        {...state.form.getInputProps('password')}
      />
    </Form>
  );
}

function TokenForm({ onDone }: Done) {
  const t = useSessionWords();
  const state = useServerForm(
    {
      initial: { token: '' },
      submit: ({ token }) => withAdminToken(token.trim()).catch(sayingWhenWrong(t('wrongToken'))),
      causeAt: 'token',
    },
    onDone,
  );
  return (
    <Form state={state}>
      <PasswordInput
        label={t('token')}
        description={t('tokenWhere')}
        autoComplete="off"
        required
        {...state.form.getInputProps('token')}
      />
    </Form>
  );
}

const WAYS = ['withPassword', 'withInvitation', 'withToken'] as const;

export function SignInForms({
  name = '',
  invitation = '',
  onDone,
}: Done & { name?: string; invitation?: string }) {
  const t = useSessionWords();
  const [way, setWay] = useState<(typeof WAYS)[number]>(invitation ? 'withInvitation' : 'withPassword');
  return (
    <Stack>
      {way === 'withPassword' && <PasswordForm name={name} onDone={onDone} />}
      {way === 'withInvitation' && <InvitationForm code={invitation} onDone={onDone} />}
      {way === 'withToken' && <TokenForm onDone={onDone} />}
      <Group justify="space-between">
        {WAYS.filter((other) => other !== way).map((other) => (
          <Anchor key={other} component="button" type="button" size="sm" onClick={() => setWay(other)}>
            {t(other)}
          </Anchor>
        ))}
      </Group>
    </Stack>
  );
}
