import type { Claim } from '@moim/tasks';

/** A turn whose lease this worker holds, whether it runs in a sandbox or at an external agent. */
export interface HeldTurn {
  readonly claim: Claim;
  /** It may be called more than once. */
  cancel(): void;
  leaseRenewed?(askedAt: number): void;
  /** Lets go of the turn without ending it. Resolves once no write of it is on its way. */
  drop(): Promise<void>;
}
