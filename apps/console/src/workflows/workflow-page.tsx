import { Button } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconPlayerPlay, IconRocket } from '@tabler/icons-react';
import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { hooks, under } from '../api/client';
import { LIVE } from '../api/queries';
import { DraftProvider, useDraft } from '../draft/draft';
import { ManagedNotice } from '../managed/managed';
import { useMe } from '../session/me';
import { TestPanel, useOpenTest } from '../test-runs/test-panel';
import { ConfirmDialog } from '../ui/dialogs';
import { announce } from '../ui/failure';
import { TextLink } from '../ui/links';
import { Page, RouteTabs } from '../ui/page';
import { Loaded } from '../ui/states';
import { Status } from '../ui/status';
import { isUnderWay, useWorkflow, WorkflowContext } from './current';
import { EndingButtons } from './ending';
import { LeaveGuard } from './leave-guard';
import { Notices } from './notices';
import { WorkflowStatus } from './status';
import { useWorkflowWords } from './words';

const ROLLOUT_POLL_MS = 300;

interface FrameProps {
  description: string;
  badges?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

function Frame({ description, badges, actions, children }: FrameProps) {
  const t = useWorkflowWords();
  const workflow = useWorkflow();
  const { may } = useMe();
  const { id, name, tenant, external } = workflow;
  return (
    <Page
      title={name}
      description={`${tenant} · ${description}`}
      parent={<TextLink to="/workflows">{t('title')}</TextLink>}
      badges={
        <>
          <WorkflowStatus workflow={workflow} />
          {badges}
        </>
      }
      actions={
        <>
          <EndingButtons />
          {actions}
        </>
      }
    >
      <ManagedNotice source={workflow.managedBy} kind={external ? undefined : 'Workflow'} />
      {children}
      <RouteTabs
        base={`/workflows/${id}`}
        tabs={{
          '': t('revisions'),
          a2a: t('a2a'),
          mcp: t('mcp'),
          keys: t('keys'),
          logs: t('logs'),
          tasks: t('tasks'),
        }}
        hidden={{
          a2a: external !== null,
          mcp: external !== null,
          keys: !may('key:read', tenant),
          logs: external !== null || !may('log:read', tenant),
          tasks: !may('task:read', tenant),
        }}
      />
    </Page>
  );
}

function EditingButtons() {
  const t = useWorkflowWords();
  const { tenant } = useWorkflow();
  const draft = useDraft();
  const openTest = useOpenTest();
  const { may } = useMe();
  const save = async () => {
    const revision = await draft.save('save');
    if (revision) announce(t('savedAs', { revision }));
  };
  useHotkeys([['mod+S', () => draft.isDirty && !draft.isSaving && void save()]], [], true);
  return (
    <>
      {draft.isDirty && (
        <ConfirmDialog
          label={t('discard')}
          look={{ variant: 'default' }}
          description={t('discardWhy')}
          submit={() => Promise.resolve(draft.discard())}
        />
      )}
      <Button variant="default" disabled={!draft.isDirty || draft.isSaving} onClick={() => void save()}>
        {t('save')}
      </Button>
      {may('a2a_agent:call', tenant) && (
        <Button
          variant="default"
          leftSection={<IconPlayerPlay size={16} />}
          disabled={draft.isSaving}
          onClick={() => void openTest()}
        >
          {t('test')}
        </Button>
      )}
      <Button leftSection={<IconRocket size={16} />} disabled={draft.isSaving} onClick={draft.deploy}>
        {t('deploy')}
      </Button>
    </>
  );
}

function EditedWorkflow() {
  const t = useWorkflowWords();
  const { state, revision } = useWorkflow();
  const { latest, isDirty, isEditable } = useDraft();
  const serving = state === 'serving' ? revision : null;
  const facts = [
    serving && t('serves', { revision: serving }),
    serving !== latest && t('latest', { revision: latest }),
  ];
  return (
    <Frame
      description={facts.filter(Boolean).join(' ')}
      badges={isDirty && <Status tone="waiting">{t('unsaved')}</Status>}
      actions={isEditable && <EditingButtons />}
    >
      <Notices />
      <LeaveGuard />
      {isEditable && <TestPanel />}
    </Frame>
  );
}

export function WorkflowPage() {
  const t = useWorkflowWords();
  const { workflowId } = useParams({ from: '/shell/workflows/$workflowId' });
  const query = hooks.useQuery(
    'get',
    '/api/admin/workflows/{workflowId}',
    under({ id: Number(workflowId) }),
    {
      refetchInterval: ({ state }) =>
        isUnderWay(state.data?.latestDeployment) ? ROLLOUT_POLL_MS : LIVE.refetchInterval,
    },
  );
  return (
    <Loaded query={query}>
      {(workflow) => (
        <WorkflowContext key={workflow.id} value={workflow}>
          {workflow.external ? (
            <Frame description={t('external')} />
          ) : (
            <DraftProvider>
              <EditedWorkflow />
            </DraftProvider>
          )}
        </WorkflowContext>
      )}
    </Loaded>
  );
}
