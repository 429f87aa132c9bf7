export default /* sql */ `
-- No new column has a name that another table has, which would make the release before's statements ambiguous.
alter table turns
  -- Null only in a row that a gateway of release 0.1.0 wrote during an upgrade.
  add column turn_conversation_id uuid,
  -- The turns of one group may run side by side in their conversation. Null for a turn that is a group by itself.
  add column group_id uuid,
  -- The task whose turn sent this turn's message.
  add column sender_task_id uuid,
  -- Set while the task is stopping: its step is over, and it gets this ending once its sub-tasks have ended.
  add column ending json;

update turns
set turn_conversation_id = conversation_id, sender_task_id = case when turn = 1 then parent_task_id end
from tasks where id = task_id;

create index turns_requeued on turns (workflow_id) where fence is null and claims > 0;

-- The sandboxes in which its turns have left work running.
alter table tasks add column background_sandboxes text[];

-- Where a step has lately blocked the event loop of one of its sandboxes.
alter table deployments add column blocked_at text;

-- A task as it was at the event seq. It only makes reads faster, and can be deleted.
create table task_snapshots (
  task_id uuid primary key references tasks on delete cascade,
  workflow_id integer not null,
  seq integer not null,
  -- What tasks.bytes was then.
  task_bytes bigint not null,
  -- These three are JSON. They are kept as text, whose length is known without reading it.
  head text not null,
  artifacts text not null,
  -- The messages before those in head, with commas between them and no brackets.
  earlier_history text not null
);
create index task_snapshots_workflow on task_snapshots (workflow_id);

-- Like free_slots, these three are functions because they must read after a lock has been won. A plain statement
-- would read in the snapshot that it took before it waited.

-- The conversations that have a turn which runs or waits for its next attempt, and that turn's group.
create function begun_turns(workflow integer) returns table (conversation uuid, turn_group uuid)
language plpgsql volatile as $$
begin
  return query
    select coalesce(turn_conversation_id, task_id), coalesce(group_id, task_id) from turns
    where workflow_id = workflow and fence is not null
    union all
    select coalesce(turn_conversation_id, task_id), coalesce(group_id, task_id) from turns
    where workflow_id = workflow and fence is null and claims > 0;
end $$;

-- For a task that is about to fail or be canceled. The lock conflicts with the one in check_parent, so a sub-task that
-- is being accepted is either seen here or refused there.
create function has_work_to_stop(task uuid) returns boolean
language plpgsql volatile as $$
begin
  perform from tasks where id = task for update;
  return exists (select from tasks where id = task and background_sandboxes is not null)
    or exists (select from tasks where parent_task_id = task)
    or exists (select from later_parents where parent_task_id = task);
end $$;

-- For a message that a turn of the task "parent" sends to this conversation.
-- It is refused if the parent was erased, or if any task above it has failed, was canceled or is stopping.
-- Its group is that of the parent's turn, so that parallel calls stay parallel at every depth. If a task above it has
-- a turn in the same conversation, it joins that turn's group, because otherwise each would wait for the other.
create function check_parent(parent uuid, conversation uuid, out refusal text, out turn_group uuid)
language plpgsql volatile strict as $$
declare
  ancestor uuid := parent;
  seen uuid[] := '{}';
  above record;
begin
  while ancestor <> all(seen) loop
    perform from tasks where id = ancestor for key share;
    select task.turn, group_id, state in ('failed', 'canceled') or ending is not null as has_ended,
      case when task.conversation_id = conversation then coalesce(group_id, task_id) end as shared_group,
      case when task_id is null then parent_task_id else sender_task_id end as next
    into above
    from tasks task left join lateral (select * from turns where task_id = ancestor offset 0) turns on true
    where id = ancestor;
    if not found then
      refusal := case when ancestor = parent then 'erased' end;
      return;
    elsif above.has_ended then
      refusal := 'ended';
      return;
    end if;
    turn_group := coalesce(above.shared_group, turn_group, above.group_id,
      left(encode(sha256(uuid_send(ancestor) || int4send(above.turn)), 'hex'), 32)::uuid);
    seen := seen || ancestor;
    ancestor := above.next;
  end loop;
end $$;
`;
