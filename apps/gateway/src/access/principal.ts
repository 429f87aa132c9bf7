/** Everything that a call is allowed to do follows from its principal. Only `AccessCheck` makes one. */
import type { CallerScope } from '@moim/tasks';
import type { CustomerCredentials, Served } from '../customers/customer-check';

/** What a request presents, before it is known whether that admits it to a workflow. */
export interface Credentials extends CustomerCredentials {
  /** An Auth Key, a grant's key, or admin-api's pass for a member. */
  token: string | undefined;
  /** The bearer token is a customer's, and there is no key. */
  isDirect: boolean;
  /** `Moim-User-Token` then holds another one. */
  hasTwoCustomers: boolean;
}

/** The task whose step makes the call. */
export const stepTaskIdOf = ({ parentTurn }: Credentials): string | undefined =>
  parentTurn?.isExternal ? undefined : parentTurn?.taskId;

/** Who is calling which workflow. */
export interface Principal {
  /** The tasks that it may see. */
  scope: CallerScope;
  /** Undefined for a member, whom admin-api has vouched for, and for a customer who comes without a key. */
  tokenHash: string | undefined;
  /** The customer whom the call is for. */
  served: Served | undefined;
  /**
   * Set when another task's turn is calling. A message then becomes a sub-task of `taskId`, so it is stopped and erased
   * with that task. `depth` is the depth of this call, which `MOIM_MAX_CALL_DEPTH` limits.
   */
  parent: { taskId: string; depth: number; chain: string[] } | undefined;
  /** The same task, if it is a step of that task that calls. */
  stepTaskId: string | undefined;
  /** Set while the tenant's storage is full. */
  storageRefusal: string | undefined;
}
