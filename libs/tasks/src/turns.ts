import { Batcher, Database } from '@moim/database';
import { isSettled } from '@moim/protocol';
import { logRetried, Routine, SETTINGS } from '@moim/service';
import { measure } from '@moim/telemetry';
import { Inject, Injectable } from '@nestjs/common';
import { encodeEvent, type TaskEvent, WORKING, type WrittenEvent } from './events';
import { fileIdsIn } from './files/parts';
import { attachReadableFiles } from './files/store';
import type { TaskSettings } from './settings';
import { measureState } from './state-changes';
import { findBackgroundWork, noteBackgroundWork } from './store/background';
import { type ClaimedRow, claimTurns, MOST_TURNS, type Offer } from './store/claim';
import { type Claim, claimOf, type PendingEnding, type RunningClaim } from './store/claim-row';
import { bytesOf, commitTurns, type EncodedCommit, type NextPhase, type Obstacle } from './store/commit';
import {
  findClaimedTurns,
  renewLeases,
  type Requeueing,
  requeueTurn,
  takeOverTurns,
  type Taker,
} from './store/leases';
import { findMemoryConflict, type MemoryChange, type MemoryObstacle, rowsOf } from './store/memory-changes';
import { vacuumTurns } from './store/queues';
import { hasEarlierResponse, readArtifactEvents, readTaskAt } from './store/read';
import { journalBytesOf, makesProgress, type RunChange } from './store/run-commits';
import { readStoredRuns } from './store/run-input';
import { isWorthASnapshot } from './store/snapshots';
import { openingInputOf, readTurnInputs, type TurnInput } from './store/turn-input';
import { TaskFeed } from './task-feed';
import type { NumberedCall } from './usage/task-usage';
import { TokenCounter } from './usage/token-counter';

export interface Commit {
  /** How many of the sandbox's outputs these events stand for. */
  outputs: number;
  /** The turn ends if the last one is a status that settles the task. */
  events: TaskEvent[];
  memory?: MemoryChange;
  /** In place of a last status: the task begins to stop, and will end so. */
  ending?: PendingEnding;
  run?: RunChange;
  /** The durable run waits. Its turn is suspended, or if the last event is a question, ends without ending the run. */
  runWaits?: boolean;
}

/** `stale`: the claim no longer holds. */
export type WriteOutcome = 'written' | 'stale' | Obstacle;

export interface ClaimedBatch {
  claims: Claim[];
  /** By fence: the inputs that came with their claims, and so need not be read. */
  inputs: Map<number, TurnInput>;
  /** The batch was full, or some turns in it have to wait. So another claim may find more. */
  more: boolean;
  /** What is left of the workflow's concurrency. It is 0 without a claim, and while turns are left waiting. */
  spareSlots: number;
}

const CLAIMS_BETWEEN_VACUUMS = 4000;

function nextPhaseOf({ events, ending, runWaits = false }: Commit): NextPhase {
  if (ending) return { kind: 'stop', ending };
  const last = events.at(-1);
  if (last?.kind === 'status' && isSettled(last.state))
    return { kind: 'end', state: last.state, runGoesOn: runWaits };
  return { kind: runWaits ? 'suspend' : 'continue' };
}

/** A turn that a sandbox has declined is claimed again, but has waited only once. */
function measureWait({ claims, failures, workflow, queuedAt, dueAt, claimedAt: at }: ClaimedRow): void {
  if (claims === 1)
    measureState(workflow, { state: 'working', at, from: { state: 'submitted', since: queuedAt } });
  if (claims === failures + 1) measure('queueWaits', { workflow }, at - dueAt);
}

/** What a worker can do with turns. Every write names the claim's fence. */
@Injectable()
export class Turns {
  private readonly leaseMs: number;
  private readonly vacuuming = new Routine('vacuuming turns', () => vacuumTurns(this.database.queries));
  private claimsSinceVacuum = 0;
  private readonly tokens: TokenCounter;
  private readonly commits = new Batcher<EncodedCommit, WriteOutcome>({
    write: (workflowId, batch) => this.write(workflowId, batch),
    keys: ({ claim, memory }) => (memory ? [claim.taskId, ...rowsOf(memory)] : [claim.taskId]),
    bytes: ({ events, run }) => bytesOf(events) + (run ? journalBytesOf(run.journal) : 0),
  });

  constructor(
    @Inject(SETTINGS) settings: TaskSettings,
    private readonly database: Database,
    private readonly feed: TaskFeed,
  ) {
    this.leaseMs = settings.MOIM_LEASE;
    this.tokens = new TokenCounter(database);
  }

  async claim(workflowId: number, offer: Offer, workerId: string): Promise<ClaimedBatch> {
    const { rows, candidates } = await claimTurns(this.database, workflowId, offer, this.leaseMs, workerId);
    const inputs = new Map<number, TurnInput>();
    for (const row of rows) {
      const input = openingInputOf(row);
      if (input) inputs.set(row.fence, input);
    }
    const claims = rows.map((row) => claimOf(workflowId, row));
    // The sandbox hears of its turns first.
    if (rows.length > 0) setImmediate(() => this.afterClaim(workflowId, rows));
    const someWait = candidates > rows.length;
    const spareSlots = someWait ? 0 : (rows[0]?.freeSlotsBeforeClaim ?? 0) - rows.length;
    return { claims, inputs, more: someWait || rows.length === MOST_TURNS, spareSlots };
  }

  takeOver(workflowId: number, taker: Taker): Promise<Claim[]> {
    return takeOverTurns(this.database, workflowId, this.leaseMs, taker);
  }

  /** Leaves out claims that no longer hold. */
  async inputsOf(claims: Claim[]): Promise<TurnInput[]> {
    const inputs = await readTurnInputs(this.database, claims);
    const withRun = claims.filter(({ hasRun }) => hasRun).map(({ taskId }) => taskId);
    const runs = await readStoredRuns(this.database, withRun);
    for (const input of inputs) input.run = runs.get(input.taskId);
    return inputs;
  }

  /** What this attempt has committed, under whichever workers. */
  artifactEventsOf({ taskId, telemetry }: Claim): Promise<TaskEvent[]> {
    return readArtifactEvents(this.database, taskId, telemetry.claimedAt);
  }

  hasEarlierResponse({ taskId }: Claim): Promise<boolean> {
    return hasEarlierResponse(this.database, taskId);
  }

  /** Stores that the turn's step has left work running in its sandbox. */
  async noteBackgroundWork({ taskId, placement }: RunningClaim): Promise<void> {
    if (placement.kind === 'sandbox') await noteBackgroundWork(this.database, taskId, placement.sandbox);
  }

  /** The sandboxes in which the task's turns have left work running. */
  findBackgroundWork({ taskId }: Claim): Promise<string[]> {
    return findBackgroundWork(this.database, taskId);
  }

  findMemoryConflict(refused: MemoryChange, obstacle: MemoryObstacle) {
    return findMemoryConflict(this.database, refused, obstacle);
  }

  renew(claims: Claim[]) {
    return renewLeases(this.database, claims, this.leaseMs);
  }

  async release(claims: Claim[]): Promise<void> {
    await renewLeases(this.database, claims, 0);
  }

  findClaimed(taskIds: string[]) {
    return findClaimedTurns(this.database, taskIds);
  }

  /** When it is written, the claim's `outputs` and `outputBytes` have moved past it. */
  async commit(claim: Claim, commit: Commit): Promise<WriteOutcome> {
    const { outputs, memory, run } = commit;
    // A sub-task's file that the step passes on becomes this task's too, before its caller can hear of it.
    const fileIds = fileIdsIn(commit.events);
    if (fileIds.length > 0) await attachReadableFiles(this.database.queries, claim.taskId, fileIds);
    const [events, next] = [commit.events.map(encodeEvent), nextPhaseOf(commit)];
    const outcome = await this.commits.add(claim.workflowId, { claim, outputs, events, memory, run, next });
    if (outcome === 'written') {
      claim.outputs += outputs;
      claim.outputBytes += bytesOf(events);
      if (run?.opening) claim.hasRun = true;
      if (makesProgress(run)) claim.crashes = 0;
      // Reading the task writes its snapshot, which spares its first reader that.
      if (next.kind === 'end' && isWorthASnapshot(claim.outputs, claim.taskBytes + claim.outputBytes))
        readTaskAt(this.database, claim).catch(logRetried('reading a task for its snapshot'));
    }
    return outcome;
  }

  /** False if the claim no longer holds. A call that has been counted before is passed over. */
  countTokens(claim: Claim, calls: NumberedCall[]): Promise<boolean> {
    return this.tokens.count({ claim, calls });
  }

  async requeue(claim: RunningClaim, how: Requeueing): Promise<WriteOutcome> {
    const held = await requeueTurn(this.database, claim, how);
    if (!held) return 'stale';
    return held.cancelRequested ? 'cancel-requested' : 'written';
  }

  private afterClaim(workflowId: number, rows: ClaimedRow[]): void {
    const started = rows.flatMap(({ taskId, workingSeq: seq, at, pushed }) =>
      seq === null ? [] : [{ taskId, seq, at, pushed, json: WORKING.json }],
    );
    this.feed.publish(workflowId, started);
    rows.forEach(measureWait);
    if ((this.claimsSinceVacuum += rows.length) < CLAIMS_BETWEEN_VACUUMS) return;
    this.claimsSinceVacuum = 0;
    this.vacuuming.request();
  }

  private async write(workflowId: number, batch: EncodedCommit[]): Promise<WriteOutcome[]> {
    const rows = new Map(
      (await commitTurns(this.database, batch, this.leaseMs)).map((row) => [row.taskId, row]),
    );
    const written: WrittenEvent[] = [];
    const outcomes = batch.map(({ claim, events }): WriteOutcome => {
      const row = rows.get(claim.taskId);
      if (!row) return 'stale';
      if (row.obstacle) return row.obstacle;
      const { taskId, afterSeq, at, pushed } = row;
      claim.telemetry.committedAt = Date.parse(at);
      events.forEach(({ json }, index) =>
        written.push({ taskId, seq: afterSeq + index + 1, at, json, pushed }),
      );
      return 'written';
    });
    this.feed.publish(workflowId, written);
    return outcomes;
  }
}
