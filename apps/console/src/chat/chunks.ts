/** Lays what a stream has brought over the transcript that was read last. */
import type { Artifact, Part } from '../messages/parts';
import type { Transcript } from '../messages/turn';

export interface Chunk {
  eventId: number;
  artifact: Artifact;
  append?: boolean;
}

const isPlainText = (part: Part | undefined): part is { text: string } =>
  part?.text !== undefined && Object.keys(part).length === 1;

function joined(parts: Part[], more: Part[]): Part[] {
  const [last, first] = [parts.at(-1), more[0]];
  if (!isPlainText(last) || !isPlainText(first)) return [...parts, ...more];
  return [...parts.slice(0, -1), { text: last.text + first.text }, ...more.slice(1)];
}

/** Events are numbered, so a chunk that the transcript already holds is not shown twice. */
export function withChunks(transcript: Transcript, chunks: Chunk[]): Transcript {
  const turn = transcript.turns.at(-1);
  if (!turn || turn.settledAt) return transcript;
  const artifacts = new Map<string, Artifact>(
    turn.artifacts.map((artifact) => [artifact.artifactId, artifact]),
  );
  for (const { artifact, append } of chunks.filter(({ eventId }) => eventId > transcript.lastEventId)) {
    const known = append ? artifacts.get(artifact.artifactId) : undefined;
    artifacts.set(
      artifact.artifactId,
      known ? { ...known, parts: joined(known.parts, artifact.parts) } : artifact,
    );
  }
  return { ...transcript, turns: transcript.turns.with(-1, { ...turn, artifacts: [...artifacts.values()] }) };
}
