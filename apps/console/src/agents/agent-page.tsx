import { Badge, Group, List, SimpleGrid, Stack, Tabs, Text, Title } from '@mantine/core';
import { useParams } from '@tanstack/react-router';
import { hooks } from '../api/client';
import { AskForAccess } from '../grants/ask-for-access';
import { useMe } from '../session/me';
import { CodeBlock, CopyLine } from '../ui/copying';
import { Facts } from '../ui/data-table';
import { TextLink } from '../ui/links';
import { Page, Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { AgentCalls } from './agent-calls';
import { AgentHealth } from './agent-health';
import { type Agent, AgentStatus, titleOf } from './agent-status';
import { snippetsOf } from './snippets';
import { useAgentWords } from './words';

function Details({ agent: { cardId, workflow, workflowId, version, url, capabilities } }: { agent: Agent }) {
  const t = useAgentWords();
  const link = workflowId !== null && (
    <TextLink to="/workflows/$workflowId" params={{ workflowId: String(workflowId) }}>
      {workflow}
    </TextLink>
  );
  const offered = [capabilities.streaming && t('streaming'), capabilities.pushNotifications && t('push')];
  return (
    <Section title={t('details')} description={t('card', { id: cardId })}>
      <Facts
        facts={[
          [t('workflow'), link || workflow],
          [t('version'), version],
          [t('address'), <CopyLine text={url} />],
          [t('auth'), t('bearer')],
          [t('capabilities'), offered.filter(Boolean).join(', ') || '–'],
        ]}
      />
    </Section>
  );
}

function Skills({ skills }: Pick<Agent, 'skills'>) {
  const t = useAgentWords();
  return (
    <Section title={t('skills')}>
      {skills.map(({ id, name, description, tags, examples = [] }) => (
        <Stack key={id} gap={4}>
          <Group gap="xs">
            <Title order={3}>{name}</Title>
            {tags.map((tag, index) => (
              <Badge key={index} variant="light" miw={0}>
                {tag}
              </Badge>
            ))}
          </Group>
          <Text size="sm">{description}</Text>
          {examples.length > 0 && (
            <List size="sm" c="dimmed">
              {examples.map((example, index) => (
                <List.Item key={index}>{example}</List.Item>
              ))}
            </List>
          )}
        </Stack>
      ))}
    </Section>
  );
}

function Snippets({ agent }: { agent: Agent }) {
  const t = useAgentWords();
  const { curl, python, step } = snippetsOf(agent);
  const tabs = [
    { value: 'curl', label: 'curl', text: curl },
    { value: 'python', label: 'Python', text: python },
    { value: 'step', label: t('fromStep'), text: step },
  ];
  return (
    <Section title={t('howToCall')} description={t('howToCallWhy')}>
      <Tabs defaultValue="curl">
        <Tabs.List>
          {tabs.map(({ value, label }) => (
            <Tabs.Tab key={value} value={value}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {tabs.map(({ value, label, text }) => (
          <Tabs.Panel key={value} value={value} pt="xs">
            <CodeBlock label={label} text={text} />
          </Tabs.Panel>
        ))}
      </Tabs>
    </Section>
  );
}

function RawCard({ card }: { card: number }) {
  const t = useAgentWords();
  const query = hooks.useQuery('get', '/api/admin/agents/{cardId}/card', {
    params: { path: { cardId: card } },
  });
  return (
    <Section title={t('rawCard')} description={t('rawCardWhy')}>
      <Loaded query={query}>
        {(answer) => <CodeBlock label={t('rawCard')} text={JSON.stringify(answer.card, null, 2)} />}
      </Loaded>
    </Section>
  );
}

export function AgentPage() {
  const t = useAgentWords();
  const { may } = useMe();
  const card = Number(useParams({ from: '/shell/agents/$cardId' }).cardId);
  const query = hooks.useQuery('get', '/api/admin/agents/{cardId}', { params: { path: { cardId: card } } });
  return (
    <Loaded query={query}>
      {(agent) => (
        <Page
          title={titleOf(agent)}
          description={agent.description}
          parent={<TextLink to="/agents">{t('title')}</TextLink>}
          badges={<AgentStatus agent={agent} />}
          actions={may('workflow:write') && <AskForAccess callee={agent.workflow} />}
        >
          <SimpleGrid cols={{ base: 1, md: 2 }}>
            <Details agent={agent} />
            <AgentHealth agent={agent} />
          </SimpleGrid>
          <Skills skills={agent.skills} />
          <AgentCalls workflow={agent.workflow} end="caller" />
          <AgentCalls workflow={agent.workflow} end="callee" />
          <Snippets agent={agent} />
          <RawCard card={card} />
        </Page>
      )}
    </Loaded>
  );
}
