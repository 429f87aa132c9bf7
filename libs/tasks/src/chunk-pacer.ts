/** With this many turns streaming within one beat, a workflow is paced in the next. */
const MANY_TURNS = 32;
const BEAT_MS = 100;

interface Beat {
  isPaced: boolean;
  /** One for each turn that has streamed in it. */
  flushes: Set<() => void>;
}

/**
 * A commit costs several times as much as a chunk in it. So while many turns of a workflow stream, their chunks wait
 * for its next beat, and all share one statement. While few do, no chunk waits.
 */
export class ChunkPacer {
  /** By workflow. */
  private readonly beats = new Map<number, Beat>();

  /** Whether a turn's chunk should wait. The turn passes the same `flush` each time, which the beat's end then calls. */
  holds(workflowId: number, flush: () => void): boolean {
    const beat = this.beats.get(workflowId) ?? this.begin(workflowId, false);
    beat.flushes.add(flush);
    return beat.isPaced;
  }

  private begin(workflowId: number, isPaced: boolean): Beat {
    const beat: Beat = { isPaced, flushes: new Set() };
    this.beats.set(workflowId, beat);
    setTimeout(() => this.end(workflowId, beat), BEAT_MS).unref();
    return beat;
  }

  private end(workflowId: number, { isPaced, flushes }: Beat): void {
    if (flushes.size >= MANY_TURNS) this.begin(workflowId, true);
    else this.beats.delete(workflowId);
    if (isPaced) for (const flush of flushes) flush();
  }
}
