export default /* sql */ `
-- Its one row lets the services notice that the database has been restored, or has lost commits.
create table lineage (
  id uuid primary key default gen_random_uuid(),
  -- Where this row was last seen: the server and the table, which a dump changes, and the timeline of the write-ahead log.
  home text,
  timeline text,
  -- It rises every second, in milliseconds since 1970. The services remember the highest that they have seen.
  beat bigint not null default 0,
  -- Every value that MOIM_RESTORE_ID has had.
  restore_ids text[] not null default '{}',
  -- "holding" until every open task is held, and then "closed" until an operator lets callers in.
  status text not null default 'open' check (status in ('open', 'holding', 'closed')),
  -- Of the latest restore: what gave it away, when, and the last beat that it has kept.
  sign text,
  found_at timestamptz,
  kept_until timestamptz,
  is_audited boolean not null default true
);
insert into lineage default values;

-- A task from before a restore, which nothing moves until an operator releases or discards it.
create table holds (
  task_id uuid primary key references tasks on delete cascade,
  workflow_id integer not null,
  -- An earlier restore has marked its task. That mark stays, even if this one has lost nothing.
  was_marked boolean not null default false
);

-- The turn of a held task waits here, where no statement on turns finds it. A new column of turns belongs here too.
create table held_turns (like turns including defaults, primary key (task_id));
alter table held_turns add foreign key (task_id) references holds on delete cascade;
create index held_turns_workflow on held_turns (workflow_id);

-- Set if the task may have gone on in a history that a restore has undone.
alter table tasks add column restored_at timestamptz;

-- "witness" is the highest beat that the caller knows of, or 0. A failover changes the timeline as a point-in-time
-- recovery does. It is told apart by a witness who has seen the last beats, and none that is missing.
create function check_lineage(witness bigint, restore_id text, beats boolean) returns lineage
language plpgsql volatile as $$
declare
  known lineage;
  new_home text := 'lineage'::regclass::oid::text;
  new_timeline text;
  now_ms bigint := (extract(epoch from clock_timestamp()) * 1000)::bigint;
  is_new_id boolean;
  new_sign text;
begin
  -- A managed server may withhold either of these.
  begin
    new_home := new_home || ' ' || (select system_identifier from pg_control_system());
  exception when others then null;
  end;
  begin
    new_timeline := left(pg_walfile_name(pg_current_wal_lsn()), 8);
  exception when others then null;
  end;

  select * into strict known from lineage;
  -- Nothing can run on a read-only server. One that lacks commits is refused, because it may be promoted at any time.
  if current_setting('transaction_read_only')::boolean and known.beat >= witness then
    return known;
  end if;
  if (known.home, known.timeline) is not distinct from (new_home, new_timeline) and known.beat >= witness and restore_id is null then
    if beats and known.beat < now_ms - 1000 then
      update lineage set beat = now_ms where id in (select id from lineage where beat = known.beat for update skip locked);
      select * into strict known from lineage;
    end if;
    return known;
  end if;

  select * into strict known from lineage for update;
  is_new_id := restore_id is not null and restore_id <> all(known.restore_ids);
  new_sign := case
    when is_new_id and (known.home is not null or exists (select from queues)) then 'declared'
    when known.home <> new_home then 'copy'
    when known.beat < witness then 'lost-commits'
    when known.timeline <> new_timeline and witness < known.beat - 10000 then 'recovery'
  end;
  if new_sign is not null then
    update lineage set status = 'holding', sign = new_sign, found_at = date_trunc('milliseconds', clock_timestamp()),
      kept_until = to_timestamp(nullif(beat, 0) / 1000.0), is_audited = false;
    -- A sandbox that has outlived the restore has seen later fences, and would refuse these.
    perform setval('fences', greatest(nextval('fences'), now_ms * 1000));
  end if;
  update lineage set home = new_home, timeline = new_timeline, beat = greatest(beat + 1, witness + 1, now_ms),
    restore_ids = case when is_new_id then restore_ids || restore_id else restore_ids end
  returning * into known;
  return known;
end $$;
`;
