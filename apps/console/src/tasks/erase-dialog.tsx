import { Radio, Stack } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { useNavigate } from '@tanstack/react-router';
import { answerOf, api, hooks } from '../api/client';
import { queries } from '../api/queries';
import { Facts } from '../ui/data-table';
import { FormDialog } from '../ui/dialogs';
import { announce } from '../ui/failure';
import { Loaded } from '../ui/states';
import { chooseCustomer } from './chosen-customer';
import { useTaskWords } from './words';

export type TaskSummary = Answer<'listTasks'>['tasks'][number];

const EXTENTS = ['onlyTask', 'wholeConversation', 'wholeCustomer', 'wholeCaller'] as const;

type Extent = (typeof EXTENTS)[number];

function selectionOf({ id, workflowId, caller, chatId, customer }: TaskSummary, extent: Extent) {
  if (extent === 'onlyTask') return { task: id };
  if (extent === 'wholeCustomer')
    return { customer: { issuer: customer?.issuerUrl ?? '', subject: customer?.subject ?? '' } };
  return {
    workflowIds: [workflowId],
    caller,
    conversation: extent === 'wholeCaller' ? undefined : (chatId ?? ''),
  };
}

const isOffered = ({ chatId, customer }: TaskSummary, extent: Extent) =>
  (extent !== 'wholeConversation' || chatId !== null) && (extent !== 'wholeCustomer' || customer !== null);

function Preview({ task, extent }: { task: TaskSummary; extent: Extent }) {
  const t = useTaskWords();
  const query = hooks.useQuery(
    'post',
    '/api/admin/erasures/preview',
    { body: selectionOf(task, extent) },
    { gcTime: 0, staleTime: 'static' },
  );
  return (
    <Loaded query={query}>
      {({ total }) => (
        <Facts
          facts={[
            [t('title'), total.tasks],
            [t('unfinished'), total.unfinished > 0 && total.unfinished],
            [t('messages'), total.messages],
            [t('memories'), total.memories],
            [t('userMemories'), total.userMemories > 0 && total.userMemories],
            [t('files'), total.files > 0 && total.files],
            [t('journalEvents'), total.journalEvents > 0 && total.journalEvents],
            [t('logLines'), total.logLines],
          ]}
        />
      )}
    </Loaded>
  );
}

export function EraseDialog({ task }: { task: TaskSummary }) {
  const t = useTaskWords();
  const navigate = useNavigate();
  async function erase({ extent }: { extent: Extent }) {
    const { finished } = await answerOf(api.POST('/api/admin/erasures', { body: selectionOf(task, extent) }));
    announce(t(finished ? 'erased' : 'erasing'));
    if (extent === 'wholeCustomer') chooseCustomer(undefined);
    await navigate({ to: '/tasks', replace: true });
    // Nor does this page keep any of it.
    queries.removeQueries({ type: 'inactive' });
  }
  return (
    <FormDialog
      label={t('erase')}
      look={{ variant: 'default' }}
      description={t('eraseWhy')}
      dangerous
      initial={{ extent: 'onlyTask' }}
      submit={erase}
    >
      {(form) => (
        <>
          <Radio.Group label={t('extent')} {...form.getInputProps('extent')}>
            <Stack gap="xs" mt={6}>
              {EXTENTS.filter((extent) => isOffered(task, extent)).map((extent) => (
                <Radio key={extent} value={extent} label={t(extent)} />
              ))}
            </Stack>
          </Radio.Group>
          <Preview task={task} extent={form.values.extent} />
        </>
      )}
    </FormDialog>
  );
}
