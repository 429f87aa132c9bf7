import { Group, Paper, SimpleGrid, Text } from '@mantine/core';
import type { TimedTask } from '@moim/admin-client';
import { isTerminal } from '@moim/protocol/model';
import { useParams } from '@tanstack/react-router';
import { api, hooks } from '../api/client';
import { hasStatus } from '../api/refusal';
import { TaskCost } from '../cost/task-cost';
import { EvidenceButton } from '../evidence/evidence-button';
import { Ending } from '../messages/ending';
import { useMe } from '../session/me';
import { rootOf, useTimeline } from '../timeline/timeline-query';
import { CopyLine } from '../ui/copying';
import { Facts, Moment } from '../ui/data-table';
import { ConfirmDialog } from '../ui/dialogs';
import { ButtonLink, TextLink } from '../ui/links';
import { Page, RouteTabs } from '../ui/page';
import { Loaded, NotFound } from '../ui/states';
import { TaskStatus } from '../ui/status';
import { chooseCustomer } from './chosen-customer';
import { EraseDialog, type TaskSummary } from './erase-dialog';
import { shortIdOf } from './ids';
import { useTaskWords } from './words';

interface TaskProps {
  task: TimedTask;
  startedAt: string;
  /** A test run's task has none. */
  summary: TaskSummary | undefined;
}

function Customer({ customer }: { customer: NonNullable<TaskSummary['customer']> }) {
  const t = useTaskWords();
  const { issuer, issuerUrl, subject } = customer;
  return (
    <Group gap="xs">
      <Text inherit miw={0} style={{ overflowWrap: 'anywhere' }}>
        {t('customerAt', { subject, issuer })}
      </Text>
      <ButtonLink
        to="/tasks"
        variant="default"
        size="compact-xs"
        onClick={() => chooseCustomer({ issuer: issuerUrl, subject })}
      >
        {t('customersTasks')}
      </ButtonLink>
    </Group>
  );
}

function Conversation({ contextId, chatId }: TaskSummary) {
  const t = useTaskWords();
  return (
    <Group gap="xs">
      <Text inherit miw={0} style={{ overflowWrap: 'anywhere' }}>
        {contextId}
      </Text>
      <ButtonLink
        to="/tasks"
        search={{ conversation: chatId ?? undefined }}
        variant="default"
        size="compact-xs"
        onClick={() => chooseCustomer(undefined)}
      >
        {t('conversationsTasks')}
      </ButtonLink>
    </Group>
  );
}

function TaskFacts({ task: { id, workflow: name }, startedAt, summary }: TaskProps) {
  const t = useTaskWords();
  const workflow = summary ? (
    <TextLink to="/workflows/$workflowId" params={{ workflowId: String(summary.workflowId) }}>
      {summary.workflow}
    </TextLink>
  ) : (
    name
  );
  const parent = summary?.parentTaskId && (
    <TextLink to="/tasks/$taskId/timeline" params={{ taskId: summary.parentTaskId }} ff="monospace">
      {shortIdOf(summary.parentTaskId)}
    </TextLink>
  );
  const ran = summary?.revisions ?? [];
  const revisions = ran.map((each) => (ran.length > 1 ? t('fromTurn', each) : each.revision));
  return (
    <Paper withBorder p="md">
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing="xs">
        <Facts
          facts={[
            [t('workflow'), workflow],
            [t('caller'), summary?.caller],
            [t('customer'), summary?.customer && <Customer customer={summary.customer} />],
            [t('created'), <Moment at={startedAt} />],
          ]}
        />
        <Facts
          facts={[
            [t('id'), <CopyLine text={id} />],
            [t('context'), summary?.chatId && <Conversation {...summary} />],
            [t('pseudonym'), summary?.customer && <CopyLine text={summary.customer.pseudonym} />],
            [t('parent'), parent],
            [t('revision'), revisions.length > 0 && revisions.join(', ')],
          ]}
        />
      </SimpleGrid>
    </Paper>
  );
}

function TaskActions({ task: { id: taskId, workflow, state }, summary }: TaskProps) {
  const t = useTaskWords();
  const { may } = useMe();
  const tenant = workflow ?? '';
  return (
    <>
      {summary && may('log:read', tenant) && (
        <ButtonLink
          variant="default"
          to="/workflows/$workflowId/logs"
          params={{ workflowId: String(summary.workflowId) }}
          search={{ task: taskId }}
        >
          {t('logs')}
        </ButtonLink>
      )}
      <EvidenceButton taskId={taskId} tenant={tenant} />
      {!isTerminal(state) && may('task:cancel', tenant) && (
        <ConfirmDialog
          label={t('cancel')}
          look={{ variant: 'default' }}
          description={t('cancelWhy')}
          submit={() => api.POST('/api/admin/tasks/{taskId}/cancel', { params: { path: { taskId } } })}
        />
      )}
      {summary && may('conversation:erase', tenant) && <EraseDialog task={summary} />}
    </>
  );
}

function Task({ task, startedAt }: Omit<TaskProps, 'summary'>) {
  const t = useTaskWords();
  const { data } = hooks.useQuery('get', '/api/admin/tasks', { params: { query: { id: task.id } } });
  const props = { task, startedAt, summary: data?.tasks[0] };
  return (
    <Page
      title={t('taskTitle', { id: shortIdOf(task.id) })}
      parent={<TextLink to="/tasks">{t('title')}</TextLink>}
      badges={<TaskStatus state={task.state} />}
      actions={<TaskActions {...props} />}
    >
      <Ending {...task} />
      <TaskFacts {...props} />
      <TaskCost task={task} />
      <RouteTabs
        base={`/tasks/${task.id}`}
        tabs={{
          '': t('content'),
          timeline: t('timeline'),
          journal: t('journal'),
          memory: t('memory'),
          pushes: t('pushes'),
        }}
      />
    </Page>
  );
}

export function TaskPage() {
  const { taskId } = useParams({ from: '/shell/tasks/$taskId' });
  const query = useTimeline(taskId);
  // What has been erased does not stay on the screen.
  if (hasStatus(query.error, 404)) return <NotFound />;
  return (
    <Loaded query={query}>
      {(timeline) => {
        const task = rootOf(timeline);
        return task ? <Task task={task} startedAt={timeline.startedAt} /> : <NotFound />;
      }}
    </Loaded>
  );
}
