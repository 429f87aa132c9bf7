import { isSettled } from '@moim/protocol/model';
import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { queries } from '../api/queries';
import { transcriptQuery } from '../messages/transcripts';
import type { Transcript } from '../messages/turn';
import { updatesOf } from './agent-calls';
import type { Chunk } from './chunks';

const RETRY_MS = 1000;

/** A stream only hastens what reading the transcript would show, so one that breaks is begun again from there. */
async function follow(
  card: number,
  taskId: string,
  signal: AbortSignal,
  show: (chunks: Chunk[]) => void,
): Promise<void> {
  const { queryKey } = transcriptQuery(taskId);
  const seen = () => queries.getQueryData(queryKey)?.lastEventId ?? 0;
  let chunks: Chunk[] = [];
  for await (const { eventId, artifactUpdate, statusUpdate } of updatesOf(card, taskId, seen(), signal)) {
    if (statusUpdate) void queries.invalidateQueries({ queryKey });
    if (!artifactUpdate) continue;
    // A large update comes in pieces, of which only the last has an id. The transcript has it whole.
    if (eventId === undefined) return;
    chunks = [...chunks.filter((chunk) => chunk.eventId > seen()), { ...artifactUpdate, eventId }];
    show(chunks);
  }
}

/** The chunks of a running turn, as they are written. `card` is undefined for an agent that does not stream. */
export function useChunks(card: number | undefined, transcript: Transcript | undefined): Chunk[] {
  // Over HTTP/1.1 all tabs share six connections.
  const isVisible = useDocumentVisibility() === 'visible';
  const taskId = transcript && !isSettled(transcript.state) && isVisible ? transcript.id : undefined;
  const [stream, setStream] = useState<{ taskId: string; chunks: Chunk[] }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    if (card === undefined || taskId === undefined) return;
    const ending = new AbortController();
    const retry = () => ending.signal.aborted || setAttempt(attempt + 1);
    void follow(card, taskId, ending.signal, (chunks) => setStream({ taskId, chunks }))
      .catch(() => undefined)
      .then(() => setTimeout(retry, RETRY_MS));
    return () => ending.abort();
  }, [card, taskId, attempt]);
  return stream && stream.taskId === transcript?.id ? stream.chunks : [];
}
