export default /* sql */ `
-- No waiting or leased turn of the workflow was queued before its highest floor, so a search for them starts there.
-- While any snapshot is held, as by a backup, vacuum cannot remove the ended turns below it. A floor is a new row and
-- not an update, because the versions of one row would pile up in the same way.
create table turn_floors (
  workflow_id integer not null references queues on delete cascade,
  floor timestamptz not null,
  primary key (workflow_id, floor)
) with (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 2000, vacuum_truncate = false);

drop index turns_claimed, turns_requeued;
create index turns_claimed on turns (workflow_id, queued_at) where fence is not null;
create index turns_requeued on turns (workflow_id, queued_at) where fence is null and claims > 0 and not must_rejoin;

-- A turn can appear below a floor: its transaction was slow, it was suspended, or the clock was set back. Those floors
-- then go in the same transaction. The lock keeps a new floor from being laid before the turn can be seen.
create function lower_floors_for_new_turns() returns trigger
language plpgsql as $$
declare
  first record;
begin
  for first in select workflow_id, min(queued_at) as queued_at from added group by 1 order by 1 loop
    perform pg_advisory_xact_lock_shared(hashtext('moim turn floors'), first.workflow_id);
    delete from turn_floors where workflow_id = first.workflow_id and floor > first.queued_at;
  end loop;
  return null;
end $$;
create trigger lower_floors_for_new_turns after insert on turns referencing new table as added
for each statement execute function lower_floors_for_new_turns();

create function lower_floors_for_turn() returns trigger
language plpgsql as $$
begin
  perform pg_advisory_xact_lock_shared(hashtext('moim turn floors'), new.workflow_id);
  delete from turn_floors where workflow_id = new.workflow_id and floor > new.queued_at;
  return null;
end $$;
create trigger lower_floors_for_turn after update of queued_at, is_suspended on turns
for each row when (old.is_suspended and not new.is_suspended or new.queued_at < old.queued_at)
execute function lower_floors_for_turn();

-- When the first waiting or leased turn in that range was queued, or else the range's end.
create function first_queued_at(workflow integer, since timestamptz, until timestamptz) returns timestamptz
language plpgsql volatile as $$
begin
  return (select least(until,
    (select queued_at from turns where workflow_id = workflow and fence is not null
     and queued_at >= since and queued_at < until order by queued_at limit 1),
    (select queued_at from turns where workflow_id = workflow and fence is null and not is_suspended
     and queued_at >= since and queued_at < until order by queued_at limit 1)));
end $$;

-- New messages wait while it holds the lock or asks for it. So it looks first whether there is anything to gain, and
-- gives up soon. It stays a little behind the clock, and keeps some older floors, for the turns that are on their way.
create function raise_floor(workflow integer) returns void
language plpgsql volatile set lock_timeout = '20ms' as $$
declare
  was timestamptz := coalesce((select max(floor) from turn_floors where workflow_id = workflow), '-infinity');
  raised timestamptz := first_queued_at(workflow, was, now() - interval '100 milliseconds');
begin
  if raised <= was then
    return;
  end if;
  perform pg_advisory_xact_lock(hashtext('moim turn floors'), workflow);
  was := coalesce((select max(floor) from turn_floors where workflow_id = workflow), '-infinity');
  raised := first_queued_at(workflow, was, raised);
  if raised > was then
    -- The lock is held until the commit, which therefore does not wait for the disk. A floor that is lost costs nothing.
    set local synchronous_commit = off;
    insert into turn_floors select workflow_id, raised from queues where workflow_id = workflow;
    delete from turn_floors
    where workflow_id = workflow and floor >= was - interval '10 seconds' and floor < raised - interval '10 seconds';
  end if;
exception when lock_not_available then
  return;
end $$;

-- As before, but from the floor. A floor and the turns above it must be read in one snapshot.
create or replace function free_slots(workflow integer, serving uuid, replaced uuid[]) returns integer
language plpgsql volatile as $$
declare
  queue queues;
begin
  if not exists (
    select from turns where workflow_id = workflow and fence is null and not is_suspended
    and queued_at >= (select coalesce(max(floor), '-infinity') from turn_floors where workflow_id = workflow)
  ) then
    return 0;
  end if;
  select * into queue from queues where workflow_id = workflow for no key update;
  if queue.paused or queue.deployment_id is distinct from serving
    or not (queue.superseded @> replaced and queue.superseded <@ replaced) then
    return 0;
  end if;
  -- A stopping turn takes no slot. It may wait for days for a sub-task's undo, which needs one.
  return greatest(0, queue.concurrency - (
    select count(*) from turns where workflow_id = workflow and fence is not null and ending is null
    and queued_at >= (select coalesce(max(floor), '-infinity') from turn_floors where workflow_id = workflow)));
end $$;

create or replace function begun_turns(workflow integer) returns table (conversation uuid, turn_group uuid)
language plpgsql volatile as $$
begin
  return query
    with highest as materialized (
      select coalesce(max(floor), '-infinity') as floor from turn_floors where workflow_id = workflow
    )
    select coalesce(turn_conversation_id, task_id), coalesce(group_id, task_id) from turns
    where workflow_id = workflow and fence is not null and queued_at >= (select floor from highest)
    union all
    select coalesce(turn_conversation_id, task_id), coalesce(group_id, task_id) from turns
    where workflow_id = workflow and fence is null and claims > 0 and not must_rejoin
      and queued_at >= (select floor from highest);
end $$;
`;
