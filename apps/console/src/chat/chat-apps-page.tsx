import { Group, NativeSelect, Paper, SimpleGrid, Stack, Text, TextInput, Title } from '@mantine/core';
import { IconMessages, IconPlus } from '@tabler/icons-react';
import { api, hooks, nameOf } from '../api/client';
import { Refusal } from '../api/refusal';
import { useMe } from '../session/me';
import { ConfirmDialog, FormDialog } from '../ui/dialogs';
import { ButtonLink } from '../ui/links';
import { Page } from '../ui/page';
import { Empty, Loaded } from '../ui/states';
import { Status } from '../ui/status';
import type { ChatApp } from './conversation';
import { useChatWords } from './words';

function NewChatApp() {
  const t = useChatWords();
  const { may } = useMe();
  const { data } = hooks.useQuery('get', '/api/admin/workflows');
  const agents =
    data?.workflows.filter(({ cardId, tenant }) => cardId !== null && may('a2a_agent:write', tenant)) ?? [];
  function create({ name, cardId }: { name: string; cardId: string }) {
    const agent = agents.find((each) => String(each.cardId) === cardId) ?? agents[0];
    if (!agent?.cardId) throw new Refusal(400, t('noAgents'));
    return api.POST('/api/admin/tenants/{tenant}/chat-apps', {
      params: { path: { tenant: agent.tenant } },
      body: { name, cardId: agent.cardId },
    });
  }
  return (
    <FormDialog
      label={t('create')}
      verb={t('createVerb')}
      look={{ leftSection: <IconPlus size={16} />, disabled: !data }}
      initial={{ name: '', cardId: '' }}
      causeAt="cardId"
      submit={create}
    >
      {(form) => (
        <>
          <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
          <NativeSelect
            label={t('agent')}
            data={agents.map((each) => ({ value: String(each.cardId), label: nameOf(each) }))}
            {...form.getInputProps('cardId')}
          />
        </>
      )}
    </FormDialog>
  );
}

function ChatAppCard({ app: { id, name, tenant, workflow, agent } }: { app: ChatApp }) {
  const t = useChatWords();
  const { may } = useMe();
  return (
    <Paper component="section" aria-label={name} withBorder p="md">
      <Stack gap="xs" h="100%">
        <Group justify="space-between" wrap="nowrap" align="flex-start">
          <Title order={2}>{name}</Title>
          <Status tone={agent?.active ? 'good' : 'idle'}>{t(agent?.active ? 'active' : 'inactive')}</Status>
        </Group>
        <Text size="xs" c="dimmed">
          {[agent?.name, workflow].filter(Boolean).join(' · ')}
        </Text>
        <Text size="sm" lineClamp={3}>
          {agent?.description ?? t('withdrawn')}
        </Text>
        <Group justify="space-between" mt="auto" pt="xs">
          <ButtonLink to="/chat/$appId" params={{ appId: String(id) }} variant="light">
            {t('open')}
          </ButtonLink>
          {may('a2a_agent:write', tenant) && (
            <ConfirmDialog
              label={t('delete')}
              look={{ variant: 'default' }}
              title={t('deleteTitle', { name })}
              description={t('deleteWhy')}
              submit={() =>
                api.DELETE('/api/admin/tenants/{tenant}/chat-apps/{appId}', {
                  params: { path: { tenant, appId: id } },
                })
              }
            />
          )}
        </Group>
      </Stack>
    </Paper>
  );
}

export function ChatAppsPage() {
  const t = useChatWords();
  const { may } = useMe();
  const query = hooks.useQuery('get', '/api/admin/chat-apps');
  return (
    <Page
      title={t('title')}
      description={t('about')}
      actions={may('a2a_agent:write') && may('workflow:read') && <NewChatApp />}
    >
      <Loaded query={query}>
        {({ chatApps }) =>
          chatApps.length === 0 ? (
            <Paper withBorder>
              <Empty icon={IconMessages} title={t('none')} description={t('noneWhy')} />
            </Paper>
          ) : (
            <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }}>
              {chatApps.map((app) => (
                <ChatAppCard key={app.id} app={app} />
              ))}
            </SimpleGrid>
          )
        }
      </Loaded>
    </Page>
  );
}
