/** A conversation's tasks and the field below them, in the chat and in a test. */
import { Box, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Refusal } from '../api/refusal';
import { useStickToEnd } from '../ui/stick-to-end';
import type { Upload } from './attachments';
import { Composer, Unconfirmed } from './composer';
import { withNews } from './news';
import { type Deliver, useOutbox } from './outbox';
import { type Subscribe, useNews } from './stream';
import { TaskTurns, useTranscript } from './transcripts';
import { useMessageWords } from './words';

interface DialogueProps {
  /** It stays the same for the component's life. */
  contextId: string;
  /** Oldest first. Undefined while they are not known. */
  taskIds: string[] | undefined;
  /** Undefined while nobody would take a message. */
  deliver: Deliver | undefined;
  upload: Upload;
  subscribe?: Subscribe;
  cancel?: (taskId: string) => Promise<unknown>;
  linksTimeline: boolean;
  /** Shown until the first message. It may put a text into the field. */
  welcome: (suggest: (text: string) => void) => ReactNode;
  /** Shown above the tasks. */
  children?: ReactNode;
}

export function Dialogue({
  contextId,
  taskIds,
  deliver,
  upload,
  subscribe,
  cancel,
  linksTimeline,
  welcome,
  children,
}: DialogueProps) {
  const t = useMessageWords();
  const { ref, onScroll, stick } = useStickToEnd();
  const latestId = taskIds?.at(-1);
  const { transcript: latest, isErased } = useTranscript(latestId);
  const news = useNews(latest, subscribe);
  const outbox = useOutbox(contextId, latest, (...request) => {
    stick();
    return deliver ? deliver(...request) : Promise.reject(new Refusal(503, t('takesNone')));
  });
  const isKnown = taskIds !== undefined && (latestId === undefined || latest !== undefined || isErased);
  return (
    <>
      <Box
        role="log"
        aria-label={t('conversation')}
        tabIndex={0}
        flex={1}
        mih={80}
        pos="relative"
        style={{ overflowY: 'auto' }}
        ref={ref}
        onScroll={onScroll}
      >
        <Stack p="md" maw={860} mx="auto">
          {children}
          {taskIds?.length === 0 && !outbox.outgoing && welcome(outbox.type)}
          {taskIds?.map((taskId) => (
            <TaskTurns
              key={taskId}
              taskId={taskId}
              linksTimeline={linksTimeline}
              update={taskId === latestId ? (transcript) => withNews(transcript, news) : undefined}
            />
          ))}
          {isKnown && <Unconfirmed outbox={outbox} />}
        </Stack>
      </Box>
      <Box px="md" pb="xs" pt={4} maw={860} w="100%" mx="auto">
        <Composer
          outbox={outbox}
          latest={latest}
          isReady={isKnown && deliver !== undefined}
          upload={upload}
          cancel={cancel}
        />
      </Box>
    </>
  );
}
