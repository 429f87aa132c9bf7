/** Moves turns from `waiting` to `running`. */
import {
  anyOf,
  BatchColumns,
  type BatchValues,
  type Database,
  drivingBatch,
  hasRow,
  variants,
} from '@moim/database';
import { WORKING } from '../events';
import { deploymentIdOf, type InRelay } from './placement';
import { CLAIM_COLUMNS, type ClaimRow } from './claim-row';
import { NOW, taskWithId, WAITS_FOR_INPUT } from './fragments';
import { OPENING_COLUMNS, type OpeningRow } from './turn-input';
import {
  HAS_RUN,
  IS_STOPPING,
  IS_UNWINDING,
  KEEPS_CONVERSATION,
  LEASE_HAS_EXPIRED,
  leaseEnd,
  NEXT_FENCE,
  RUN_HAS_BEGUN,
  waitingIn,
} from './turn-phases';

interface OfferedSandbox {
  name: string;
  deploymentId: string;
  revision: number;
  /** Null for a sandbox that lives but takes no turn right now. Its conversations wait for it. */
  bootId: string | null;
}

/** The sandboxes of a workflow as one worker sees them. */
interface SandboxOffer {
  kind: 'sandbox';
  /** The deployment that serves. */
  deploymentId: string;
  superseded: string[];
  sandboxes: OfferedSandbox[];
}

/** Where a worker could run a workflow's turns. It gets none unless the workflow's queue leads there. */
export type Offer = SandboxOffer | InRelay;

export const MOST_TURNS = 128;

export type ClaimedRow = ClaimRow &
  OpeningRow & {
    /** The number of the `working` event, which only a turn's first claim writes. */
    workingSeq: number | null;
    at: string;
    pushed: boolean;
    freeSlotsBeforeClaim: number;
  };

const SANDBOXES = new BatchColumns<OfferedSandbox>('offered', {
  name: ['text', (each) => each.name],
  deployment_id: ['uuid', (each) => each.deploymentId],
  revision: ['int', (each) => each.revision],
  boot_id: ['text', (each) => each.bootId],
});

const HAS_ASKED_IN_CONVERSATION = hasRow(
  `tasks where conversation_id = task.conversation_id and sandbox = name and ${WAITS_FOR_INPUT}`,
);

/**
 * A turn goes to the sandbox of its task, or else to that of its conversation's previous task, or else to any. A
 * superseded sandbox serves only a conversation in which it has asked a question. A durable run stays on its revision.
 */
const CHOOSE_SANDBOX = /* sql */ `
  cross join lateral ${taskWithId('turns.task_id')} task
  left join lateral (
    select sandbox from tasks
    where conversation_id = task.conversation_id and id < task.id and sandbox is not null
    order by id desc limit 1
  ) previous on true
  join lateral (
    select * from ${SANDBOXES.table()}
    where case when ${HAS_RUN} then revision = run_revision else
      deployment_id = $serving or (name = task.sandbox and task.turn > 1)
      or (name = previous.sandbox and ${HAS_ASKED_IN_CONVERSATION}) end
    order by name is distinct from task.sandbox, name is distinct from previous.sandbox, boot_id is null,
      hashtext(name || task.conversation_id)
    limit 1
  ) target on target.boot_id is not null`;

/** With the relay, or with one sandbox, there is nothing to choose. The relay has no name and no boot id. */
const ONLY_TARGET = /* sql */ `
  cross join (select $sandbox::text as name, $serving::uuid as deployment_id, ($revisions::int[])[1] as revision,
    $bootId::text as boot_id) target`;

/** More than there are slots, because some of them may be waiting for a sandbox that is not ready. */
const ENOUGH_TO_CHOOSE_FROM = `case when free_slots > 0 then ${MOST_TURNS} else 0 end`;

/** Whether no other group's turn has begun in the conversation. `begun` is read only if some turn needs it. */
const CONVERSATION_IS_FREE = /* sql */ `(
  opens_conversation or ${KEEPS_CONVERSATION}
  or coalesce(turn_conversation_id, task_id) not in (select conversation from begun)
  or (turn_conversation_id, group_id) in (select conversation, turn_group from begun))`;

/**
 * A sub-task does not start while its parent is stopping, or has no worker. A parent without a worker may have died,
 * and only the worker that takes it over can find out. A sub-task that is undoing its effects does start: its parent is waiting for that.
 */
const PARENT_IS_IN_DOUBT = /* sql */ `
  select ${IS_STOPPING} or ${LEASE_HAS_EXPIRED} from turns parent where parent.task_id = turns.sender_task_id and not turns.is_unwinding`;

const IS_IN_TIME = `due_at <= now() and (${RUN_HAS_BEGUN} or due_at >= now() - (select queue_timeout from queue))`;

const REVISION_IS_OFFERED = `case when ${HAS_RUN} then run_revision = any($revisions::int[]) else true end`;

const NOTE_REVISION = /* sql */ `case when revision_changes[cardinality(revision_changes)] is distinct from turn.revision
  then revision_changes || array[task.turn, turn.revision] else revision_changes end`;

const PICKED = anyOf('select task_id from picked');

interface ClaimValues {
  workflowId: number;
  serving: string;
  superseded: string[];
  offered: BatchValues;
  /** Of the sandboxes that are ready. */
  revisions: number[];
  sandbox: string | undefined;
  bootId: string | null | undefined;
  leaseMs: number;
  workerId: string | undefined;
  workingEvent: string;
}

interface Claimed {
  rows: ClaimedRow[] | null;
  /** How many turns were looked at, including those that have to wait. */
  candidates: number;
}

const claiming = variants<ClaimValues, Claimed, 'choice'>(
  'claim turns',
  ['choice'],
  ({ choice }) => /* sql */ `
    with queue as materialized (
      select workflow_name, queue_timeout, free_slots($workflowId, $serving, $superseded) as free_slots
      from queues where workflow_id = $workflowId
    ), begun as materialized (
      select * from begun_turns($workflowId)
    ), candidates as materialized (
      select task_id, sender_task_id, queued_at, coalesce(turn_conversation_id, task_id) as conversation,
        coalesce(group_id, task_id) as turn_group, run_revision, ${IS_UNWINDING} as is_unwinding
      from turns
      where ${waitingIn('$workflowId')} and ${CONVERSATION_IS_FREE}
        and ${IS_IN_TIME} and ${REVISION_IS_OFFERED}
      order by queued_at
      limit (select ${choice ? ENOUGH_TO_CHOOSE_FROM : `least(${MOST_TURNS}, free_slots)`} from queue)
      for update skip locked
    ), picked as materialized (
      -- Of each conversation, only the group whose turn came first.
      select turns.task_id, target.*
      from (
        select *, first_value(turn_group) over (partition by conversation order by queued_at) as first_group
        from candidates
      ) turns ${choice ? CHOOSE_SANDBOX : ONLY_TARGET}
      where turn_group = first_group and (sender_task_id is null or (${PARENT_IS_IN_DOUBT}) is not true)
      ${choice ? 'order by queued_at limit (select free_slots from queue)' : ''}
    ), claimed as (
      update turns
      set fence = ${NEXT_FENCE}, lease_until = ${leaseEnd('$leaseMs')}, worker_id = $workerId,
          claims = claims + 1, deployment_id = picked.deployment_id, sandbox = picked.name, boot_id = picked.boot_id,
          must_rejoin = false, claimed_at = now(), working_since = coalesce(working_since, now())
      from picked
      where turns.task_id = picked.task_id and turns.task_id = ${PICKED}
      returning turns.*, picked.revision
    ), moved as (
      update tasks task
      set state = 'working', sandbox = turn.sandbox, revision_changes = ${NOTE_REVISION},
          last_seq = last_seq + (claims = 1)::int,
          updated_at = case when claims = 1 then now() else updated_at end
      from ${drivingBatch('claimed')} turn, queue
      where id = turn.task_id and id = ${PICKED}
      returning ${CLAIM_COLUMNS}, ${OPENING_COLUMNS}, pushed, free_slots as "freeSlotsBeforeClaim", ${NOW} as at,
        case when claims = 1 then last_seq end as "workingSeq"
    ), recorded as (
      insert into task_events (task_id, seq, event, state)
      select "taskId", "workingSeq", $workingEvent, 'working' from moved where "workingSeq" is not null
    )
    -- As one value, because describing and decoding so many columns costs more than JSON does.
    select json_agg(moved order by "taskId") as rows, (select count(*)::int from candidates) as candidates from moved`,
);

/**
 * Leases the longest-waiting turns that the workflow's concurrency allows, each to its conversation's sandbox.
 * A conversation runs one group of turns at a time, in order of arrival.
 */
export async function claimTurns(
  database: Database,
  workflowId: number,
  offer: Offer,
  leaseMs: number,
  workerId?: string,
) {
  const serving = deploymentIdOf(offer);
  const { superseded, sandboxes } = offer.kind === 'sandbox' ? offer : { superseded: [], sandboxes: [] };
  const [first] = sandboxes;
  const hasOneReadySandbox =
    sandboxes.length === 1 && first?.deploymentId === serving && first.bootId !== null;
  const [claimed] = await database.run(
    claiming({ choice: offer.kind === 'sandbox' && !hasOneReadySandbox }),
    {
      workflowId,
      serving,
      superseded,
      offered: SANDBOXES.valuesOf(sandboxes),
      revisions: sandboxes.filter(({ bootId }) => bootId !== null).map(({ revision }) => revision),
      sandbox: first?.name,
      bootId: first?.bootId,
      leaseMs,
      workerId,
      workingEvent: WORKING.json,
    },
  );
  return { rows: claimed?.rows ?? [], candidates: claimed?.candidates ?? 0 };
}
