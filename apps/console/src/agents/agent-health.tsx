import { Button, Text } from '@mantine/core';
import { api, hooks, under, type Workflow } from '../api/client';
import { LIVE } from '../api/queries';
import { useMe } from '../session/me';
import { Facts, Moment } from '../ui/data-table';
import { IN_ROW } from '../ui/dialogs';
import { useAction } from '../ui/failure';
import { Section } from '../ui/page';
import { Loaded } from '../ui/states';
import { Health, healthOf, WorkflowStatus } from '../workflows/status';
import { type Agent, AgentStatus } from './agent-status';
import { ExternalDialog } from './external-dialog';
import { useAgentWords } from './words';

function Connection({ workflow }: { workflow: Workflow }) {
  const t = useAgentWords();
  const refreshing = useAction(() => api.POST('/api/admin/workflows/{workflowId}/refresh', under(workflow)));
  return (
    <>
      <Button {...IN_ROW} loading={refreshing.isPending} onClick={() => refreshing.mutate()}>
        {t('refresh')}
      </Button>
      <ExternalDialog workflow={workflow} />
    </>
  );
}

function OwnHealth({ id }: { id: number }) {
  const t = useAgentWords();
  const { may } = useMe();
  const query = hooks.useQuery('get', '/api/admin/workflows/{workflowId}', under({ id }), LIVE);
  const { data } = query;
  return (
    <Section
      title={t('health')}
      actions={data?.external && may('a2a_agent:write', data.tenant) && <Connection workflow={data} />}
    >
      <Loaded query={query}>
        {(workflow) => {
          const { external, sandbox, backlog } = workflow;
          return (
            <Facts
              facts={[
                [
                  t('state'),
                  healthOf(workflow) === 'healthy' && workflow.state === 'serving' && !workflow.paused ? (
                    <Health health="healthy" />
                  ) : (
                    <WorkflowStatus workflow={workflow} />
                  ),
                ],
                [t('problem'), external?.problem ?? sandbox.problem?.message],
                [t('cardUrl'), external?.cardUrl],
                [t('protocol'), external?.protocol],
                [t('audience'), external?.users?.audience],
                [t('checked'), external && <Moment at={external.checkedAt} />],
                [t('sandboxes'), !external && sandbox.ready],
                [t('maxReplicas'), sandbox.maxReplicas],
                [t('waiting'), backlog.waiting],
                [t('running'), backlog.running],
              ]}
            />
          );
        }}
      </Loaded>
    </Section>
  );
}

export function AgentHealth({ agent }: { agent: Agent }) {
  const t = useAgentWords();
  const { may } = useMe();
  if (agent.workflowId !== null && may('workflow:read', agent.workflow))
    return <OwnHealth id={agent.workflowId} />;
  return (
    <Section title={t('health')}>
      <AgentStatus agent={agent} />
      <Text size="sm" c="dimmed">
        {t('healthHidden')}
      </Text>
    </Section>
  );
}
