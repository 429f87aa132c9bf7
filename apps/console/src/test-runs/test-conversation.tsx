import { Tabs } from '@mantine/core';
import { IconClock, IconPlayerPlay } from '@tabler/icons-react';
import { z } from 'zod';
import { answerOf, api, under } from '../api/client';
import { LogLines, useLog } from '../logs/log-lines';
import { bodyOfFile, type Upload } from '../messages/attachments';
import { Dialogue } from '../messages/dialogue';
import type { Deliver } from '../messages/outbox';
import { useMe } from '../session/me';
import { TimelinePicture } from '../timeline/picture';
import { useTimeline } from '../timeline/timeline-query';
import { Empty, Loaded } from '../ui/states';
import { useStored } from '../ui/stored';
import { useWorkflow } from '../workflows/current';
import { useTestWords } from './words';

function TestLog({ revision }: { revision: number }) {
  const workflow = useWorkflow();
  const { path } = under(workflow, { revision }).params;
  const log = useLog([workflow.id, 'test', revision], (query) =>
    answerOf(
      api.GET('/api/admin/workflows/{workflowId}/test-runs/{revision}/logs', { params: { path, query } }),
    ),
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

export function TestConversation({ revision, contextId }: { revision: number; contextId: string }) {
  const t = useTestWords();
  const workflow = useWorkflow();
  const { may } = useMe();
  const [taskIds = [], setTaskIds] = useStored(`tasks ${contextId}`, z.array(z.string()));
  const deliver: Deliver = async (body, headers) => {
    const request = { ...under(workflow, { revision }), body, headers };
    const { id } = await answerOf(
      api.POST('/api/admin/workflows/{workflowId}/test-runs/{revision}/messages', request),
    );
    setTaskIds([...new Set([...taskIds, id])]);
    return id;
  };
  const upload: Upload = (file) =>
    answerOf(
      api.POST('/api/admin/workflows/{workflowId}/test-runs/{revision}/files', {
        params: { ...under(workflow, { revision }).params, query: { name: file.name } },
        ...bodyOfFile(file),
      }),
    );
  const cancel = (taskId: string) =>
    api.POST('/api/admin/tasks/{taskId}/cancel', { params: { path: { taskId } } });
  return (
    <>
      <Dialogue
        contextId={contextId}
        taskIds={taskIds}
        deliver={deliver}
        upload={upload}
        cancel={may('task:cancel', workflow.tenant) ? cancel : undefined}
        linksTimeline={may('task:read', workflow.tenant)}
        welcome={() => <Empty icon={IconPlayerPlay} title={t('ready')} />}
      />
      <Findings revision={revision} taskId={taskIds.at(-1)} />
    </>
  );
}
