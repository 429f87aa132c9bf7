/** What can happen to a claim between its start and its last commit. */
import { anyOf, type Database, statement, type StatementRunner } from '@moim/database';
import { type Claim, CLAIM_COLUMNS, claimOf, type ClaimRow, type RunningClaim } from './claim-row';
import { epochMs, milliseconds, taskWithId } from './fragments';
import {
  hasFence,
  hasPhase,
  IS_LEASED,
  LEASE_HAS_EXPIRED,
  LEASED_PHASES,
  leaseEnd,
  NEXT_FENCE,
  RELEASED,
} from './turn-phases';

/** A worker renews its leases this often in each, and counts the renewals to tell how long it has waited. */
export const RENEWALS_PER_LEASE = 3;

const MOST_TAKEN_OVER = 128;

const STILL_HELD = /* sql */ `task_id = any($taskIds::uuid[]) and ${hasFence('any($fences::bigint[])')}`;

const RENEW = statement<
  { taskIds: string[]; fences: number[]; leaseMs: number },
  { fence: number; cancelRequested: boolean }
>(
  'renew leases',
  /* sql */ `
    with renewed as (
      -- A row that is locked is being committed, which renews it too. Waiting for it could deadlock.
      update turns
      set ticks = ticks + 1, lease_until = case when $leaseMs::float8 > 0 then ${leaseEnd('$leaseMs')} else ${RELEASED} end
      where task_id = ${anyOf(`select task_id from turns where ${STILL_HELD} for update skip locked`)}
    )
    select fence::float8, cancel_requested as "cancelRequested" from turns where ${STILL_HELD}`,
);

/** Returns the claims that still hold. A lease of 0 hands the turns over to the next worker at once. */
export const renewLeases = (database: Database, claims: Claim[], leaseMs: number) =>
  database.run(RENEW, {
    taskIds: claims.map((each) => each.taskId),
    fences: claims.map((each) => each.fence),
    leaseMs,
  });

const LAST_RENEWAL = `case when lease_until = ${RELEASED} then now() else lease_until - ${milliseconds('$leaseMs')} end`;

const TAKE_OVER = statement<{ workflowId: number; leaseMs: number }, ClaimRow>(
  'take over turns',
  /* sql */ `
    with turn as (
      update turns set fence = ${NEXT_FENCE}, ticks = ticks + ${RENEWALS_PER_LEASE}, lease_until = ${leaseEnd('$leaseMs')}
      where task_id = ${anyOf(`
        select task_id from turns where workflow_id = $workflowId and ${IS_LEASED} and ${LEASE_HAS_EXPIRED}
        limit ${MOST_TAKEN_OVER} for update skip locked`)}
      returning *
    )
    select ${CLAIM_COLUMNS},
      (select ${epochMs(LAST_RENEWAL)} from turns before where before.task_id = turn.task_id) as "unheldSince"
    from turn, lateral ${taskWithId('turn.task_id')} task, queues queue
    where queue.workflow_id = $workflowId`,
);

/** Claims turns whose lease has run out. They keep their phase, and their sandbox, where they may still be running. */
export const takeOverTurns = async (database: Database, workflowId: number, leaseMs: number) =>
  (await database.run(TAKE_OVER, { workflowId, leaseMs })).map((row) => claimOf(workflowId, row));

const REQUEUE = statement<
  { taskId: string; fence: number; retryDelayMs: number | undefined },
  { cancelRequested: boolean }
>(
  'requeue turn',
  /* sql */ `
    with held as (
      select task_id, cancel_requested from turns where task_id = $taskId and ${hasFence('$fence')} for update
    ), requeued as (
      update turns
      set fence = null, lease_until = null, ticks = 0, outputs = 0, output_bytes = 0, forgetful = false,
          failures = failures + ($retryDelayMs::float8 is not null)::int,
          due_at = coalesce(now() + ${milliseconds('$retryDelayMs')}, due_at)
      where task_id = (select task_id from held where not cancel_requested)
    )
    select cancel_requested as "cancelRequested" from held`,
);

/**
 * Moves a turn back to `waiting`. With a delay it counts a failed attempt. Without one the turn never started, and
 * keeps its place in the queue.
 */
export async function requeueTurn(
  database: Database,
  { taskId, fence }: RunningClaim,
  retryDelayMs: number | undefined,
) {
  const [held] = await database.run(REQUEUE, { taskId, fence, retryDelayMs });
  return held;
}

const REQUEST_CANCEL = statement<{ taskId: string }>(
  'request cancel',
  /* sql */ `
    update turns set cancel_requested = true where task_id = $taskId and ${hasPhase(...LEASED_PHASES)}
    returning task_id`,
);

/** False when the task has no claimed turn. */
export const requestCancel = async (database: StatementRunner, taskId: string): Promise<boolean> =>
  (await database.run(REQUEST_CANCEL, { taskId })).length > 0;

const FIND_CLAIMED = statement<{ taskIds: string[] }, Pick<Claim, 'taskId' | 'claims' | 'turn'>>(
  'find claimed turns',
  /* sql */ `
    select task_id as "taskId", claims, (select turn from tasks where id = task_id) as turn
    from turns where task_id = any($taskIds::uuid[]) and ${hasPhase(...LEASED_PHASES)}`,
);

/** Which attempt at which turn each of these tasks is running, if any. */
export const findClaimedTurns = (database: Database, taskIds: string[]) =>
  database.run(FIND_CLAIMED, { taskIds });
