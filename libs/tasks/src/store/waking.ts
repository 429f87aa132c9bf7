/**
 * How a durable run that waits is woken. Before it is suspended, its row is told what it waits for. Whatever of that
 * happens sets `wakes_at`: a callback, a person's decision, or a trigger on the sub-task. Workers look for due rows.
 */
import { anyOf, BatchColumns, type BatchValues, type Database, hasRow, statement } from '@moim/database';
import { WORKING, type WrittenEvent } from '../events';
import type { Claim } from './claim-row';
import { childrenOf, isOnHold, isoTime, taskWithId, WAITS_FOR_INPUT } from './fragments';
import { HAS_RUN, hasFence, hasPhase, waitingIn } from './turn-phases';

interface AwaitedTask {
  id: string;
  /** With it, any later event wakes the run. Without it, only the task's end or its question does. */
  afterEvent: number | null;
  /** That event has said that the task waits for an approval. It is settled then, but has not come to its answer. */
  awaitsApproval?: boolean;
}

export interface WakeUp {
  /** In milliseconds since 1970. */
  wakesAt: number | null;
  /** The entries that wait for a callback or a person. */
  keys: string[];
  subTasks: AwaitedTask[];
}

export interface Arming {
  claim: Claim;
  wakeUp: WakeUp;
}

const distinct = (subTasks: AwaitedTask[]) => [...new Map(subTasks.map((each) => [each.id, each])).values()];

export const awaitsOf = ({ keys, subTasks }: WakeUp): string[] => [
  ...keys,
  ...distinct(subTasks).map(({ id }) => id),
];

const ARMINGS = new BatchColumns<Arming>('given', {
  task_id: ['uuid', ({ claim }) => claim.taskId],
  fence: ['bigint', ({ claim }) => claim.fence],
  wakes_at: ['float8', ({ wakeUp }) => wakeUp.wakesAt],
  awaits: ['json', ({ wakeUp }) => JSON.stringify(awaitsOf(wakeUp))],
});

const ARM = statement<{ given: BatchValues }, { taskId: string }>(
  'note what runs wait for',
  /* sql */ `
    with held as materialized (
      select given.*, last_turn from ${ARMINGS.table()}
      cross join lateral (
        select json_build_object('claims', claims, 'request', request::text, 'traceparent', traceparent,
          'group_id', group_id, 'sender_task_id', sender_task_id) as last_turn
        from turns where task_id = given.task_id and ${hasFence('given.fence')} for update
      ) turn
    )
    update runs
    set wakes_at = to_timestamp(held.wakes_at / 1000), awaits = array(select json_array_elements_text(held.awaits)),
        last_turn = held.last_turn
    from held where runs.task_id = held.task_id and runs.task_id = any(${ARMINGS.array('task_id')})
    returning runs.task_id as "taskId"`,
);

/** Call it before the commits that suspend the runs. For each, false if its claim no longer holds. */
export async function armRuns(database: Database, batch: Arming[]): Promise<boolean[]> {
  const rows = await database.run(ARM, { given: ARMINGS.valuesOf(batch) });
  const armed = new Set(rows.map(({ taskId }) => taskId));
  return batch.map(({ claim }) => armed.has(claim.taskId));
}

const AWAITED = new BatchColumns<AwaitedTask>('awaited', {
  id: ['uuid', ({ id }) => id],
  after_event: ['int', ({ afterEvent }) => afterEvent],
  awaits_approval: ['bool', ({ awaitsApproval = false }) => awaitsApproval],
});

/** Of the run's own entries with these keys, in a subquery that has `run`. */
const EVENTS_OF_KEYS = `journal where task_id = $taskId and run = (select first_turn from runs where task_id = $taskId)
  and key = any($keys::text[])`;

/** It locks each sub-task. So a change of one is either seen here, or comes later and fires the trigger. */
const CATCH_UP = statement<{ taskId: string; workflowId: number; keys: string[]; awaited: BatchValues }>(
  'wake a run for what has happened already',
  /* sql */ `
    with marked as (
      update tasks set awaited_by = $taskId, wakes_on_events = ${AWAITED.lookUp('after_event', 'id')} is not null
      where id = ${anyOf(`select id from (${childrenOf('$taskId')}) child where id = any(${AWAITED.array('id')})`)}
      returning coalesce(settled_as is not null and not ${AWAITED.lookUp('awaits_approval', 'id')}
        or last_seq > ${AWAITED.lookUp('after_event', 'id')}, false) as has_changed
    ), latest as (
      select distinct on (key) position, event from ${EVENTS_OF_KEYS} and event in ('received', 'escalated', 'resolved')
      order by key, position desc
    ), queued as (
      insert into doubts (id, task_id, workflow_id)
      select position, $taskId, $workflowId from latest where event = 'escalated'
      on conflict do nothing
    )
    update runs set wakes_at = now()
    where task_id = $taskId and (
      (select count(*) filter (where not has_changed) from marked) < cardinality(${AWAITED.array('id')})
      or exists (select from latest where event <> 'escalated'))`,
);

/** Call it once the run is armed. As a statement of its own, it sees whatever was committed before that. */
export async function catchUp(database: Database, { claim, wakeUp }: Arming): Promise<void> {
  const { taskId, workflowId } = claim;
  const { keys, subTasks } = wakeUp;
  if (keys.length + subTasks.length > 0)
    await database.run(CATCH_UP, { taskId, workflowId, keys, awaited: AWAITED.valuesOf(distinct(subTasks)) });
}

/** Runs that are due together wait in their own rows, and leave the backlog to new messages. It holds for each revision. */
const MOST_WOKEN_WAITING = 500;

const IS_WAKEABLE = /* sql */ `(
  ${hasRow(`turns where task_id = runs.task_id and ${hasPhase('suspended')}`)}
  or (select ${WAITS_FOR_INPUT} from ${taskWithId('runs.task_id')} task) and not ${isOnHold('runs.task_id')})`;

const FULL_REVISIONS = /* sql */ `
  select run_revision from turns where ${waitingIn('$workflowId')} and ${HAS_RUN}
  group by run_revision having count(*) >= ${MOST_WOKEN_WAITING}`;

/** It takes the locks against their usual order, so it waits for none. What it skips is still due at the next look. */
const WAKE = statement<{ workflowId: number; working: string }, Partial<WrittenEvent>>(
  'wake runs',
  /* sql */ `
    with due as materialized (
      select task_id, revision, last_turn from runs where workflow_id = $workflowId and wakes_at <= now()
        and revision <> all(array(${FULL_REVISIONS})) and ${IS_WAKEABLE}
      order by wakes_at limit ${MOST_WOKEN_WAITING} for no key update skip locked
    ), resumed as (
      update turns set is_suspended = false, queued_at = now(), due_at = now()
      where task_id = ${anyOf(`
        select task_id from turns where task_id = ${anyOf('select task_id from due')} and ${hasPhase('suspended')}
        for update skip locked`)}
      returning task_id
    ), interrupted as (
      update tasks set state = 'working', last_seq = last_seq + 1, interrupted_at = null, updated_at = now()
      where id = ${anyOf(`
        select id from tasks where id = ${anyOf('select task_id from due')} and ${WAITS_FOR_INPUT}
        order by id for no key update skip locked`)}
      returning id, last_seq, conversation_id, pushed
    ), recorded as (
      insert into task_events (task_id, seq, event, state) select id, last_seq, $working, 'working' from interrupted
    ), queued as (
      insert into turns (task_id, workflow_id, turn_conversation_id, run_revision, must_rejoin, claims, request, traceparent,
                         group_id, sender_task_id)
      select id, $workflowId, conversation_id, revision, true, claims, request::json, traceparent, group_id, sender_task_id
      from interrupted join due on task_id = id,
        json_to_record(last_turn) as last (claims int, request text, traceparent text, group_id uuid, sender_task_id uuid)
    ), cleared as (
      update runs set wakes_at = null, awaits = '{}'
      where task_id = ${anyOf('select task_id from resumed union all select id from interrupted')}
    )
    select id as "taskId", last_seq as seq, ${isoTime('now()')} as at, pushed from interrupted
    union all select task_id, null, null, null from resumed`,
);

/** Gives waiting turns to the runs that are due. */
export async function wakeRuns(database: Database, workflowId: number) {
  const rows = await database.run(WAKE, { workflowId, working: WORKING.json });
  const written = rows.flatMap(({ taskId, seq, at, pushed = false }) =>
    taskId && seq && at ? [{ taskId, seq, at, pushed, json: WORKING.json }] : [],
  );
  return { woken: rows.length, written };
}
