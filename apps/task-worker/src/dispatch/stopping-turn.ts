import { logRetried } from '@moim/service';
import {
  IdleEndingTrace,
  type Runs,
  type StatusEvent,
  type StoppingClaim,
  type SubTasks,
  type Turns,
  withEffects,
  withRemoteOutcome,
  withSubTasks,
} from '@moim/tasks';
import { now } from '@moim/telemetry';
import { type CallOrigin, TurnTrace } from '../telemetry/turn-trace';
import type { HeldTurn } from '../turns/backend';
import { untilDone } from '../turns/retry';
import type { Backends } from './backends';

interface StoppingServices {
  turns: Turns;
  runs: Runs;
  subTasks: SubTasks;
  backends: Backends;
}

interface EndingTrace extends CallOrigin {
  end(status: StatusEvent, isLast: boolean): void;
}

function traceOf(claim: StoppingClaim, turns: Turns): EndingTrace {
  const { idle } = claim.ending;
  if (!idle) return new TurnTrace(claim, turns);
  const ending = new IdleEndingTrace(claim.taskId, idle, now());
  const { span } = ending;
  return {
    span,
    parent: span,
    end: (status, isLast) => {
      if (isLast) ending.report(status, claim.telemetry.committedAt ?? now());
    },
  };
}

/**
 * A turn in the `stopping` phase: its task is going to fail or be canceled, and no step runs any more. The task gets its ending once its
 * sub-tasks, its background work and its task at an external agent have stopped too. If its durable run has effects to undo,
 * the turn goes back to a sandbox for that first.
 */
export class StoppingTurn implements HeldTurn {
  private readonly dropped = new AbortController();
  private readonly finished: Promise<void>;

  constructor(
    readonly claim: StoppingClaim,
    private readonly services: StoppingServices,
    onDone: () => void,
    /** Given by the worker that has run the turn's step. */
    trace = traceOf(claim, services.turns),
  ) {
    this.finished = this.stop(trace)
      .catch((error: unknown) => {
        if (!this.dropped.signal.aborted) logRetried('stopping a task')(error);
      })
      .finally(onDone);
  }

  /** Its ending has been decided, and a cancellation changes nothing. */
  cancel(): void {
    this.claim.cancelRequested = true;
  }

  drop(): Promise<void> {
    this.dropped.abort();
    return this.finished;
  }

  private async stop(trace: EndingTrace): Promise<void> {
    const { claim } = this;
    const { signal: dropped } = this.dropped;
    const { turns, runs, subTasks, backends } = this.services;
    const [outcomes, remote] = await Promise.all([
      untilDone(dropped, () => subTasks.cancelOpen(claim.taskId)),
      backends.stopWork(claim, dropped, trace),
    ]);
    let { status } = claim.ending;
    if (claim.hasRun) {
      const effects = await untilDone(dropped, () => runs.countEffects(claim));
      if (effects.unfinished > 0 && !claim.unwindsTo) {
        if (await untilDone(dropped, () => runs.unwind(claim))) trace.end(status, false);
        return;
      }
      status = withEffects(status, effects);
    }
    const last = withSubTasks(withRemoteOutcome(status, remote), outcomes);
    const outcome = await untilDone(dropped, () => turns.commit(claim, { outputs: 0, events: [last] }));
    if (outcome === 'written') trace.end(last, true);
  }
}
