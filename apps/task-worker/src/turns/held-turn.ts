import type { Claim } from '@moim/tasks';
import type { TurnTrace } from '../telemetry/turn-trace';
import type { WriterResult } from './turn-writer';

export type OnTurnDone = (result: WriterResult, trace: TurnTrace) => void;

/** A turn whose lease this worker holds, whether it runs in a sandbox, runs at an external agent, or is stopping. */
export interface HeldTurn {
  readonly claim: Claim;
  /** It may be called more than once. */
  cancel(): void;
  leaseRenewed?(askedAt: number): void;
  /** Lets go of the turn without ending it. Resolves once no write of it is on its way. */
  drop(): Promise<void>;
}
