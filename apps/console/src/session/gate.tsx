import { Box, Button, Modal, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useLocation, useNavigate } from '@tanstack/react-router';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { hooks } from '../api/client';
import { LIVE, LOGIN, refresh } from '../api/queries';
import { PREFIX } from '../path-prefix';
import { Loaded, Loading } from '../ui/states';
import { MeContext, PutOffSignIn } from './me';
import { SignInForms } from './sign-in-forms';
import { useSessionWords } from './words';

/** It lies over the page, which keeps all that was typed. The identity provider opens in another tab. */
function SignInAgain({ name, oidc }: { name: string; oidc: boolean }) {
  const t = useSessionWords();
  useEffect(() => () => void refresh(), []);
  return (
    <Modal
      opened
      onClose={() => undefined}
      withCloseButton={false}
      title={t('expired')}
      size={420}
      zIndex={300}
      overlayProps={{ blur: 8 }}
    >
      <Stack>
        <Text size="sm">{t('expiredWhy')}</Text>
        {oidc && (
          <Button component="a" href={`${PREFIX}/sign-in`} target="_blank">
            {t('sso')}
          </Button>
        )}
        <SignInForms name={name} />
      </Stack>
    </Modal>
  );
}

/** Shows its children to somebody who is signed in, and sends others to the sign-in page. */
export function Gate({ children }: { children: ReactNode }) {
  const navigate = useNavigate();
  const { href, pathname } = useLocation();
  const login = useQuery(LOGIN);
  const isSignedIn = login.data?.signedIn;
  const me = hooks.useQuery('get', '/api/admin/me', {}, { ...LIVE, enabled: isSignedIn === true });
  const [isPutOff, setPutOff] = useState(false);
  const putOff = useCallback(() => {
    setPutOff(true);
    return () => setPutOff(false);
  }, []);

  const isStranger = isSignedIn === false && !me.data && pathname !== '/sign-in';
  useEffect(() => {
    if (isStranger)
      void navigate({ to: '/sign-in', search: { next: href === '/' ? undefined : href }, replace: true });
  }, [isStranger, navigate, href]);

  // What was read for one member is not shown to the next.
  const [firstName, setFirstName] = useState<string>();
  if (me.data && firstName === undefined) setFirstName(me.data.name);
  const isAnother = firstName !== undefined && me.data?.name !== firstName;
  useEffect(() => {
    if (isAnother) location.reload();
  }, [isAnother]);

  if (!me.data || isAnother)
    return (
      <Box p="xl">
        <Loaded query={login.data ? me : login}>{() => <Loading />}</Loaded>
      </Box>
    );
  return (
    <MeContext value={me.data}>
      <PutOffSignIn value={putOff}>{children}</PutOffSignIn>
      {isSignedIn === false && !isPutOff && (
        <SignInAgain name={me.data.member ? me.data.name : ''} oidc={login.data?.oidc === true} />
      )}
    </MeContext>
  );
}
