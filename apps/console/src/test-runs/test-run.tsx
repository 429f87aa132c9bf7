import { Button, Group, Text } from '@mantine/core';
import { IconPlayerStop } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { v4 as uuid } from 'uuid';
import { z } from 'zod';
import { answerOf, api, under } from '../api/client';
import { LIVE, queries } from '../api/queries';
import { hasStatus } from '../api/refusal';
import { useDraft } from '../draft/draft';
import { IN_ROW } from '../ui/dialogs';
import { useAction } from '../ui/failure';
import { Empty, Loaded } from '../ui/states';
import { useStored } from '../ui/stored';
import { isUnderWay, useWorkflow } from '../workflows/current';
import { ProblemAlert, RolloutProgress } from '../workflows/rollout';
import { TestConversation } from './test-conversation';
import { useTestWords } from './words';

const ROUTE = '/api/admin/workflows/{workflowId}/test-runs/{revision}';

function Running({ runId, revision, close }: { runId: string; revision: number; close: () => void }) {
  const t = useTestWords();
  const workflow = useWorkflow();
  const [contextId, setContextId] = useStored(`test ${runId}`, z.string());
  useEffect(() => {
    if (!contextId) setContextId(uuid());
  }, [contextId, setContextId]);
  const ending = useAction(() => {
    close();
    return api.DELETE(ROUTE, under(workflow, { revision }));
  });
  return (
    <>
      <Group gap="xs">
        <Text size="xs" c="dimmed" flex="1 1 16rem">
          {t('about')}
        </Text>
        <Button {...IN_ROW} onClick={() => setContextId(uuid())}>
          {t('again')}
        </Button>
        <Button {...IN_ROW} onClick={() => ending.mutate()}>
          {t('end')}
        </Button>
      </Group>
      {contextId && <TestConversation key={contextId} revision={revision} contextId={contextId} />}
    </>
  );
}

/** Starts the saved revision beside the live one, or finds it running. */
export function TestRun({ revision, close }: { revision: number; close: () => void }) {
  const t = useTestWords();
  const workflow = useWorkflow();
  const { blame } = useDraft();
  const queryKey = ['test', workflow.id, revision];
  const run = useQuery({
    queryKey,
    queryFn: ({ client }) =>
      answerOf(
        client.getQueryData(queryKey)
          ? api.GET(ROUTE, under(workflow, { revision }))
          : api.PUT(ROUTE, under(workflow, { revision })),
      ),
    refetchInterval: ({ state }) =>
      state.error ? false : isUnderWay(state.data) ? 200 : LIVE.refetchInterval,
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const failure = run.data?.state === 'failed' ? run.data.problem : null;
  useEffect(() => {
    blame(failure ? { revision, problem: failure } : undefined);
  }, [failure, revision, blame]);
  if (run.data && hasStatus(run.error, 404))
    return (
      <Empty icon={IconPlayerStop} title={t('ended')}>
        <Button onClick={() => void queries.resetQueries({ queryKey })}>{t('restart')}</Button>
      </Empty>
    );
  return (
    <Loaded query={run}>
      {(rollout) => {
        if (isUnderWay(rollout)) return <RolloutProgress title={t('starting')} rollout={rollout} />;
        if (failure) return <ProblemAlert title={t('failed')} problem={failure} />;
        return <Running key={rollout.id} runId={rollout.id} revision={revision} close={close} />;
      }}
    </Loaded>
  );
}
