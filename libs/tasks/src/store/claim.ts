import { columns, type Database, type Statement } from '@moim/database';
import { encodeEvent } from '../events';
import { CLAIM_COLUMNS, isoTime, milliseconds } from './fragments';

/** What telemetry needs to know of a turn. Times are the database's, in milliseconds since 1970. */
export interface TurnTrail {
  workflow: string;
  turn: number;
  /** Of the request that asked for this turn, and of the task's first. */
  traceparent: string | null;
  firstTraceparent: string | null;
  createdAt: number;
  queuedAt: number;
  /** The turn's first claim. The other two times are this attempt's. */
  workingSince: number;
  dueAt: number;
  claimedAt: number;
  /** This worker's latest commit. */
  committedAt?: number;
}

/** A worker's right to run one turn. It holds while the turn's row has this fence. */
export interface Claim {
  taskId: string;
  workflowId: number;
  fence: number;
  /** How often the turn has left the queue. A takeover does not count. */
  claims: number;
  /** Attempts that started and failed. */
  failures: number;
  /** How many of the sandbox's outputs are committed, and their size. */
  outputs: number;
  outputBytes: number;
  cancelRequested: boolean;
  deploymentId: string;
  sandbox: string;
  bootId: string;
  /** How long workers have waited for this attempt, in thirds of a lease. */
  ticks: number;
  /** No less than the size of the turn's input, without memory. */
  taskBytes: number;
  /** What was left of the workflow's `queueTimeout` at the claim. */
  startWithinMs: number;
  trail: TurnTrail;
  /** If it was taken over: when its last worker renewed the lease, or now if that worker has handed it over. */
  unheldSince?: number;
}

/** The sandboxes of a workflow as one worker sees them. */
export interface Offer {
  workflowId: number;
  serving: string;
  superseded: string[];
  /** `bootId` is null for one that lives but takes no turn right now: its conversations wait for it. */
  sandboxes: { name: string; deploymentId: string; bootId: string | null }[];
}

export const MOST_TURNS = 128;

export const WORKING = encodeEvent({ kind: 'status', state: 'working' });

const CLAIM: Statement<Claim & { workingSeq: number | null; at: string; pushed: boolean }> = {
  name: 'claim turns',
  text: /* sql */ `
    with offered as materialized (
      select * from unnest($4::text[], $5::uuid[], $6::text[]) as offered (name, deployment_id, boot_id)
    ), picked as materialized (
      select turns.task_id, target.*
      from turns
      cross join lateral (select * from tasks where id = turns.task_id offset 0) task
      left join lateral (
        select sandbox from tasks
        where conversation_id = task.conversation_id and id < task.id and sandbox is not null
        order by id desc limit 1
      ) previous on true
      cross join lateral (
        -- A superseded sandbox serves only a conversation that it has asked a question.
        select * from offered
        where deployment_id = $2 or (name = task.sandbox and task.turn > 1) or (name = previous.sandbox and (
          select true from tasks
          where conversation_id = task.conversation_id and sandbox = name and interrupted_at is not null limit 1))
        order by name is distinct from task.sandbox, name is distinct from previous.sandbox, boot_id is null,
          hashtext(name || task.conversation_id)
        limit 1
      ) target
      where turns.workflow_id = $1 and turns.fence is null and target.boot_id is not null
        and turns.due_at between now() - (select queue_timeout from queues where workflow_id = $1) and now()
      order by turns.queued_at
      limit least(${MOST_TURNS}, free_slots($1, $2, $3))
      for update of turns skip locked
    ), claimed as (
      update turns
      set fence = nextval('fences'), lease_until = now() + ${milliseconds('$7')},
          claims = claims + 1, deployment_id = picked.deployment_id, sandbox = picked.name, boot_id = picked.boot_id,
          claimed_at = now(), working_since = coalesce(working_since, now())
      from picked
      where turns.task_id = picked.task_id and turns.task_id = any(array(select task_id from picked))
      returning ${CLAIM_COLUMNS}
    ), moved as (
      update tasks
      set state = 'working', sandbox = claimed.sandbox, last_seq = last_seq + (claims = 1)::int,
          updated_at = case when claims = 1 then now() else updated_at end
      from claimed
      where id = "taskId" and id = any(array(select task_id from picked))
      returning claimed.*, pushed, case when claims = 1 then last_seq end as "workingSeq"
    ), recorded as (
      insert into task_events (task_id, seq, event, state)
      select "taskId", "workingSeq", $8, 'working' from moved where "workingSeq" is not null
    )
    select *, ${isoTime('now()')} as at from moved order by "taskId"`,
};

/** Leases the longest-waiting turns that the workflow's concurrency allows, each to its conversation's sandbox. */
export const claimTurns = (database: Database, offer: Offer, leaseMs: number) =>
  database.run(CLAIM, [
    offer.workflowId,
    offer.serving,
    offer.superseded,
    ...columns(
      offer.sandboxes,
      (each) => each.name,
      (each) => each.deploymentId,
      (each) => each.bootId,
    ),
    leaseMs,
    WORKING.json,
  ]);
