/** Shortens a list of events without changing the task, or any turn's transcript, that it folds to. */
import { joinParts } from '@moim/protocol';
import type { ArtifactEvent, StoredEvent } from './events';

type StoredArtifact = StoredEvent & { event: ArtifactEvent };

/** Within each turn, an artifact's chunks become one event, and only the latest progress report is kept. */
export function compact(events: StoredEvent[]): StoredEvent[] {
  const kept = new Set<StoredEvent>();
  const artifacts = new Map<string, StoredArtifact>();
  let progress: StoredEvent | undefined;

  function addArtifact({ seq, at, event }: StoredArtifact): void {
    const { artifactId, parts } = event.artifact;
    const known = event.withdrawn ? undefined : artifacts.get(artifactId);
    if (known && event.append) {
      joinParts(parts, known.event.artifact.parts);
      known.event.lastChunk = event.lastChunk;
      known.seq = seq;
      return;
    }
    // A copy, because later chunks are joined onto it.
    const copy = { seq, at, event: { ...event, artifact: { ...event.artifact, parts: [...parts] } } };
    const entry = known ? Object.assign(known, copy) : copy;
    kept.add(entry);
    if (event.withdrawn) artifacts.delete(artifactId);
    else artifacts.set(artifactId, entry);
  }

  for (const stored of events) {
    const { event } = stored;
    if (event.kind === 'artifact') {
      addArtifact({ ...stored, event });
      continue;
    }
    if (progress) kept.delete(progress);
    progress = event.kind === 'status' && event.state === 'working' ? stored : undefined;
    if (!progress) artifacts.clear();
    kept.add(stored);
  }
  return [...kept];
}
