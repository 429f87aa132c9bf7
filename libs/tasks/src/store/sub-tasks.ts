import type { Database, Statement } from '@moim/database';
import type { TaskState } from '@moim/protocol';
import type { StatusEvent } from '../events';
import { workflowName } from './fragments';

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

const childrenOf = (parent: string) => /* sql */ `
  select id from tasks where parent_task_id = ${parent}
  union all select task_id from later_parents where parent_task_id = ${parent}`;

const READ_SUB_TASKS: Statement<SubTask> = {
  name: 'read sub-tasks',
  text: /* sql */ `
    with recursive family (member) as (
      (${childrenOf('$1')}) union select child.id from family, lateral (${childrenOf('member')} offset 0) child
    )
    select id as "taskId", task.workflow_id as "workflowId", state,
      case when id in (${childrenOf('$1')}) then ${workflowName('task.workflow_id')} end as agent,
      (select event from task_events where task_id = member and seq = last_seq
         and remote is not null and task.state in ('failed', 'canceled')) as "lastEvent",
      ending is not null as "isStopping", cancel_requested is true as "cancelRequested"
    from family cross join lateral (select * from tasks where id = member offset 0) task
    left join lateral (select * from turns where task_id = member offset 0) turn on true`,
};

/** At any depth, the nearest first. The task itself is among them if one of them has answered its question. */
export const readSubTasks = (database: Database, taskId: string) => database.run(READ_SUB_TASKS, [taskId]);
