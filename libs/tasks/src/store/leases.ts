/** What can happen to a claim between its start and its last commit. */
import { anyOf, type Database, statement, type StatementRunner } from '@moim/database';
import {
  type Claim,
  CLAIM_COLUMNS,
  claimOf,
  type ClaimRow,
  type RunningClaim,
  type StoppingClaim,
} from './claim-row';
import { epochMs, milliseconds, taskWithId } from './fragments';
import {
  hasFence,
  hasPhase,
  IS_LEASED,
  IS_UNWINDING,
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

/**
 * A takeover cannot harm this turn if its worker is only paused. That is not so for a message that an external agent
 * has not answered yet: it cannot be sent again, and only its worker will hear which task it has started.
 */
const IS_SAFE_TO_TAKE = /* sql */ `(sandbox is not null or ${hasPhase('stopping')} or outputs > 0
  or (select turn = 1 and remote::text like '%"taskId":%' from tasks where id = task_id))`;

/** The worker that takes turns over, and those whose heartbeat it has found to have stopped. */
export interface Taker {
  workerId: string;
  silentWorkers: string[];
}

const TAKE_OVER = statement<{ workflowId: number; leaseMs: number } & Partial<Taker>, ClaimRow>(
  'take over turns',
  /* sql */ `
    with turn as (
      update turns set fence = ${NEXT_FENCE}, lease_until = ${leaseEnd('$leaseMs')}, worker_id = $workerId,
        ticks = ticks + case when ${LEASE_HAS_EXPIRED} then ${RENEWALS_PER_LEASE} else 1 end
      where task_id = ${anyOf(`
        select task_id from turns where workflow_id = $workflowId and ${IS_LEASED}
          and (${LEASE_HAS_EXPIRED} or worker_id = any($silentWorkers::uuid[]) and ${IS_SAFE_TO_TAKE})
        limit ${MOST_TAKEN_OVER} for update skip locked`)}
      returning *
    )
    select ${CLAIM_COLUMNS},
      (select ${epochMs(LAST_RENEWAL)} from turns before where before.task_id = turn.task_id) as "unheldSince"
    from turn, lateral ${taskWithId('turn.task_id')} task, queues queue
    where queue.workflow_id = $workflowId`,
);

/**
 * Claims turns whose lease has run out, or whose worker is silent. They keep their phase, and their sandbox, where they
 * may still be running.
 */
export async function takeOverTurns(database: Database, workflowId: number, leaseMs: number, taker?: Taker) {
  const values = { workflowId, leaseMs, workerId: taker?.workerId, silentWorkers: taker?.silentWorkers };
  return (await database.run(TAKE_OVER, values)).map((row) => claimOf(workflowId, row));
}

const REQUEUE = statement<
  { taskId: string; fence: number; delayMs: number | undefined; failures: number; crashes: number },
  { cancelRequested: boolean }
>(
  'requeue turn',
  /* sql */ `
    with held as (
      select task_id, cancel_requested from turns where task_id = $taskId and ${hasFence('$fence')} for update
    ), requeued as (
      update turns
      set fence = null, lease_until = null, ticks = 0, outputs = 0, output_bytes = 0, forgetful = false,
          failures = failures + $failures, crashes = crashes + $crashes,
          due_at = coalesce(now() + ${milliseconds('$delayMs')}, due_at)
      where task_id = (select task_id from held where not cancel_requested)
    )
    select cancel_requested as "cancelRequested" from held`,
);

/** Why a turn goes back to the queue. One that never started keeps its place there. */
export type Requeueing =
  | { why: 'declined' }
  | { why: 'failed'; delayMs: number }
  /** Its durable run was lost, and resumes. */
  | { why: 'crashed'; delayMs: number; weight: number };

/** Moves a turn back to `waiting`. */
export async function requeueTurn(database: Database, { taskId, fence }: RunningClaim, how: Requeueing) {
  const [held] = await database.run(REQUEUE, {
    taskId,
    fence,
    delayMs: how.why === 'declined' ? undefined : how.delayMs,
    failures: how.why === 'failed' ? 1 : 0,
    crashes: how.why === 'crashed' ? how.weight : 0,
  });
  return held;
}

/** A turn that was made for a task at a question counts its claims on from the run's, so no attempt's key repeats. */
const UNWIND = statement<{ taskId: string; fence: number; status: string }>(
  'begin to unwind',
  /* sql */ `
    update turns
    set unwinds_to = $status::json, ending = null, cancel_requested = false, fence = null, lease_until = null, ticks = 0,
        outputs = 0, output_bytes = 0, crashes = 0, must_rejoin = true, opens_conversation = false, queued_at = now(),
        due_at = now(),
        claims = greatest(claims, (select (last_turn->>'claims')::int from runs where task_id = $taskId), 1)
    where task_id = $taskId and ${hasFence('$fence')}
    returning task_id`,
);

/** Moves a stopping turn back to `waiting`, to undo its run's effects. False if the claim no longer holds. */
export async function unwindTurn(
  database: Database,
  { taskId, fence, ending }: StoppingClaim,
): Promise<boolean> {
  return (await database.run(UNWIND, { taskId, fence, status: JSON.stringify(ending.status) })).length > 0;
}

const REQUEST_CANCEL = statement<{ taskId: string }>(
  'request cancel',
  /* sql */ `
    update turns set cancel_requested = not ${IS_UNWINDING}
    where task_id = $taskId and (${hasPhase(...LEASED_PHASES)} or ${IS_UNWINDING})
    returning task_id`,
);

/** False when the task has no claimed turn, and is not on its way to an end either. */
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
