/** What the people who edit a workflow must know before anything else on its page. */
import { Alert, Button, Group, List, Text } from '@mantine/core';
import { IconGitBranch, IconInfoCircle } from '@tabler/icons-react';
import { useNavigate } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useRef } from 'react';
import { hasStatus, Refusal } from '../api/client';
import { useDraft } from '../draft/draft';
import { announce, Failure } from '../ui/failure';
import { ButtonLink } from '../ui/links';
import { isUnderWay, useWorkflow } from './current';
import { ProblemAlert, RolloutProgress } from './rollout';
import { useWorkflowWords } from './words';

/** Says how a deployment that was seen under way has ended, and opens the file at which it has failed. */
function useOutcome(): void {
  const t = useWorkflowWords();
  const { id, latestDeployment: deployment } = useWorkflow();
  const navigate = useNavigate();
  const { deployed } = useDraft();
  const awaited = useRef<string>(undefined);
  const notice = useEffectEvent(() => {
    if (isUnderWay(deployment)) awaited.current = deployment?.id;
    if (!deployment || isUnderWay(deployment) || deployment.id !== awaited.current) return;
    awaited.current = undefined;
    const { state, revision, problem } = deployment;
    if (state === 'active') announce(t('deployed', { revision }));
    else if (problem?.file && deployment.id === deployed)
      void navigate({
        to: '/workflows/$workflowId',
        params: { workflowId: String(id) },
        search: { file: problem.file },
      });
  });
  useEffect(() => void (awaited.current = deployed), [deployed]);
  useEffect(() => notice(), [deployed, deployment?.id, deployment?.state]);
}

function Overtaken() {
  const t = useWorkflowWords();
  const { id } = useWorkflow();
  const { base, latest, rebase } = useDraft();
  return (
    <Alert color="yellow" icon={<IconGitBranch />} title={t('overtaken', { revision: latest })}>
      <Text size="sm">{t('overtakenWhy')}</Text>
      <Group gap="xs" mt="xs">
        <ButtonLink
          size="xs"
          variant="default"
          to="/workflows/$workflowId"
          params={{ workflowId: String(id) }}
          search={{ view: 'history', from: base, to: latest }}
        >
          {t('compare')}
        </ButtonLink>
        <Button size="xs" variant="default" onClick={rebase}>
          {t('rebase', { revision: latest })}
        </Button>
      </Group>
    </Alert>
  );
}

export function Notices() {
  const t = useWorkflowWords();
  const { latestDeployment: deployment, sandbox } = useWorkflow();
  const { base, latest, isDirty, isSaving, error, warnings } = useDraft();
  useOutcome();
  const isOvertaken = isDirty && !isSaving && base < latest;
  const refused = error instanceof Refusal ? error.problem : undefined;
  const revision = deployment?.revision ?? 0;
  const undone = deployment?.problem?.undoneSecrets?.join(', ');
  return (
    <>
      {isOvertaken && <Overtaken />}
      {refused && <ProblemAlert title={t('notSaved')} problem={refused} />}
      {!refused && !(isOvertaken && hasStatus(error, 409)) && <Failure error={error} />}
      {deployment && isUnderWay(deployment) && (
        <RolloutProgress title={t('deployingRevision', { revision })} rollout={deployment} />
      )}
      {deployment?.state === 'failed' && deployment.problem && (
        <ProblemAlert
          title={undone ? t('secretsUndone', { names: undone }) : t('notDeployed', { revision })}
          problem={deployment.problem}
        />
      )}
      {sandbox.health === 'unhealthy' && sandbox.problem && (
        <ProblemAlert title={t('sandboxFails')} problem={sandbox.problem} />
      )}
      {sandbox.blockedAt && (
        <Alert color="yellow" icon={<IconInfoCircle />}>
          {t('stepBlocks', { place: sandbox.blockedAt })}
        </Alert>
      )}
      {deployment?.reason === 'rollback' &&
        deployment.state === 'active' &&
        revision < latest &&
        !isDirty && (
          <Alert role="note" icon={<IconInfoCircle />}>
            {t('rolledBack', { revision: latest })}
          </Alert>
        )}
      {warnings.length > 0 && (
        <Alert color="yellow" icon={<IconInfoCircle />} title={t('warnings')}>
          <List size="sm">
            {warnings.map((warning) => (
              <List.Item key={warning}>{warning}</List.Item>
            ))}
          </List>
        </Alert>
      )}
    </>
  );
}
