import { Button, Group, NativeSelect, Paper, Stack, Text } from '@mantine/core';
import { isTerminal, TASK_STATES } from '@moim/protocol/model';
import { IconChevronRight, IconChevronsLeft, IconListDetails, IconSearch } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { NIL, validate as isUuid } from 'uuid';
import { answerOf, api } from '../api/client';
import { LIVE } from '../api/queries';
import { useFormats } from '../language/formats';
import type { TaskFilter } from '../search-params';
import { useMe } from '../session/me';
import { CopyLine } from '../ui/copying';
import { DataTable, Moment } from '../ui/data-table';
import { FilterInput, FilterRow } from '../ui/filters';
import { TextLink } from '../ui/links';
import { periodOf } from '../ui/moments';
import { Loaded } from '../ui/states';
import { TaskStatus } from '../ui/status';
import { useUiWords } from '../ui/words';
import { WorkflowChoice } from '../workflows/workflow-choice';
import { useChosenConversation } from './chosen-conversation';
import { chooseCustomer, type NamedCustomer, useChosenCustomer } from './chosen-customer';
import { CustomerSearch } from './customer-search';
import type { TaskSummary } from './erase-dialog';
import { shortIdOf } from './ids';
import { useTaskWords } from './words';

const PAGE = 50;

interface TaskListProps {
  filter: TaskFilter;
  /** Set on a workflow's own page. */
  workflowId?: number;
}

/** The whole id, or its end as the list shows it. Anything else matches no task. */
function byId(text: string | undefined) {
  if (text === undefined || isUuid(text)) return { id: text };
  return /^[\da-f]{8,12}$/i.test(text) ? { idEnd: text } : { id: NIL };
}

const byCaller = (text: string | undefined) =>
  /^(key|member|workflow|schedule|issuer):/.test(text ?? '') ? { caller: text } : { callerName: text };

function Filters({ filter, workflowId, children }: TaskListProps & { children: ReactNode }) {
  const t = useTaskWords();
  const ui = useUiWords();
  const navigate = useNavigate();
  const set = (change: TaskFilter) =>
    void navigate({
      to: '.',
      search: (search) => ({ ...search, ...change, before: undefined }),
      replace: true,
    });
  const isBadId = byId(filter.id).id === NIL;
  return (
    <FilterRow>
      {!workflowId && (
        <WorkflowChoice
          label={t('workflow')}
          value={filter.workflow}
          onChange={(workflow) => set({ workflow })}
        />
      )}
      <NativeSelect
        label={t('state')}
        data={[{ value: '', label: t('all') }, ...TASK_STATES.map((value) => ({ value, label: ui(value) }))]}
        value={filter.state ?? ''}
        onChange={({ target }) => set({ state: TASK_STATES.find((state) => state === target.value) })}
      />
      <FilterInput label={t('caller')} value={filter.caller} onChange={(caller) => set({ caller })} />
      <FilterInput
        label={t('id')}
        value={filter.id}
        error={isBadId && t('wholeId')}
        onChange={(id) => set({ id })}
      />
      {children}
      <FilterInput
        type="datetime-local"
        label={t('since')}
        value={filter.since}
        onChange={(since) => set({ since })}
      />
      <FilterInput
        type="datetime-local"
        label={t('until')}
        value={filter.until}
        onChange={(until) => set({ until })}
      />
    </FilterRow>
  );
}

function Pager({ before, next }: { before: string | undefined; next: string | undefined }) {
  const t = useTaskWords();
  const navigate = useNavigate();
  if (!before && !next) return null;
  const turnTo = (from: string | undefined) =>
    void navigate({ to: '.', search: (search) => ({ ...search, before: from }) });
  return (
    <Group justify="flex-end" gap="xs" p="xs">
      <Button
        variant="default"
        size="xs"
        leftSection={<IconChevronsLeft size={14} />}
        disabled={!before}
        onClick={() => turnTo(undefined)}
      >
        {t('newest')}
      </Button>
      <Button
        variant="default"
        size="xs"
        rightSection={<IconChevronRight size={14} />}
        disabled={!next}
        onClick={() => turnTo(next)}
      >
        {t('older')}
      </Button>
    </Group>
  );
}

function useTasks(
  { filter, workflowId = filter.workflow }: TaskListProps,
  customer: NamedCustomer | undefined,
  conversation: string | undefined,
) {
  const { state, caller, id, before } = filter;
  // One more than a page says whether there is another.
  const wanted = {
    ...byId(id),
    ...byCaller(caller),
    ...periodOf(filter),
    state,
    before,
    workflowId,
    limit: PAGE + 1,
  };
  return useQuery({
    queryKey: ['task list', wanted, customer, conversation],
    async queryFn({ signal }): Promise<{ tasks: TaskSummary[]; pseudonym?: string | null }> {
      if (customer) {
        const body = { ...wanted, customer, conversation };
        return answerOf(api.POST('/api/admin/tasks/of-customer', { body, signal }));
      }
      return conversation
        ? answerOf(
            api.POST('/api/admin/tasks/of-conversation', { body: { ...wanted, conversation }, signal }),
          )
        : answerOf(api.GET('/api/admin/tasks', { params: { query: wanted }, signal }));
    },
    // A search by an id's end reads through all ids, and one for a customer is audited. So neither is repeated.
    ...('idEnd' in wanted || customer ? {} : LIVE),
    refetchOnWindowFocus: !customer,
  });
}

export function TaskList({ filter, workflowId }: TaskListProps) {
  const t = useTaskWords();
  const formats = useFormats();
  const navigate = useNavigate();
  const { may } = useMe();
  const { workflow, state, caller, id, since, until, before } = filter;
  const customer = useChosenCustomer();
  const [conversation, chooseConversation] = useChosenConversation(filter.conversation);
  const query = useTasks({ filter, workflowId }, customer, conversation);
  const isFiltered = [workflow, state, caller, id, since, until, before, customer, conversation].some(
    Boolean,
  );
  async function choose(chosen: NamedCustomer | undefined) {
    await navigate({ to: '.', search: (search) => ({ ...search, before: undefined }), replace: true });
    chooseCustomer(chosen);
    if (chosen && chosen.issuer === customer?.issuer && chosen.subject === customer.subject)
      await query.refetch();
  }
  return (
    <Stack>
      <Filters filter={filter} workflowId={workflowId}>
        {may('conversation:read') && (
          <FilterInput
            label={t('context')}
            placeholder={t('eitherId')}
            autoComplete="off"
            value={conversation}
            onChange={chooseConversation}
          />
        )}
      </Filters>
      {may('conversation:read') && (
        <CustomerSearch chosen={customer} onChoice={(chosen) => void choose(chosen)} />
      )}
      <Paper withBorder p="xs">
        <Loaded query={query}>
          {({ tasks, pseudonym }) => (
            <>
              {pseudonym && (
                <Group gap="xs" p="xs">
                  <Text size="sm">{t('pseudonymIs')}</Text>
                  <CopyLine text={pseudonym} />
                </Group>
              )}
              <DataTable
                label={t('title')}
                rows={tasks.slice(0, PAGE)}
                keyOf={(task) => task.id}
                empty={
                  isFiltered
                    ? { icon: IconSearch, title: t('noMatch') }
                    : { icon: IconListDetails, title: t('none'), description: t('noneWhy') }
                }
                columns={[
                  {
                    title: t('task'),
                    cell: ({ id: taskId, workflow: owner }) => (
                      <TextLink
                        to={may('conversation:read', owner) ? '/tasks/$taskId' : '/tasks/$taskId/timeline'}
                        params={{ taskId }}
                        ff="monospace"
                      >
                        {shortIdOf(taskId)}
                      </TextLink>
                    ),
                  },
                  { title: t('workflow'), cell: (task) => task.workflow },
                  { title: t('state'), cell: (task) => <TaskStatus state={task.state} /> },
                  { title: t('caller'), cell: (task) => task.caller },
                  ...(tasks.some((task) => task.customer)
                    ? [{ title: t('customer'), cell: (task: TaskSummary) => task.customer?.subject }]
                    : []),
                  { title: t('created'), cell: ({ createdAt }) => <Moment at={createdAt} /> },
                  { title: t('turns'), cell: ({ turns }) => turns, numeric: true },
                  {
                    title: t('took'),
                    cell: (task) =>
                      formats.duration(
                        isTerminal(task.state)
                          ? Date.parse(task.updatedAt) - Date.parse(task.createdAt)
                          : null,
                      ),
                    numeric: true,
                  },
                ]}
              />
              <Pager before={before} next={tasks.length > PAGE ? tasks[PAGE - 1]?.id : undefined} />
            </>
          )}
        </Loaded>
      </Paper>
    </Stack>
  );
}
