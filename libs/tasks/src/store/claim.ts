import { columns, type Database, variants } from '@moim/database';
import { encodeEvent } from '../events';
import { CLAIM_COLUMNS, type ClaimRow } from './claim-row';
import { milliseconds, NOW } from './fragments';
import { OPENING_COLUMNS, type OpeningRow } from './turn-input';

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

export type ClaimedRow = ClaimRow &
  OpeningRow & {
    /** Of the event that says so, on the turn's first claim. */
    workingSeq: number | null;
    at: string;
    pushed: boolean;
    /** Before this statement. */
    freeSlots: number;
  };

const OFFERED = /* sql */ `unnest($4::text[], $5::uuid[], $6::text[]) as offered (name, deployment_id, boot_id)`;

/** A superseded sandbox serves only a conversation that it has asked a question. */
const CHOOSE_SANDBOX = /* sql */ `
  cross join lateral (select * from tasks where id = turns.task_id offset 0) task
  left join lateral (
    select sandbox from tasks
    where conversation_id = task.conversation_id and id < task.id and sandbox is not null
    order by id desc limit 1
  ) previous on true
  cross join lateral (
    select * from ${OFFERED}
    where deployment_id = $2 or (name = task.sandbox and task.turn > 1) or (name = previous.sandbox and (
      select true from tasks
      where conversation_id = task.conversation_id and sandbox = name and interrupted_at is not null limit 1))
    order by name is distinct from task.sandbox, name is distinct from previous.sandbox, boot_id is null,
      hashtext(name || task.conversation_id)
    limit 1
  ) target`;

const ONLY_SANDBOX = /* sql */ `
  cross join (select ($4::text[])[1] as name, ($5::uuid[])[1] as deployment_id, ($6::text[])[1] as boot_id) target`;

/** More than there are slots, because some of them may be waiting for a sandbox that is not ready. */
const ENOUGH_TO_CHOOSE_FROM = `case when free_slots > 0 then ${MOST_TURNS} else 0 end`;

/** Whether no other group's turn has begun in the conversation. `begun` is read only if some turn needs it. */
const CONVERSATION_IS_FREE = /* sql */ `(
  opens_conversation or claims > 0
  or coalesce(turn_conversation_id, task_id) not in (select conversation from begun)
  or (turn_conversation_id, group_id) in (select conversation, turn_group from begun))`;

/**
 * A sub-task does not start while its parent is stopping, or has no worker. A parent without a worker may have died,
 * and only the worker that takes it over can find out.
 */
const PARENT_IS_IN_DOUBT = /* sql */ `
  select ending is not null or lease_until < now() from turns parent where parent.task_id = turns.sender_task_id`;

interface Claimed {
  rows: ClaimedRow[] | null;
  /** How many turns were looked at, including those that have to wait. */
  candidates: number;
}

const claiming = variants<Claimed, 'choice'>(
  'claim turns',
  ({ choice }) => /* sql */ `
    with queue as materialized (
      select workflow_name, queue_timeout, free_slots($1, $2, $3) as free_slots from queues where workflow_id = $1
    ), begun as materialized (
      select * from begun_turns($1)
    ), candidates as materialized (
      select task_id, sender_task_id, queued_at, coalesce(turn_conversation_id, task_id) as conversation,
        coalesce(group_id, task_id) as turn_group
      from turns
      where workflow_id = $1 and fence is null and due_at between now() - (select queue_timeout from queue) and now()
        and ${CONVERSATION_IS_FREE}
      order by queued_at
      limit (select ${choice ? ENOUGH_TO_CHOOSE_FROM : `least(${MOST_TURNS}, free_slots)`} from queue)
      for update skip locked
    ), picked as materialized (
      -- Of each conversation, only the group whose turn came first.
      select turns.task_id, target.*
      from (
        select *, first_value(turn_group) over (partition by conversation order by queued_at) as first_group
        from candidates
      ) turns ${choice ? CHOOSE_SANDBOX : ONLY_SANDBOX}
      where turn_group = first_group and target.boot_id is not null
        and (sender_task_id is null or (${PARENT_IS_IN_DOUBT}) is not true)
      ${choice ? 'order by queued_at limit (select free_slots from queue)' : ''}
    ), claimed as (
      update turns
      set fence = nextval('fences'), lease_until = now() + ${milliseconds('$7')},
          claims = claims + 1, deployment_id = picked.deployment_id, sandbox = picked.name, boot_id = picked.boot_id,
          claimed_at = now(), working_since = coalesce(working_since, now())
      from picked
      where turns.task_id = picked.task_id and turns.task_id = any(array(select task_id from picked))
      returning turns.*
    ), moved as (
      update tasks task
      set state = 'working', sandbox = turn.sandbox, last_seq = last_seq + (claims = 1)::int,
          updated_at = case when claims = 1 then now() else updated_at end
      from claimed turn, queue
      where id = turn.task_id and id = any(array(select task_id from picked))
      returning ${CLAIM_COLUMNS}, ${OPENING_COLUMNS}, pushed, free_slots as "freeSlots", ${NOW} as at,
        case when claims = 1 then last_seq end as "workingSeq"
    ), recorded as (
      insert into task_events (task_id, seq, event, state)
      select "taskId", "workingSeq", $8, 'working' from moved where "workingSeq" is not null
    )
    -- As one value, because describing and decoding so many columns costs more than JSON does.
    select json_agg(moved order by "taskId") as rows, (select count(*)::int from candidates) as candidates from moved`,
);

/**
 * Leases the longest-waiting turns that the workflow's concurrency allows, each to its conversation's sandbox.
 * A conversation runs one group of turns at a time, in order of arrival.
 */
export async function claimTurns(database: Database, offer: Offer, leaseMs: number) {
  const choice = offer.sandboxes.length > 1 || offer.sandboxes[0]?.deploymentId !== offer.serving;
  const [claimed] = await database.run(claiming({ choice }), [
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
  return { rows: claimed?.rows ?? [], candidates: claimed?.candidates ?? 0 };
}
