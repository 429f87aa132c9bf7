import { Box, Breadcrumbs, Group, Paper, Stack, Tabs, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { Outlet, useLocation, useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useUiWords } from './words';

interface Heading {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

interface PageProps extends Heading {
  /** A link to the list that this page is from. */
  parent?: ReactNode;
  badges?: ReactNode;
}

export const usePageTitle = (title: string): void => useDocumentTitle(`${title} · Moim`);

export function Page({ title, description, actions, parent, badges, children }: PageProps) {
  const t = useUiWords();
  usePageTitle(title);
  return (
    <Stack gap="lg">
      <Group justify="space-between" align="flex-end">
        <Stack gap={4} miw={0} flex="1 1 18rem">
          {parent && (
            <Box component="nav" aria-label={t('breadcrumbs')}>
              <Breadcrumbs fz="sm">{parent}</Breadcrumbs>
            </Box>
          )}
          <Group gap="sm">
            <Title order={1}>{title}</Title>
            {badges}
          </Group>
          {description && (
            <Text c="dimmed" size="sm">
              {description}
            </Text>
          )}
        </Stack>
        {actions && <Group gap="xs">{actions}</Group>}
      </Group>
      {children}
    </Stack>
  );
}

export function Section({ title, description, actions, children }: Heading) {
  return (
    <Paper component="section" withBorder p="md" miw={0}>
      <Stack gap="sm">
        <Group justify="space-between" align="flex-start">
          <Box flex="1 1 14rem">
            <Title order={2}>{title}</Title>
            {description && (
              <Text c="dimmed" size="sm" mt={2}>
                {description}
              </Text>
            )}
          </Box>
          {actions && <Group gap="xs">{actions}</Group>}
        </Group>
        {children}
      </Stack>
    </Paper>
  );
}

interface RouteTabsProps {
  base: string;
  /** Labels by key. A tab's route is `base`, a slash and its key. */
  tabs: Record<string, string>;
  /** By key. Such a tab shows only to somebody who has come by its address. */
  hidden?: Record<string, boolean>;
}

export function RouteTabs({ base, tabs, hidden = {} }: RouteTabsProps) {
  const navigate = useNavigate();
  const last = useLocation().pathname.split('/').at(-1) ?? '';
  const current = last in tabs ? last : '';
  const shown = Object.entries(tabs).filter(([key]) => !hidden[key] || key === current);
  // Mantine takes an empty value for none.
  const valueOf = (key: string) => `/${key}`;
  return (
    <Tabs
      value={valueOf(current)}
      onChange={(value) => void navigate({ to: `${base}${value}` })}
      activateTabWithKeyboard={false}
    >
      <Tabs.List style={{ flexWrap: 'nowrap', overflowX: 'auto' }}>
        {shown.map(([key, label]) => (
          <Tabs.Tab key={key} value={valueOf(key)}>
            {label}
          </Tabs.Tab>
        ))}
      </Tabs.List>
      <Tabs.Panel value={valueOf(current)} pt="md">
        <Outlet />
      </Tabs.Panel>
    </Tabs>
  );
}
