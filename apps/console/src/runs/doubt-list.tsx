import { Button, Modal, Radio, Stack, Textarea } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { Answer } from '@moim/admin-client';
import { IconCircleCheck } from '@tabler/icons-react';
import { api, hooks } from '../api/client';
import { LIVE } from '../api/queries';
import { useMe } from '../session/me';
import { shortIdOf } from '../tasks/ids';
import { CodeBlock, CopyLine } from '../ui/copying';
import { DataTable, Facts, Moment } from '../ui/data-table';
import { FormDialog, IN_ROW } from '../ui/dialogs';
import { TextLink } from '../ui/links';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { useRunWords } from './words';

type Doubt = Answer<'listDoubts'>['doubts'][number];

const DECISIONS = { done: 'decideDone', 'not-done': 'decideNotDone', fail: 'decideFail' } as const;

const paramsOf = ({ taskId, id }: Doubt) => ({ path: { taskId, doubtId: id } });

function useTitleOf() {
  const t = useRunWords();
  return ({ name, isUndo }: Doubt) => (isUndo ? t('undoOf', { name }) : name);
}

/** Each read is audited. */
function Values({ doubt }: { doubt: Doubt }) {
  const t = useRunWords();
  const once = { gcTime: 0, staleTime: 'static' } as const;
  const query = hooks.useQuery(
    'get',
    '/api/admin/tasks/{taskId}/doubts/{doubtId}',
    { params: paramsOf(doubt) },
    once,
  );
  return (
    <Loaded query={query}>
      {({ arguments: given, error }) => (
        <Facts
          facts={[
            [t('arguments'), given && <CodeBlock label={t('arguments')} text={given} />],
            [t('lastError'), error && <CodeBlock label={t('lastError')} text={error} />],
          ]}
        />
      )}
    </Loaded>
  );
}

/** What a person needs to look the effect up in the other system. */
function About({ doubt }: { doubt: Doubt }) {
  const t = useRunWords();
  const { may } = useMe();
  return (
    <>
      <Facts
        facts={[
          [t('key'), doubt.effectKey && <CopyLine text={doubt.effectKey} />],
          [t('started'), doubt.startedAt && <Moment at={doubt.startedAt} />],
          [t('why'), t(doubt.reason)],
        ]}
      />
      {may('conversation:read', doubt.workflow) && <Values doubt={doubt} />}
    </>
  );
}

function DetailsDialog({ doubt }: { doubt: Doubt }) {
  const t = useRunWords();
  const [opened, { open, close }] = useDisclosure(false);
  return (
    <>
      <Button {...IN_ROW} onClick={open}>
        {t('look')}
      </Button>
      <Modal opened={opened} onClose={close} title={useTitleOf()(doubt)}>
        <Stack>
          <About doubt={doubt} />
        </Stack>
      </Modal>
    </>
  );
}

/** No decision is chosen in advance, because a wrong one pays twice or not at all. */
const UNDECIDED: { as?: keyof typeof DECISIONS; result: string } = { result: '' };

function ResolveDialog({ doubt }: { doubt: Doubt }) {
  const t = useRunWords();
  function resolve({ as, result }: typeof UNDECIDED) {
    if (!as) throw new Error('The form requires a decision.');
    const body = { as, result: as === 'done' && result.trim() ? result : undefined };
    return api.POST('/api/admin/tasks/{taskId}/doubts/{doubtId}/resolve', { params: paramsOf(doubt), body });
  }
  return (
    <FormDialog
      label={t('resolve')}
      title={useTitleOf()(doubt)}
      look={IN_ROW}
      initial={UNDECIDED}
      submit={resolve}
    >
      {(form) => (
        <>
          <About doubt={doubt} />
          <Radio.Group label={t('found')} {...form.getInputProps('as')}>
            <Stack gap="xs" mt={6}>
              {Object.entries(DECISIONS).map(([value, word]) => (
                <Radio key={value} value={value} label={t(word)} required />
              ))}
            </Stack>
          </Radio.Group>
          {form.values.as === 'done' && !doubt.isUndo && (
            <Textarea label={t('result')} description={t('resultWhy')} {...form.getInputProps('result')} />
          )}
        </>
      )}
    </FormDialog>
  );
}

/** For one task, it shows nothing unless there is a doubt. */
export function DoubtList({ taskId }: { taskId?: string }) {
  const t = useRunWords();
  const titleOf = useTitleOf();
  const { may } = useMe();
  const query = hooks.useQuery('get', '/api/admin/doubts', { params: { query: { taskId } } }, LIVE);
  if (taskId && !query.data?.doubts.length) return null;
  const table = (
    <Loaded query={query}>
      {({ doubts }) => (
        <DataTable
          label={t('doubts')}
          rows={doubts}
          keyOf={({ id }) => id}
          empty={{ icon: IconCircleCheck, title: t('noDoubts') }}
          columns={[
            { title: t('effect'), cell: titleOf },
            { title: t('workflow'), cell: ({ workflow }) => workflow },
            {
              title: t('task'),
              cell: (doubt) => (
                <TextLink to="/tasks/$taskId/journal" params={{ taskId: doubt.taskId }} ff="monospace">
                  {shortIdOf(doubt.taskId)}
                </TextLink>
              ),
            },
            { title: t('started'), cell: ({ startedAt }) => startedAt && <Moment at={startedAt} /> },
            { title: t('why'), cell: ({ reason }) => t(reason) },
          ]}
          actions={(doubt) =>
            may('doubt:resolve', doubt.workflow) ? (
              <ResolveDialog doubt={doubt} />
            ) : (
              <DetailsDialog doubt={doubt} />
            )
          }
        />
      )}
    </Loaded>
  );
  return taskId ? (
    <Section title={t('doubts')} description={t('aboutDoubts')}>
      {table}
    </Section>
  ) : (
    table
  );
}
