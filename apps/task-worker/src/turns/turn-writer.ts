import { setTimeout as sleep } from 'node:timers/promises';
import { isRefusedData } from '@moim/database';
import { RESPONSE_ID } from '@moim/protocol';
import { log, logRetried } from '@moim/service';
import {
  afterEarlierTurn,
  canceled,
  type Commit,
  failed,
  type MemoryChange,
  type MemoryObstacle,
  RESPONSE_WITHDRAWN,
  mayHaveRun,
  type Requeueing,
  type RunningClaim,
  type WakeUp,
  type StatusEvent,
  type TaskEvent,
  type Turns,
  withRemark,
  type WriteOutcome,
} from '@moim/tasks';
import type { TurnTrace } from '../telemetry/turn-trace';
import type { TurnExit } from './backend';
import {
  type Ending,
  type FinalEnding,
  final,
  invalidOutput,
  retryable,
  type RetryableEnding,
  type SuspendedEnding,
} from './ending';
import { describeMemoryConflict, isMemoryObstacle } from './memory-conflicts';
import { bytesOf, commitOf, isLaterChunk, isPatient, type TurnOutput } from './turn-outputs';

/** What the writer needs from the backend that runs the turn. */
interface WriterOptions {
  retries(): number;
  /** Whether an earlier turn or attempt may have left a response, which is not this one's answer. */
  mayHaveEarlierResponse?(isGivenUp: boolean): boolean;
  /** Whether the task may still be open at an external agent. */
  isOpenRemotely?(): boolean;
  /** Output has been taken in, or with a negative size, let go. */
  onUncommitted?(bytes: number): void;
  /** These two are for durable runs. The first stores what should wake the run, and is false if the claim is lost. */
  arm?(wakeUp: WakeUp): Promise<boolean>;
  onAwaitedCommit?(): void;
  onExit(exit: TurnExit): void;
}

const DROPPED: TurnExit = { kind: 'dropped' };
const MOST_OUTPUTS = 1000;
/** How long a journal's event that nobody waits for is held back, to share a commit with what follows it. */
const PATIENCE_MS = 50;
/** Past this many bytes, a turn's chunks do not wait for the pacer. A sandbox is not read while too much is uncommitted. */
const MOST_PACED = 8 * 1024;

const isResponse = (event: TaskEvent) =>
  event.kind === 'artifact' && event.artifact.artifactId === RESPONSE_ID;
const isGivenUp = ({ state }: StatusEvent) => state === 'failed' || state === 'canceled';
const retryDelayMs = (failures: number) => Math.min(30_000, 1000 * 2 ** failures);

/** Commits a running turn's events in order, and then acts on its ending. What arrives during a commit joins the next. */
export class TurnWriter {
  hasEnding = false;
  private readonly pending: TurnOutput[] = [];
  private holdingBack: NodeJS.Timeout | undefined;
  private pacedBytes = 0;
  private hasOutputDue = false;
  private writing: Promise<void> | undefined;
  private stopped = false;
  private done = false;

  constructor(
    private readonly turns: Turns,
    private readonly claim: RunningClaim,
    private readonly trace: TurnTrace,
    private readonly options: WriterOptions,
  ) {}

  add(output: TurnOutput): void {
    this.hasEnding = output.ending !== undefined;
    this.pending.push(output);
    this.options.onUncommitted?.(output.bytes);
    if (isPatient(output)) this.holdingBack ??= setTimeout(() => this.flush(), PATIENCE_MS);
    else if (!this.waitsForPacer(output)) this.flush();
  }

  async stop(): Promise<void> {
    this.stopped = this.hasEnding = true;
    await this.writing;
    this.finish(DROPPED);
  }

  private waitsForPacer(output: TurnOutput): boolean {
    if (!isLaterChunk(output) || !this.turns.pacer.holds(this.claim.workflowId, this.flush)) return false;
    return (this.pacedBytes += output.bytes) <= MOST_PACED;
  }

  private readonly flush = (): void => {
    clearTimeout(this.holdingBack);
    this.holdingBack = undefined;
    this.pacedBytes = 0;
    this.hasOutputDue = this.pending.length > 0;
    this.writing ??= this.drain();
  };

  private async drain(): Promise<void> {
    // Outputs that came in one read share a commit.
    await Promise.resolve();
    while (this.hasOutputDue && !this.stopped && !this.done) {
      const outputs = this.takeNext();
      this.hasOutputDue = this.pending.length > 0;
      const exit = await this.write(outputs).catch((error: unknown) => this.giveUp(error));
      this.options.onUncommitted?.(-bytesOf(outputs));
      if (exit) this.finish(exit);
    }
    this.writing = undefined;
  }

  /** An attempt that ends without a last commit would lose the outputs beside its ending. A journal must keep those. */
  private takeNext(): TurnOutput[] {
    const { pending } = this;
    const kind = pending.at(-1)?.ending?.kind;
    const isDurable = this.claim.hasRun || pending.some(({ opening }) => opening);
    const endsAlone = isDurable && pending.length > 1 && kind !== undefined && kind !== 'final';
    return pending.splice(0, Math.min(MOST_OUTPUTS, endsAlone ? pending.length - 1 : Infinity));
  }

  private async write(outputs: TurnOutput[]): Promise<TurnExit | undefined> {
    if (outputs.some(({ usage }) => usage) && !(await this.countTokens(outputs))) return DROPPED;
    const ending = outputs.at(-1)?.ending;
    if (ending) return this.end(commitOf(outputs), ending);
    if ((await this.commit(commitOf(outputs))) !== 'written') return DROPPED;
    if (outputs.some(({ isAwaited }) => isAwaited)) this.options.onAwaitedCommit?.();
    return undefined;
  }

  /** Tokens are spent whatever becomes of the attempt, so they are counted first. False if the claim is lost. */
  private async countTokens(outputs: TurnOutput[]): Promise<boolean> {
    const calls = outputs.flatMap(({ usage }) => usage ?? []);
    return (await this.withRetries(() => this.turns.countTokens(this.claim, calls))) === true;
  }

  private async commit(commit: Commit): Promise<WriteOutcome> {
    const outcome = await this.withRetries(() => this.turns.commit(this.claim, commit));
    if (outcome === 'written') this.trace.committed(commit.events);
    return outcome;
  }

  private async end(commit: Commit, ending: Ending): Promise<TurnExit> {
    const { failures } = this.claim;
    switch (ending.kind) {
      case 'declined':
        return (
          (await this.requeue({ why: 'declined' })) ??
          this.settle(commit, final(canceled(mayHaveRun(this.claim))))
        );
      case 'retryable': {
        await this.noteBackgroundWork(ending);
        const exit =
          failures < this.options.retries()
            ? await this.requeue({ why: 'failed', delayMs: retryDelayMs(failures) })
            : undefined;
        if (exit?.kind === 'requeued') this.trace.end(ending.status, false);
        return exit ?? this.settle(commit, ending);
      }
      case 'crashed': {
        const exit = await this.requeue({ why: 'crashed', delayMs: ending.delayMs, weight: ending.weight });
        if (exit?.kind === 'requeued') this.trace.end(ending.status, false);
        return exit ?? this.settle(commit, final(canceled(true)));
      }
      case 'suspended':
        return this.suspend(commit, ending);
      case 'final':
        await this.noteBackgroundWork(ending);
        return this.settle(commit, ending);
    }
  }

  private async suspend(commit: Commit, ending: SuspendedEnding): Promise<TurnExit> {
    const { wakeUp, key, awaited, question, memory, leavesWork } = ending;
    if (leavesWork) await this.withRetries(() => this.turns.noteBackgroundWork(this.claim));
    if ((await this.withRetries(async () => this.options.arm?.(wakeUp))) !== true) return DROPPED;
    const events = question
      ? [...(await this.withoutEarlierResponse(commit.events, question)), question]
      : commit.events;
    const run = { journal: [{ key, event: 'suspended', facts: { awaited }, value: null } as const] };
    const outcome = await this.commit({ ...commit, events, memory, run, runWaits: true });

    if (outcome === 'cancel-requested') return this.commitLast({ ...commit, memory }, canceled(true));
    if (isMemoryObstacle(outcome) && memory) return this.endInConflict(commit, memory, outcome, question);
    if (outcome !== 'written') return DROPPED;
    if (question) this.trace.end(question, true);
    else this.trace.suspend();
    return { kind: question ? 'ended' : 'suspended' };
  }

  /** Also for a completed turn with memory, because its commit may yet be refused. */
  private async noteBackgroundWork({
    leavesWork,
    status,
    memory,
  }: FinalEnding | RetryableEnding): Promise<void> {
    if (leavesWork && (status.state !== 'completed' || memory))
      await this.withRetries(() => this.turns.noteBackgroundWork(this.claim));
  }

  /** Undefined if a cancellation has been requested. The turn must then end. */
  private async requeue(how: Requeueing): Promise<TurnExit | undefined> {
    const outcome = await this.withRetries(() => this.turns.requeue(this.claim, how));
    if (outcome === 'cancel-requested') return undefined;
    return outcome === 'written' ? { kind: 'requeued' } : DROPPED;
  }

  private async settle(
    commit: Commit,
    { status, memory, hasEffects }: FinalEnding | RetryableEnding,
  ): Promise<TurnExit> {
    return this.commitLast(
      { ...commit, events: await this.withoutEarlierResponse(commit.events, status), memory },
      status,
      hasEffects,
    );
  }

  private async withoutEarlierResponse(events: TaskEvent[], status: StatusEvent): Promise<TaskEvent[]> {
    if (!this.options.mayHaveEarlierResponse?.(isGivenUp(status)) || events.some(isResponse)) return events;
    const hasEarlier = await this.withRetries(() => this.turns.hasEarlierResponse(this.claim));
    return hasEarlier === true ? [RESPONSE_WITHDRAWN, ...events] : events;
  }

  private async commitLast(commit: Commit, given: StatusEvent, hasEffects = false): Promise<TurnExit> {
    const status = this.claim.turn > 1 ? afterEarlierTurn(given) : given;
    const isOpenRemotely = isGivenUp(status) && this.options.isOpenRemotely?.() === true;
    const ending = { status, isOpenRemotely };
    let outcome = isOpenRemotely
      ? 'has-work-to-stop'
      : await this.commit({ ...commit, events: [...commit.events, status] });
    const mustStop = outcome === 'has-work-to-stop';
    if (mustStop) outcome = await this.commit({ ...commit, ending });

    if (outcome === 'cancel-requested') return this.commitLast(commit, canceled(true));
    if (isMemoryObstacle(outcome) && commit.memory)
      return this.endInConflict(commit, commit.memory, outcome, status, hasEffects);
    if (outcome !== 'written') return DROPPED;
    if (mustStop)
      return { kind: 'stopping', claim: { ...this.claim, phase: 'stopping', ending }, trace: this.trace };
    this.trace.end(status, true);
    return { kind: 'ended' };
  }

  /** What is not in dispute is saved with the last commit. A turn that is retried saves nothing. */
  private async endInConflict(
    commit: Commit,
    refused: MemoryChange,
    obstacle: MemoryObstacle,
    status?: StatusEvent,
    hasEffects = false,
  ) {
    const conflict = await this.withRetries(() => this.turns.findMemoryConflict(refused, obstacle));
    if (conflict === 'stale') return DROPPED;
    const why = describeMemoryConflict(obstacle, conflict.changedKeys, refused.limitBytes);
    const memory = conflict.rest;
    if (status && (isGivenUp(status) || hasEffects))
      return this.commitLast({ ...commit, memory }, withRemark(status, why), hasEffects);
    return this.end(commit, { ...retryable(failed('memory-conflict', why, true)), memory });
  }

  /** Tries again through an outage. A write that did commit before the connection broke comes back as stale, so repeating it is safe. */
  private async withRetries<T>(work: () => Promise<T>): Promise<T | 'stale'> {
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
  private giveUp(error: unknown): Promise<TurnExit> {
    log.error({ error, ...this.trace.span.ids }, 'a commit was refused');
    const { status } = invalidOutput("The step's output or memory could not be stored.");
    return this.commitLast({ outputs: 0, events: [] }, status).catch(() => DROPPED);
  }

  private finish(exit: TurnExit): void {
    if (this.done) return;
    this.done = this.hasEnding = true;
    clearTimeout(this.holdingBack);
    this.options.onUncommitted?.(-bytesOf(this.pending.splice(0)));
    this.options.onExit(exit);
  }
}
