export default /* sql */ `
-- A durable run, from its journal's first event until it ends. It may span several turns.
create table runs (
  task_id uuid primary key references tasks on delete cascade,
  workflow_id integer not null,
  first_turn integer not null,
  revision integer not null,
  -- What a replay needs to start with the same data. Both are JSON that only the runner reads.
  input text not null,
  -- The part that came from the conversation: its latest messages and its memory. Null once that has been erased.
  context text,
  -- When it is to be woken. Whatever it waits for sets this to the present when it happens.
  wakes_at timestamptz,
  -- The keys of the entries, and the ids of the sub-tasks, that it waits for.
  awaits text[] not null default '{}',
  -- Columns of its last turn's row. A run that is woken at a question gets a new row with these.
  last_turn json,
  -- The revision that a member wants it on. From move_due_at on, a worker may try whether it fits.
  move_to integer,
  move_due_at timestamptz,
  -- Why the last move was refused.
  move_problem text
);
create index runs_revision on runs (workflow_id, revision);
create index runs_moving on runs (workflow_id, move_due_at) where move_due_at is not null;
create index runs_due on runs (workflow_id, wakes_at) where wakes_at is not null;

-- The events of all journals. A row never changes, except that an erasure can take its value.
create table journal (
  task_id uuid not null,
  position bigint generated always as identity,
  -- The run's first turn.
  run integer not null,
  -- The entry: its kind, its occurrence and its name, with a space between them.
  key text not null,
  event text not null,
  -- No content is in here. That is in value, as JSON.
  facts json not null,
  value text,
  at timestamptz not null default now(),
  primary key (task_id, position)
);

-- The queue for people. The id is the position of the entry's event "escalated".
create table doubts (
  id bigint primary key,
  task_id uuid not null references runs on delete cascade,
  workflow_id integer not null
);
create index doubts_task on doubts (task_id);

alter table turns
  -- The phase "suspended". Its due_at is infinity then, so that a worker of release 0.1.0 does not claim it.
  add column is_suspended boolean not null default false,
  -- It has begun, but has given up its conversation. So it waits for that like a new turn.
  add column must_rejoin boolean not null default false,
  -- Set while its task has a row in runs. Only a sandbox of this revision may take it.
  add column run_revision integer,
  -- The weight of the attempts that were lost since its run last made progress.
  add column crashes integer not null default 0,
  -- Its run has failed or was canceled. It only undoes effects, and then ends with this status.
  add column unwinds_to json;

drop index turns_waiting, turns_requeued;
create index turns_waiting on turns (workflow_id, queued_at) where fence is null and not is_suspended;
create index turns_requeued on turns (workflow_id) where fence is null and claims > 0 and not must_rejoin;
create index turns_suspended on turns (workflow_id) where is_suspended;

alter table tasks
  -- The task whose run is woken when this one is settled, or with wakes_on_events, at its next event.
  add column awaited_by uuid,
  add column wakes_on_events boolean not null default false,
  -- Pairs of a turn and the revision that has run it. A pair is added only when the revision changes.
  add column revision_changes integer[];

alter table deployments
  drop constraint deployments_reason_check,
  add constraint deployments_reason_check check (reason in ('deploy', 'rollback', 'secrets', 'upgrade', 'keys', 'runs'));

create function wake_awaiting_run() returns trigger
language plpgsql as $$
begin
  update runs set wakes_at = least(wakes_at, now()) where task_id = old.awaited_by and old.id::text = any(awaits);
  return null;
end $$;
create trigger wake_on_change after update of last_seq on tasks for each row
  when (old.awaited_by is not null and (old.wakes_on_events or new.settled_as is not null))
  execute function wake_awaiting_run();
create trigger wake_on_deletion after delete on tasks for each row
  when (old.awaited_by is not null) execute function wake_awaiting_run();

-- The four functions below are those of earlier migrations, with the cases for runs added.

create or replace function free_slots(workflow integer, serving uuid, replaced uuid[]) returns integer
language plpgsql volatile as $$
declare
  queue queues;
begin
  if not exists (select from turns where workflow_id = workflow and fence is null and not is_suspended) then
    return 0;
  end if;
  select * into queue from queues where workflow_id = workflow for no key update;
  if queue.paused or queue.deployment_id is distinct from serving
    or not (queue.superseded @> replaced and queue.superseded <@ replaced) then
    return 0;
  end if;
  -- A stopping turn takes no slot. It may wait for days for a sub-task's undo, which needs one.
  return greatest(0, queue.concurrency - (
    select count(*) from turns where workflow_id = workflow and fence is not null and ending is null));
end $$;

create or replace function begun_turns(workflow integer) returns table (conversation uuid, turn_group uuid)
language plpgsql volatile as $$
begin
  return query
    select coalesce(turn_conversation_id, task_id), coalesce(group_id, task_id) from turns
    where workflow_id = workflow and fence is not null
    union all
    select coalesce(turn_conversation_id, task_id), coalesce(group_id, task_id) from turns
    where workflow_id = workflow and fence is null and claims > 0 and not must_rejoin;
end $$;

-- An open run may have effects to undo.
create or replace function has_work_to_stop(task uuid) returns boolean
language plpgsql volatile as $$
begin
  perform from tasks where id = task for update;
  return exists (select from tasks where id = task and background_sandboxes is not null)
    or exists (select from tasks where parent_task_id = task)
    or exists (select from later_parents where parent_task_id = task)
    or exists (select from runs where task_id = task);
end $$;

-- An undo may call a sub-agent, although the tasks above its own are stopping.
create or replace function check_parent(parent uuid, conversation uuid, out refusal text, out turn_group uuid)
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
      case when task_id is null then parent_task_id when unwinds_to is null then sender_task_id end as next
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
