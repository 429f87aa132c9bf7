import { Alert, Box, Button, Group, Stack } from '@mantine/core';
import type { Answer } from '@moim/admin-client';
import { IconMessages } from '@tabler/icons-react';
import { useEffect } from 'react';
import { answerOf, api, Refusal } from '../api/client';
import { usePages } from '../api/pages';
import { queries } from '../api/queries';
import { Composer, Unconfirmed } from '../messages/composer';
import { useOutbox } from '../messages/outbox';
import { TaskTurns, useTranscript } from '../messages/transcripts';
import { useMe } from '../session/me';
import { Empty, Loaded, ShowMore } from '../ui/states';
import { useStickToEnd } from '../ui/stick-to-end';
import { cancelTask, sendMessage } from './agent-calls';
import { withChunks } from './chunks';
import { useChunks } from './stream';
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
  const me = useMe();
  const { ref, onScroll, stick } = useStickToEnd();
  const { agent, tenant } = app;
  const card = agent?.cardId ?? 0;
  const path = { tenant, appId: app.id, conversationId: id };
  const tasks = usePages({
    key: ['conversation', app.id, id],
    size: PAGE,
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
  const { transcript: latest, isErased } = useTranscript(latestId);
  const chunks = useChunks(agent?.streams ? card : undefined, latest);
  const outbox = useOutbox({
    place: `${me.name} ${app.id} ${id}`,
    contextId: app.contextPrefix + id,
    latest,
    async deliver(request) {
      stick();
      const taskId = await sendMessage(card, request);
      // The message stays in the outbox until it can be shown, whatever keeps the list from being read.
      if ((await tasks.refetch()).isError) throw new Refusal(0);
      return taskId;
    },
  });
  useEffect(
    () => void queries.invalidateQueries({ queryKey: ['conversations', app.id] }),
    [app.id, latestId, latest?.state],
  );

  const isKnown = tasks.data !== undefined && (latestId === undefined || latest !== undefined || isErased);
  return (
    <>
      <Box
        role="log"
        aria-label={t('conversation')}
        tabIndex={0}
        flex={1}
        mih={0}
        pos="relative"
        style={{ overflowY: 'auto' }}
        ref={ref}
        onScroll={onScroll}
      >
        <Stack p="md" maw={860} mx="auto">
          <ShowMore pages={tasks} label={t('earlier')} />
          <Loaded query={tasks}>
            {(taskIds) =>
              taskIds.length === 0 && !outbox.outgoing ? (
                <Welcome app={app} suggest={outbox.setTyped} />
              ) : (
                taskIds
                  .toReversed()
                  .map((taskId) => (
                    <TaskTurns
                      key={taskId}
                      taskId={taskId}
                      linksTimeline={me.may('task:read', tenant)}
                      update={
                        taskId === latestId ? (transcript) => withChunks(transcript, chunks) : undefined
                      }
                    />
                  ))
              )
            }
          </Loaded>
          <Unconfirmed outbox={outbox} />
        </Stack>
      </Box>
      <Stack px="md" pb="xs" pt={4} gap="xs" maw={860} w="100%" mx="auto">
        {!agent?.active && <Alert color="yellow">{t(agent ? 'stopped' : 'withdrawn')}</Alert>}
        <Composer
          outbox={outbox}
          latest={latest}
          isReady={isKnown && agent?.active === true}
          cancel={(taskId) => cancelTask(card, taskId)}
        />
      </Stack>
    </>
  );
}
