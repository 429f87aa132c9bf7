import { Stack, Text } from '@mantine/core';
import {
  IconBuildingBank,
  IconCertificate,
  IconChartBar,
  IconCode,
  IconHelpHexagon,
  IconHistory,
  IconInbox,
  IconListDetails,
  IconMessages,
  IconRobot,
  IconShieldCheck,
  IconUsers,
} from '@tabler/icons-react';
import { useMe } from '../session/me';
import { MenuLink } from '../ui/links';
import { useShellWords } from './words';

const WORK = [
  { name: 'overview', to: '/', icon: IconChartBar, need: 'task:read' },
  { name: 'workflows', to: '/workflows', icon: IconCode, need: 'workflow:read' },
  { name: 'agents', to: '/agents', icon: IconRobot, need: 'a2a_agent:read' },
  { name: 'access', to: '/access', icon: IconShieldCheck, need: 'grant:read' },
  { name: 'chat', to: '/chat', icon: IconMessages, need: 'a2a_agent:call' },
  { name: 'tasks', to: '/tasks', icon: IconListDetails, need: 'task:read' },
  { name: 'doubts', to: '/doubts', icon: IconHelpHexagon, need: 'task:read' },
  { name: 'approvals', to: '/approvals', icon: IconInbox, need: undefined },
] as const;

const ADMINISTRATION = [
  { name: 'tenants', to: '/tenants', icon: IconBuildingBank, need: 'tenant:read' },
  { name: 'members', to: '/members', icon: IconUsers, need: 'administrator' },
  { name: 'issuers', to: '/issuers', icon: IconCertificate, need: 'workflow:read' },
  { name: 'audit', to: '/audit', icon: IconHistory, need: 'audit:read' },
] as const;

type Entry = (typeof WORK | typeof ADMINISTRATION)[number];

/** What the page at this path needs in some tenant. */
export const needAt = (path: string) =>
  [...WORK, ...ADMINISTRATION].find(({ to }) => to === `/${path.split('/')[1]}`)?.need;

export function Navigation({ onChoice }: { onChoice: () => void }) {
  const t = useShellWords();
  const { may } = useMe();
  const linksOf = (entries: readonly Entry[]) =>
    entries
      .filter(({ need }) => !need || may(need))
      .map(({ name, to, icon: Picture }) => (
        <MenuLink
          key={name}
          to={to}
          label={t(name)}
          leftSection={<Picture size={18} stroke={1.7} />}
          activeOptions={{ exact: to === '/', includeSearch: false }}
          onClick={onChoice}
          bdrs="md"
        />
      ));
  const administration = linksOf(ADMINISTRATION);
  return (
    <Stack gap={2}>
      {linksOf(WORK)}
      {administration.length > 0 && (
        <Text size="xs" fw={600} c="dimmed" px="sm" mt="md" mb={4}>
          {t('administration')}
        </Text>
      )}
      {administration}
    </Stack>
  );
}
