/** Ends idle tasks: those whose turn is `waiting` or `suspended`, and those that wait for input. One with work to stop gets a `stopping` turn. */
import {
  anyOf,
  drivingBatch,
  BatchColumns,
  type BatchValues,
  NO_FLATTENING,
  type Statement,
  statement,
  type StatementRunner,
  unindexed,
} from '@moim/database';
import { type EncodedEvent, encodeEvent, type StatusEvent, WORKING, type WrittenEvent } from '../events';
import { afterEarlierTurn } from '../final-statuses';
import type { IdleTelemetry } from './claim-row';
import { epochMs, isOnHold, isoTime, milliseconds, WAITS_FOR_INPUT, workflowName } from './fragments';
import {
  HAS_BEGUN,
  hasPhase,
  IDLE_PHASES,
  IS_UNWINDING,
  NEXT_FENCE,
  RELEASED,
  RUN_HAS_BEGUN,
  waitingIn,
} from './turn-phases';

/** Which of a workflow's idle tasks are ended. */
export type IdleSelection =
  | { which: 'stopped' | 'overdue' }
  | { which: 'servedBy'; deploymentId: string }
  | { which: 'queuedBefore'; time: string }
  | { which: 'queuedTask' | 'interruptedTask'; taskId: string }
  | { which: 'discarded'; taskIds: string[] }
  | { which: 'unansweredFor'; milliseconds: number };

export interface EndedTask extends WrittenEvent {
  /** It has not ended yet. It is `working` until a worker has stopped what it had started elsewhere. */
  isStopping: boolean;
  status: StatusEvent;
  telemetry: IdleTelemetry;
}

export const IDLE_BATCH = 500;

/** The statement picks one of four events for each task. These are their positions in `CHOICES`. */
const [UNSTARTED, UNSTARTED_ANSWER, TRIED, STOPPING] = [1, 2, 3, 4];

const CHOICES = new BatchColumns<EncodedEvent>('choices', {
  state: ['text', (event) => event.state],
  event: ['json', (event) => event.json],
  excerpt: ['json', (event) => event.excerpt],
});

/** A task that has never run has no sub-task, so most of a long queue needs no look. */
const MUST_STOP = /* sql */ `
  case when variant = ${UNSTARTED} then false else has_work_to_stop(task_id) or task.remote is not null end`;

/** The turn's lease is released from the start, so the next worker takes it over. */
const BEGIN_STOPPING = /* sql */ `
  insert into turns (task_id, workflow_id, turn_conversation_id, request, fence, lease_until, ending, run_revision)
  select task_id, $workflowId, conversation_id, '{}', ${NEXT_FENCE}, ${RELEASED},
    json_build_object('status', status, 'isOpenRemotely', is_remote, 'idle', telemetry),
    (select revision from runs where task_id = judged.task_id)
  from judged where must_stop
  on conflict (task_id) do update
  set fence = excluded.fence, lease_until = excluded.lease_until, ending = excluded.ending, deployment_id = null,
      is_suspended = false, due_at = least(turns.due_at, now())`;

type EndingValues = IdleSelection & { workflowId: number; choices: BatchValues };

/** `chosen` is a query that locks its tasks or their turns. */
const ending = (name: string, chosen: string) =>
  statement<EndingValues, EndedTask>(
    name,
    /* sql */ `
    with chosen as materialized (${chosen}), judged as materialized (
      select task_id, conversation_id, variant, ${CHOICES.array('event')}[variant] as status, ${MUST_STOP} as must_stop,
        task.remote is not null as is_remote, json_build_object(
          'workflow', ${workflowName('$workflowId')}, 'traceparent', chosen.traceparent,
          'firstTraceparent', task.traceparent, 'createdAt', ${epochMs('created_at')}, 'was', was,
          'since', ${epochMs('since')}, 'dueAt', ${epochMs('due_at')}
        ) as telemetry
      from chosen, lateral (
        select *, case when tried then ${TRIED} when turn > 1 then ${UNSTARTED_ANSWER} else ${UNSTARTED} end as variant
        from tasks where id = task_id ${NO_FLATTENING}
      ) task
    ), dequeued as (
      delete from turns where task_id = ${anyOf('select task_id from judged where not must_stop')}
    ), stopping as (${BEGIN_STOPPING}), moved as (
      update tasks
      set state = ${CHOICES.array('state')}[written], last_seq = last_seq + 1, interrupted_at = null, updated_at = now()
      from (select *, case when must_stop then ${STOPPING} else variant end as written from ${drivingBatch('judged')} judged) judged
      where id = task_id and id = ${anyOf('select task_id from chosen')}
      returning id, last_seq, state, pushed, ${CHOICES.array('event')}[written] as event,
        ${CHOICES.array('excerpt')}[written] as excerpt, must_stop, status, telemetry
    ), recorded as (
      insert into task_events (task_id, seq, event, state, excerpt) select id, last_seq, event, state, excerpt from moved
    )
    select id as "taskId", last_seq as seq, ${isoTime('now()')} as at, event::text as json, pushed,
      must_stop as "isStopping", status, telemetry
    from moved`,
  );

const OF_A_TURN = /* sql */ `
  task_id, failures > 0 or ${RUN_HAS_BEGUN} as tried, traceparent, nullif(due_at, 'infinity') as due_at,
  coalesce(working_since, queued_at) as since,
  case when ${HAS_BEGUN} then 'working' else 'submitted' end as was`;
const OF_A_QUESTION = /* sql */ `
  id as task_id, true as tried, null as traceparent, null::timestamptz as due_at, updated_at as since, state as was`;

const waitingTurns = (condition: string) => /* sql */ `
  select ${OF_A_TURN} from turns where ${waitingIn('$workflowId')} and ${condition}
  limit ${IDLE_BATCH} for update skip locked`;

/** The platform gives up on these by itself. */
const turnsWithoutRun = (condition: string) => waitingTurns(`not ${RUN_HAS_BEGUN} and ${condition}`);

const THE_QUEUE = 'queues where workflow_id = $workflowId';
const IS_OF_WORKFLOW = `${unindexed('workflow_id')} = $workflowId`;

/** A question with a timeout of its own is not cut short. Nor is a master that shows its sub-task's wait for an approval. */
const WAKES_BY_ITSELF = /* sql */ `(
  select wakes_at is not null or state = 'auth-required' and cardinality(awaits) > 0 from runs where task_id = tasks.id)`;

const UNANSWERED_SINCE = `now() - ${milliseconds('$milliseconds')}`;

const STATEMENTS: Record<IdleSelection['which'], Statement<EndingValues, EndedTask>> = {
  stopped: ending(
    'end turns of a stopped workflow',
    turnsWithoutRun(`not exists (select from ${THE_QUEUE} and deployment_id is not null)`),
  ),
  overdue: ending(
    'end overdue turns',
    turnsWithoutRun(`due_at < now() - (select queue_timeout from ${THE_QUEUE})`),
  ),
  servedBy: ending(
    'end turns of a deployment',
    turnsWithoutRun(`exists (select from ${THE_QUEUE} and deployment_id = $deploymentId and not paused)`),
  ),
  queuedBefore: ending(
    'end the turns that were queued by some time',
    waitingTurns(`not ${IS_UNWINDING} and queued_at <= $time::timestamptz`),
  ),
  queuedTask: ending(
    'end a queued task',
    /* sql */ `
      select ${OF_A_TURN} from turns where task_id = $taskId and ${IS_OF_WORKFLOW} and ${hasPhase(...IDLE_PHASES)}
        and not ${IS_UNWINDING} for update`,
  ),
  interruptedTask: ending(
    'end an interrupted task',
    /* sql */ `
      select ${OF_A_QUESTION} from tasks
      where id = $taskId and ${IS_OF_WORKFLOW} and ${WAITS_FOR_INPUT} and not ${isOnHold('$taskId')} for no key update`,
  ),
  discarded: ending(
    'end tasks that were held',
    /* sql */ `
      select ${OF_A_QUESTION} from tasks where id = any($taskIds::uuid[]) and ${IS_OF_WORKFLOW} order by id for no key update`,
  ),
  unansweredFor: ending(
    'end unanswered tasks',
    /* sql */ `
      select ${OF_A_QUESTION} from tasks
      where workflow_id = $workflowId and interrupted_at < ${UNANSWERED_SINCE}
        and ${WAKES_BY_ITSELF} is not true and not ${isOnHold('tasks.id')}
        -- Its end would withdraw the request, or stop the work that has just been approved.
        and not has_approval_below(id, ${UNANSWERED_SINCE})
      order by interrupted_at limit ${IDLE_BATCH} for no key update skip locked`,
  ),
};

/** `started` is true for a turn that waits for a retry. */
export type LastStatus = (started: boolean) => StatusEvent;

export function endIdleTasks(
  database: StatementRunner,
  workflowId: number,
  selection: IdleSelection,
  end: LastStatus,
) {
  const events = [...[end(false), afterEarlierTurn(end(false)), end(true)].map(encodeEvent), WORKING];
  return database.run(STATEMENTS[selection.which], {
    ...selection,
    workflowId,
    choices: CHOICES.valuesOf(events),
  });
}
