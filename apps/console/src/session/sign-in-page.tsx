import { Button, Center, Divider, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useLocation, useNavigate, useSearch } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { LOGIN } from '../api/queries';
import { reasonSchema, Refusal } from '../api/refusal';
import { PREFIX } from '../path-prefix';
import { Brand, Preferences } from '../shell/preferences';
import { Failure, useAction } from '../ui/failure';
import { usePageTitle } from '../ui/page';
import { Loaded, Loading } from '../ui/states';
import { leaveForProvider, returnFromProvider, withLink } from './sessions';
import { SignInForms } from './sign-in-forms';
import { useSessionWords } from './words';

/** Only a page of the console, whatever a link says. */
function ownPath(next = '/'): string {
  const url = URL.parse(next, location.origin);
  const isOwn = url?.origin === location.origin && !/^\/(\/|sign-in)/.test(url.pathname);
  return isOwn ? url.pathname + url.search : '/';
}

/** What single sign-on has brought back in place of a code. */
function refusalOf(error: string, reason = '{}'): Refusal {
  try {
    return new Refusal(401, error, reasonSchema.parse(JSON.parse(reason)));
  } catch {
    return new Refusal(401, error);
  }
}

function SignIn({ fragment }: { fragment: string }) {
  const t = useSessionWords();
  const navigate = useNavigate();
  const login = useQuery(LOGIN);
  const { next, code, error, reason } = useSearch({ from: '/sign-in' });
  const { link, invitation } = Object.fromEntries(new URLSearchParams(fragment));
  const leaving = useAction(() => leaveForProvider(ownPath(next)));
  const arrival = useMutation({
    mutationFn: async () => (code ? returnFromProvider(code) : withLink(link ?? '').then(() => next)),
  });
  usePageTitle(t('signIn'));

  // A code works once, and React may run an effect twice.
  const hasCode = Boolean(code ?? link);
  const spent = useRef(false);
  const spend = useEffectEvent(() => {
    if (hasCode && !spent.current) arrival.mutate();
    spent.current = true;
  });
  useEffect(() => spend(), []);

  const isArriving = hasCode && (arrival.isIdle || arrival.isPending);
  // Somebody who is signed in may open another's invitation, and then means to use it.
  const [isInvited, setInvited] = useState(Boolean(invitation));
  const isDone = !isArriving && !isInvited && login.data?.signedIn === true;
  useEffect(() => {
    if (isDone) void navigate({ href: PREFIX + ownPath(arrival.data ?? next), replace: true });
  }, [isDone, navigate, arrival.data, next]);

  return (
    <Center component="main" mih="100dvh" p="md">
      <Stack w={400} maw="100%">
        <Group justify="space-between">
          <Brand />
          <Preferences />
        </Group>
        <Paper withBorder shadow="sm" p="xl">
          <Stack>
            <div>
              <Title order={1}>{t('signIn')}</Title>
              <Text c="dimmed" size="sm">
                {t('tagline')}
              </Text>
            </div>
            <Failure error={arrival.error ?? (error && refusalOf(error, reason))} />
            <Loaded query={login}>
              {({ oidc }) =>
                isArriving ? (
                  <Loading />
                ) : (
                  <>
                    {oidc && <Button onClick={() => leaving.mutate()}>{t('sso')}</Button>}
                    {oidc && <Divider />}
                    <SignInForms invitation={invitation} onDone={() => setInvited(false)} />
                  </>
                )
              }
            </Loaded>
          </Stack>
        </Paper>
      </Stack>
    </Center>
  );
}

/** A link that is opened in a tab which shows this page changes only the fragment, and loads nothing anew. */
export function SignInPage() {
  const fragment = useLocation({ select: ({ hash }) => hash });
  return <SignIn key={fragment} fragment={fragment} />;
}
