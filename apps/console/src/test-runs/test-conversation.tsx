import { Box, Stack, Tabs } from '@mantine/core';
import { IconClock, IconPlayerPlay } from '@tabler/icons-react';
import { v4 as uuid } from 'uuid';
import { z } from 'zod';
import { answerOf, api, under } from '../api/client';
import { LogLines, useLog } from '../logs/log-lines';
import { Composer, Unconfirmed } from '../messages/composer';
import { useOutbox } from '../messages/outbox';
import { TaskTurns, useTranscript } from '../messages/transcripts';
import { useMe } from '../session/me';
import { TimelinePicture } from '../timeline/picture';
import { useTimeline } from '../timeline/timeline-query';
import { Empty, Loaded } from '../ui/states';
import { useStickToEnd } from '../ui/stick-to-end';
import { useWorkflow } from '../workflows/current';
import { useTestWords } from './words';

export const testSchema = z.object({
  runId: z.string(),
  contextId: z.string(),
  taskIds: z.array(z.string()),
});

/** A conversation with one test run. */
export type Test = z.output<typeof testSchema>;

export const newTest = (runId: string): Test => ({ runId, contextId: uuid(), taskIds: [] });

function TestLog({ revision }: { revision: number }) {
  const workflow = useWorkflow();
  const { path } = under(workflow, { revision }).params;
  const log = useLog([workflow.id, 'test', revision], (query) =>
    answerOf(api.GET('/api/admin/workflows/{workflowId}/tests/{revision}/logs', { params: { path, query } })),
  );
  return <Loaded query={log}>{(lines) => <LogLines lines={lines} height="100%" />}</Loaded>;
}

function Timing({ taskId }: { taskId: string }) {
  return <Loaded query={useTimeline(taskId)}>{(timeline) => <TimelinePicture timeline={timeline} />}</Loaded>;
}

function Findings({ revision, taskId }: { revision: number; taskId: string | undefined }) {
  const t = useTestWords();
  const { tenant } = useWorkflow();
  const { may } = useMe();
  const [seesLogs, seesTiming] = [may('log:read', tenant), may('task:read', tenant)];
  return (
    <Tabs defaultValue={seesLogs ? 'logs' : 'timing'} keepMounted={false}>
      <Tabs.List>
        {seesLogs && <Tabs.Tab value="logs">{t('logs')}</Tabs.Tab>}
        {seesTiming && <Tabs.Tab value="timing">{t('timing')}</Tabs.Tab>}
      </Tabs.List>
      <Tabs.Panel value="logs" pt="xs" h="27dvh" tabIndex={0} style={{ overflowY: 'auto' }}>
        <TestLog revision={revision} />
      </Tabs.Panel>
      <Tabs.Panel value="timing" pt="xs" h="27dvh" tabIndex={0} style={{ overflowY: 'auto' }}>
        {taskId && seesTiming ? <Timing taskId={taskId} /> : <Empty icon={IconClock} title={t('noTiming')} />}
      </Tabs.Panel>
    </Tabs>
  );
}

interface TestConversationProps {
  revision: number;
  test: Test;
  onChange: (test: Test) => void;
}

export function TestConversation({ revision, test, onChange }: TestConversationProps) {
  const t = useTestWords();
  const workflow = useWorkflow();
  const me = useMe();
  const { ref, onScroll, stick } = useStickToEnd();
  const { contextId, taskIds } = test;
  const latestId = taskIds.at(-1);
  const { transcript: latest, isErased } = useTranscript(latestId);
  const outbox = useOutbox({
    place: `${me.name} test ${workflow.id}`,
    contextId,
    latest,
    async deliver(body) {
      stick();
      const { id } = await answerOf(
        api.POST('/api/admin/workflows/{workflowId}/tests/{revision}/messages', {
          ...under(workflow, { revision }),
          body,
        }),
      );
      onChange({ ...test, taskIds: [...new Set([...taskIds, id])] });
      return id;
    },
  });
  const cancel = (taskId: string) =>
    api.POST('/api/admin/tasks/{taskId}/cancel', { params: { path: { taskId } } });
  return (
    <>
      <Box
        role="log"
        aria-label={t('conversation')}
        tabIndex={0}
        flex={1}
        mih={120}
        pos="relative"
        style={{ overflowY: 'auto' }}
        ref={ref}
        onScroll={onScroll}
      >
        <Stack p={4}>
          {taskIds.length === 0 && !outbox.outgoing && <Empty icon={IconPlayerPlay} title={t('ready')} />}
          {taskIds.map((taskId) => (
            <TaskTurns key={taskId} taskId={taskId} linksTimeline={me.may('task:read', workflow.tenant)} />
          ))}
          <Unconfirmed outbox={outbox} />
        </Stack>
      </Box>
      <Composer
        outbox={outbox}
        latest={latest}
        isReady={latestId === undefined || latest !== undefined || isErased}
        cancel={me.may('task:cancel', workflow.tenant) ? cancel : undefined}
      />
      <Findings revision={revision} taskId={latestId} />
    </>
  );
}
