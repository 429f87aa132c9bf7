import { setTimeout as sleep } from 'node:timers/promises';
import { isRefusedData } from '@moim/database';
import { RESPONSE_ID } from '@moim/protocol';
import { log, logRetried } from '@moim/service';
import {
  afterEarlierTurn,
  canceled,
  type Claim,
  type Commit,
  failed,
  type MemoryChange,
  RESPONSE_WITHDRAWN,
  type StatusEvent,
  type TaskEvent,
  type Turns,
  withRemark,
  type WriteOutcome,
} from '@moim/tasks';
import type { TurnTrace } from '../telemetry/turn-trace';
import { describeMemoryConflict, type Ending, invalidOutput } from './endings';
import type { Reading } from './output-reader';

/** `stopping`: the claim has an `ending`, which is yet to be committed. `dropped`: the turn is someone else's now. */
export type WriterResult = 'ended' | 'stopping' | 'requeued' | 'dropped';

interface Entry extends Reading {
  /** 0 for an ending that the worker decided. */
  outputs: number;
  bytes: number;
}

interface WriterOptions {
  retries(): number;
  /** Whether an earlier turn or attempt may have left a response, which is not this one's answer. */
  mayHaveEarlierResponse?(): boolean;
  /** Whether the task may still be open at an external agent. */
  isOpenRemotely?(): boolean;
  /** Output has been taken in, or with a negative size, let go. */
  onUncommitted?(bytes: number): void;
  onDone(result: WriterResult): void;
}

const MOST_ENTRIES = 1000;

const isResponse = (event: TaskEvent) =>
  event.kind === 'artifact' && event.artifact.artifactId === RESPONSE_ID;
const isGivenUp = ({ state }: StatusEvent) => state === 'failed' || state === 'canceled';
const retryDelayMs = (failures: number) => Math.min(30_000, 1000 * 2 ** failures);
const bytesOf = (entries: Entry[]) => entries.reduce((sum, entry) => sum + entry.bytes, 0);

/** Commits one turn's events in order. What arrives during a commit goes into the next. */
export class TurnWriter {
  hasEnding = false;
  private readonly pending: Entry[] = [];
  private writing: Promise<void> | undefined;
  private stopped = false;
  private done = false;

  constructor(
    private readonly turns: Turns,
    private readonly claim: Claim,
    private readonly trace: TurnTrace,
    private readonly options: WriterOptions,
  ) {}

  add(entry: Entry): void {
    this.hasEnding = entry.ending !== undefined;
    this.pending.push(entry);
    this.options.onUncommitted?.(entry.bytes);
    this.writing ??= this.drain();
  }

  async stop(): Promise<void> {
    this.stopped = this.hasEnding = true;
    await this.writing;
    this.finish('dropped');
  }

  private async drain(): Promise<void> {
    // Outputs that came in one read share a commit.
    await Promise.resolve();
    while (this.pending.length > 0 && !this.stopped && !this.done) {
      const entries = this.pending.splice(0, MOST_ENTRIES);
      const result = await this.write(entries).catch((error: unknown) => this.giveUp(error));
      this.options.onUncommitted?.(-bytesOf(entries));
      if (result) this.finish(result);
    }
    this.writing = undefined;
  }

  private async write(entries: Entry[]): Promise<WriterResult | undefined> {
    const commit = {
      outputs: entries.reduce((sum, entry) => sum + entry.outputs, 0),
      events: entries.flatMap((entry) => entry.events),
    };
    const ending = entries.at(-1)?.ending;
    if (ending) return this.end(commit, ending);
    return (await this.commit(commit)) === 'written' ? undefined : 'dropped';
  }

  private async commit(commit: Commit): Promise<WriteOutcome> {
    const outcome = await this.insist(() => this.turns.commit(this.claim, commit));
    if (outcome === 'written') this.trace.committed(commit.events);
    return outcome;
  }

  private async end(commit: Commit, ending: Ending): Promise<WriterResult> {
    const { failures } = this.claim;
    // A completed turn too, because its commit may yet be refused.
    if (ending !== 'declined' && ending.leavesWork && (ending.status.state !== 'completed' || ending.memory))
      await this.insist(() => this.turns.noteBackgroundWork(this.claim));
    if (ending === 'declined' || (ending.retryable && failures < this.options.retries())) {
      const delayMs = ending === 'declined' ? undefined : retryDelayMs(failures);
      const outcome = await this.insist(() => this.turns.requeue(this.claim, delayMs));
      if (outcome === 'written' && ending !== 'declined') this.trace.end(ending.status, false);
      if (outcome !== 'cancel-requested') return outcome === 'written' ? 'requeued' : 'dropped';
    }
    const last = { ...commit, events: await this.withoutEarlierResponse(commit.events) };
    if (ending === 'declined') return this.commitLast(last, canceled(failures > 0));
    return this.commitLast({ ...last, memory: ending.memory }, ending.status);
  }

  private async withoutEarlierResponse(events: TaskEvent[]): Promise<TaskEvent[]> {
    if (!this.options.mayHaveEarlierResponse?.() || events.some(isResponse)) return events;
    const hasEarlier = await this.insist(() => this.turns.hasEarlierResponse(this.claim));
    return hasEarlier === true ? [RESPONSE_WITHDRAWN, ...events] : events;
  }

  private async commitLast(commit: Commit, given: StatusEvent): Promise<WriterResult> {
    const status = this.claim.trail.turn > 1 ? afterEarlierTurn(given) : given;
    const isOpenRemotely = isGivenUp(status) && this.options.isOpenRemotely?.() === true;
    let outcome = isOpenRemotely
      ? 'has-work-to-stop'
      : await this.commit({ ...commit, events: [...commit.events, status] });
    if (outcome === 'has-work-to-stop')
      outcome = await this.commit({ ...commit, ending: { status, isOpenRemotely } });

    if (outcome === 'cancel-requested') return this.commitLast(commit, canceled(true));
    if (outcome === 'memory-refused' && commit.memory)
      return this.endWithoutMemory(commit, commit.memory, status);
    if (outcome !== 'written') return 'dropped';
    if (this.claim.ending) return 'stopping';
    this.trace.end(status, true);
    return 'ended';
  }

  private async endWithoutMemory(commit: Commit, refused: MemoryChange, status: StatusEvent) {
    const why = describeMemoryConflict(await this.insist(() => this.turns.findChangedKey(refused)), refused);
    const rest = { ...commit, memory: undefined };
    if (isGivenUp(status)) return this.commitLast(rest, withRemark(status, why));
    return this.end(rest, { status: failed('memory-conflict', why, true), retryable: true });
  }

  /** A write that did commit before the connection broke comes back as stale, so repeating it is safe. */
  private async insist<T>(work: () => Promise<T>): Promise<T | 'stale'> {
    while (!this.stopped) {
      try {
        return await work();
      } catch (error) {
        if (isRefusedData(error)) throw error;
        logRetried('committing a turn')(error);
        await sleep(250);
      }
    }
    return 'stale';
  }

  /** PostgreSQL refused these events, and would refuse them from any other worker too. */
  private giveUp(error: unknown): Promise<WriterResult> {
    log.error({ error, ...this.trace.span.ids }, 'a commit was refused');
    const { status } = invalidOutput("The step's output or memory could not be stored.");
    return this.commitLast({ outputs: 0, events: [] }, status).catch(() => 'dropped');
  }

  private finish(result: WriterResult): void {
    if (this.done) return;
    this.done = this.hasEnding = true;
    this.options.onUncommitted?.(-bytesOf(this.pending.splice(0)));
    this.options.onDone(result);
  }
}
