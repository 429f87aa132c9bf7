export default /* sql */ `
-- The links that tasks.parent_task_id does not hold: from a task that answered a sub-task which another had begun,
-- and to a deleted task whose own sub-tasks remain.
create table later_parents (
  parent_task_id uuid not null,
  task_id uuid not null,
  primary key (parent_task_id, task_id)
);
create index later_parents_task on later_parents (task_id);

-- What an erasure has still to remove, so that one which is cut off is taken up again.
create table doomed_tasks (
  erasure uuid not null,
  task_id uuid not null,
  primary key (erasure, task_id)
);

-- The turn has read memory that has been erased since, and so may write none.
alter table turns add forgetful boolean not null default false;

-- All that stays of an erased message is its key, as event 0 of no task, so that a retry does not run it again.
create index task_events_erased on task_events (at) where seq = 0;
`;
