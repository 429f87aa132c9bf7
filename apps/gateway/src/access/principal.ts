/** Everything that a call is allowed to do follows from its principal. Only `AccessCheck` makes one. */
import type { TurnPass } from '@moim/service';
import type { CallerScope } from '@moim/tasks';

/** What a request presents, before it is known whether that admits it to a workflow. */
export interface Credentials {
  /** An Auth Key, a grant's key, or admin-api's pass for a member. */
  token: string | undefined;
  /** The turn that makes the call. It is set only if the `Moim-Turn` header holds a genuine, unexpired pass. */
  parentTurn: TurnPass | undefined;
}

/** The task whose step makes the call. */
export const stepTaskIdOf = ({ parentTurn }: Credentials): string | undefined =>
  parentTurn?.isExternal ? undefined : parentTurn?.taskId;

/** Who is calling which workflow. */
export interface Principal {
  /** The tasks that it may see. */
  scope: CallerScope;
  /** Undefined for a member, whom admin-api has vouched for. */
  tokenHash: string | undefined;
  /**
   * Set when another task's turn is calling. A message then becomes a sub-task of `taskId`, so it is stopped and erased
   * with that task. `depth` is the depth of this call, which `MOIM_MAX_CALL_DEPTH` limits.
   */
  parent: { taskId: string; depth: number } | undefined;
  /** The same task, if it is a step of that task that calls. */
  stepTaskId: string | undefined;
  /** Set while the tenant's storage is full. */
  storageRefusal: string | undefined;
}
