import type { Claim, WorkflowFile } from '@moim/registry';
import type { Actor } from '../access/actor';
import type { ReferenceReader } from './references';

/** It begins the name of each source that the controller reads, and of no other. */
export const NAMESPACE_SOURCE = 'namespace:';

export interface SourceDocument {
  /** As it was written. */
  content: unknown;
  folder?: WorkflowFile[];
}

/** Where declarations come from, and on which terms they are applied. */
export interface Source {
  name: string;
  actor: Actor;
  /**
   * - `plan` changes nothing.
   * - `apply` takes a step for each object, even one whose rollout has failed before.
   * - `follow` goes on with an apply, and gives way to a later one.
   * - `reconcile` is for the controller. It tries a failed rollout again after a pause.
   */
  mode: 'plan' | 'apply' | 'follow' | 'reconcile';
  /** Where it prunes even if no document is left there. */
  tenant: string | undefined;
  /** Whether it takes over objects that exist, even from another source. */
  adopts: boolean;
  /** Throws if the document may not name that tenant. */
  tenantOf(named: string | undefined, namespace: string | undefined): string;
  readerIn(namespace: string | undefined): ReferenceReader;
  /** It is asked once about each object that the source has claimed and no longer declares. */
  prunes(claim: Claim): boolean;
  /** Once it is aborted, no further object is touched. */
  signal?: AbortSignal;
}
