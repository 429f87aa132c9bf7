/** What can happen to a claim between its start and its last commit. */
import type { Database, Runner, Statement } from '@moim/database';
import { type Claim, CLAIM_COLUMNS, claimOf, type ClaimRow } from './claim-row';
import { epochMs, milliseconds } from './fragments';

// `fence + 0` keeps the planner off the index of all claimed turns: these statements go by primary key.
const HELD = /* sql */ `task_id = any($1::uuid[]) and fence + 0 = any($2::bigint[])`;

const RENEW: Statement<{ fence: number; cancelRequested: boolean }> = {
  name: 'renew leases',
  text: /* sql */ `
    with renewed as (
      -- A row that is locked is being committed, which renews it too. Waiting for it could deadlock.
      update turns
      set ticks = ticks + 1, lease_until = case when $3::float8 > 0 then now() + ${milliseconds('$3')} else 'epoch' end
      where task_id = any(array(select task_id from turns where ${HELD} for update skip locked))
    )
    select fence::float8, cancel_requested as "cancelRequested" from turns where ${HELD}`,
};

/** Returns the claims that still hold. A lease of 0 hands the turns over to the next worker at once. */
export const renewLeases = (database: Database, claims: Claim[], leaseMs: number) =>
  database.run(RENEW, [claims.map((each) => each.taskId), claims.map((each) => each.fence), leaseMs]);

const TAKE_OVER: Statement<ClaimRow & { unheldSince: number }> = {
  name: 'take over turns',
  text: /* sql */ `
    with turn as (
      update turns set fence = nextval('fences'), ticks = ticks + 3, lease_until = now() + ${milliseconds('$2')}
      where task_id = any(array(
        select task_id from turns where workflow_id = $1 and fence is not null and lease_until < now()
        limit 128 for update skip locked))
      returning *
    )
    select ${CLAIM_COLUMNS}, (
      select ${epochMs(`case when lease_until = 'epoch' then now() else lease_until - ${milliseconds('$2')} end`)}
      from turns before where before.task_id = turn.task_id) as "unheldSince"
    from turn, lateral (select * from tasks where id = turn.task_id offset 0) task, queues queue
    where queue.workflow_id = $1`,
};

/** Claims turns whose lease has run out. They keep their sandbox and boot id, where they may still be running. */
export const takeOverTurns = async (database: Database, workflowId: number, leaseMs: number) =>
  (await database.run(TAKE_OVER, [workflowId, leaseMs])).map((row) => claimOf(workflowId, row));

const REQUEUE: Statement<{ cancelRequested: boolean }> = {
  name: 'requeue turn',
  text: /* sql */ `
    with held as (select task_id, cancel_requested from turns where ${HELD} for update), requeued as (
      update turns
      set fence = null, lease_until = null, ticks = 0, outputs = 0, output_bytes = 0, forgetful = false,
          failures = failures + ($3::float8 is not null)::int, due_at = coalesce(now() + ${milliseconds('$3')}, due_at)
      where task_id = (select task_id from held where not cancel_requested)
    )
    select cancel_requested as "cancelRequested" from held`,
};

/** With a delay it counts a failed attempt. Without one the turn never started, and keeps its place in the queue. */
export async function requeueTurn(database: Database, claim: Claim, retryDelayMs: number | undefined) {
  const [held] = await database.run(REQUEUE, [[claim.taskId], [claim.fence], retryDelayMs]);
  return held;
}

const REQUEST_CANCEL: Statement<object> = {
  name: 'request cancel',
  text: /* sql */ `update turns set cancel_requested = true where task_id = $1 and fence + 0 > 0 returning task_id`,
};

/** False when the task has no claimed turn. */
export const requestCancel = async (database: Runner, taskId: string): Promise<boolean> =>
  (await database.run(REQUEST_CANCEL, [taskId])).length > 0;

const STILL_CLAIMED: Statement<{ taskId: string; claims: number; turn: number }> = {
  name: 'find claimed turns',
  text: /* sql */ `
    select task_id as "taskId", claims, (select turn from tasks where id = task_id) as turn
    from turns where task_id = any($1::uuid[]) and fence + 0 > 0`,
};

/** Which attempt at which turn each of these tasks is running, if any. */
export const findClaimedTurns = (database: Database, taskIds: string[]) =>
  database.run(STILL_CLAIMED, [taskIds]);
