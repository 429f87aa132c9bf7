import { Alert, Button, Group } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconMessages } from '@tabler/icons-react';
import { useEffect } from 'react';
import { answerOf, api } from '../api/client';
import { usePages } from '../api/pages';
import { LIVE, queries } from '../api/queries';
import { Refusal } from '../api/refusal';
import { bodyOfFile, type Upload } from '../messages/attachments';
import { Dialogue } from '../messages/dialogue';
import type { Deliver } from '../messages/outbox';
import { useTranscript } from '../messages/transcripts';
import { useMe } from '../session/me';
import { Empty, Loaded, ShowMore } from '../ui/states';
import { cancelTask, newsOf, sendMessage } from './agent-calls';
import { useChatWords } from './words';

export type ChatApp = Answer<'createChatApp'>;

const PAGE = 10;

function Welcome({ app: { name, agent }, suggest }: { app: ChatApp; suggest: (text: string) => void }) {
  return (
    <Empty icon={IconMessages} title={agent?.name ?? name} description={agent?.description}>
      <Group justify="center" gap="xs" maw="100%">
        {[...new Set(agent?.examples)].map((example) => (
          <Button
            key={example}
            variant="default"
            size="xs"
            radius="xl"
            maw="100%"
            onClick={() => suggest(example)}
          >
            {example}
          </Button>
        ))}
      </Group>
    </Empty>
  );
}

/** All its messages share one `contextId`. The server holds it all, so a reload shows the same. */
export function Conversation({ app, id }: { app: ChatApp; id: string }) {
  const t = useChatWords();
  const { may } = useMe();
  const { agent, tenant } = app;
  const card = agent?.cardId ?? 0;
  const path = { tenant, appId: app.id, conversationId: id };
  const tasks = usePages({
    key: ['conversation', app.id, id],
    size: PAGE,
    // It finds a task that another tab has begun, or whose answer was lost.
    ...LIVE,
    cursorOf: (taskId: string) => taskId,
    async read(before) {
      const params = { path, query: { before, limit: PAGE } };
      return (
        await answerOf(
          api.GET('/api/admin/tenants/{tenant}/chat-apps/{appId}/conversations/{conversationId}', { params }),
        )
      ).taskIds;
    },
  });
  const latestId = tasks.data?.[0];
  const state = useTranscript(latestId).transcript?.state;
  useEffect(
    () => void queries.invalidateQueries({ queryKey: ['conversations', app.id] }),
    [app.id, latestId, state],
  );

  const deliver: Deliver = async (...request) => {
    const taskId = await sendMessage(card, ...request);
    // The message stays in the outbox until it can be shown, whatever keeps the list from being read.
    if ((await tasks.refetch()).isError) throw new Refusal(0);
    return taskId;
  };
  const upload: Upload = (file) =>
    answerOf(
      api.POST('/api/admin/workflows/{workflowId}/files', {
        params: { path: { workflowId: app.workflowId }, query: { name: file.name } },
        ...bodyOfFile(file),
      }),
    );
  return (
    <>
      {!agent?.active && (
        <Alert color="yellow" radius={0} flex="none">
          {t(agent ? 'stopped' : 'withdrawn')}
        </Alert>
      )}
      <Dialogue
        contextId={app.contextPrefix + id}
        taskIds={tasks.data?.toReversed()}
        deliver={agent?.active ? deliver : undefined}
        upload={upload}
        subscribe={agent?.streams ? (...wanted) => newsOf(card, ...wanted) : undefined}
        cancel={(taskId) => cancelTask(card, taskId)}
        linksTimeline={may('task:read', tenant)}
        welcome={(suggest) => <Welcome app={app} suggest={suggest} />}
      >
        <Loaded query={tasks}>{() => <ShowMore pages={tasks} label={t('earlier')} />}</Loaded>
      </Dialogue>
    </>
  );
}
