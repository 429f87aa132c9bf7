import { Text } from '@mantine/core';
import { isSettled, isTerminal } from '@moim/protocol/model';
import { queryOptions, useQuery } from '@tanstack/react-query';
import { answerOf, api } from '../api/client';
import { hasStatus } from '../api/refusal';
import { Loaded } from '../ui/states';
import { type Transcript, TurnView } from './turn';
import { useMessageWords } from './words';

const [RUNNING_POLL_MS, ASKING_POLL_MS, SLOWEST_POLL_MS] = [700, 5000, 30_000];
/** A large task is read less often. */
const BYTES_A_MS = 250;

/** It is read again and again until the task has ended. That also shows sub-agents, of which a stream says nothing. */
export const transcriptQuery = (taskId: string) =>
  queryOptions({
    queryKey: ['transcript', taskId],
    async queryFn({ signal }) {
      const request = api.GET('/api/admin/tasks/{taskId}/transcript', {
        params: { path: { taskId } },
        signal,
      });
      return {
        ...(await answerOf(request)),
        bytes: Number((await request).response.headers.get('content-length')),
      };
    },
    refetchInterval({ state: { data, error } }) {
      if (hasStatus(error, 404) || (data && isTerminal(data.state))) return false;
      const pause = data && isSettled(data.state) ? ASKING_POLL_MS : RUNNING_POLL_MS;
      return Math.min(SLOWEST_POLL_MS, pause + (data?.bytes ?? 0) / BYTES_A_MS);
    },
    refetchOnWindowFocus: ({ state: { data } }) => !data || !isTerminal(data.state),
  });

export function useTranscript(taskId: string | undefined) {
  const query = useQuery({ ...transcriptQuery(taskId ?? ''), enabled: taskId !== undefined });
  const isErased = hasStatus(query.error, 404);
  return { query, isErased, transcript: isErased ? undefined : query.data };
}

interface TaskTurnsProps {
  taskId: string;
  linksTimeline: boolean;
  /** Adds what has come since it was read. */
  update?: (transcript: Transcript) => Transcript;
}

export function TaskTurns({ taskId, linksTimeline, update = (same) => same }: TaskTurnsProps) {
  const t = useMessageWords();
  const { query, isErased } = useTranscript(taskId);
  if (isErased)
    return (
      <Text size="sm" c="dimmed" ta="center">
        {t('erased')}
      </Text>
    );
  return (
    <Loaded query={query}>
      {(transcript) =>
        update(transcript).turns.map((turn, index, all) => (
          <TurnView
            key={index}
            taskId={taskId}
            turn={turn}
            isLast={index === all.length - 1}
            linksTimeline={linksTimeline}
          />
        ))
      }
    </Loaded>
  );
}
