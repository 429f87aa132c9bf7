import { Badge, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { IconRobot, IconSearch } from '@tabler/icons-react';
import { useNavigate, useSearch } from '@tanstack/react-router';
import { answerOf, api } from '../api/client';
import { usePages } from '../api/pages';
import { useMe } from '../session/me';
import { FilterInput } from '../ui/filters';
import { TextLink } from '../ui/links';
import { Page } from '../ui/page';
import { Empty, Loaded, ShowMore } from '../ui/states';
import { type Agent, AgentStatus, titleOf } from './agent-status';
import { ExternalDialog } from './external-dialog';
import { useAgentWords } from './words';

const PAGE = 48;
const MOST_SKILLS = 4;

function AgentCard({ agent }: { agent: Agent }) {
  const t = useAgentWords();
  const { cardId, workflow, description, skills } = agent;
  const name = titleOf(agent);
  return (
    <Paper component="section" aria-label={name} withBorder p="md" miw={0}>
      <Stack gap="xs" h="100%">
        <div>
          <Title order={2}>
            <TextLink to="/agents/$cardId" params={{ cardId: String(cardId) }}>
              {name}
            </TextLink>
          </Title>
          <Text size="xs" c="dimmed" mt={2}>
            {`${workflow} · ${t('card', { id: cardId })}`}
          </Text>
        </div>
        <Text size="sm" lineClamp={3}>
          {description}
        </Text>
        <Group gap={6} mt="auto" pt={4}>
          <AgentStatus agent={agent} />
          {skills.slice(0, MOST_SKILLS).map((skill) => (
            <Badge key={skill.id} variant="light" miw={0}>
              {skill.name}
            </Badge>
          ))}
        </Group>
      </Stack>
    </Paper>
  );
}

export function AgentsPage() {
  const t = useAgentWords();
  const { may } = useMe();
  const navigate = useNavigate({ from: '/agents' });
  const { q } = useSearch({ from: '/shell/agents' });
  const pages = usePages({
    key: ['agents', q],
    size: PAGE,
    cursorOf: ({ cardId }: Agent) => cardId,
    read: async (after) =>
      (await answerOf(api.GET('/api/admin/agents', { params: { query: { q, after, limit: PAGE } } }))).agents,
  });
  return (
    <Page title={t('title')} description={t('about')} actions={may('a2a_agent:write') && <ExternalDialog />}>
      <FilterInput
        type="search"
        maw={360}
        aria-label={t('search')}
        placeholder={t('search')}
        leftSection={<IconSearch size={16} />}
        value={q}
        onChange={(text) => void navigate({ search: { q: text }, replace: true })}
      />
      <Loaded query={pages}>
        {(agents) =>
          agents.length === 0 ? (
            <Paper withBorder>
              {q ? (
                <Empty icon={IconSearch} title={t('noMatch')} />
              ) : (
                <Empty icon={IconRobot} title={t('none')} description={t('noneWhy')} />
              )}
            </Paper>
          ) : (
            <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }}>
              {agents.map((agent) => (
                <AgentCard key={agent.cardId} agent={agent} />
              ))}
            </SimpleGrid>
          )
        }
      </Loaded>
      <ShowMore pages={pages} />
    </Page>
  );
}
