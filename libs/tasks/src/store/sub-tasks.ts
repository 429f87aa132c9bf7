import { type Database, NO_FLATTENING, statement } from '@moim/database';
import type { TaskState } from '@moim/protocol';
import type { StatusEvent } from '../events';
import { childrenOf, taskWithId, turnOfTask, workflowName } from './fragments';
import { IS_STOPPING, IS_UNWINDING } from './turn-phases';

export interface SubTask {
  taskId: string;
  workflowId: number;
  state: TaskState;
  /** As `tenant/name`. Null below the first generation. */
  agent: string | null;
  /** Of one that has failed or was canceled at an external agent. */
  lastEvent: StatusEvent | null;
  isStopping: boolean;
  cancelRequested: boolean;
}

const READ_SUB_TASKS = statement<{ taskId: string }, SubTask>(
  'read sub-tasks',
  /* sql */ `
    with recursive family (member) as (
      (${childrenOf('$taskId')}) union select child.id from family, lateral (${childrenOf('member')} ${NO_FLATTENING}) child
      -- The sub-tasks of an undo are left to finish.
      where (select ${IS_UNWINDING} from turns where task_id = member) is not true
    )
    select id as "taskId", task.workflow_id as "workflowId", state,
      case when id in (${childrenOf('$taskId')}) then ${workflowName('task.workflow_id')} end as agent,
      (select event from task_events where task_id = member and seq = last_seq
         and remote is not null and task.state in ('failed', 'canceled')) as "lastEvent",
      ${IS_STOPPING} as "isStopping", (cancel_requested or ${IS_UNWINDING}) is true as "cancelRequested"
    from family cross join lateral ${taskWithId('member')} task
    left join lateral ${turnOfTask('member')} turn on true`,
);

/** At any depth, the nearest first. The task itself is among them if one of them has answered its question. */
export const readSubTasks = (database: Database, taskId: string) => database.run(READ_SUB_TASKS, { taskId });
