import { Alert, AppShell, Box, Burger, Button, Group } from '@mantine/core';
import { useDisclosure, useMediaQuery } from '@mantine/hooks';
import { IconShieldOff, IconUsersGroup } from '@tabler/icons-react';
import { type ErrorComponentProps, Outlet, useMatches, useParams } from '@tanstack/react-router';
import { validate as isUuid } from 'uuid';
import { hooks } from '../api/client';
import { RestoreNotice } from '../restore/restore-notice';
import { Gate } from '../session/gate';
import { useMe } from '../session/me';
import { Failure } from '../ui/failure';
import { Empty, Forbidden, NotFound } from '../ui/states';
import { AccountMenu } from './account-menu';
import { Navigation, needAt } from './navigation';
import { Brand, Preferences } from './preferences';
import { useShellWords } from './words';

function IsolationWarning() {
  const t = useShellWords();
  const { may } = useMe();
  const { data } = hooks.useQuery('get', '/api/admin/workflows', {}, { enabled: may('workflow:read') });
  if (!data?.workflows.some(({ sandbox }) => !sandbox.isolated)) return null;
  return (
    <Alert color="yellow" icon={<IconShieldOff />} title={t('notIsolated')} mb="md">
      {t('notIsolatedWhy')}
    </Alert>
  );
}

function GroupsWarning() {
  const t = useShellWords();
  const { groupsProblem } = useMe();
  if (groupsProblem === undefined) return null;
  return (
    <Alert color="yellow" icon={<IconUsersGroup />} title={t('groupsUnread')} mb="md">
      {t('groupsUnreadWhy', { cause: groupsProblem })}
    </Alert>
  );
}

function Content() {
  const t = useShellWords();
  const { may, tenants } = useMe();
  // The location changes before the next page has loaded, and the outlet still has the one before.
  const need = needAt(useMatches({ select: (matches) => matches.at(-1)?.pathname ?? '/' }));
  const { taskId, conversationId, workflowId, cardId } = useParams({ strict: false });
  const isMistyped =
    [taskId, conversationId].some((id) => id && !isUuid(id)) ||
    [workflowId, cardId].some((id) => id && !/^\d{1,9}$/.test(id));
  if (isMistyped) return <NotFound />;
  if (!need || may(need)) return <Outlet />;
  if (tenants.length > 0) return <Forbidden need={need} />;
  return <Empty icon={IconUsersGroup} title={t('noTenant')} description={t('noTenantWhy')} />;
}

function Frame() {
  const t = useShellWords();
  const [opened, { toggle, close }] = useDisclosure();
  const isNarrow = useMediaQuery('(max-width: 61.99em)');
  return (
    <AppShell
      header={{ height: 56 }}
      navbar={{ width: 220, breakpoint: 'md', collapsed: { mobile: !opened } }}
      padding={{ base: 'sm', sm: 'lg' }}
    >
      <AppShell.Header>
        <Button component="a" href="#content" className="skip-link">
          {t('skip')}
        </Button>
        <Group h="100%" px="md" gap="xs" wrap="nowrap">
          <Burger
            opened={opened}
            onClick={toggle}
            hiddenFrom="md"
            size="sm"
            aria-label={t('navigation')}
            aria-expanded={opened}
          />
          <Brand />
          <Group ml="auto" gap="xs" wrap="nowrap">
            <Box visibleFrom="xs">
              <Preferences />
            </Box>
            <AccountMenu />
          </Group>
        </Group>
      </AppShell.Header>
      <AppShell.Navbar
        p="sm"
        aria-label={t('navigation')}
        inert={isNarrow && !opened}
        style={{ overflowY: 'auto' }}
      >
        <Navigation onChoice={close} />
        <Box hiddenFrom="xs" mt="auto" pt="md">
          <Preferences />
        </Box>
      </AppShell.Navbar>
      <AppShell.Main id="content" tabIndex={-1} display="flex">
        <Box maw={1320} w="100%" mx="auto" display="flex" style={{ flexDirection: 'column' }}>
          <IsolationWarning />
          <RestoreNotice />
          <GroupsWarning />
          <Content />
        </Box>
      </AppShell.Main>
    </AppShell>
  );
}

export function Shell() {
  return (
    <Gate>
      <Frame />
    </Gate>
  );
}

/** After an upgrade the files of the page that is open are gone, and a reload brings the new ones. */
export function Crash({ error }: ErrorComponentProps) {
  const t = useShellWords();
  return <Failure error={error} title={t('crashed')} retry={() => location.reload()} />;
}
