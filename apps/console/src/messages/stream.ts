import { useDocumentVisibility } from '@mantine/hooks';
import { isSettled } from '@moim/protocol/model';
import { useEffect, useEffectEvent, useState } from 'react';
import { queries } from '../api/queries';
import type { News } from './news';
import { transcriptQuery } from './transcripts';
import type { Transcript } from './turn';

/** Yields what happens to a task after an event, and ends when the transcript must be read again. */
export type Subscribe = (taskId: string, after: number, signal: AbortSignal) => AsyncIterable<News>;

const RETRY_MS = 1000;

/** What a running turn has done since its transcript was read. A stream only hastens that, so it may break at any time. */
export function useNews(transcript: Transcript | undefined, subscribe: Subscribe | undefined): News[] {
  // Over HTTP/1.1 all tabs share six connections.
  const isVisible = useDocumentVisibility() === 'visible';
  const taskId =
    subscribe && transcript && !isSettled(transcript.state) && isVisible ? transcript.id : undefined;
  const [stream, setStream] = useState<{ taskId: string; news: News[] }>();
  const [attempt, setAttempt] = useState(0);

  const follow = useEffectEvent(async (id: string, signal: AbortSignal) => {
    const { queryKey } = transcriptQuery(id);
    const seen = () => queries.getQueryData(queryKey)?.lastEventId ?? 0;
    let news: News[] = [];
    try {
      for await (const latest of subscribe?.(id, seen(), signal) ?? []) {
        news = [...news.filter(({ eventId }) => eventId > seen()), latest];
        setStream({ taskId: id, news });
      }
    } catch {
      // Reading the transcript shows what is wrong, if anything still is.
    }
    if (!signal.aborted) await queries.invalidateQueries({ queryKey });
  });

  useEffect(() => {
    if (taskId === undefined) return;
    const ending = new AbortController();
    const retry = () => ending.signal.aborted || setAttempt(attempt + 1);
    void follow(taskId, ending.signal).then(() => setTimeout(retry, RETRY_MS));
    return () => ending.abort();
  }, [taskId, attempt]);

  return stream && stream.taskId === transcript?.id ? stream.news : [];
}
