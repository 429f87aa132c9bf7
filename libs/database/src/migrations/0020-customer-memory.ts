export default /* sql */ `
-- Its one row goes into every customer_id. A chatId is derived from that id, and without the salt a step could find the subject by trying.
create table customer_salt (salt uuid primary key default gen_random_uuid());
insert into customer_salt default values;

-- What a workflow remembers of one caller's customer, in the same form as a conversation's memory.
create table user_memories (
  workflow_id integer not null,
  customer_id uuid not null,
  caller text not null,
  memory jsonb not null,
  updated_at timestamptz not null default now(),
  primary key (workflow_id, customer_id, caller)
);

-- The value of claims when its customer's memory was erased. That attempt has read the memory, and so may write none.
alter table turns add column user_memory_erased_in integer;
alter table held_turns add column user_memory_erased_in integer;

-- Null if it is larger than most_bytes. A claim's snapshot is older than its lock on the queue, so it would miss a commit
-- or an erasure that it has waited for. A volatile function takes a new snapshot.
create function read_user_memory(workflow integer, customer uuid, its_caller text, most_bytes integer) returns jsonb
language plpgsql volatile as $$
declare
  stored jsonb;
begin
  select memory into stored from user_memories
  where workflow_id = workflow and customer_id = customer and caller = its_caller;
  return case when octet_length(stored::text) > most_bytes then null else coalesce(stored, '{}') end;
end $$;

-- Volatile for the same reason. A claim asks this once, and so a workflow that remembers nobody reads nothing per turn.
create function has_user_memories(workflow integer) returns boolean
language plpgsql volatile as $$
begin
  return exists (select from user_memories where workflow_id = workflow);
end $$;
`;
