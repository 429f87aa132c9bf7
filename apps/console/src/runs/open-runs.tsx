import { api, hooks, under } from '../api/client';
import { LIVE } from '../api/queries';
import { useMe } from '../session/me';
import { shortIdOf } from '../tasks/ids';
import { DataTable } from '../ui/data-table';
import { FormDialog } from '../ui/dialogs';
import { TextLink } from '../ui/links';
import { Section } from '../ui/page';
import { useWorkflow } from '../workflows/current';
import { useRunWords } from './words';

/** How many durable runs each revision still has. It shows nothing if there are none. */
export function OpenRuns() {
  const t = useRunWords();
  const workflow = useWorkflow();
  const { may } = useMe();
  const { data } = hooks.useQuery('get', '/api/admin/workflows/{workflowId}/runs', under(workflow), LIVE);
  if (!data?.revisions.length) return null;
  const { revisions, moving, refused } = data;
  const counts = revisions.map((each) => t('onRevision', each));
  const mayMove =
    may('workflow:write', workflow.tenant) &&
    revisions.some(({ revision }) => revision !== workflow.revision);
  return (
    <Section
      title={t('runs')}
      description={[...counts, ...(moving > 0 ? [t('moving', { runs: moving })] : [])].join(' · ')}
      actions={
        mayMove && (
          <FormDialog
            label={t('move')}
            look={{ variant: 'default' }}
            description={t('moveWhy')}
            initial={{}}
            submit={() =>
              api.POST('/api/admin/workflows/{workflowId}/runs/move', { ...under(workflow), body: {} })
            }
          />
        )
      }
    >
      {refused.length > 0 && (
        <DataTable
          label={t('notMoved')}
          rows={refused}
          keyOf={({ taskId }) => taskId}
          columns={[
            {
              title: t('task'),
              cell: ({ taskId }) => (
                <TextLink to="/tasks/$taskId/journal" params={{ taskId }} ff="monospace">
                  {shortIdOf(taskId)}
                </TextLink>
              ),
            },
            { title: t('revision'), cell: ({ revision }) => revision, numeric: true },
            { title: t('notMoved'), cell: ({ problem }) => problem },
          ]}
        />
      )}
    </Section>
  );
}
