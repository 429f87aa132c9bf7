import { Button, Stack } from '@mantine/core';
import { useSearch } from '@tanstack/react-router';
import { api, under } from '../api/client';
import { useFormats } from '../language/formats';
import { OpenRuns } from '../runs/open-runs';
import { useMe } from '../session/me';
import { ConfirmDialog } from '../ui/dialogs';
import { useAction } from '../ui/failure';
import { Section } from '../ui/page';
import { useWorkflow } from '../workflows/current';
import { Schedules } from './schedules';
import { TaskList } from './task-list';
import { useTaskWords } from './words';

function Queue() {
  const t = useTaskWords();
  const formats = useFormats();
  const workflow = useWorkflow();
  const { may } = useMe();
  const { tenant, paused, backlog } = workflow;
  const { waiting, running, oldestWaitSeconds } = backlog;
  const resuming = useAction(() => api.POST('/api/admin/workflows/{workflowId}/resume', under(workflow)));
  const pausing = paused ? (
    <Button onClick={() => resuming.mutate()}>{t('resume')}</Button>
  ) : (
    <ConfirmDialog
      label={t('pause')}
      look={{ variant: 'default' }}
      description={t('pauseWhy')}
      submit={() => api.POST('/api/admin/workflows/{workflowId}/pause', under(workflow))}
    />
  );
  return (
    <Section
      title={t('queue')}
      description={t(waiting > 0 ? 'load' : 'noWait', {
        waiting,
        running,
        oldest: formats.duration(oldestWaitSeconds * 1000),
      })}
      actions={
        <>
          {waiting > 0 && may('task:cancel', tenant) && (
            <ConfirmDialog
              label={t('cancelWaiting')}
              look={{ variant: 'default' }}
              description={t('cancelWaitingWhy')}
              submit={() =>
                api.POST('/api/admin/workflows/{workflowId}/tasks/cancel-waiting', under(workflow))
              }
            />
          )}
          {may('workflow:write', tenant) && pausing}
        </>
      }
    />
  );
}

export function TasksTab() {
  return (
    <Stack>
      <Queue />
      <Schedules />
      <OpenRuns />
      <TaskList
        filter={useSearch({ from: '/shell/workflows/$workflowId/tasks' })}
        workflowId={useWorkflow().id}
      />
    </Stack>
  );
}
