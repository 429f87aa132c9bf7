import { Checkbox, Group, Paper, Stack, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { api, hooks } from '../api/client';
import { LIVE } from '../api/queries';
import { useMe } from '../session/me';
import { shortIdOf } from '../tasks/ids';
import { DataTable, Facts, Moment } from '../ui/data-table';
import { ConfirmDialog, FormDialog, IN_ROW } from '../ui/dialogs';
import { TextLink } from '../ui/links';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { useRestoreWords } from './words';

function Release({ tasks }: { tasks: string[] | 'all' }) {
  const t = useRestoreWords();
  return (
    <FormDialog
      label={t(tasks === 'all' ? 'releaseAll' : 'release')}
      look={tasks === 'all' ? { variant: 'default' } : IN_ROW}
      description={t('releaseWhy')}
      dangerous
      initial={{ nothingLost: false }}
      submit={({ nothingLost }) => api.POST('/api/admin/restore/release', { body: { tasks, nothingLost } })}
    >
      {(form) => (
        <Checkbox label={t('nothingLost')} {...form.getInputProps('nothingLost', { type: 'checkbox' })} />
      )}
    </FormDialog>
  );
}

function Decisions({ id }: { id: string }) {
  const t = useRestoreWords();
  return (
    <Group gap="xs" wrap="nowrap">
      <Release tasks={[id]} />
      <ConfirmDialog
        label={t('discard')}
        look={IN_ROW}
        description={t('discardWhy')}
        submit={() => api.POST('/api/admin/restore/discard', { body: { tasks: [id] } })}
      />
    </Group>
  );
}

function HeldTasks({ held }: { held: number }) {
  const t = useRestoreWords();
  const { may } = useMe();
  return (
    <Loaded query={hooks.useQuery('get', '/api/admin/restore/tasks', {}, LIVE)}>
      {({ tasks }) => (
        <>
          {held > tasks.length && <Text size="sm">{t('oldest', { shown: tasks.length, held })}</Text>}
          <DataTable
            label={t('held')}
            rows={tasks}
            keyOf={({ id }) => id}
            empty={{ icon: IconCircleCheck, title: t('noneHeld') }}
            columns={[
              {
                title: t('task'),
                cell: ({ id }) => (
                  <TextLink to="/tasks/$taskId" params={{ taskId: id }} ff="monospace">
                    {shortIdOf(id)}
                  </TextLink>
                ),
              },
              { title: t('workflow'), cell: ({ workflow }) => workflow },
              { title: t('caller'), cell: ({ caller }) => caller },
              { title: t('was'), cell: ({ phase }) => t(phase) },
              { title: t('since'), cell: ({ updatedAt }) => <Moment at={updatedAt} /> },
            ]}
            actions={may('administrator') ? ({ id }) => <Decisions id={id} /> : undefined}
          />
        </>
      )}
    </Loaded>
  );
}

export function RestorePage() {
  const t = useRestoreWords();
  const { may } = useMe();
  const query = hooks.useQuery('get', '/api/admin/restore', {}, LIVE);
  return (
    <Page title={t('title')} description={t('about')}>
      <Loaded query={query}>
        {({ isClosed, held, foundAt, keptUntil }) => (
          <Paper withBorder p="md">
            <Stack>
              <Facts
                facts={[
                  [t('foundAt'), foundAt && <Moment at={foundAt} />],
                  [t('keptUntil'), keptUntil && <Moment at={keptUntil} />],
                  [t('callers'), t(isClosed ? 'closed' : 'open')],
                ]}
              />
              {may('administrator') && (
                <Group gap="xs">
                  {isClosed && (
                    <ConfirmDialog
                      label={t('letIn')}
                      description={t('letInWhy')}
                      submit={() => api.POST('/api/admin/restore/open')}
                    />
                  )}
                  {held > 0 && <Release tasks="all" />}
                </Group>
              )}
              <HeldTasks held={held} />
            </Stack>
          </Paper>
        )}
      </Loaded>
    </Page>
  );
}
