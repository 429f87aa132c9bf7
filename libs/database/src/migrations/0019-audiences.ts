export default /* sql */ `
alter table tenants
  -- The audiences that its agents may name in a token, each with the issuers whose customers it takes.
  add column token_audiences json not null default '[]',
  add column token_audiences_version integer not null default 0;

-- The keys with which Moim signs tokens and evidence. Of each purpose, at most one signs at any time.
create table signing_keys (
  id text primary key,
  purpose text not null check (purpose in ('tokens', 'evidence')),
  public_key json not null,
  -- The private key, encrypted. It is dropped once the key signs no more.
  sealed text,
  created_at timestamptz not null default now(),
  signs_from timestamptz not null,
  signs_until timestamptz
);

-- The salts of its evidence are derived from this. It is set when the first document is made.
alter table tasks add column evidence_secret uuid;

-- The tasks of which a sub-task has been erased or has expired, so that their evidence can say so.
create table lost_sub_tasks (parent_task_id uuid primary key);

create function note_lost_sub_tasks() returns trigger
language plpgsql as $$
begin
  insert into lost_sub_tasks
  select id from tasks where id = any(array(select parent_task_id from deleted where parent_task_id is not null)) order by id
  on conflict do nothing;
  if tg_table_name = 'tasks' then
    delete from lost_sub_tasks where parent_task_id = any(array(select id from deleted));
  end if;
  return null;
end $$;
create trigger note_lost after delete on tasks referencing old table as deleted
  for each statement execute function note_lost_sub_tasks();
create trigger note_lost after delete on later_parents referencing old table as deleted
  for each statement execute function note_lost_sub_tasks();
`;
