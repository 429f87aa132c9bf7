/** What the people who edit a workflow must know before anything else on its page. */
import { Alert, Button, Group, List, Text } from '@mantine/core';
import { IconGitBranch, IconInfoCircle } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { hasStatus, Refusal } from '../api/refusal';
import { useDraft } from '../draft/draft';
import { changesBetween } from '../draft/files';
import { revisionQuery } from '../draft/revisions';
import { OpenRevision } from '../revisions/open-revision';
import { Failure } from '../ui/failure';
import { ButtonLink } from '../ui/links';
import { isNewCode, isUnderWay, useWorkflow } from './current';
import { useOutcome } from './outcome';
import { ProblemAlert, RolloutProgress } from './rollout';
import { useWorkflowWords } from './words';

function Overtaken() {
  const t = useWorkflowWords();
  const { id } = useWorkflow();
  const { saved, latest, overlaps, rebase } = useDraft();
  return (
    <Alert color="yellow" icon={<IconGitBranch />} title={t('overtaken', { revision: latest })}>
      {overlaps && (
        <Text size="sm">
          {overlaps.length > 0 ? t('overlaps', { files: overlaps.join(', ') }) : t('noOverlap')}
        </Text>
      )}
      <Group gap="xs" mt="xs">
        <ButtonLink
          size="xs"
          variant="default"
          to="/workflows/$workflowId"
          params={{ workflowId: String(id) }}
          search={{ view: 'history', from: saved.number, to: latest }}
        >
          {t('compare')}
        </ButtonLink>
        <Button size="xs" variant="default" disabled={!overlaps} onClick={rebase}>
          {t('rebase', { revision: latest })}
        </Button>
      </Group>
    </Alert>
  );
}

/** It stays until the editor goes on from the code that was rolled back to, or something later is deployed. */
function RolledBack({ from, to }: { from: number; to: number }) {
  const t = useWorkflowWords();
  const { files, latest, opened, isEditable } = useDraft();
  const served = useQuery(revisionQuery(useWorkflow(), to)).data;
  if (opened === to || (served && changesBetween(served.files, files).length === 0)) return null;
  return (
    <Alert role="note" color="yellow" icon={<IconInfoCircle />} title={t('rolledBack', { from, to })}>
      <Group justify="space-between" gap="xs">
        <Text size="sm">{t('rolledBackWhy', { revision: latest })}</Text>
        {isEditable && <OpenRevision revision={to} label={t('openRevision', { revision: to })} />}
      </Group>
    </Alert>
  );
}

export function Notices() {
  const t = useWorkflowWords();
  const { latestDeployment: deployment, sandbox, rolledBackFrom, revision: served } = useWorkflow();
  const { saved, latest, isDirty, isSaving, error, purpose, refusal, warnings } = useDraft();
  useOutcome();
  const isOvertaken = isDirty && !isSaving && saved.number < latest;
  const isUnconfirmed = purpose === 'deploy' && error instanceof Refusal && error.isOutage;
  const revision = deployment?.revision ?? 0;
  const undone = deployment?.problem?.undoneSecrets?.join(', ');
  return (
    <>
      {isOvertaken && <Overtaken />}
      {refusal && <ProblemAlert title={t('notSaved')} problem={refusal} />}
      {!refusal && !(isOvertaken && hasStatus(error, 409)) && (
        <Failure error={error} title={isUnconfirmed ? t('unconfirmed') : undefined} />
      )}
      {deployment && isUnderWay(deployment) && (
        <RolloutProgress
          title={t(isNewCode(deployment) ? 'deployingRevision' : 'restarting', { revision })}
          rollout={deployment}
        />
      )}
      {deployment?.state === 'failed' && deployment.problem && (
        <ProblemAlert
          title={
            undone
              ? t('secretsUndone', { names: undone })
              : t(isNewCode(deployment) ? 'notDeployed' : 'notRestarted', { revision })
          }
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
      {rolledBackFrom && served && <RolledBack from={rolledBackFrom} to={served} />}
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
