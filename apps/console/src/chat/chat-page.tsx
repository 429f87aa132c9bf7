import {
  ActionIcon,
  Box,
  Divider,
  Drawer,
  Flex,
  Group,
  NativeSelect,
  Paper,
  Text,
  Title,
} from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconHistory } from '@tabler/icons-react';
import { useNavigate, useParams } from '@tanstack/react-router';
import { hooks } from '../api/client';
import { LIVE } from '../api/queries';
import { usePageTitle } from '../ui/page';
import { Loaded, NotFound } from '../ui/states';
import { type ChatApp, Conversation } from './conversation';
import { PastConversations } from './past-conversations';
import { useChatWords } from './words';

function Sidebar({ app, apps, onChoice }: { app: ChatApp; apps: ChatApp[]; onChoice?: () => void }) {
  const t = useChatWords();
  const navigate = useNavigate();
  const labelOf = ({ name, tenant }: ChatApp) =>
    apps.some((other) => other.tenant !== tenant) ? `${name} (${tenant})` : name;
  return (
    <>
      <NativeSelect
        aria-label={t('title')}
        mb="xs"
        value={app.id}
        data={apps.map((each) => ({ value: String(each.id), label: labelOf(each) }))}
        onChange={({ target }) => void navigate({ to: '/chat/$appId', params: { appId: target.value } })}
      />
      <PastConversations app={app} onChoice={onChoice} />
    </>
  );
}

function Chat({ app, apps, conversationId }: { app: ChatApp; apps: ChatApp[]; conversationId: string }) {
  const t = useChatWords();
  const [isListOpen, list] = useDisclosure();
  usePageTitle(app.name);
  return (
    <Paper withBorder display="flex" flex="1 1 0" mih="20rem" style={{ overflow: 'hidden' }}>
      <Box visibleFrom="sm" w={250} p="sm" flex="none" style={{ overflowY: 'auto' }}>
        <Sidebar app={app} apps={apps} />
      </Box>
      <Divider visibleFrom="sm" orientation="vertical" />
      <Drawer opened={isListOpen} onClose={list.close} title={t('conversations')} size={300}>
        <Sidebar app={app} apps={apps} onChoice={list.close} />
      </Drawer>
      <Flex direction="column" flex={1} miw={0}>
        <Group px="md" py="xs" gap="sm" wrap="nowrap">
          <ActionIcon
            hiddenFrom="sm"
            variant="default"
            size="lg"
            aria-label={t('conversations')}
            onClick={list.open}
          >
            <IconHistory size={18} />
          </ActionIcon>
          <Box miw={0}>
            <Title order={1} size="h2" lineClamp={1}>
              {app.name}
            </Title>
            <Text size="xs" c="dimmed" truncate>
              {[app.agent?.name, app.workflow].filter(Boolean).join(' · ')}
            </Text>
          </Box>
        </Group>
        <Divider />
        <Conversation key={`${app.id} ${conversationId}`} app={app} id={conversationId} />
      </Flex>
    </Paper>
  );
}

export function ChatPage() {
  const { appId, conversationId } = useParams({ from: '/shell/chat/$appId/$conversationId' });
  const query = hooks.useQuery('get', '/api/admin/chat-apps', {}, LIVE);
  return (
    <Loaded query={query}>
      {({ chatApps }) => {
        const app = chatApps.find(({ id }) => String(id) === appId);
        return app ? <Chat app={app} apps={chatApps} conversationId={conversationId} /> : <NotFound />;
      }}
    </Loaded>
  );
}
