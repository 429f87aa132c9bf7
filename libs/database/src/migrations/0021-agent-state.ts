export default /* sql */ `
-- What a hosted agent keeps of a conversation. It is deleted together with the conversation's memory.
create table states (
  id uuid primary key, -- The conversation's.
  workflow_id integer not null,
  version bigint not null default 0, -- Rises with each save.
  bytes bigint not null default 0, -- Of the items that are not dropped.
  stored_bytes bigint not null default 0, -- Of all items, for the storage quota.
  updated_at timestamptz not null default now()
);
create index states_workflow on states (workflow_id);

-- One item, such as a message. It is part of the versions from added_in up to the one before dropped_in.
create table state_items (
  state_id uuid not null references states on delete cascade,
  id bigint generated always as identity,
  key text not null,
  content text not null,
  bytes integer not null generated always as (100 + octet_length(key) + octet_length(content)) stored,
  added_in bigint not null,
  added_by uuid not null,
  dropped_in bigint,
  dropped_by uuid,
  primary key (state_id, id)
);

-- The version that a task's run has begun with. Each replay reads that one, whatever other tasks have saved since.
create table state_readers (
  state_id uuid not null references states on delete cascade,
  task_id uuid not null,
  version bigint not null,
  primary key (state_id, task_id)
);

-- Returns nulls unless the task has a turn or an open run.
create function begin_reading_state(task uuid, out conversation uuid, out workflow integer, out its_version bigint)
language plpgsql volatile as $$
begin
  -- The lock keeps an erasure from leaving these rows behind.
  select conversation_id, workflow_id into conversation, workflow from tasks
  where id = task and (exists (select from turns where task_id = task) or exists (select from runs where task_id = task))
  for key share;
  if not found then return; end if;
  select version into its_version from state_readers where state_id = conversation and task_id = task;
  if found then return; end if;
  insert into states (id, workflow_id) values (conversation, workflow)
  on conflict (id) do update set version = states.version returning version into its_version;
  insert into state_readers values (conversation, task, its_version)
  on conflict (state_id, task_id) do update set version = state_readers.version returning version into its_version;
end $$;

-- A change is the whole difference from the version that its task has read. So it replaces the task's earlier change,
-- and leaves what other tasks have added meanwhile.
create function save_state(task uuid, change json, ends_run boolean, most_bytes bigint) returns boolean
language plpgsql volatile as $$
declare
  conversation uuid := (select conversation_id from tasks where id = task);
  dropped bigint[] := array(select json_array_elements_text(change->'drop')::bigint);
  saved states;
  live_bytes bigint;
begin
  -- Without a reader, the state has been erased since the task read it.
  update states set version = version + 1, updated_at = now()
  where id = conversation and exists (select from state_readers where state_id = conversation and task_id = task)
  returning * into saved;
  if not found then return false; end if;

  update state_items set dropped_in = null, dropped_by = null
  where state_id = conversation and dropped_by = task and added_by <> task and id <> all(dropped);
  update state_items set dropped_in = saved.version, dropped_by = task
  where state_id = conversation and dropped_in is null and (added_by = task or id = any(dropped));
  insert into state_items (state_id, key, content, added_in, added_by)
  select conversation, item->>0, item->>1, saved.version, task
  from json_array_elements(change->'add') with ordinality as added (item, position) order by position;

  delete from state_readers reader where state_id = conversation and case when task_id = task then ends_run else
    not exists (select from turns where task_id = reader.task_id) and not exists (select from runs where task_id = reader.task_id) end;
  delete from state_items item where state_id = conversation and dropped_in is not null and not exists (
    select from state_readers where state_id = conversation and version >= item.added_in and version < item.dropped_in);

  update states set (bytes, stored_bytes) = (
    select coalesce(sum(bytes) filter (where dropped_in is null), 0), coalesce(sum(bytes), 0)
    from state_items where state_id = conversation)
  where id = conversation returning bytes into live_bytes;
  if live_bytes > greatest(most_bytes, saved.bytes) then
    raise check_violation using message = 'the state of a conversation is too large';
  end if;
  return true;
end $$;
`;
