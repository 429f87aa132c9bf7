/** Ends tasks that no sandbox is running: those whose turn waits, and those that wait for input. */
import type { Runner, Statement } from '@moim/database';
import { afterEarlierTurn } from '../endings';
import { encodeEvent, type StatusEvent } from '../events';
import { WORKING } from './claim';
import type { IdleTrail } from './claim-row';
import { epochMs, isoTime, milliseconds, workflowName } from './fragments';

export interface WrittenEvent {
  taskId: string;
  seq: number;
  at: string;
  json: string;
  /** Its task may have webhooks. */
  pushed: boolean;
}

export interface EndedTask extends WrittenEvent {
  /** It has not ended yet. It is `working` until a worker has stopped what it had started elsewhere. */
  isStopping: boolean;
  status: StatusEvent;
  trail: IdleTrail;
}

export const IDLE_BATCH = 500;

/** Places in the lists $2 to $4, which hold the states, events and excerpts. */
const [UNSTARTED, UNSTARTED_ANSWER, TRIED, STOPPING] = [1, 2, 3, 4];

/** A task that has never run has no sub-task, so most of a long queue needs no look. */
const MUST_STOP = /* sql */ `
  case when variant = ${UNSTARTED} then false else has_work_to_stop(task_id) or task.remote is not null end`;

/** A claimed turn whose lease has run out, which the next worker takes over. */
const QUEUE_FOR_STOPPING = /* sql */ `
  insert into turns (task_id, workflow_id, turn_conversation_id, request, fence, lease_until, ending)
  select task_id, $1, conversation_id, '{}', nextval('fences'), 'epoch',
    json_build_object('status', status, 'isOpenRemotely', is_remote, 'idle', trail)
  from judged where must_stop
  on conflict (task_id) do update
  set fence = excluded.fence, lease_until = excluded.lease_until, ending = excluded.ending, deployment_id = null`;

/** `chosen` locks its tasks or their turns. */
const ending = (name: string, chosen: string): Statement<EndedTask> => ({
  name,
  text: /* sql */ `
    with chosen as materialized (${chosen}), judged as materialized (
      select task_id, conversation_id, variant, ($3::json[])[variant] as status, ${MUST_STOP} as must_stop,
        task.remote is not null as is_remote, json_build_object(
          'workflow', ${workflowName('$1')}, 'traceparent', chosen.traceparent, 'firstTraceparent', task.traceparent,
          'createdAt', ${epochMs('created_at')}, 'was', was, 'since', ${epochMs('since')}, 'dueAt', ${epochMs('due_at')}
        ) as trail
      from chosen, lateral (
        select *, case when tried then ${TRIED} when turn > 1 then ${UNSTARTED_ANSWER} else ${UNSTARTED} end as variant
        from tasks where id = task_id offset 0
      ) task
    ), dequeued as (
      delete from turns where task_id = any(array(select task_id from judged where not must_stop))
    ), stopping as (${QUEUE_FOR_STOPPING}), moved as (
      update tasks
      set state = ($2::text[])[written], last_seq = last_seq + 1, interrupted_at = null, updated_at = now()
      from (select *, case when must_stop then ${STOPPING} else variant end as written from judged) judged
      where id = task_id and id = any(array(select task_id from chosen))
      returning id, last_seq, state, pushed, ($3::json[])[written] as event, ($4::json[])[written] as excerpt,
        must_stop, status, trail
    ), recorded as (
      insert into task_events (task_id, seq, event, state, excerpt) select id, last_seq, event, state, excerpt from moved
    )
    select id as "taskId", last_seq as seq, ${isoTime('now()')} as at, event::text as json, pushed,
      must_stop as "isStopping", status, trail
    from moved`,
});

const OF_A_TURN = /* sql */ `
  task_id, failures > 0 as tried, traceparent, due_at, coalesce(working_since, queued_at) as since,
  case when claims = 0 then 'submitted' else 'working' end as was`;
const OF_A_QUESTION = /* sql */ `
  id as task_id, true as tried, null as traceparent, null::timestamptz as due_at, updated_at as since, state as was`;

const waitingTurns = (condition: string) => /* sql */ `
  select ${OF_A_TURN} from turns where workflow_id = $1 and fence is null and ${condition}
  limit ${IDLE_BATCH} for update skip locked`;

const STATEMENTS = {
  stopped: ending(
    'end turns of a stopped workflow',
    waitingTurns('not exists (select from queues where workflow_id = $1 and deployment_id is not null)'),
  ),
  overdue: ending(
    'end overdue turns',
    waitingTurns('due_at < now() - (select queue_timeout from queues where workflow_id = $1)'),
  ),
  servedBy: ending(
    'end turns of a deployment',
    waitingTurns('exists (select from queues where workflow_id = $1 and deployment_id = $5 and not paused)'),
  ),
  queuedBefore: ending(
    'end the turns that were queued by some time',
    waitingTurns('queued_at <= $5::timestamptz'),
  ),
  queuedTask: ending(
    'end a queued task',
    /* sql */ `
      select ${OF_A_TURN} from turns where task_id = $5 and workflow_id + 0 = $1 and fence + 0 is null for update`,
  ),
  interruptedTask: ending(
    'end an interrupted task',
    /* sql */ `
      select ${OF_A_QUESTION} from tasks
      where id = $5 and workflow_id + 0 = $1 and state in ('input-required', 'auth-required') for no key update`,
  ),
  unansweredFor: ending(
    'end unanswered tasks',
    /* sql */ `
      select ${OF_A_QUESTION} from tasks
      where workflow_id = $1 and interrupted_at < now() - ${milliseconds('$5')}
      order by interrupted_at limit ${IDLE_BATCH} for no key update skip locked`,
  ),
};

export type IdleSelection =
  | [which: 'stopped' | 'overdue']
  | [which: 'servedBy', deploymentId: string]
  | [which: 'queuedBefore', time: string]
  | [which: 'queuedTask' | 'interruptedTask', taskId: string]
  | [which: 'unansweredFor', milliseconds: number];

/** `started` is true for a turn that waits for a retry. */
export type LastStatus = (started: boolean) => StatusEvent;

export function endIdleTasks(
  database: Runner,
  workflowId: number,
  [which, ...values]: IdleSelection,
  end: LastStatus,
) {
  const encoded = [...[end(false), afterEarlierTurn(end(false)), end(true)].map(encodeEvent), WORKING];
  return database.run(STATEMENTS[which], [
    workflowId,
    encoded.map(({ state }) => state),
    encoded.map(({ json }) => json),
    encoded.map(({ excerpt }) => excerpt),
    ...values,
  ]);
}
