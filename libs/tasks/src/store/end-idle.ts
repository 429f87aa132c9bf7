/** Ends tasks that no sandbox is running: those whose turn waits, and those that wait for input. */
import type { Runner, Statement } from '@moim/database';
import type { TaskState } from '@moim/protocol';
import { encodeEvent, type StatusEvent } from '../events';
import type { TurnTrail } from './claim-row';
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
  tried: boolean;
  trail: Pick<TurnTrail, 'workflow' | 'traceparent' | 'firstTraceparent' | 'createdAt'> & {
    was: TaskState;
    since: number;
    /** Null if it had no turn. */
    dueAt: number | null;
  };
}

export const IDLE_BATCH = 500;

/** `chosen` locks its tasks, or deletes their turns. $2 to $4 hold the ending of an unstarted and of a tried turn. */
const ending = (name: string, chosen: string): Statement<EndedTask> => ({
  name,
  text: /* sql */ `
    with chosen as (${chosen}), moved as (
      update tasks
      set state = ($2::text[])[1 + tried::int], last_seq = last_seq + 1, interrupted_at = null, updated_at = now()
      from chosen where id = task_id and id = any(array(select task_id from chosen))
      returning id, last_seq, state, pushed, ($3::json[])[1 + tried::int] as event, ($4::json[])[1 + tried::int] as excerpt,
        tried, json_build_object(
          'workflow', ${workflowName('$1')}, 'traceparent', chosen.traceparent, 'firstTraceparent', tasks.traceparent,
          'createdAt', ${epochMs('created_at')}, 'was', was, 'since', ${epochMs('since')}, 'dueAt', ${epochMs('due_at')}
        ) as trail
    ), recorded as (
      insert into task_events (task_id, seq, event, state, excerpt) select id, last_seq, event, state, excerpt from moved
    )
    select id as "taskId", last_seq as seq, ${isoTime('now()')} as at, event::text as json, pushed, tried, trail
    from moved`,
});

const OF_A_TURN = /* sql */ `
  task_id, failures > 0 as tried, traceparent, due_at, coalesce(working_since, queued_at) as since,
  case when claims = 0 then 'submitted' else 'working' end as was`;
const OF_A_QUESTION = /* sql */ `
  id as task_id, false as tried, null as traceparent, null::timestamptz as due_at, updated_at as since, state as was`;

const waitingTurns = (condition: string) => /* sql */ `
  delete from turns where task_id = any(array(
    select task_id from turns where workflow_id = $1 and fence is null and ${condition}
    limit ${IDLE_BATCH} for update skip locked))
  returning ${OF_A_TURN}`;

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
      delete from turns where task_id = $5 and workflow_id + 0 = $1 and fence + 0 is null
      returning ${OF_A_TURN}`,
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
  const variants = [end(false), end(true)];
  const encoded = variants.map(encodeEvent);
  return database.run(STATEMENTS[which], [
    workflowId,
    variants.map(({ state }) => state),
    encoded.map(({ json }) => json),
    encoded.map(({ excerpt }) => excerpt),
    ...values,
  ]);
}
