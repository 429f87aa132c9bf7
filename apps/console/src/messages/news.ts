/** Lays what a stream has brought over the transcript that was read last. */
import { joinParts } from '@moim/protocol/model';
import type { Artifact } from './parts';
import type { Transcript } from './turn';

/** One event of a running turn. */
export interface News {
  eventId: number;
  chunk?: { artifact: Artifact; append?: boolean };
  /** The turn works, with this progress text. */
  progress?: string | null;
}

/** Events are numbered, so one that the transcript already holds is not shown twice. */
export function withNews(transcript: Transcript, news: News[]): Transcript {
  const turn = transcript.turns.at(-1);
  if (!turn || turn.settledAt) return transcript;
  const artifacts = new Map<string, Artifact>(
    turn.artifacts.map((artifact) => [artifact.artifactId, artifact]),
  );
  let { status } = turn;
  for (const { chunk, progress } of news.filter(({ eventId }) => eventId > transcript.lastEventId)) {
    if (progress !== undefined) status = { ...status, state: 'working', text: progress };
    if (!chunk) continue;
    const { artifact, append } = chunk;
    const known = append ? artifacts.get(artifact.artifactId) : undefined;
    artifacts.set(
      artifact.artifactId,
      known ? { ...known, parts: joinParts(artifact.parts, [...known.parts]) } : artifact,
    );
  }
  return {
    ...transcript,
    turns: transcript.turns.with(-1, { ...turn, status, artifacts: [...artifacts.values()] }),
  };
}
