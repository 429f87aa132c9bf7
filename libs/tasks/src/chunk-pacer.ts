/** With this many turns streaming within one beat, a workflow is paced in the next. */
const MANY_TURNS = 32;
const SHORTEST_BEAT_MS = 50;
const LONGEST_BEAT_MS = 200;
/** Between those two, a beat lasts so long that a workflow's chunks make no more commits than this. */
const COMMITS_A_SECOND = 1500;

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
    const beat = this.beats.get(workflowId) ?? this.begin(workflowId, 0);
    beat.flushes.add(flush);
    return beat.isPaced;
  }

  /** `turns` have streamed in the beat before. */
  private begin(workflowId: number, turns: number): Beat {
    const beat: Beat = { isPaced: turns >= MANY_TURNS, flushes: new Set() };
    this.beats.set(workflowId, beat);
    const lengthMs = Math.min(LONGEST_BEAT_MS, Math.max(SHORTEST_BEAT_MS, (1000 * turns) / COMMITS_A_SECOND));
    setTimeout(() => this.end(workflowId, beat), lengthMs).unref();
    return beat;
  }

  private end(workflowId: number, { isPaced, flushes }: Beat): void {
    if (flushes.size >= MANY_TURNS) this.begin(workflowId, flushes.size);
    else this.beats.delete(workflowId);
    if (isPaced) for (const flush of flushes) flush();
  }
}
