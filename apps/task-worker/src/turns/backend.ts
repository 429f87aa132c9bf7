/** The interface between the dispatcher and the two places where a turn can run: a sandbox, and the relay. */
import type { RemoteOutcome } from '@moim/protocol';
import type { Claim, Offer, Placement, RunningClaim, StoppingClaim, TurnInput } from '@moim/tasks';
import type { CallOrigin, TurnTrace } from '../telemetry/turn-trace';

/** A turn whose lease this worker holds. */
export interface HeldTurn {
  readonly claim: Claim;
  /** It may be called more than once. */
  cancel(): void;
  /** `askedAt` is from before the renewal, on `performance.now()`. */
  leaseRenewed?(askedAt: number): void;
  /** Lets go of the turn without ending it. Resolves once no write of it is on its way. */
  drop(): Promise<void>;
}

/** How a turn has left the `running` phase. */
export type TurnExit =
  | { kind: 'ended' }
  | { kind: 'requeued' }
  | { kind: 'suspended' }
  /** Its claim was lost, or has been handed over. */
  | { kind: 'dropped' }
  /** This worker still holds it, in the next phase. */
  | { kind: 'stopping'; claim: StoppingClaim; trace: TurnTrace };

export type OnTurnExit = (claim: RunningClaim, exit: TurnExit) => void;

/** What the turns of one claim or takeover have in common. */
export interface ClaimContext {
  /** From before the claim, on `performance.now()`. A lease lasts at least as long as counted from here. */
  askedAt: number;
  /** By fence: the inputs that came with their claims. */
  inputs?: Map<number, TurnInput>;
}

export interface StartedTurns {
  turns: HeldTurn[];
  /** The workflow's next claim waits for it, so that a worker claims no faster than it can start turns. */
  started: Promise<void>;
}

export interface TurnBackend<Where extends Placement> {
  /** Where the workflow's waiting turns could run. Undefined while there is no such place. */
  offer(workflowId: number): Offer | undefined;

  /** Called when the workflow may have waiting turns, and none was claimed. */
  onNothingClaimed?(workflowId: number): Promise<void>;

  /**
   * Starts each turn, or picks it up if another worker has started it. A turn commits its events through a
   * `TurnWriter`, and calls `onExit` once, and never before this returns.
   */
  run(claims: RunningClaim<Where>[], context: ClaimContext, onExit: OnTurnExit): StartedTurns;

  /**
   * Stops whatever a stopping task still has running here, and tries until that has worked or `dropped` aborts.
   * Resolves to what the task's last status must say about it, if anything.
   */
  stopWork(
    claim: StoppingClaim,
    dropped: AbortSignal,
    origin: CallOrigin,
  ): Promise<RemoteOutcome | undefined>;
}
