import { Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo } from 'react';
import { answerOf, api, under } from '../api/client';
import { useDraft } from '../draft/draft';
import { useMe } from '../session/me';
import { IN_ROW } from '../ui/dialogs';
import { useAction } from '../ui/failure';
import { Loaded } from '../ui/states';
import { useStored } from '../ui/stored';
import { isUnderWay, useWorkflow } from '../workflows/current';
import { ProblemAlert, RolloutProgress } from '../workflows/rollout';
import { newTest, TestConversation, testSchema } from './test-conversation';
import { useTestWords } from './words';

const ROUTE = '/api/admin/workflows/{workflowId}/tests/{revision}';

function Running({ runId, revision, close }: { runId: string; revision: number; close: () => void }) {
  const t = useTestWords();
  const workflow = useWorkflow();
  const me = useMe();
  const [stored, store] = useStored(`test ${me.name} ${workflow.id}`, testSchema);
  const test = useMemo(() => (stored?.runId === runId ? stored : newTest(runId)), [stored, runId]);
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
        <Button {...IN_ROW} onClick={() => store(newTest(runId))}>
          {t('again')}
        </Button>
        <Button {...IN_ROW} onClick={() => ending.mutate()}>
          {t('end')}
        </Button>
      </Group>
      <TestConversation key={test.contextId} revision={revision} test={test} onChange={store} />
    </>
  );
}

/** Starts the saved revision beside the live one, or finds it running. */
export function TestRun({ revision, close }: { revision: number; close: () => void }) {
  const t = useTestWords();
  const workflow = useWorkflow();
  const { blame } = useDraft();
  const run = useQuery({
    queryKey: ['test', workflow.id, revision],
    queryFn: ({ client, queryKey }) =>
      answerOf(
        client.getQueryData(queryKey)
          ? api.GET(ROUTE, under(workflow, { revision }))
          : api.PUT(ROUTE, under(workflow, { revision })),
      ),
    refetchInterval: ({ state }) => isUnderWay(state.data) && 200,
    staleTime: 'static',
    gcTime: 0,
  });
  const failure = run.data?.state === 'failed' ? run.data.problem : null;
  useEffect(() => {
    if (failure) blame({ revision, problem: failure });
  }, [failure, revision, blame]);
  return (
    <Loaded query={run}>
      {(rollout) => {
        if (isUnderWay(rollout)) return <RolloutProgress title={t('starting')} rollout={rollout} />;
        if (failure) return <ProblemAlert title={t('failed')} problem={failure} />;
        return <Running runId={rollout.id} revision={revision} close={close} />;
      }}
    </Loaded>
  );
}
