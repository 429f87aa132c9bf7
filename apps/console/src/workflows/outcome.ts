import { useWindowEvent } from '@mantine/hooks';
import { useNavigate } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useRef } from 'react';
import { useDraft } from '../draft/draft';
import { announce } from '../ui/failure';
import { isNewCode, isUnderWay, useWorkflow } from './current';
import { useWorkflowWords } from './words';

/** Returns whether the user has done nothing since the latest save began. */
function useIsWaiting(): () => boolean {
  const { isSaving, isDirty } = useDraft();
  const hasActed = useRef(false);
  useEffect(() => {
    if (isSaving) hasActed.current = false;
  }, [isSaving]);
  useWindowEvent('keydown', () => (hasActed.current = true), { capture: true });
  useWindowEvent('pointerdown', () => (hasActed.current = true), { capture: true });
  return () => !hasActed.current && !isDirty;
}

/** Says how a deployment that was seen under way has ended. For a user who only waits, it opens the file at fault. */
export function useOutcome(): void {
  const t = useWorkflowWords();
  const { id, latestDeployment: deployment } = useWorkflow();
  const navigate = useNavigate();
  const { deployed, latest } = useDraft();
  const isWaiting = useIsWaiting();
  const awaited = useRef<string>(undefined);
  const notice = useEffectEvent(() => {
    if (isUnderWay(deployment)) awaited.current = deployment?.id;
    if (!deployment || isUnderWay(deployment) || deployment.id !== awaited.current) return;
    awaited.current = undefined;
    const { state, reason, revision, problem } = deployment;
    if (state === 'active' && isNewCode(deployment)) announce(t('deployed', { revision }));
    else if (state === 'active') {
      const restarted = t(reason === 'secrets' ? 'hasNewSecrets' : 'restarted', { revision });
      announce(revision < latest ? `${restarted} ${t('stillNotDeployed', { revision: latest })}` : restarted);
    } else if (problem?.file && deployment.id === deployed && isWaiting())
      void navigate({
        to: '/workflows/$workflowId',
        params: { workflowId: String(id) },
        search: { file: problem.file },
      });
  });
  useEffect(() => void (awaited.current = deployed), [deployed]);
  useEffect(() => notice(), [deployed, deployment?.id, deployment?.state]);
}
